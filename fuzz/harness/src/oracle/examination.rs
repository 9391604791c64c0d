//! The engines as the laws see them: each call is timed, and an engine's limits are kept.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;

use diff2048_core::Case;
use diff2048_core::engine::{Engine, PORT_BUDGET, port_cost};
use diff2048_core::limits::states_moves;
use diff2048_solver::{Board, Direction, Solver};

use super::guard::{Call, Watch};
use super::members::Member;
use super::settings::Oracle;

/// One case on its way through the laws.
pub(super) struct Examination<'a> {
    pub(super) oracle: &'a Oracle,
    pub(super) case: &'a Case,
    pub(super) watch: &'a Watch,
    /// The instruction set whose turn it is.
    pub(super) solver: Cell<Solver>,
    /// By member and move count. They do not depend on the instruction set, so each is asked once.
    answers: RefCell<BTreeMap<(usize, usize), Option<i32>>>,
    /// Why an engine could not be run. The laws hear only that it gave nothing.
    trouble: Cell<Option<io::Error>>,
}

/// A member of the oracle, or with `None` the solver.
pub(super) struct Guarded<'a>(&'a Examination<'a>, Option<usize>);

impl<'a> Examination<'a> {
    pub(super) fn new(oracle: &'a Oracle, case: &'a Case, watch: &'a Watch) -> Self {
        let (solver, answers, trouble) =
            (oracle.solvers[0].into(), RefCell::default(), Cell::default());
        Self { oracle, case, watch, solver, answers, trouble }
    }

    /// Runs `work` with the solver and then every member.
    pub(super) fn with_engines<T>(&self, work: impl FnOnce(&[&dyn Engine]) -> T) -> io::Result<T> {
        let members = [None].into_iter().chain((0..self.oracle.members.len()).map(Some));
        let guarded: Vec<Guarded> = members.map(|member| Guarded(self, member)).collect();
        let result = work(&guarded.iter().map(|engine| engine as &dyn Engine).collect::<Vec<_>>());
        self.trouble.take().map_or(Ok(result), Err)
    }

    /// Runs an engine's code, with `time_factor` times the time limit.
    pub(super) fn timed<T>(
        &self,
        member: Option<usize>,
        task: &'static str,
        time_factor: u32,
        work: impl FnOnce() -> T,
    ) -> T {
        let is_timed = member.is_none_or(|member| self.oracle.members[member].is_timed);
        let time_factor = if is_timed { time_factor } else { u32::MAX };
        self.watch.during(Call { member, solver: self.solver.get(), task, time_factor }, work)
    }

    fn unless_trouble<T>(&self, result: io::Result<T>) -> Option<T> {
        result.map_err(|error| self.trouble.set(Some(error))).ok()
    }
}

impl Engine for Guarded<'_> {
    fn name(&self) -> String {
        self.1.map_or("solver", |member| &self.0.oracle.members[member].name).into()
    }

    fn answer(&self, case: &Case) -> Option<i32> {
        let &Self(examination, member) = self;
        let Some(index) = member else {
            return examination.timed(None, "solving", 1, || examination.solver.get().answer(case));
        };
        let Member { limits, ref engine, .. } = examination.oracle.members[index];
        let is_taken =
            limits.takes(examination.case) && (case == examination.case || !states_moves(limits));
        let engine = engine.as_ref().filter(|_| is_taken)?;
        // Far beyond their budget, the ports get the time limit several times over.
        let factor =
            (port_cost(case.board().side(), case.moves()) / PORT_BUDGET / 16).max(1) as u32;
        *examination.answers.borrow_mut().entry((index, case.moves())).or_insert_with(|| {
            let answer = examination.timed(member, "solving", factor, || engine.answer(case));
            examination.unless_trouble(answer)
        })
    }

    fn slide(&self, board: &Board, direction: Direction) -> Option<Vec<i32>> {
        let &Self(examination, member) = self;
        examination.timed(member, "making a move", 1, || {
            let Some(member) = member.map(|index| &examination.oracle.members[index]) else {
                return Engine::slide(&examination.solver.get(), board, direction);
            };
            let is_taken =
                member.limits.takes(examination.case) && member.limits.takes_board(board);
            examination
                .unless_trouble(member.mover.as_ref().filter(|_| is_taken)?.slide(board, direction))
        })
    }
}
