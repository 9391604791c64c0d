//! Laws that hold the solver's search to account at any depth, where the ports are too slow.
//!
//! A winning sequence shows that an answer is not too high. Bad pruning gives answers that are too
//! *low*, and no sequence shows that.
//!
//! **Induction.** Call the *best* of a board its answer, the length of the shortest sequences to
//! it, and their count. With no moves it is the largest tile, 0 and 1. With k moves it follows from
//! the bests of the four boards after one move, at k−1: every sequence starts with one of the four
//! moves. Those boards are checked against the ports' first. Now suppose that the solver is wrong
//! anywhere, and take a wrong case with the fewest moves. Its four bests at k−1 are right, so it
//! breaks this law. A solver that keeps the law on every board is therefore right on every board.
//!
//! **The limit of that argument.** A move can make a tile over 1,048,576, and no case can start with
//! one. So the law is also checked on one such board along a case's winning sequence. That is a
//! sample: the argument is whole only for cases whose answer is at most 1,048,576.
//!
//! The count makes the law sharp. A lost sequence changes the answer only if it was the last way to
//! win, but it always changes the count, and the five searches seldom lose the same one.
//!
//! One case can still keep the law while it is wrong, if a board after it is wrong in the same way.
//! Three more laws, each cheap and independent of the others, close most of that gap:
//!
//! - **Growth.** One more move never lowers the answer, and at most doubles it.
//! - **Orientation.** Turning or mirroring the board changes no best, but puts every tile in
//!   another cell and every sequence in another lane.
//! - **A plain search**, with no pruning, gives the same best as deep as its budget reaches.

use std::cmp::Reverse;

use diff2048_core::grid::{Best, Grid, plain_bests};
use diff2048_solver::{Board, Direction, MAX_TILE, Solution};

use super::examination::{Examination, Stop};
use super::finding::{DepthFinding, Finding};
use super::interface::require;
use super::settings::Effort;
use super::turns::is_costly;

impl From<DepthFinding> for Stop {
    fn from(finding: DepthFinding) -> Self {
        Finding::Depth(finding).into()
    }
}

impl Effort {
    /// In cells moved. This finishes most boards of up to 3×3, or with few tiles, when quick.
    fn plain_search_budget(self) -> usize {
        if self == Self::Quick { 12_000 } else { 2_000_000 }
    }
}

fn best_of((solution, count): &(Solution, u32)) -> Best {
    Best { tile: solution.tile(), length: solution.moves().len(), count: *count }
}

