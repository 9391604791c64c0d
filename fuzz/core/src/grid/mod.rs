//! A board that can be edited, for the generators, the shrinker and the fault model.

mod five_moves;
mod geometry;
mod plain_search;

use diff2048_solver::{Board, Direction};

pub use self::five_moves::FiveMoves;
pub use self::geometry::{line_cells, opposite, oriented};
pub use self::plain_search::Best;
pub(crate) use self::plain_search::plain_bests;
use crate::Case;

/// The largest tile in the judge's input is `2^JUDGE_RANK`.
pub const JUDGE_RANK: u8 = 10;

/// Cells row by row, as ranks: `r` is the tile `2^r`, and 0 is empty.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub side: usize,
    pub ranks: Vec<u8>,
}

/// Two tiles that become one.
pub struct Merge {
    pub line: usize,
    /// Where the new tile ends up.
    pub cell: usize,
    /// How many empty cells lay between the two.
    pub gap: u32,
}

#[inline]
pub fn tile_of(rank: u8) -> u32 {
    // A fault that copies tiles can make any rank, so the shift is capped.
    if rank == 0 { 0 } else { 1 << rank.min(30) }
}

impl Grid {
    pub fn empty(side: usize) -> Self {
        Self { side, ranks: vec![0; side * side] }
    }

    pub fn from_fn(side: usize, mut rank_at: impl FnMut(usize, usize) -> u8) -> Self {
        Self { side, ranks: (0..side * side).map(|i| rank_at(i / side, i % side)).collect() }
    }

    pub fn of(board: &Board) -> Self {
        let ranks = board.cells().map(|cell| cell.checked_ilog2().unwrap_or(0) as u8).collect();
        Self { side: board.side(), ranks }
    }

    /// `None` if a cell is no tile.
    pub fn of_cells(side: usize, cells: &[i64]) -> Option<Self> {
        let rank = |&cell: &i64| {
            let rank = cell.checked_ilog2().unwrap_or(0) as u8;
            (i64::from(tile_of(rank)) == cell).then_some(rank)
        };
        Some(Self { side, ranks: cells.iter().map(rank).collect::<Option<_>>()? })
    }

    /// `None` if the side or a tile is out of range.
    pub fn try_board(&self) -> Option<Board> {
        let cells: Vec<u32> = self.ranks.iter().copied().map(tile_of).collect();
        let board = Board::new(self.side, &cells).ok()?;
        debug_assert!(
            board.cells().eq(cells),
            "the solver's board holds other tiles than it was given"
        );
        Some(board)
    }

    pub fn board(&self) -> Board {
        self.try_board().expect("the grid was built within the limits")
    }

    /// `None` if the side, a tile or the move count is out of range.
    pub fn try_case(&self, moves: usize) -> Option<Case> {
        Case::new(self.try_board()?, moves).ok()
    }

    pub fn case(&self, moves: usize) -> Case {
        self.try_case(moves).expect("the grid was built within the limits")
    }

    /// The tiles row by row, to be compared with what somebody's code has made.
    pub fn cells(&self) -> Vec<i64> {
        self.ranks.iter().map(|&rank| tile_of(rank).into()).collect()
    }

    #[inline]
    pub fn at(&self, row: usize, column: usize) -> u8 {
        self.ranks[row * self.side + column]
    }

    pub fn max_rank(&self) -> u8 {
        self.ranks.iter().copied().max().unwrap_or(0)
    }

    /// The rank of the smallest tile, or 0 if there is none.
    pub fn min_rank(&self) -> u8 {
        self.ranks.iter().copied().filter(|&rank| rank > 0).min().unwrap_or(0)
    }

    /// The indices of the cells that hold a tile.
    pub fn tiles(&self) -> Vec<usize> {
        (0..self.ranks.len()).filter(|&cell| self.ranks[cell] > 0).collect()
    }

    /// The indices of the rows that hold a tile, and of the columns.
    pub fn occupied_lines(&self) -> [Vec<usize>; 2] {
        [self.clone(), self.oriented(1)].map(|view| {
            let is_occupied = |&line: &usize| (0..view.side).any(|along| view.at(line, along) > 0);
            (0..view.side).filter(is_occupied).collect()
        })
    }

    /// Changes every tile, and leaves empty cells alone.
    pub fn map_tiles(&self, change: impl Fn(u8) -> u8) -> Self {
        let ranks = self.ranks.iter().map(|&rank| if rank == 0 { 0 } else { change(rank) });
        Self { side: self.side, ranks: ranks.collect() }
    }

    pub fn with(mut self, cell: usize, rank: u8) -> Self {
        self.ranks[cell] = rank;
        self
    }

    /// The board after a move. It is not the solver's, so that neither making a case nor
    /// shrinking one runs the code under test.
    pub fn slide(&self, direction: Direction) -> Self {
        let mut after = Self::empty(self.side);
        for line in 0..self.side {
            let cells = line_cells(self.side, direction, line);
            let ranks = cells.clone().map(|cell| self.ranks[cell]);
            let mut tiles = ranks.filter(|&rank| rank > 0).peekable();
            for cell in cells {
                let Some(rank) = tiles.next() else { break };
                after.ranks[cell] = rank + u8::from(tiles.next_if_eq(&rank).is_some());
            }
        }
        after
    }

    /// The merges that a move makes.
    pub fn merges(&self, direction: Direction) -> Vec<Merge> {
        let mut merges = Vec::new();
        for line in 0..self.side {
            let cells = line_cells(self.side, direction, line);
            let ranks = (0..).zip(cells.clone().map(|cell| self.ranks[cell]));
            let mut tiles = ranks.filter(|&(_, rank)| rank > 0).peekable();
            for cell in cells {
                let Some((at, rank)) = tiles.next() else { break };
                let partner = tiles.next_if(|&(_, next)| next == rank);
                merges.extend(partner.map(|(partner, _)| Merge {
                    line,
                    cell,
                    gap: partner - at - 1,
                }));
            }
        }
        merges
    }

    /// See [`oriented`].
    pub fn oriented(&self, orientation: usize) -> Self {
        Self { side: self.side, ranks: oriented(&self.ranks, self.side, orientation) }
    }

    /// The board on which `direction` does what a move to the left does on this one.
    pub fn facing(&self, direction: Direction) -> Self {
        let mut turned = Self::empty(self.side);
        let cells = (0..self.side).flat_map(|line| line_cells(self.side, direction, line));
        cells.zip(&self.ranks).for_each(|(cell, &rank)| turned.ranks[cell] = rank);
        turned
    }

    /// Keeps only these rows and as many columns.
    pub fn select(&self, rows: &[usize], columns: &[usize]) -> Self {
        Self::from_fn(rows.len(), |row, column| self.at(rows[row], columns[column]))
    }

    pub fn without(&self, row: usize, column: usize) -> Self {
        let all_but = |gone| (0..self.side).filter(|&index| index != gone).collect::<Vec<_>>();
        self.select(&all_but(row), &all_but(column))
    }

    /// Puts the rows and columns at these places on a larger board. If both lists ascend, the
    /// answer stays the same, because empty lines change no move's order of tiles.
    pub fn spread(&self, side: usize, rows: &[usize], columns: &[usize]) -> Self {
        let mut larger = Self::empty(side);
        for (cell, &rank) in self.ranks.iter().enumerate() {
            larger.ranks[rows[cell / self.side] * side + columns[cell % self.side]] = rank;
        }
        larger
    }
}
