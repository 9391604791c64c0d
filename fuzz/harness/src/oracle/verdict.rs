//! What the oracle found.

use std::backtrace::Backtrace;
use std::sync::Arc;

use diff2048_core::words::steers;
use diff2048_core::{Case, Fault, Finding, Program, calls};
use diff2048_play::{Breach, Request};
use diff2048_solver::Solver;

use super::guard::{Cause, Interruption};
use super::members::Member;

/// What it takes to meet a finding again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Needs {
    /// The verdict's case.
    Nothing,
    /// This program, in place of the verdict's case.
    Calls(Program),
    /// These cases first, in this order. Without them the case passes.
    Earlier(Vec<Case>),
    /// The case passes alone, and no run of these many earlier cases made it fail again.
    Unknown { remembered: usize },
}

/// How a finding came about.
#[derive(Clone, Debug)]
pub(crate) enum Nature {
    Law,
    /// An engine breaks a law of play on `request`, when a new one has had only `earlier` before it.
    Play {
        earlier: Vec<Request>,
        request: Request,
        breach: Box<Breach>,
    },
    /// With a backtrace if `RUST_BACKTRACE` asks for one.
    Panic(Option<Arc<Backtrace>>),
    Hang,
}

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
    /// All the instruction sets that the case was due to run on.
    pub(crate) solvers: Vec<Solver>,
    /// The engines whose limits leave the case out.
    pub(crate) skipped: Vec<String>,
    pub(crate) compared_moves: usize,
    pub(crate) answers: Vec<(String, i32)>,
    pub(crate) answer: Option<u32>,
    pub(crate) finding: Option<Finding>,
    pub(crate) nature: Nature,
    pub(crate) needs: Needs,
}

impl Verdict {
    /// Whether every check passed.
    pub fn agrees(&self) -> bool {
        self.finding.is_none()
    }

    /// Whether an engine ran over the time limit. Checking such a case again takes that long again.
    pub fn is_hang(&self) -> bool {
        matches!(self.nature, Nature::Hang)
    }

    /// One line that says who is wrong, and which law shows it.
    pub fn summary(&self) -> String {
        let Some(finding) = &self.finding else { return "all engines agree".into() };
        // The machine that reads a report may have other instruction sets than the one that wrote it.
        let names_the_set = finding.blames_solver && self.calls().is_none();
        let note = names_the_set.then(|| format!(" (found with {} instructions)", self.solver));
        // An engine's name and its panic message are somebody's text, and must not steer a terminal.
        format!("{}{}", finding.summary, note.unwrap_or_default()).replace(steers, " ")
    }

    /// What sort of finding this is, with no detail that depends on the board, or `None` if there
    /// is no finding. Failures of one kind probably have one cause. The words may change between
    /// versions.
    pub fn kind(&self) -> Option<String> {
        Some(self.finding.as_ref()?.kind.replace(steers, " "))
    }

    /// The program, if the verdict is on one and not on a case.
    pub fn calls(&self) -> Option<&Program> {
        if let Needs::Calls(program) = &self.needs { Some(program) } else { None }
    }

    /// The case that was checked. For a [program](Verdict::calls), it is the last of its
    /// [cases](Verdict::cases), or the empty board.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The cases that it takes to meet the finding again, in order. Mostly that is [`Verdict::case`]
    /// alone. It is more if other cases must come first. For a program, they are the boards that it spells
    /// out, at the last move count that it asks for.
    pub fn cases(&self) -> Vec<Case> {
        match &self.needs {
            Needs::Nothing | Needs::Unknown { .. } => vec![self.case.clone()],
            Needs::Calls(program) => calls::cases(program).collect(),
            Needs::Earlier(earlier) => [earlier, std::slice::from_ref(&self.case)].concat(),
        }
    }

    /// Whether [`Oracle::isolate`](crate::Oracle::isolate) saw the case pass when it ran alone.
    pub fn passes_alone(&self) -> bool {
        matches!(self.needs, Needs::Earlier(_) | Needs::Unknown { .. })
    }

    /// The solver's answer at the case's own move count, if it is a case and every check passed.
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

    pub(crate) fn blames_solver(&self) -> bool {
        self.finding.as_ref().is_some_and(|finding| finding.blames_solver)
    }

    /// Makes a finding of a call that panicked or hung.
    pub(super) fn interrupted(self, interruption: Interruption, members: &[Member]) -> Self {
        let Interruption { call, cause } = interruption;
        let (engine, task) =
            (call.member.map_or("solver", |index| &members[index].name), call.task);
        let (nature, kind, summary) = match cause {
            Cause::Panic { message, location, backtrace } => {
                let at = location.as_ref().map(|line| format!(", at {line}")).unwrap_or_default();
                let line = location.as_deref().unwrap_or("an unknown line");
                let summary = format!("{engine} panicked while {task}{at}: {message}");
                (Nature::Panic(backtrace), format!("{engine} panics at {line}"), summary)
            }
            Cause::Hang(limit) => (
                Nature::Hang,
                format!("{engine} hangs"),
                format!("{engine} hangs: it was still {task} after {} s", limit.as_secs_f64()),
            ),
        };
        let finding =
            Finding { blames_solver: call.member.is_none(), ..Finding::new(kind, summary) };
        Self { solver: call.solver, finding: Some(finding), nature, ..self }
    }
}
