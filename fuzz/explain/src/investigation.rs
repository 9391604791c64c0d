//! One check of one subject: its budget and its evidence.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use diff2048_core::grid::FiveMoves;
use diff2048_core::{Case, Generator};

use crate::evidence::Evidence;
use crate::subject::{Ruling, Subject, Trial};

/// The backstop for each step but shrinking, whose time the user sets.
pub(crate) const STEP_TIME: Duration = Duration::from_secs(40);

/// How many runs each step may make.
#[derive(Clone, Copy)]
pub struct Budget {
    pub(crate) shrinking: usize,
    /// The part of that which is enough once an illegal move has been seen.
    pub(crate) first_shrinking: usize,
    /// What shrinking may go on to, while the board is too large to follow.
    pub(crate) hard_shrinking: usize,
    pub(crate) diagnosis: usize,
    /// Boards that pin a sequence, and generated boards of every kind.
    pub(crate) pins: usize,
    pub(crate) survey: usize,
}

impl Budget {
    /// For a program that takes milliseconds on a board.
    pub const AMPLE: Self = Self {
        shrinking: 500,
        first_shrinking: 500,
        hard_shrinking: 8000,
        diagnosis: 120,
        pins: FiveMoves::PINNABLE,
        survey: 200,
    };
    /// For one that takes a tenth of a second to start, or to search.
    pub const THRIFTY: Self = Self {
        shrinking: 90,
        first_shrinking: 30,
        hard_shrinking: 0,
        diagnosis: 45,
        pins: 96,
        survey: 36,
    };
}

/// One check of one subject.
pub struct Investigation<'a> {
    pub(crate) evidence: Evidence<'a>,
    pub(crate) generator: Generator,
    pub(crate) budget: Budget,
    /// Whether an answer below the starting tiles is explained already, and shrinking must keep to another mistake.
    pub(crate) hides_behind_the_start: bool,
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
        Ok(Self {
            evidence: Evidence::new(subject, moves),
            generator,
            budget,
            hides_behind_the_start: false,
        })
    }

    /// Runs the cases in order up to the first failure, which is then repeated.
    pub fn first_failure(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
    ) -> io::Result<Option<(usize, Trial)>> {
        let fails = |trial: &Trial| trial.ruling() != Ruling::Pass;
        let found = self.evidence.find_first(cases, 1, &mut self.evidence.unlimited(), fails)?;
        found.map(|(index, trial)| Ok((index, self.evidence.confirm(trial)?))).transpose()
    }

    /// How many sequences the subject is known to play.
    pub fn sequences_pinned(&self) -> usize {
        let passed = self.evidence.trials().iter().filter(|trial| trial.ruling() == Ruling::Pass);
        passed.filter_map(|trial| FiveMoves::pin_of(&trial.case)).collect::<BTreeSet<_>>().len()
    }
}
