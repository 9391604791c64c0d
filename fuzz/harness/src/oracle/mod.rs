//! The one check behind every driver.
//!
//! Everything that the solver's public interface returns is held to a law, on every case and at
//! the case's own move count. Each family of laws has a file, with its argument at the top:
//!
//! | File | Holds to account |
//! |---|---|
//! | [`moves`] | Each engine's board after a move, and the solver's winning sequences |
//! | [`answers`] | Each engine's answer, as deep as the ports can afford |
//! | [`depth`] | The solver's answer, shortest length and count, at any depth |
//! | [`company`] | The answers for several boards that are solved together |
//! | [`interface`] | Building, printing and parsing a board, and what must be refused |
//!
//! The engines run behind a [`guard`], which makes a finding of a panic or a hang.

mod answers;
mod company;
mod depth;
mod examination;
mod guard;
mod interface;
mod members;
mod moves;
pub(crate) mod plain_search;
mod shrinking;
#[cfg(test)]
mod tests;
mod thread_clock;
mod verdict;

use std::io;
use std::sync::Arc;
use std::time::Duration;

use diff2048_solver::{Direction, Solver};

#[cfg(any(test, feature = "command"))]
pub(crate) use self::answers::affordable_moves;
pub(crate) use self::answers::majority;
pub(crate) use self::depth::DepthFinding;
use self::examination::{Examination, Stop};
use self::members::Member;
pub(crate) use self::verdict::Finding;
pub use self::verdict::Verdict;
use crate::engine::{CompactMerge, DirTable};
use crate::{Case, Engine, Fault, Limits, MovingEngine};

/// How much one case may cost. A case that fails with less effort also fails with more.
#[derive(Clone, Copy, PartialEq)]
enum Effort {
    Quick,
    Thorough,
    Full,
}

/// The solver, the two ports, and any engines added to them.
#[derive(Clone)]
pub struct Oracle {
    /// The instruction sets, fastest first.
    solvers: Arc<[Solver]>,
    /// The ports, and then the added engines.
    members: Arc<[Member]>,
    fault: Option<Fault>,
    effort: Effort,
    time_limit: Duration,
}

impl Default for Oracle {
    fn default() -> Self {
        Self::new()
    }
}

impl Oracle {
    /// How long one call to an engine may take, unless [`Oracle::time_limit`] says otherwise.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);

    /// The solver on every set of vector instructions that this machine has, and the two ports.
    pub fn new() -> Self {
        Self::of(Solver::available().into_iter().rev().collect())
    }

    /// The solver on one set of vector instructions, and the two ports.
    pub fn on(solver: Solver) -> Self {
        Self::of([solver].into())
    }

    fn of(solvers: Arc<[Solver]>) -> Self {
        Self {
            solvers,
            members: [Member::moving(DirTable), Member::moving(CompactMerge)].into(),
            fault: None,
            effort: Effort::Thorough,
            time_limit: Self::DEFAULT_TIME_LIMIT,
        }
    }

    /// Spends less on each case, for drivers that run many. The instruction sets take turns,
    /// the ports stop at five moves, and a costly board is not turned. The case alone decides whose
    /// turn it is, so a crash file reproduces.
    #[must_use]
    pub fn quick(self) -> Self {
        Self { effort: Effort::Quick, ..self }
    }

    /// Runs the ports at each case's full move count, which takes seconds on a large board.
    #[must_use]
    pub fn full(self) -> Self {
        Self { effort: Effort::Full, ..self }
    }

    /// Sets how long one call to an engine may take before it counts as a hang. On Linux, time
    /// spent waiting for a processor does not count, so a busy machine causes no false hang.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Adds an engine whose whole boards are compared, and its answers.
    #[must_use]
    pub fn with_engine(self, engine: impl MovingEngine + 'static) -> Self {
        self.with(Member::moving(engine))
    }

    /// Adds an engine that only answers.
    #[must_use]
    pub fn with_answering_engine(
        self,
        engine: impl Engine<Answer = i32> + Send + Sync + 'static,
    ) -> Self {
        self.with(Member::answering(engine))
    }

    /// Adds a faulty engine, and names it in the command that ends each report.
    #[must_use]
    pub fn with_fault(self, fault: Fault) -> Self {
        Self { fault: Some(fault), ..self }.with(Member::fault(fault))
    }

    fn with(self, member: Member) -> Self {
        Self { members: self.members.iter().cloned().chain([member]).collect(), ..self }
    }

