//! One board, and the rules of the game in plain loops. It is for checks, and makes no result.

use std::fmt;

use fearless_simd::prelude::*;

use crate::MAX_SIDE;
use crate::batch::{Batch, VectorGrid};
use crate::direction::Axis;
use crate::queue::{Queue, SLOTS};

/// Ranks, with zeros past `side`.
#[derive(Clone, PartialEq)]
pub(crate) struct PlainBoard {
    side: usize,
    rows: [[u8; MAX_SIDE]; MAX_SIDE],
}

impl PlainBoard {
    fn empty(side: usize) -> Self {
        Self { side, rows: [[0; MAX_SIDE]; MAX_SIDE] }
    }

    #[cfg(test)]
    pub(crate) fn of(rows: &[&[u8]]) -> Self {
        let mut board = Self::empty(rows.len());
        for (row, ranks) in board.rows.iter_mut().zip(rows) {
            row[..ranks.len()].copy_from_slice(ranks);
        }
        board
    }

    #[inline(always)]
    fn in_grid<V>(grid: &VectorGrid<'_, V>, rank_of: impl Fn(&V) -> u8) -> Self {
        let mut board = Self::empty(grid.side);
        for (row, blocks) in board.rows.iter_mut().zip(grid.rows()) {
            for (rank, cell) in row.iter_mut().zip(blocks.as_flattened()) {
                *rank = rank_of(cell);
            }
        }
        board
    }

    pub(crate) fn in_batch<S: Simd>(batch: &Batch<'_, S>, lane: usize) -> Self {
        Self::in_grid(batch, |cell| cell[lane])
    }

    /// The board that the kernel moves into `lane`, turned so that the move is to the left.
    pub(crate) fn in_queue<S: Simd>(queue: &Queue<'_, S>, lane: usize) -> Self {
        let board = Self::in_grid(&queue.boards, |cell| cell[lane % SLOTS]);
        if lane < SLOTS { board } else { board.mirrored() }
    }

    fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        for row in &mut mirrored.rows[..self.side] {
            row[..self.side].reverse();
        }
        mirrored
    }

    /// Turned so that the lines of `axis` are the rows.
    pub(crate) fn along(&self, axis: Axis) -> Self {
        let mut turned = self.clone();
        if let Axis::Vertical = axis {
            for row in 0..self.side {
                for column in 0..self.side {
                    turned.rows[row][column] = self.rows[column][row];
                }
            }
        }
        turned
    }

    pub(crate) fn moved_left(&self) -> Self {
        let mut moved = Self::empty(self.side);
        for (new, old) in moved.rows.iter_mut().zip(&self.rows[..self.side]) {
            let (mut length, mut waiting) = (0, 0);
            for &rank in old[..self.side].iter().filter(|&&rank| rank > 0) {
                if rank == waiting {
                    (new[length - 1], waiting) = (rank + 1, 0);
                } else {
                    (new[length], waiting) = (rank, rank);
                    length += 1;
                }
            }
        }
        moved
    }

    /// The boards after both moves on an axis, turned as the search would hold them.
    pub(crate) fn moves(&self, axis: Axis) -> [Self; 2] {
        let turned = self.along(axis);
        [turned.moved_left(), turned.mirrored().moved_left()]
    }

    /// How many pairs of a rank a move on the axis merges.
    pub(crate) fn pairs(&self, axis: Axis, rank: u8) -> usize {
        let mut pairs = 0;
        for row in &self.along(axis).rows[..self.side] {
            let mut waiting = 0;
            for &tile in row[..self.side].iter().filter(|&&tile| tile > 0) {
                pairs += usize::from(tile == waiting && tile == rank);
                waiting = if tile == waiting { 0 } else { tile };
            }
        }
        pairs
    }

    pub(crate) fn count(&self, rank: u8) -> usize {
        self.ranks().filter(|&other| other == rank).count()
    }

    /// The sum of the tiles above a rank.
    pub(crate) fn sum_above(&self, rank: u8) -> u32 {
        self.ranks().filter(|&other| other > rank).map(crate::rank::tile).sum()
    }

    fn ranks(&self) -> impl Iterator<Item = u8> {
        self.rows[..self.side].iter().flat_map(|row| &row[..self.side]).copied()
    }
}

/// Tiles, with `/` between the rows.
impl fmt::Display for PlainBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tiles: Vec<_> = self.ranks().map(|rank| crate::rank::tile(rank).to_string()).collect();
        let rows: Vec<_> = tiles.chunks(self.side).map(|row| row.join(" ")).collect();
        write!(f, "[{}]", rows.join(" / "))
    }
}
