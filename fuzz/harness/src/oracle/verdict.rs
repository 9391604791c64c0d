//! What the oracle found.

use std::backtrace::Backtrace;
use std::sync::Arc;

use diff2048_solver::Solver;

use super::answers::Replies;
use super::finding::{Finding, Needs};
use super::guard::{Cause, Interruption};
use super::members::Member;
use diff2048_core::case::Case;
use diff2048_core::faults::Fault;

/// What the oracle found for one case. It prints as the full report.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) case: Case,
    pub(crate) fault: Option<Fault>,
    pub(crate) is_full: bool,
    /// The oracle's engines that the `diff2048` command does not have.
    pub(crate) outside_engines: Vec<String>,
    /// The instruction set that the answers and the finding are from.
    pub(crate) solver: Solver,
    /// All the sets that the case was due to run on.
    pub(crate) solvers: Vec<Solver>,
    /// The engines whose limits leave the case out.
    pub(crate) skipped: Vec<String>,
    pub(crate) compared_moves: usize,
    pub(crate) answers: Vec<(String, i32)>,
    pub(crate) answer: Option<u32>,
    pub(crate) finding: Option<Finding>,
    /// Of an engine's panic, if `RUST_BACKTRACE` asks for one.
    pub(crate) backtrace: Option<Arc<Backtrace>>,
    pub(crate) needs: Needs,
}

impl Verdict {
    /// Whether every check passed.
    pub fn agrees(&self) -> bool {
        self.finding.is_none()
    }

    /// Whether an engine ran over the time limit. Checking such a case again takes that long again.
    pub fn is_hang(&self) -> bool {
        matches!(self.finding, Some(Finding::Hang { .. }))
    }

    /// The case that was checked.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The cases that it takes to meet the finding again, in order. Mostly that is [`Verdict::case`]
    /// alone. It is more if boards must be solved together, or if other cases must come first.
    pub fn cases(&self) -> Vec<Case> {
        match &self.needs {
            Needs::Nothing | Needs::Unknown { .. } => vec![self.case.clone()],
            Needs::Group(group) => group.clone(),
            Needs::Earlier(earlier) => [earlier, std::slice::from_ref(&self.case)].concat(),
        }
    }

    /// Whether [`Oracle::isolate`](crate::Oracle::isolate) saw the case pass when it ran alone.
    pub fn passes_alone(&self) -> bool {
        matches!(self.needs, Needs::Earlier(_) | Needs::Unknown { .. })
    }

    /// The solver's answer at the case's own move count, if every check passed.
    pub fn answer(&self) -> Option<u32> {
        self.answer.filter(|_| self.agrees())
    }

    /// The move count at which the ports answered. It is under the case's own count where they
    /// cannot afford that. Laws check the solver from there on, and drivers say how often.
    pub fn compared_moves(&self) -> usize {
        self.compared_moves
    }

    /// Each engine's name and its answer at [`Verdict::compared_moves`]. There are none after a
    /// panic or a hang.
    pub fn answers(&self) -> impl Iterator<Item = (&str, i32)> {
        self.answers.iter().map(|(name, answer)| (name.as_str(), *answer))
    }

    /// Makes a finding of a call that panicked or hung.
    pub(super) fn interrupted(mut self, interruption: Interruption, members: &[Member]) -> Self {
        let Interruption { call, cause } = interruption;
        let engine = call.member.map_or("solver", |index| &members[index].name).to_owned();
        let task = call.task;
        self.solver = call.solver;
        self.finding = Some(match cause {
            Cause::Panic { message, location, backtrace } => {
                self.backtrace = backtrace;
                Finding::Panic { engine, task, message, location }
            }
            Cause::Hang(limit) => Finding::Hang { engine, task, limit },
        });
        self
    }

    /// Notes the solver's `answers` at each move count, and the others' at the deepest one.
    pub(super) fn record(&mut self, solver: Solver, answers: &[u32], deepest: &Replies) {
        self.solver = solver;
        self.answers = deepest.with_solver(answers);
        self.answer = answers.get(self.case.moves()).copied();
    }
}
