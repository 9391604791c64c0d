//! Running a program on many boards at once, and judging its replies.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Mutex, PoisonError, RwLock};

use diff2048_harness::{Case, Engine};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::program::{Program, Reply};

/// How often a failure is repeated to see whether the replies vary.
pub(super) const REPEATS: usize = 5;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    BadOutput,
    Flaky,
}

/// A case, and the program's replies to it. There is at least one.
pub(super) struct Trial {
    pub(super) case: Case,
    pub(super) expected: u32,
    pub(super) replies: Vec<Reply>,
}

impl Trial {
    pub(super) fn verdict(&self) -> Verdict {
        match &self.replies[0] {
            first if !self.replies.iter().all(|reply| reply.is_like(first)) => Verdict::Flaky,
            Reply::Number(number) if *number == i64::from(self.expected) => Verdict::Pass,
            Reply::Number(_) => Verdict::WrongAnswer,
            Reply::Crash { .. } => Verdict::Crash,
            Reply::Timeout { .. } => Verdict::Timeout,
            Reply::BadOutput { .. } => Verdict::BadOutput,
        }
    }
}

pub(super) struct Judge<'a> {
    program: &'a Program,
    bar: ProgressBar,
    /// Runs share this lock, except one that confirms a time-out, which takes it alone.
    machine: RwLock<()>,
    /// Every number that the program has printed, as evidence for a diagnosis.
    answers: Mutex<Vec<(Case, i64)>>,
}

impl<'a> Judge<'a> {
    pub(super) fn new(program: &'a Program, bar: ProgressBar) -> Self {
        Self { program, bar, machine: RwLock::new(()), answers: Mutex::default() }
    }

    /// The first case in order whose trial of `repeats` runs is `wanted`, with its index.
    pub(super) fn find_first(
        &self,
        cases: impl Iterator<Item = Case> + Send,
        repeats: usize,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> io::Result<Option<(usize, Trial)>> {
        let first = AtomicUsize::new(usize::MAX);
        let matters = |index| index < first.load(Ordering::Relaxed);
        let cases = cases.enumerate().take_while(|&(index, _)| matters(index)).fuse();
        let found = cases.par_bridge().filter_map(|(index, case)| {
            let trial = self.trial(case, repeats, || matters(index));
            trial.as_ref().map_or(true, &wanted).then(|| {
                first.fetch_min(index, Ordering::Relaxed);
                (index, trial)
            })
        });
        found.min_by_key(|&(index, _)| index).map(|(index, trial)| Ok((index, trial?))).transpose()
    }

    /// Repeats a trial, which turns its verdict to flaky if the replies vary.
    pub(super) fn confirm(&self, mut trial: Trial) -> io::Result<Trial> {
        // A time-out has already happened twice, and a flaky trial needs no more proof.
        if !matches!(trial.verdict(), Verdict::Timeout | Verdict::Flaky) {
            trial.replies.extend(self.trial(trial.case.clone(), REPEATS - 1, || true)?.replies);
        }
        Ok(trial)
    }

    pub(super) fn answers(&self) -> Vec<(Case, i64)> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn trial(&self, case: Case, repeats: usize, matters: impl Fn() -> bool) -> io::Result<Trial> {
        let replies = (0..repeats).map(|_| self.ask(&case, &matters)).collect::<io::Result<_>>()?;
        Ok(Trial { expected: case.answer(), case, replies })
    }

    fn ask(&self, case: &Case, matters: impl Fn() -> bool) -> io::Result<Reply> {
        let shared = self.machine.read();
        let mut reply = self.program.answer(case)?;
        drop(shared);
        if matches!(reply, Reply::Timeout { .. }) {
            // Our own parallel runs may have been the cause.
            let _alone = self.machine.write();
            if matters() {
                reply = self.program.answer(case)?;
            }
        }
        if let Reply::Number(number) = reply {
            self.answers
                .lock()
                .unwrap_or_else(PoisonError::into_inner)
                .push((case.clone(), number));
        }
        self.bar.inc(1);
        Ok(reply)
    }
}
