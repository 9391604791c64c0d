//! What can be said of a mistake that is not in the catalogue, and that watching did not show.
//!
//! Each probe returns sentences that hold on every run made. What wrong answers merely tend to share is
//! not told, since it points away from the cause as often as to it.

mod sequences;
mod too_high;

use std::collections::BTreeSet;
use std::io;

use diff2048_core::Case;
use diff2048_core::grid::FiveMoves;
use diff2048_wording::say;

pub(crate) use self::too_high::too_high;
use crate::investigation::{Investigation, STEP_TIME};
use crate::subject::{Ruling, Trial};

impl Investigation<'_> {
    /// The boards that the probes count on. They are chosen without regard to the subject, unlike
    /// those that shrinking tries.
    fn survey_boards(&self) -> Vec<Case> {
        let is_five = self.evidence.moves == Case::DEFAULT_MOVES;
        let mut boards: Vec<Case> = diff2048_core::generate::smallest_pins()
            .take(if is_five { self.budget.pins } else { 0 })
            .collect();
        // A small budget still gets a little of every size. Deep searches of large boards are slow.
        let step = 100_usize.div_ceil(self.budget.survey);
        let generated =
            self.generator.run().step_by(step).take(self.budget.survey).map(|made| made.case);
        boards.extend(generated.filter(|case| is_five || case.board().side() <= 5));
        boards
    }

    pub(crate) fn survey(&mut self) -> io::Result<()> {
        let mut allowance =
            self.evidence.allowance(self.budget.pins + self.budget.survey, STEP_TIME);
        // Each further time-out would cost seconds, and tell nothing about the wrong answers.
        let times_out = |trial: &Trial| trial.ruling() == Ruling::Timeout;
        self.evidence
            .find_first(self.survey_boards().into_iter(), 1, &mut allowance, times_out)
            .map(drop)
    }

    pub(crate) fn other_count(&self) -> Option<String> {
        self.right_at().map(|count| say!("right-for-other-count", moves = say!("moves", count)))
    }

    /// Also returns whether the sentences are the mistake itself.
    pub(crate) fn probe(
        &mut self,
        failure: &Trial,
        is_slow: bool,
    ) -> io::Result<(Vec<String>, bool)> {
        if !is_slow && self.right_at().is_none() {
            self.survey()?;
        }
        if let Some(said) = self.other_count() {
            return Ok((vec![said], true));
        }
        let would_give = || (too_high(failure, self.evidence.trials()), false);
        Ok(self.skipped().map_or_else(would_give, |said| (vec![said], true)))
    }

    /// The rule behind the sequences that the subject skips, if the boards run so far show one.
    pub(crate) fn skipped(&self) -> Option<String> {
        let boards = self.survey_boards();
        let surveyed = boards.iter().filter_map(|case| self.evidence.trial(case.board()));
        let surveyed: Vec<&Trial> = surveyed.filter(|trial| trial.number().is_some()).collect();
        sequences::skipped(&surveyed, self.evidence.trials())
    }

    pub(crate) fn missed_sequences(&self) -> BTreeSet<FiveMoves> {
        let too_low = self.evidence.trials().iter().filter(|trial| trial.is_too_low());
        too_low.filter_map(|trial| FiveMoves::pin_of(&trial.case)).collect()
    }
}
