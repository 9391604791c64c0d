//! Every pattern of a line, many lines to a board.

use std::io;

use diff2048_core::grid::Grid;
use diff2048_core::line_patterns;
use diff2048_solver::{Direction, Error, MAX_SIDE};

use crate::oracle::{Oracle, Verdict};

/// The patterns of one length, cut into boards that can be checked in any order.
#[derive(Clone, Copy, Debug)]
pub struct LinePatterns {
    length: usize,
}

impl LinePatterns {
    /// The patterns of exactly this length.
    ///
    /// # Errors
    /// If the length is not from 1 to 20.
    pub fn new(length: usize) -> Result<Self, Error> {
        if (1..=MAX_SIDE).contains(&length) {
            Ok(Self { length })
        } else {
            Err(Error::Side(length))
        }
    }

    /// How many patterns there are.
    pub fn count(self) -> u64 {
        line_patterns::count(self.length)
    }

    /// How many boards they fill.
    pub fn boards(self) -> u64 {
        self.count().div_ceil(self.length as u64)
    }

    /// Moves the patterns of one board through every engine, turned toward each wall in turn.
    /// Returns the verdict if the oracle objects.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn check_board(self, oracle: &Oracle, board: u64) -> io::Result<Option<Verdict>> {
        let rows = self.board(board % self.boards());
        oracle.check_moves(Direction::ALL.map(|way| (rows.facing(way).case(0), way)))
    }

    fn board(self, board: u64) -> Grid {
        let mut grid = Grid::empty(self.length);
        let patterns = board * self.length as u64..self.count();
        for (row, pattern) in grid.ranks.chunks_mut(self.length).zip(patterns) {
            line_patterns::fill(row, pattern);
        }
        grid
    }
}

#[cfg(test)]
mod tests;
