//! One case on one instruction set: what all the laws share.

use std::cell::OnceCell;
use std::io;

use diff2048_core::grid::Best;
use diff2048_solver::{Board, Solution, Solver};

use super::finding::Finding;
use super::guard::{Call, Watch};
use super::settings::Oracle;
use diff2048_core::case::Case;

/// Why an examination ended early.
pub(super) enum Stop {
    Found(Box<Finding>),
    Trouble(io::Error),
}

impl Stop {
    pub(super) fn finding(result: Result<(), Self>) -> io::Result<Option<Finding>> {
        match result {
            Ok(()) => Ok(None),
            Err(Self::Found(finding)) => Ok(Some(*finding)),
            Err(Self::Trouble(error)) => Err(error),
        }
    }
}

impl From<Finding> for Stop {
    fn from(finding: Finding) -> Self {
        Self::Found(Box::new(finding))
    }
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Trouble(error)
    }
}

pub(super) struct Examination<'a> {
    pub(super) oracle: &'a Oracle,
    pub(super) case: &'a Case,
    pub(super) solver: Solver,
    /// Decides what is sampled, so that a case is checked in the same way every time.
    pub(super) fingerprint: u32,
    watch: &'a Watch,
    /// Kept from one instruction set to the next.
    pub(super) plain_bests: OnceCell<Vec<Best>>,
}

impl<'a> Examination<'a> {
    pub(super) fn new(
        oracle: &'a Oracle,
        case: &'a Case,
        solver: Solver,
        watch: &'a Watch,
    ) -> Self {
        Self {
            oracle,
            case,
            solver,
            fingerprint: case.fingerprint(),
            watch,
            plain_bests: OnceCell::new(),
        }
    }

    /// The same case on another set.
    pub(super) fn on(&self, solver: Solver) -> Self {
        Self { solver, plain_bests: OnceCell::new(), ..*self }
    }

    pub(super) fn is_on(&self, solver: Solver) -> bool {
        self.solver.to_string() == solver.to_string()
    }

    pub(super) fn solve(&self, board: &Board, moves: usize) -> Result<Solution, Finding> {
        self.in_solver("solving", || self.solver.solve(board, moves)).map_err(refusal)
    }

    pub(super) fn shortest(&self, board: &Board, moves: usize) -> Result<(Solution, u32), Finding> {
        let task = "looking for the shortest sequences";
        self.in_solver(task, || self.solver.shortest(board, moves)).map_err(refusal)
    }

    /// Runs the solver's code under the guard.
    pub(super) fn in_solver<T>(&self, task: &'static str, work: impl FnOnce() -> T) -> T {
        self.in_solver_for(1, task, work)
    }

    /// The same, with `time_factor` times the time limit.
    pub(super) fn in_solver_for<T>(
        &self,
        time_factor: u32,
        task: &'static str,
        work: impl FnOnce() -> T,
    ) -> T {
        self.watch.during(Call { member: None, solver: self.solver, task, time_factor }, work)
    }

    /// Runs a member's code under the guard, with `time_factor` times the time limit.
    pub(super) fn in_member<T>(
        &self,
        index: usize,
        task: &'static str,
        time_factor: u32,
        work: impl FnOnce() -> T,
    ) -> T {
        let time_factor = if self.oracle.members[index].is_timed { time_factor } else { u32::MAX };
        self.watch
            .during(Call { member: Some(index), solver: self.solver, task, time_factor }, work)
    }
}

pub(super) fn refusal(_: diff2048_solver::Error) -> Finding {
    Finding::Interface("a move count from 0 to 10 is taken")
}
