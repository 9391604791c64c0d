//! What an investigation comes to.

use std::collections::BTreeSet;

use diff2048_core::Fault;
use diff2048_core::grid::FiveMoves;

use crate::subject::Trial;
use crate::watch::Watched;

/// What there is to say about a failure.
pub struct Explanation {
    /// The smallest failure found. It has the ruling of the first one, unless it proved flaky.
    pub trial: Trial,
    /// Whether shrinking ended on its budget or its clock, and not on a board that it cannot cut.
    pub shrinking_ran_out: bool,
    /// `None` unless the subject gave a wrong number, and other boards could be run.
    pub diagnosis: Option<Diagnosis>,
    /// What the answers say by themselves.
    pub obvious: Vec<String>,
    /// `None` if the subject was not watched.
    pub watched: Option<Watched>,
    /// Whether any step has found the mistake itself.
    pub is_explained: bool,
    /// Sentences that the evidence bears out.
    pub observations: Vec<String>,
    /// The sequences whose pinned boards got too low an answer.
    pub missed_sequences: BTreeSet<FiveMoves>,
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
