//! From a subject's first failure to an explanation.
//!
//! All steps share one log of [`evidence`]. The failure is matched to a known fault
//! ([`diagnose`]) and made small ([`minimize`]). If no fault fits, [`probes`] say what the evidence
//! does show. Each step has a budget of runs, so a seed gives the same result on a busy machine.

mod diagnose;
mod evidence;
mod minimize;
mod move_count;
mod probes;
mod subject;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use self::evidence::{Allowance, Evidence};
pub use self::subject::{Reply, Ruling, Subject, Trial};
use crate::sequence::Sequence;
use crate::{Case, Fault, Generator};

/// The clock's backstop for each step but shrinking, whose time the user sets.
const STEP_TIME: Duration = Duration::from_secs(40);

/// How many runs each step may make.
#[derive(Clone, Copy)]
pub struct Budget {
    shrinking: usize,
    diagnosis: usize,
    /// Boards that pin a sequence, and generated boards of every kind.
    pins: usize,
    survey: usize,
    /// Changed copies of the failing board.
    experiments: usize,
}

impl Budget {
    /// For a program that takes milliseconds on a board.
    pub const AMPLE: Self = Self {
        shrinking: 500,
        diagnosis: 120,
        pins: Sequence::PINNABLE,
        survey: 200,
        experiments: 80,
    };
    /// For one that takes a tenth of a second to start, or to search.
    pub const THRIFTY: Self =
        Self { shrinking: 90, diagnosis: 45, pins: 96, survey: 36, experiments: 24 };
}

/// What there is to say about a failure.
pub struct Explanation {
    /// The smallest failure found. It has the ruling of the first one, unless it proved flaky.
    pub trial: Trial,
    /// Whether shrinking ended on its budget or its clock, and not on a board that it cannot cut.
    pub shrinking_ran_out: bool,
    /// `None` unless the subject gave a wrong number, and other boards could be run.
    pub diagnosis: Option<Diagnosis>,
    /// Sentences that the evidence bears out.
    pub observations: Vec<String>,
    /// The sequences whose pinned boards got too low an answer.
    pub missed_sequences: BTreeSet<Sequence>,
}

/// Which known faults a subject behaves like.
pub struct Diagnosis {
    /// The variants that fit. No board was found that tells them apart.
    pub faults: Vec<Fault>,
    /// With no variant named: whether all were ruled out, rather than left unproven.
    pub is_settled: bool,
    /// How many boards were compared, and on how many the subject was too low or too high.
    pub boards: usize,
    pub too_low: usize,
    pub too_high: usize,
}

/// One check of one subject.
pub struct Investigation<'a> {
    evidence: Evidence<'a>,
    generator: Generator,
    budget: Budget,
}

impl<'a> Investigation<'a> {
    /// # Errors
    /// If `moves` is over ten.
    pub fn new(
        subject: &'a dyn Subject,
        moves: usize,
        seed: u64,
        budget: Budget,
    ) -> Result<Self, diff2048_solver::Error> {
        let generator = Generator::new(seed).moves(moves)?;
        Ok(Self { evidence: Evidence::new(subject, moves), generator, budget })
    }

    /// Runs the cases in order up to the first failure, which is then repeated.
    pub fn first_failure(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
    ) -> io::Result<Option<(usize, Trial)>> {
        let fails = |trial: &Trial| trial.ruling() != Ruling::Pass;
        let found = self.evidence.find_first(cases, 1, &mut Allowance::unlimited(), fails)?;
        found.map(|(index, trial)| Ok((index, self.evidence.confirm(trial)?))).transpose()
    }

    /// How many sequences the subject is known to play.
    pub fn sequences_pinned(&self) -> usize {
        let passed = self.evidence.trials().iter().filter(|trial| trial.ruling() == Ruling::Pass);
        passed.filter_map(|trial| Sequence::pinned_by(&trial.case)).collect::<BTreeSet<_>>().len()
    }

    /// What can be said of a failure with no further run.
    pub fn describe(trial: Trial) -> Explanation {
        Explanation {
            observations: probes::too_high(&trial),
            trial,
            shrinking_ran_out: false,
            diagnosis: None,
            missed_sequences: BTreeSet::new(),
        }
    }

    /// Shrinks a failure, for at most `shrink_time`, and looks for its cause.
    pub fn explain(&mut self, first: Trial, shrink_time: Duration) -> io::Result<Explanation> {
        if !first.is_wrong() {
            let (trial, shrinking_ran_out) = self.minimize(first, shrink_time)?;
            return Ok(Explanation { shrinking_ran_out, ..Self::describe(trial) });
        }
        // A subject that makes too many moves is also slow, so this comes before all else.
        let is_slow = self.other_move_count()?.is_some_and(|count| count > self.evidence.moves + 1);
        if !is_slow && self.budget.pins == Sequence::PINNABLE {
            self.survey()?;
        }
        let mut suspects = self.name_suspects(is_slow)?;

        let by_model = suspects.leader().map(|fault| self.minimize_by_model(&first, fault));
        let (trial, shrinking_ran_out) = match by_model.transpose()?.flatten() {
            Some(trial) => (trial, false),
            None => self.minimize(first, shrink_time)?,
        };
        // Shrinking has added evidence, which the suspects must fit too.
        self.dismiss(&mut suspects)?;
        let mut observations = Vec::new();
        if suspects.leader().is_none() {
            observations = self.probe(&trial, is_slow)?;
        }
        Ok(Explanation {
            trial,
            shrinking_ran_out,
            diagnosis: Some(self.diagnosis(suspects)),
            observations,
            missed_sequences: self.missed_sequences(),
        })
    }
}
