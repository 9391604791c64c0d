//! Findings that depend on what ran before.
//!
//! An engine that keeps state can fail a case that passes alone, and a file of that one case would
//! then pin nothing. So a finding is tried again before it is reported, and if it passes, the cases
//! before it are searched for the few that it needs.

use std::collections::VecDeque;
use std::io;
use std::time::{Duration, Instant};

use diff2048_core::Case;
use diff2048_core::shrink::fewest;

use super::guard;
use super::settings::{Effort, Oracle};
use super::verdict::{Needs, Verdict};

/// Up to this many cases also run in order at the oracle's own effort, and not only quickly.
const FEW: usize = 16;
/// Another thread may have run in between, so each of this many last cases is also tried by itself.
const NEIGHBOURS: usize = 64;
/// The search for earlier cases starts no run after this long.
const SEARCH_TIME: Duration = Duration::from_secs(60);
/// A hang is tried again with this fraction of the time limit, since each try waits it out.
const HANG_DIVISOR: u32 = 5;

/// The latest cases of a run, oldest first.
#[derive(Default)]
pub(crate) struct History(VecDeque<Case>);

impl History {
    pub(crate) fn push(&mut self, case: &Case) {
        if self.0.len() + 1 == diff2048_files::MOST_AT_ONCE {
            self.0.pop_front();
        }
        self.0.push_back(case.clone());
    }

    pub(crate) fn cases(&mut self) -> &[Case] {
        self.0.make_contiguous()
    }
}

impl Oracle {
    /// Runs the checks that take several cases, such as a file's. They are checked quickly one after
    /// the other on a new thread, and those that share a move count are solved in one call. The first
    /// finding comes [isolated](Oracle::isolate), with the index of its case.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn check_as_one(&self, cases: &[Case]) -> io::Result<Option<(usize, Verdict)>> {
        let found = if cases.len() > 1 { self.first_failure(cases)? } else { None };
        let isolate = |(index, verdict)| Ok((index, self.isolate(verdict, &cases[..index])?));
        found.map(isolate).transpose()
    }

    /// Tries a finding again with nothing before it. If it then passes, this looks among `earlier`,
    /// the cases that ran before it, for those that it needs. [`Verdict::cases`] then has them.
    ///
    /// The tries run on new threads. State that an engine keeps for the whole process, and never
    /// overwrites, is therefore still there.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn isolate(&self, verdict: Verdict, earlier: &[Case]) -> io::Result<Verdict> {
        let divisor = if verdict.is_hang() { HANG_DIVISOR } else { 1 };
        let oracle = self.clone().time_limit(self.limit() / divisor);
        let with = |needs| Ok(Verdict { needs, ..verdict.clone() });
        // A program holds all that it needs.
        if verdict.agrees() || verdict.calls().is_some() || oracle.fails_afresh(&verdict.cases())? {
            return Ok(verdict);
        }

        let deadline = Instant::now() + SEARCH_TIME;
        let fails_after = |cases: &[Case]| {
            let all = [cases, std::slice::from_ref(&verdict.case)].concat();
            Ok::<_, io::Error>(Instant::now() < deadline && oracle.fails_afresh(&all)?)
        };
        let last = |count: usize| &earlier[earlier.len().saturating_sub(count)..];
        let doublings = (1..usize::BITS).map(|power| 1 << power);
        let runs = doublings.take_while(|&count| count / 2 < earlier.len()).map(last);
        for suspects in last(NEIGHBOURS).rchunks(1).chain(runs) {
            if fails_after(suspects)? {
                return with(Needs::Earlier(fewest(suspects.to_vec(), fails_after)?));
            }
        }
        with(Needs::Unknown { remembered: earlier.len() })
    }

    /// Whether a file of these cases would fail when it is replayed.
    pub(super) fn fails_afresh(&self, cases: &[Case]) -> io::Result<bool> {
        match self.rerun.and_then(|rerun| rerun(self, cases)) {
            Some(fails) => Ok(fails),
            // The first run may owe its failure to the run before it, but then the second would not.
            None => Ok(self.fails_here(cases)? && self.fails_here(cases)?),
        }
    }

    pub(crate) fn fails_here(&self, cases: &[Case]) -> io::Result<bool> {
        Ok(self.first_failure(cases)?.is_some())
    }

    pub(super) fn first_failure(&self, cases: &[Case]) -> io::Result<Option<(usize, Verdict)>> {
        // The fuzzer is quick, and only the same calls in the same order leave the same state.
        let quick = (cases.len() > 1).then(|| self.clone().quick());
        let own = cases.len() == 1 || (cases.len() <= FEW && self.effort != Effort::Quick);
        for oracle in quick.iter().chain(own.then_some(self)) {
            guard::start_afresh();
            for (index, case) in cases.iter().enumerate() {
                let verdict = oracle.check(case)?;
                if !verdict.agrees() {
                    return Ok(Some((index, verdict)));
                }
            }
        }
        if cases.len() > 1 { self.check_together(cases) } else { Ok(None) }
    }
}
