//! What the oracle found.

use std::time::Duration;

use diff2048_solver::{Direction, Solver};

use super::DepthFinding;
use super::answers::Replies;
use super::guard::{Accident, Mishap};
use super::members::Member;
use crate::{Case, Fault};

/// What the oracle found for one case. It prints as the full report.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) case: Case,
    pub(crate) fault: Option<Fault>,
    pub(crate) is_full: bool,
    /// Whether the oracle had engines that the `diff2048` command does not.
    pub(crate) has_outside_engines: bool,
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
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    /// The engines part at the last move of `sequence`, which was made on `before`.
    Boards {
        sequence: Vec<Direction>,
        before: Vec<i32>,
        after: Vec<(String, Vec<i32>)>,
    },
    /// All engines agree on a board that no move can give.
    Law {
        sequence: Vec<Direction>,
        law: &'static str,
        before: Vec<i32>,
        after: Vec<i32>,
    },
    /// The solver's sequence is too long, or ends on another tile than it claims.
    Sequence {
        sequence: Vec<Direction>,
        claimed: u32,
        reached: u32,
    },
    Answers {
        moves: usize,
        answers: Vec<(String, i32)>,
    },
    Depth(DepthFinding),
    /// The promise that the solver's interface broke.
    Interface(&'static str),
    Panic {
        engine: String,
        task: &'static str,
        message: String,
        location: Option<String>,
    },
    Hang {
        engine: String,
        task: &'static str,
        limit: Duration,
    },
}

impl Finding {
    pub(super) fn accident(Accident { call, mishap }: Accident, members: &[Member]) -> Self {
        let engine = call.member.map_or("solver", |index| &members[index].name).to_owned();
        let task = call.task;
        match mishap {
            Mishap::Panic { message, location } => Self::Panic { engine, task, message, location },
            Mishap::Hang(limit) => Self::Hang { engine, task, limit },
        }
    }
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

    /// Notes the solver's `answers` at each move count, and the others' at the deepest one.
    pub(super) fn record(&mut self, solver: Solver, answers: &[u32], deepest: &Replies) {
        self.solver = solver;
        self.answers = deepest.with_solver(answers);
        self.answer = answers.get(self.case.moves()).copied();
    }
}