    /// Runs every check on a case.
    ///
    /// An engine that hangs cannot be stopped. Its thread is left behind, at the lowest priority
    /// on Linux, until the process ends.
    ///
    /// # Errors
    /// If an engine could not be run. A disagreement, a panic or a hang is a [`Verdict`].
    pub fn check(&self, case: &Case) -> io::Result<Verdict> {
        let mut verdict = self.blank_verdict(case);
        let (oracle, mut filled) = (self.clone(), verdict.clone());
        let outcome = guard::run(self.time_limit, move |watch| {
            oracle.examine(&mut filled, watch).map(|()| filled)
        })?;
        outcome.unwrap_or_else(|accident| {
            verdict.solver = accident.call.solver;
            verdict.finding = Some(Finding::accident(accident, &self.members));
            Ok(verdict)
        })
    }

    fn examine(&self, verdict: &mut Verdict, watch: &guard::Watch) -> io::Result<()> {
        let case = verdict.case.clone();
        let solvers = self.solvers_for(&case);
        let mut examination = Examination::new(self, &case, solvers[0], watch);
        let replies = examination.ask_members()?;
        for (turn, &solver) in solvers.iter().enumerate() {
            examination.solver = solver;
            let mut answers = Vec::new();
            let result = examination.run(&replies, &mut answers);
            if turn == 0 || result.is_err() {
                verdict.record(solver, &answers, &replies[0]);
            }
            verdict.finding = Stop::finding(result)?;
            if verdict.finding.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// Checks only one move of each case, for runs of billions. Returns the first objection.
    pub(crate) fn check_moves(&self, moves: [(Case, Direction); 4]) -> io::Result<Option<Verdict>> {
        let (oracle, copy) = (self.clone(), moves.clone());
        let all_pass = guard::run(self.time_limit, move |watch| {
            copy.iter().all(|(case, direction)| {
                oracle.solvers_for(case).iter().all(|&solver| {
                    let examination = Examination::new(&oracle, case, solver, watch);
                    examination.checked_move(case.board(), &[], *direction).is_ok()
                })
            })
        })?;
        if all_pass.is_ok_and(|all_pass| all_pass) {
            return Ok(None);
        }
        for (case, _) in &moves {
            let verdict = self.check(case)?;
            if !verdict.agrees() {
                return Ok(Some(verdict));
            }
        }
        Err(io::Error::other("a move failed once, and passed when it was made again"))
    }

    /// The answer that most of the three engines give at the case's full move count, whatever that
    /// costs the ports, or `None` if no answer has a majority. A planted fault has no vote, and
    /// neither has an engine that panics or hangs.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn majority_answer(case: &Case) -> io::Result<Option<i32>> {
        answers::vote(case)
    }

    fn solvers_for(&self, case: &Case) -> &[Solver] {
        match self.effort {
            Effort::Quick => {
                let turn = whose_turn(case, self.solvers.len());
                &self.solvers[turn..=turn]
            }
            Effort::Thorough | Effort::Full => &self.solvers,
        }
    }

    fn blank_verdict(&self, case: &Case) -> Verdict {
        let skipping = self.members.iter().filter(|member| !member.limits.takes(case));
        Verdict {
            case: case.clone(),
            fault: self.fault,
            is_full: self.effort == Effort::Full,
            has_outside_engines: self.members.len() > 2 + usize::from(self.fault.is_some()),
            solver: self.solvers_for(case)[0],
            solvers: self.solvers_for(case).to_vec(),
            skipped: skipping.map(|member| member.name.clone()).collect(),
            compared_moves: self.effort.compared_moves(case)[0],
            answers: Vec::new(),
            answer: None,
            finding: None,
        }
    }

    /// What to aim generated cases at: the limits of each added engine, or else every case.
    pub(crate) fn aims(&self) -> Vec<Limits> {
        let added = &self.members[2..];
        if added.is_empty() {
            vec![Limits::new()]
        } else {
            added.iter().map(|m| m.limits).collect()
        }
    }

    /// Changes the time limit, unless the caller has set one.
    pub(crate) fn default_time_limit(self, time_limit: Duration) -> Self {
        if self.time_limit == Self::DEFAULT_TIME_LIMIT { self.time_limit(time_limit) } else { self }
    }
}

/// Which of the instruction sets, fastest first, gets a case. Every set gets every sort of case. But
/// under the fuzzer's instrumentation the scalar one is ten times as slow as the fastest, so it gets
/// fewer, and deep searches of large boards go mostly to the fastest.
fn whose_turn(case: &Case, sets: usize) -> usize {
    let share = |set| match set {
        0 if is_costly(case) => 24,
        _ if set + 1 == sets => 1,
        _ => 4,
    };
    let turns: Vec<usize> =
        (0..sets).flat_map(|set| std::iter::repeat_n(set, share(set))).collect();
    turns[case.fingerprint() as usize % turns.len()]
}

/// A pruned search about doubles its work with each move.
fn is_costly(case: &Case) -> bool {
    case.board().side().pow(2) << case.moves() > 4000
}
