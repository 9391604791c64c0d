//! A question has one solution, whichever instruction set answers it and whoever else is asking.
//!
//! Several sequences may win, so each of two sets can keep every other law while they differ. A
//! second set also makes the slow scalar set meet the rare boards, on which it seldom has its turn.

use std::panic::resume_unwind;
use std::sync::Barrier;
use std::thread;

use diff2048_solver::{Solution, Solver};

use super::examination::Examination;
use super::finding::Finding;
use super::settings::Effort;
use super::turns::is_costly;
use diff2048_core::case::Case;

/// In a quick check, the scalar set repeats one in so many of the fastest set's shallow searches, and
/// each of those on the few boards whose count of tiles overflows a byte.
const SCALAR_ONE_IN: u32 = 4;
/// Starting a thread costs more than most cases do.
const THREADS_ONE_IN: u32 = 512;

impl Effort {
    /// A race that a quick check meets by luck should show on every replay.
    fn rounds_on_two_threads(self) -> usize {
        if self == Self::Quick { 200 } else { 5_000 }
    }
}

impl Examination<'_> {
    pub(super) fn check_on_another_set(&self, solution: &Solution) -> Result<(), Finding> {
        let overflows = self.case.board().cells().filter(|&tile| tile > 0).count() > u8::MAX.into();
        let is_sampled = self.oracle.effort == Effort::Quick
            && self.case.moves() <= Case::DEFAULT_MOVES
            && (overflows || (self.fingerprint >> 24).is_multiple_of(SCALAR_ONE_IN));
        let other = match Solver::fastest() {
            fastest if !self.is_on(fastest) => fastest,
            _ if is_sampled => Solver::available()[0],
            _ => return Ok(()),
        };
        let others = self.on(other).solve(self.case.board(), self.case.moves())?;
        if others == *solution {
            return Ok(());
        }
        let sets = [self.solver, other].map(|set| set.to_string());
        Err(Finding::Sets { sets, solutions: [solution.clone(), others] })
    }

    pub(super) fn check_on_two_threads(&self, solution: &Solution) -> Result<(), Finding> {
        let is_sampled = (self.fingerprint >> 12).is_multiple_of(THREADS_ONE_IN);
        if is_sampled && !is_costly(self.case) { self.ask_on_two_threads(solution) } else { Ok(()) }
    }

    /// Both threads put the same two questions, each twice in a row, as a cache would remember them.
    pub(super) fn ask_on_two_threads(&self, solution: &Solution) -> Result<(), Finding> {
        let (solver, board) = (self.solver, self.case.board());
        let known = [(self.case.moves(), solution), (0, &self.solve(board, 0)?)];
        let (start, rounds) = (Barrier::new(2), self.oracle.effort.rounds_on_two_threads());
        let ask = || {
            start.wait();
            let mut questions = (0..rounds).map(|round| known[round / 2 % 2]);
            questions.all(|(moves, right)| solver.solve(board, moves).as_ref() == Ok(right))
        };
        let both_are_right = self.in_solver("solving on two threads", || {
            thread::scope(|scope| {
                let other = scope.spawn(ask);
                ask() & other.join().unwrap_or_else(|panic| resume_unwind(panic))
            })
        });
        if both_are_right { Ok(()) } else { Err(Finding::Threads) }
    }
}