impl Examination<'_> {
    /// `answers` are the solver's at each move count, and `next_boards` follow `Direction::ALL`.
    pub(super) fn check_depth(
        &self,
        solution: &Solution,
        answers: &[u32],
        next_boards: &[Board],
    ) -> Result<(), Stop> {
        let (board, moves) = (self.case.board(), self.case.moves());
        check_growth(answers)?;

        let shortest = self.shortest(board, moves)?;
        let claimed = best_of(&shortest);
        check_shortest(claimed, answers)?;
        if shortest.0 != *solution {
            self.check_sequence(&shortest.0)?;
        }

        if let Some(fewer) = moves.checked_sub(1) {
            check_induction(claimed, answers[0], &self.bests(next_boards, fewer)?)?;
        }
        self.check_beyond_the_largest_tile(&shortest.0)?;

        let grid = Grid::of(board);
        self.check_orientations(&grid, claimed)?;

        let found = self
            .plain_bests
            .get_or_init(|| plain_bests(&grid, moves, self.oracle.effort.plain_search_budget()));
        Ok(check_plain_search(claimed, answers, found)?)
    }

    fn best(&self, board: &Board, moves: usize) -> Result<Best, Finding> {
        self.shortest(board, moves).map(|found| best_of(&found))
    }

    fn bests(&self, boards: &[Board], moves: usize) -> Result<Vec<Best>, Finding> {
        boards.iter().map(|board| self.best(board, moves)).collect()
    }

    /// The laws of induction and of solving together, on a board that no case can start with.
    fn check_beyond_the_largest_tile(&self, solution: &Solution) -> Result<(), Stop> {
        let played = 1 + (self.fingerprint >> 20) as usize % self.case.moves().max(1);
        let (Some(sequence), Some(fewer)) =
            (solution.moves().get(..played), self.case.moves().checked_sub(played + 1))
        else {
            return Ok(());
        };
        let slide = |board: Board, &direction: &Direction| self.solver.slide(&board, direction);
        let play = || sequence.iter().fold(self.case.board().clone(), slide);
        let board = (solution.tile() > MAX_TILE).then(|| self.in_solver("making a move", play));
        let Some(board) = board.filter(|board| board.max_tile() > MAX_TILE) else { return Ok(()) };
        let next_boards = self.checked_moves(&board, sequence)?;
        let (claimed, bests) = (self.best(&board, fewer + 1)?, self.bests(&next_boards, fewer)?);
        let call = || self.solver.largest_tiles(&next_boards, fewer);
        let together = self.in_solver("solving boards together", call);
        let alone = bests.iter().map(|best| best.tile).collect();
        require(together == Ok(alone), "boards with grown tiles get their own answers together")?;
        match check_induction(claimed, board.max_tile(), &bests) {
            Err(DepthFinding::Induction { claimed, derived, .. }) => {
                Err(DepthFinding::LaterInduction { board: board.into(), played, claimed, derived })?
            }
            _ => Ok(()),
        }
    }

    /// A board that few sequences win shows a single lost lane, so a small one is turned every way.
    pub(super) fn check_orientations(&self, grid: &Grid, best: Best) -> Result<(), Stop> {
        let is_telling = best.length >= 3 && best.count <= 8 && grid.side <= 8;
        let chosen = 1 + (self.fingerprint >> 8) as usize % 7;
        let can_afford = self.oracle.effort != Effort::Quick || !is_costly(self.case);
        for orientation in (1..8).filter(|&way| is_telling || (way == chosen && can_afford)) {
            let turned = grid.oriented(orientation).case(self.case.moves());
            let turned_best = self.best(turned.board(), turned.moves())?;
            if turned_best != best {
                let turned = Box::new(turned.board().clone());
                Err(DepthFinding::Orientation { best, turned, turned_best })?;
            }
        }
        Ok(())
    }
}

pub(super) fn check_growth(answers: &[u32]) -> Result<(), DepthFinding> {
    for (moves, pair) in (1..).zip(answers.windows(2)) {
        let (before, after) = (pair[0], pair[1]);
        if after != before && u64::from(after) != 2 * u64::from(before) {
            return Err(DepthFinding::Growth { moves, before, after });
        }
    }
    Ok(())
}

pub(super) fn check_shortest(claimed: Best, answers: &[u32]) -> Result<(), DepthFinding> {
    let tile = answers[answers.len() - 1];
    let length = answers.iter().take_while(|&&answer| answer != tile).count();
    if (claimed.tile, claimed.length) == (tile, length) {
        Ok(())
    } else {
        Err(DepthFinding::Shortest { claimed, tile, length })
    }
}

/// `held` is the largest tile on the board, and `bests` follow `Direction::ALL`.
pub(super) fn check_induction(
    claimed: Best,
    held: u32,
    bests: &[Best],
) -> Result<(), DepthFinding> {
    let order = |best: &Best| (Reverse(best.tile), best.length);
    let pairs = Direction::ALL.into_iter().zip(bests);
    let (first, winner) = pairs.min_by_key(|(_, best)| order(best)).expect("there are four moves");
    let derived = if winner.tile == held {
        Best { tile: held, length: 0, count: 1 }
    } else {
        let ties = bests.iter().filter(|best| order(best) == order(winner));
        let count = ties.map(|best| best.count).fold(0, u32::saturating_add);
        Best { tile: winner.tile, length: winner.length + 1, count }
    };
    if claimed == derived {
        Ok(())
    } else {
        Err(DepthFinding::Induction { claimed, derived, first })
    }
}

/// `found` has the plain search's best at each move count that it finished.
pub(super) fn check_plain_search(
    claimed: Best,
    answers: &[u32],
    found: &[Best],
) -> Result<(), DepthFinding> {
    for (moves, (&tile, &found)) in answers.iter().zip(found).enumerate() {
        // Short of the shortest length, the solver was asked for its answer alone.
        let claimed = if moves >= claimed.length { claimed } else { Best { tile, ..found } };
        if claimed != found {
            return Err(DepthFinding::PlainSearch { moves, claimed, found });
        }
    }
    Ok(())
}
