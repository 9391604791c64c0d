//! Every pattern of a line through every engine.

use std::io;

use diff2048_solver::Direction;

use super::settings::Oracle;
use super::verdict::Verdict;
use crate::exhaust::LinePatterns;

impl LinePatterns {
    /// Moves the patterns of one board through every engine, turned toward each wall in turn.
    /// Returns the verdict if the oracle objects.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn check_board(self, oracle: &Oracle, board: u64) -> io::Result<Option<Verdict>> {
        let rows = self.board(board % self.boards());
        oracle.check_moves(Direction::ALL.map(|way| (rows.facing(way).case(0), way)))
    }
}
