//! Which engines an oracle runs, and how hard it tries.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicUsize;
use std::time::Duration;

use diff2048_core::engine::{CompactMerge, DirTable};
use diff2048_core::{Case, Fault, Limits};
use diff2048_play::GameEngine;
use diff2048_solver::Solver;

use super::guard;
use super::members::Member;
use crate::engine::{Engine, MovingEngine};

/// Runs [`Oracle::fails_here`] in a new process. `None` if that gave no result.
pub(crate) type Rerun = fn(&Oracle, &[Case]) -> Option<bool>;

/// How much one case may cost. A case that fails with less effort also fails with more.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Effort {
    Quick,
    Thorough,
    Full,
}

/// The solver, the two ports, and any engines added to them.
#[derive(Clone)]
pub struct Oracle {
    /// The solver on each instruction set that the oracle was made with, fastest first.
    pub(super) all_solvers: Arc<[Solver]>,
    /// Those that it is checked on.
    pub(super) solvers: Arc<[Solver]>,
    /// The ports, and then the added engines.
    pub(super) members: Arc<[Member]>,
    pub(super) fault: Option<Fault>,
    pub(super) effort: Effort,
    /// `None` leaves it to the driver.
    pub(super) time_limit: Option<Duration>,
    pub(super) hung_threads: &'static AtomicUsize,
    /// How to run cases again in a new process, if the driver can.
    pub(super) rerun: Option<Rerun>,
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
            all_solvers: Arc::clone(&solvers),
            solvers,
            members: [Member::moving(DirTable), Member::moving(CompactMerge)].into(),
            fault: None,
            effort: Effort::Thorough,
            time_limit: None,
            hung_threads: &guard::HUNG_THREADS,
            rerun: None,
        }
    }

    /// Spends as little on each case as the `differential` target does, for drivers that run many: only
    /// the fastest of the oracle's instruction sets runs, the ports stop at five moves, and the
    /// cross-checks are left out.
    #[must_use]
    pub fn quick(self) -> Self {
        Self { effort: Effort::Quick, solvers: self.solvers[..1].into(), ..self }
    }

    /// Runs the ports at each case's full move count, which takes seconds on a large board. It undoes
    /// [`Oracle::quick`].
    #[must_use]
    pub fn full(self) -> Self {
        Self { effort: Effort::Full, solvers: Arc::clone(&self.all_solvers), ..self }
    }

    /// Sets how long one call to an engine may take before it counts as a hang. On Linux, time
    /// spent waiting for a processor does not count, so a busy machine causes no false hang.
    #[must_use]
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit: Some(time_limit), ..self }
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

    /// Adds an engine that plays one move at a time. `start` makes a new one for each case, so keep
    /// costly tables in a static.
    ///
    /// ```
    /// use std::io;
    ///
    /// use diff2048_harness::{Board, Case, Direction, GameEngine, Oracle, Played};
    ///
    /// struct Scoreless;
    ///
    /// impl GameEngine for Scoreless {
    ///     fn play(&mut self, board: &Board, direction: Direction) -> io::Result<Played> {
    ///         Ok(Played::new(board.slide(direction).cells()).score(0))
    ///     }
    /// }
    ///
    /// let case = Case::new("4  2 2 0 0  0 0 0 0  0 0 0 0  0 0 0 0".parse()?, 0)?;
    /// let verdict = Oracle::new().with_game_engine(|| Scoreless).check(&case)?;
    /// assert!(verdict.summary().starts_with("Scoreless breaks the law `score`: it scores 0"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn with_game_engine<G: GameEngine + 'static>(
        self,
        start: impl Fn() -> G + Send + Sync + 'static,
    ) -> Self {
        self.with(Member::playing(start))
    }

    /// Adds a faulty engine, and names it in the command that ends each report.
    #[must_use]
    pub fn with_fault(self, fault: Fault) -> Self {
        Self { fault: Some(fault), ..self }.with(Member::fault(fault))
    }

    fn with(self, member: Member) -> Self {
        Self { members: self.members.iter().cloned().chain([member]).collect(), ..self }
    }

    /// Runs engines under the guard. The outer error is a failure of the harness itself.
    pub(super) fn guarded<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Self, &guard::Watch) -> T + Send + 'static,
    ) -> io::Result<Result<T, guard::Interruption>> {
        let oracle = self.clone();
        guard::run(self.limit(), self.hung_threads, move |watch| work(&oracle, watch))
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
        Self { time_limit: self.time_limit.or(Some(time_limit)), ..self }
    }

    pub(crate) fn limit(&self) -> Duration {
        self.time_limit.unwrap_or(Self::DEFAULT_TIME_LIMIT)
    }

    pub(crate) fn rerunning_by(self, rerun: Rerun) -> Self {
        Self { rerun: Some(rerun), ..self }
    }
}
