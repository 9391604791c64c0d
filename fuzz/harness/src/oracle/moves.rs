//! Laws of the move.
//!
//! **Whole boards agree.** After each of the four moves, and at each step of the solver's winning
//! sequences, all engines hold the same board. Final answers alone hide most wrong moves.
//!
//! **That board is possible.** It keeps the sum, holds only powers of two, and has no gap before a
//! tile. This would catch a mistake that all the engines share.
//!
//! **A winning sequence wins.** Played on every engine, it fits the move count, and its last move
//! makes the tile that the solver claims. So no answer can be too high.

use diff2048_core::grid::line_cells;
use diff2048_solver::{Board, Direction, Solution};

use super::examination::{Examination, Stop};
use super::finding::Finding;
use diff2048_core::engine::plain_cells;

impl Examination<'_> {
    /// Makes one move on every engine, and returns the board that they agree on. The moves in
    /// `earlier` led to `board`.
    pub(super) fn checked_move(
        &self,
        board: &Board,
        earlier: &[Direction],
        direction: Direction,
    ) -> Result<Board, Stop> {
        let (moved, cells) = self.in_solver("making a move", || {
            let moved = self.solver.slide(board, direction);
            let cells = plain_cells(&moved);
            (moved, cells)
        });
        let mut after = vec![("solver", cells)];
        for (index, member) in self.oracle.members.iter().enumerate() {
            if let Some(mover) = &member.mover
                && member.limits.takes(self.case)
                && member.limits.takes_board(board)
            {
                let slide = || mover.slide(board, direction);
                after.push((&member.name, self.in_member(index, "making a move", 1, slide)?));
            }
        }

        let before = plain_cells(board);
        let sequence = || [earlier, &[direction]].concat();
        if after.iter().any(|(_, cells)| *cells != after[0].1) {
            let after = after.into_iter().map(|(name, cells)| (name.into(), cells)).collect();
            return Err(Finding::Boards { sequence: sequence(), before, after }.into());
        }
        let (_, after) = after.swap_remove(0);
        match broken_law(board.side(), &before, direction, &after) {
            Some(law) => Err(Finding::Law { sequence: sequence(), law, before, after }.into()),
            None => Ok(moved),
        }
    }

    /// The same for each of `Direction::ALL`.
    pub(super) fn checked_moves(
        &self,
        board: &Board,
        earlier: &[Direction],
    ) -> Result<Vec<Board>, Stop> {
        Direction::ALL
            .iter()
            .map(|&direction| self.checked_move(board, earlier, direction))
            .collect()
    }

    /// Returns the board that the sequence leads to.
    pub(super) fn check_sequence(&self, solution: &Solution) -> Result<Board, Stop> {
        self.check_claim(solution.moves(), solution.tile())
    }

    pub(super) fn check_claim(&self, sequence: &[Direction], claimed: u32) -> Result<Board, Stop> {
        let largest = |board: &Board| board.cells().max().unwrap_or(0);
        let mut board = self.case.board().clone();
        let mut is_overlong = sequence.len() > self.case.moves();
        for (step, &direction) in sequence.iter().enumerate() {
            is_overlong |= largest(&board) == claimed;
            board = self.checked_move(&board, &sequence[..step], direction)?;
        }
        let reached = largest(&board);
        if reached != claimed || is_overlong {
            return Err(Finding::Sequence { sequence: sequence.to_vec(), claimed, reached }.into());
        }
        Ok(board)
    }
}

pub(super) fn broken_law(
    side: usize,
    before: &[i32],
    direction: Direction,
    after: &[i32],
) -> Option<&'static str> {
    let sum = |cells: &[i32]| cells.iter().copied().map(i64::from).sum::<i64>();
    let is_cell = |&cell: &i32| cell == 0 || (cell > 1 && cell.count_ones() == 1);
    let is_packed = |line| {
        let cells = line_cells(side, direction, line).map(|cell| after[cell]);
        cells.skip_while(|&cell| cell != 0).all(|cell| cell == 0)
    };
    if sum(before) != sum(after) {
        Some("a move keeps the sum")
    } else if !after.iter().all(is_cell) {
        Some("every tile is a power of two")
    } else if !(0..side).all(is_packed) {
        Some("no gap lies between a tile and the wall")
    } else {
        None
    }
}
