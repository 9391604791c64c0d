//! Boards stored so that one vector holds the same cell of all of them.

use fearless_simd::{prelude::*, u8x32};

use crate::direction::Axis;
use crate::{Board, MAX_SIDE};

pub(crate) const LANES: usize = 32;

/// One byte for each board of a batch.
pub(crate) type Lanes<S> = u8x32<S>;

/// Lines are stored in blocks of this many cells. A loop over a block has a fixed length, so the
/// compiler unrolls it and keeps its state in registers.
pub(crate) const BLOCK: usize = 4;
pub(crate) const MAX_BLOCKS: usize = MAX_SIDE.div_ceil(BLOCK);

/// A square of vectors of ranks, with a board in each lane. An unused lane is an empty board.
///
/// **Empty cells at the ends of lines do not matter.** A move packs each line against the start of a
/// row, whichever way it reads it. So a small board can lie in the corner of a large grid, and all
/// work can stop where the tiles do.
pub(crate) struct VectorGrid<'a, V> {
    pub(crate) side: usize,
    /// Row by row, with `width()` blocks to a row.
    pub(crate) blocks: &'a mut [[V; BLOCK]],
    /// For each row, the number of blocks after which it is empty in every lane. In a batch, the cells there,
    /// and in the rows past `side`, must hold 0, because columns are read through them.
    pub(crate) lengths: [u8; LANES],
}

/// The number of vectors that a grid of this side takes.
pub(crate) fn area(side: usize) -> usize {
    side.next_multiple_of(BLOCK).pow(2)
}

impl<'a, V> VectorGrid<'a, V> {
    /// A grid at the start of `room`, and the rest of the room. The room holds zeros, or an earlier
    /// batch of this side that the kernel is about to overwrite.
    #[inline(always)]
    pub(crate) fn in_room(side: usize, room: &'a mut [V]) -> (Self, &'a mut [V]) {
        let (cells, rest) = room.split_at_mut(area(side));
        (Self { side, blocks: cells.as_chunks_mut().0, lengths: [0; LANES] }, rest)
    }

    #[inline(always)]
    pub(crate) fn width(&self) -> usize {
        self.side.div_ceil(BLOCK)
    }

    /// The rows, without their empty ends.
    #[inline(always)]
    pub(crate) fn rows(&self) -> impl Iterator<Item = &[[V; BLOCK]]> {
        let (width, blocks) = (self.width(), &*self.blocks);
        let lengths = self.lengths[..self.side].iter().enumerate();
        lengths.map(move |(row, &length)| &blocks[row * width..][..length.into()])
    }
}

/// Up to 32 boards.
pub(crate) type Batch<'a, S> = VectorGrid<'a, Lanes<S>>;

impl<S: Simd> Batch<'_, S> {
    /// Puts the boards in the first lanes of an empty batch.
    pub(crate) fn load(&mut self, boards: &[&Board]) {
        let width = self.width();
        self.lengths[..self.side].fill(width as u8);
        for (lane, board) in boards.iter().enumerate() {
            let rows = self.blocks.chunks_exact_mut(width);
            for (row, ranks) in rows.zip(board.ranks().chunks_exact(board.side())) {
                // Whole blocks go apart from the rest, so that their loop unrolls.
                let (blocks, rest) = ranks.as_chunks::<BLOCK>();
                for (block, ranks) in row.iter_mut().zip(blocks) {
                    block.iter_mut().zip(ranks).for_each(|(cell, &rank)| cell[lane] = rank);
                }
                let cells = row[blocks.len()..].as_flattened_mut();
                cells.iter_mut().zip(rest).for_each(|(cell, &rank)| cell[lane] = rank);
            }
        }
    }

    /// The rows or the columns, without their empty ends. Each gives its blocks in order.
    #[inline(always)]
    pub(crate) fn lines(
        &self,
        simd: S,
        axis: Axis,
    ) -> impl Iterator<Item = impl ExactSizeIterator<Item = [&Lanes<S>; BLOCK]>> {
        // In a byte, so that the compiler sees that no index overflows, and checks only a block's last.
        let (cells, stride) = (self.blocks.as_flattened(), (self.width() * BLOCK) as u8);
        let (lengths, to_next_line, to_next_cell) = match axis {
            Axis::Horizontal => (self.lengths, usize::from(stride), 1),
            Axis::Vertical => (self.column_lengths(simd), 1, usize::from(stride)),
        };
        (0..self.side).map(move |line| {
            (0..usize::from(lengths[line])).map(move |block| {
                let first = line * to_next_line + block * BLOCK * to_next_cell;
                let block = &cells[first..first + (BLOCK - 1) * to_next_cell + 1];
                std::array::from_fn(|cell| &block[cell * to_next_cell])
            })
        })
    }

    /// A column is as long as the last row that reaches it. Here a lane stands for a column.
    #[inline(always)]
    fn column_lengths(&self, simd: S) -> [u8; LANES] {
        let blocks_before = Lanes::from_fn(simd, |column| (column / BLOCK) as u8);
        let mut lengths = Lanes::splat(simd, 0);
        for (row, &length) in self.lengths[..self.side].iter().enumerate() {
            let through_row = Lanes::splat(simd, (row / BLOCK + 1) as u8);
            lengths = blocks_before.simd_lt(length).select(through_row, lengths);
        }
        lengths.into()
    }
}

/// The numbers of the lanes that do not hold 0, in order.
#[inline(always)]
pub(crate) fn nonzero_lanes<S: Simd>(lanes: Lanes<S>) -> impl ExactSizeIterator<Item = usize> {
    let numbers = Lanes::from_fn(lanes.simd, |lane| lane as u8);
    let kept: [u8; LANES] = numbers.compress(lanes.simd_ne(0)).into();
    (0..usize::from(lanes.min(1).reduce_sum())).map(move |index| kept[index].into())
}
