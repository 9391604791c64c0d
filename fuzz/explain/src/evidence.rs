//! The one log of everything that the subject has replied, and the only way to ask it.
//!
//! Boards run in parallel, but only those up to the one that was looked for are logged or paid
//! for. So the log, and all that follows from it, is the same on any machine.

use std::collections::HashMap;
use std::io;
use std::sync::RwLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use diff2048_core::Case;
use diff2048_solver::Board;
use diff2048_wording::say;
use rayon::prelude::*;

use crate::allowance::Allowance;
use crate::recording::{Extent, Recording};
use crate::subject::{Reply, Ruling, Subject, Trial};

/// How often a failure is run to see whether the replies vary.
pub(crate) const REPEATS: usize = 5;

pub(crate) struct Evidence<'a> {
    subject: &'a dyn Subject,
    /// The subject has its move count written in, so every board is judged at this one.
    pub(crate) moves: usize,
    trials: Vec<Trial>,
    index_of: HashMap<Board, usize>,
    /// Runs share this lock, except one that confirms a time-out, which takes it alone.
    machine: RwLock<()>,
}

impl<'a> Evidence<'a> {
    pub(crate) fn new(subject: &'a dyn Subject, moves: usize) -> Self {
        Self {
            subject,
            moves,
            trials: Vec::new(),
            index_of: HashMap::new(),
            machine: RwLock::new(()),
        }
    }

    pub(crate) fn allowance(&self, runs: usize, time: Duration) -> Allowance<'a> {
        Allowance::new(self.subject, runs, time)
    }

    pub(crate) fn unlimited(&self) -> Allowance<'a> {
        self.allowance(usize::MAX, Duration::MAX)
    }

    pub(crate) fn record(&self, case: &Case, extent: Extent) -> io::Result<Option<Recording>> {
        self.subject.record(case, extent, self.trial(case.board()).and_then(Trial::number))
    }

    pub(crate) fn has_a_cheap_start(&self) -> bool {
        self.subject.has_a_cheap_start()
    }

    /// In the order that the boards were first run.
    pub(crate) fn trials(&self) -> &[Trial] {
        &self.trials
    }

    pub(crate) fn trial(&self, board: &Board) -> Option<&Trial> {
        self.index_of.get(board).map(|&index| &self.trials[index])
    }

    /// An error once the user has asked to stop.
    pub(crate) fn go_on(&self) -> io::Result<()> {
        if self.subject.is_cancelled() {
            Err(io::Error::other(say!("interrupted")))
        } else {
            Ok(())
        }
    }

    /// Runs as many of the boards as the allowance pays for.
    pub(crate) fn ask(&mut self, cases: &[Case], allowance: &mut Allowance) -> io::Result<()> {
        self.find_first(cases.iter().cloned(), 1, allowance, |_| false).map(drop)
    }

    /// The first case in order whose trial of `repeats` runs is `wanted`, with its index. A board
    /// that is in the log costs nothing.
    pub(crate) fn find_first(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        repeats: usize,
        allowance: &mut Allowance,
        wanted: impl Fn(&Trial) -> bool + Sync,
    ) -> io::Result<Option<(usize, Trial)>> {
        let first = AtomicUsize::new(usize::MAX);
        let matters = |index| index < first.load(Ordering::Relaxed);
        let known = |case: &Case| self.trial(case.board()).filter(|t| t.replies.len() >= repeats);
        let mut runs = allowance.runs;
        let is_due = |(index, case): &(usize, Case)| {
            let cost = if known(case).is_some() { 0 } else { repeats };
            let is_paid = cost == 0 || runs > 0;
            runs = runs.saturating_sub(cost);
            matters(*index) && is_paid && !allowance.is_late()
        };
        let run = |(index, case): (usize, Case)| {
            let trial = match known(&case) {
                Some(trial) => Ok(trial.clone()),
                None => self.run(&case, repeats, || matters(index)),
            };
            if trial.as_ref().map_or(true, &wanted) {
                first.fetch_min(index, Ordering::Relaxed);
            }
            (index, trial)
        };
        let mut done: Vec<_> =
            cases.enumerate().take_while(is_due).fuse().par_bridge().map(run).collect();
        done.sort_by_key(|&(index, _)| index);

        for (index, trial) in done {
            let trial = trial?;
            if self.log(&trial) {
                allowance.runs = allowance.runs.saturating_sub(repeats);
            }
            if index == first.load(Ordering::Relaxed) {
                return Ok(Some((index, trial)));
            }
        }
        Ok(None)
    }

    /// Repeats a trial, which turns its ruling to flaky if the replies vary.
    pub(crate) fn confirm(&mut self, mut trial: Trial) -> io::Result<Trial> {
        // A time-out has already happened twice, and a flaky trial needs no more proof.
        if !matches!(trial.ruling(), Ruling::Timeout | Ruling::Flaky) {
            let again = (trial.replies.len()..REPEATS).into_par_iter();
            let replies = again.map(|_| self.run_once(&trial.case, || false));
            trial.replies.extend(replies.collect::<io::Result<Vec<_>>>()?);
            self.log(&trial);
        }
        Ok(trial)
    }

    /// Returns whether the trial holds anything new.
    fn log(&mut self, trial: &Trial) -> bool {
        let index = *self.index_of.entry(trial.case.board().clone()).or_insert(self.trials.len());
        match self.trials.get_mut(index) {
            Some(old) if old.replies.len() >= trial.replies.len() => return false,
            Some(old) => *old = trial.clone(),
            None => self.trials.push(trial.clone()),
        }
        true
    }

    fn run(&self, case: &Case, repeats: usize, matters: impl Fn() -> bool) -> io::Result<Trial> {
        let case = case.with_moves(self.moves);
        let replies =
            (0..repeats).map(|_| self.run_once(&case, &matters)).collect::<io::Result<_>>()?;
        Ok(Trial { expected: case.answer(), case, replies })
    }

    fn run_once(&self, case: &Case, matters: impl Fn() -> bool) -> io::Result<Reply> {
        let shared = self.machine.read();
        let reply = self.subject.reply(case)?;
        drop(shared);
        if matches!(reply, Reply::Timeout { .. }) && matters() {
            // Our own parallel runs may have been the cause.
            let _alone = self.machine.write();
            if matters() {
                return self.subject.reply(case);
            }
        }
        Ok(reply)
    }
}
