//! What can be said of a mistake that is not in the catalogue.
//!
//! Each probe returns sentences that report what the subject did, with the counts. None claims a
//! cause that the runs do not show.

mod experiments;
mod features;
mod sequences;
mod too_high;

use std::collections::BTreeSet;
use std::io;

pub(super) use self::too_high::too_high;
use super::evidence::Allowance;
use super::{Investigation, STEP_TIME, Trial};
use crate::Case;
use crate::generate::lean_pins;
use crate::report::wording::counted;
use crate::sequence::Sequence;

/// A rule is reported only if chance would sort the boards so well less often than this. A few
/// hundred rules are tried.
const CHANCE: f64 = 1e-5;

/// How likely it is that all `wrong` boards fall among `inside` of `all`, by luck alone.
fn luck(wrong: usize, inside: usize, all: usize) -> f64 {
    (0..wrong).map(|drawn| (inside - drawn) as f64 / (all - drawn) as f64).product()
}

impl Investigation<'_> {
    /// The boards that the probes count on. They are chosen without regard to the subject, unlike
    /// those that shrinking tries.
    fn survey_boards(&self) -> Vec<Case> {
        let is_five = self.evidence.moves == Case::DEFAULT_MOVES;
        let mut boards: Vec<Case> =
            lean_pins().take(if is_five { self.budget.pins } else { 0 }).collect();
        // A small budget still gets a little of every size. Deep searches of large boards are slow.
        let step = 100_usize.div_ceil(self.budget.survey);
        let generated =
            self.generator.run().step_by(step).take(self.budget.survey).map(|made| made.case);
        boards.extend(generated.filter(|case| is_five || case.board().side() <= 5));
        boards
    }

    pub(super) fn survey(&mut self) -> io::Result<()> {
        let mut allowance = Allowance::new(self.budget.pins + self.budget.survey, STEP_TIME);
        // Each further time-out would cost seconds, and tell nothing about the wrong answers.
        let times_out = |trial: &Trial| trial.ruling() == super::Ruling::Timeout;
        self.evidence
            .find_first(self.survey_boards().into_iter(), 1, &mut allowance, times_out)
            .map(drop)
    }

    pub(super) fn probe(&mut self, failure: &Trial, is_slow: bool) -> io::Result<Vec<String>> {
        if !is_slow && self.right_at().is_none() {
            self.survey()?;
        }
        if let Some(count) = self.right_at() {
            let moves = counted(count, "move");
            return Ok(vec![format!("All of its answers are the right ones for {moves}.")]);
        }
        let experiments = if failure.is_wrong() { self.experiment(failure)? } else { Vec::new() };
        let boards = self.survey_boards();
        let surveyed = boards.iter().filter_map(|case| self.evidence.trial(case.board()));
        let surveyed: Vec<&Trial> = surveyed.filter(|trial| trial.number().is_some()).collect();

        let mut observations = too_high(failure);
        if let Some(skipped) = sequences::skipped(&surveyed) {
            // This is the mistake itself. The others would only restate it, less clearly.
            observations.push(skipped);
            return Ok(observations);
        }
        observations.extend(sequences::needed(&surveyed));
        observations.extend(experiments);
        observations.extend(features::bounds(&surveyed));
        Ok(observations)
    }

    pub(super) fn missed_sequences(&self) -> BTreeSet<Sequence> {
        let too_low = self.evidence.trials().iter().filter(|trial| trial.is_too_low());
        too_low.filter_map(|trial| Sequence::pinned_by(&trial.case)).collect()
    }
}
