//! The steps of an explanation, in their order.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use diff2048_core::Fault;
use diff2048_core::grid::FiveMoves;

use crate::explanation::Explanation;
use crate::investigation::{Budget, Investigation};
use crate::minimize::{SMALL_ENOUGH, TOO_LARGE};
use crate::subject::Trial;
use crate::watch::{FirstLook, Part, Watched};
use crate::{obvious, probes};

impl Investigation<'_> {
    /// What can be said of a failure with no further run.
    pub fn describe(trial: Trial) -> Explanation {
        Explanation {
            observations: probes::too_high(&trial, std::slice::from_ref(&trial)),
            is_explained: trial.is_no_tile(),
            obvious: obvious::impossible(&trial).into_iter().collect(),
            trial,
            shrinking_ran_out: false,
            diagnosis: None,
            watched: None,
            missed_sequences: BTreeSet::new(),
        }
    }

    /// What can be said of a failure with no search for other failures.
    pub fn explain_alone(&self, trial: Trial) -> io::Result<Explanation> {
        let watch = || self.watch(&trial, &self.first_look()?);
        let watched = trial.is_wrong().then(watch).transpose()?;
        let mut explanation = Explanation { watched, ..Self::describe(trial) };
        if explanation.watched.as_ref().is_some_and(|watched| watched.mistake_in().is_some()) {
            (explanation.observations, explanation.is_explained) = (Vec::new(), true);
        }
        Ok(explanation)
    }

    /// Shrinks a failure, for at most `shrink_time`, and looks for its cause.
    pub fn explain(&mut self, first: Trial, shrink_time: Duration) -> io::Result<Explanation> {
        let constant = if first.is_wrong() { self.constant_answer(&first)? } else { None };
        if !first.is_wrong() || constant.is_some() {
            let (trial, shrinking_ran_out) =
                self.minimize(first, self.budget.shrinking, shrink_time)?;
            let mut explanation = Explanation { shrinking_ran_out, ..Self::describe(trial) };
            if let Some(constant) = constant {
                (explanation.obvious, explanation.is_explained) = (vec![constant], true);
                explanation.observations.clear();
            }
            return Ok(explanation);
        }
        // A subject that makes too many moves is also slow, so this comes before all else.
        let is_slow = self.other_move_count()?.is_some_and(|count| count > self.evidence.moves + 1);
        let look = self.first_look()?;
        if !is_slow && look.illegal_move().is_none() && self.budget.pins == FiveMoves::PINNABLE {
            self.survey()?;
        }
        // The program's own boards will say where the mistake is, and a name only adds to that.
        let runs = self.budget.diagnosis / if look.has_boards() { 2 } else { 1 };
        let mut suspects = self.name_suspects(runs, is_slow)?;
        let uncounted = if suspects.leader().is_none() { self.uncounted_start()? } else { None };
        let (uncounted, other) = uncounted.unzip();
        let other = other.flatten();
        self.hides_behind_the_start = other.is_some();

        // An answer that is no tile says more than any other.
        let no_tile = self.evidence.trials().iter().find(|trial| trial.is_no_tile());
        let first = no_tile.cloned().or(other).unwrap_or(first);
        let (trial, shrinking_ran_out, watched) =
            self.shrink_and_watch(first, suspects.leader(), &look, shrink_time)?;

        // Shrinking has added evidence, which the suspects must fit too.
        self.dismiss(&mut suspects)?;
        let watched = watched.map(|watched| watched.given(suspects.leader()));
        if watched.as_ref().and_then(Watched::mistake_in) == Some(Part::Move) {
            suspects.keep_faults_of_the_move();
        }
        let (observations, is_explained) = match &watched {
            _ if suspects.leader().is_some() || trial.is_no_tile() => (Vec::new(), true),
            Some(watched) if watched.mistake_in().is_some() => {
                let only_skips = matches!(watched, Watched::Legal(legal) if legal.only_skips);
                let said = self.other_count().or_else(|| self.skipped().filter(|_| only_skips));
                (said.into_iter().collect(), true)
            }
            _ => self.probe(&trial, is_slow)?,
        };
        let obvious = uncounted.into_iter().chain(obvious::impossible(&trial)).collect();
        Ok(Explanation {
            trial,
            shrinking_ran_out,
            diagnosis: Some(self.diagnosis(suspects)),
            obvious,
            watched,
            is_explained,
            observations,
            missed_sequences: self.missed_sequences(),
        })
    }

    /// The smallest failure, whether shrinking ran out, and what watching showed. Shrinking pauses for
    /// the watching, since a mistake that is placed needs less of it.
    fn shrink_and_watch(
        &mut self,
        first: Trial,
        named: Option<Fault>,
        look: &FirstLook,
        time: Duration,
    ) -> io::Result<(Trial, bool, Option<Watched>)> {
        let Budget { shrinking, first_shrinking, .. } = self.budget;
        let by_model = named.map(|fault| self.minimize_by_model(&first, fault));
        let (trial, ran_out) = match by_model.transpose()?.flatten() {
            Some(trial) => (trial, false),
            None => {
                if let Some(illegal) = look.illegal_move() {
                    self.try_witnesses(illegal, &first)?;
                }
                self.minimize(first, first_shrinking, time)?
            }
        };
        let mut watched = trial.is_wrong().then(|| self.watch(&trial, look)).transpose()?;
        let is_placed = watched.as_ref().and_then(Watched::mistake_in).is_some();
        let is_enough = is_placed && trial.case.tile_count() <= TOO_LARGE;
        let mut runs = if ran_out && !is_enough { shrinking - first_shrinking } else { 0 };
        if let Some(Watched::Illegal(illegal)) = &watched
            && trial.case.tile_count() > SMALL_ENOUGH
        {
            self.try_witnesses(illegal, &trial)?;
            runs = runs.max(first_shrinking / 3);
        }
        if runs == 0 {
            return Ok((trial, ran_out, watched));
        }
        let (smaller, ran_out) = self.minimize(trial.clone(), runs, time)?;
        if smaller.case != trial.case && smaller.is_wrong() {
            let again = self.watch(&smaller, look)?;
            // A wrong move stays one, whichever board shows it.
            if matches!(again, Watched::Illegal(_)) || !matches!(watched, Some(Watched::Illegal(_)))
            {
                watched = Some(again);
            }
        }
        Ok((smaller, ran_out, watched))
    }
}
