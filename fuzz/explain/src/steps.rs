//! The steps of an explanation, in their order.

use std::collections::BTreeSet;
use std::io;
use std::time::Duration;

use diff2048_core::faults::FaultyPlayer;
use diff2048_core::grid::FiveMoves;

use crate::explanation::Explanation;
use crate::investigation::{Budget, Investigation};
use crate::minimize::TOO_LARGE;
use crate::subject::Trial;
use crate::watch::Watched;
use crate::{obvious, probes};

impl Investigation<'_> {
    /// What can be said of a failure with no further run.
    pub fn describe(trial: Trial) -> Explanation {
        let obvious = obvious::no_tile(&trial);
        Explanation {
            observations: probes::too_high(&trial, std::slice::from_ref(&trial)),
            is_explained: obvious.is_some(),
            obvious,
            trial,
            shrinking_ran_out: false,
            diagnosis: None,
            watched: None,
            missed_sequences: BTreeSet::new(),
        }
    }

    /// What can be said of a failure with no search for other failures.
    pub fn explain_alone(&self, trial: Trial) -> io::Result<Explanation> {
        let watch = || self.watch_on(&trial.case, &self.first_look()?);
        let watched = trial.is_wrong().then(watch).transpose()?;
        let mut explanation = Explanation { watched, ..Self::describe(trial) };
        if matches!(explanation.watched, Some(Watched::Illegal(_))) {
            (explanation.observations, explanation.is_explained) = (Vec::new(), true);
        }
        Ok(explanation)
    }

    /// Shrinks a failure, for at most `shrink_time`, and looks for its cause.
    pub fn explain(&mut self, first: Trial, shrink_time: Duration) -> io::Result<Explanation> {
        let constant = if first.is_wrong() { self.constant_answer(&first)? } else { None };
        if !first.is_wrong() || constant.is_some() {
            let (trial, shrinking_ran_out) = self.minimize(first, shrink_time)?;
            let mut explanation = Explanation { shrinking_ran_out, ..Self::describe(trial) };
            if constant.is_some() {
                (explanation.obvious, explanation.is_explained) = (constant, true);
                explanation.observations.clear();
            }
            return Ok(explanation);
        }
        // A subject that makes too many moves is also slow, so this comes before all else.
        let is_slow = self.other_move_count()?.is_some_and(|count| count > self.evidence.moves + 1);
        if !is_slow && self.budget.pins == FiveMoves::PINNABLE {
            self.survey()?;
        }
        let mut suspects = self.name_suspects(is_slow)?;

        // An answer that is no tile says more than any other.
        let first = self
            .evidence
            .trials()
            .iter()
            .find(|trial| trial.is_no_tile())
            .cloned()
            .unwrap_or(first);
        let by_model = suspects.leader().map(|fault| self.minimize_by_model(&first, fault));
        let Budget { shrinking, first_shrinking, .. } = self.budget;
        let (mut trial, mut shrinking_ran_out) = match by_model.transpose()?.flatten() {
            Some(trial) => (trial, false),
            None => self.minimize_within(first, first_shrinking, shrink_time)?,
        };
        // Shrinking has added evidence, which the suspects must fit too.
        self.dismiss(&mut suspects)?;
        let may_move_wrongly = suspects
            .leader()
            .map_or(self.right_at().is_none(), |fault| FaultyPlayer::of(fault).is_some());
        let look = (may_move_wrongly && trial.is_wrong()).then(|| self.first_look()).transpose()?;
        let mut watched = look.as_ref().map(|look| self.watch(&trial, look)).transpose()?;
        let is_enough =
            matches!(watched, Some(Watched::Illegal(_))) && trial.case.tile_count() <= TOO_LARGE;
        if shrinking_ran_out && first_shrinking < shrinking && !is_enough {
            let larger = trial.case.clone();
            (trial, shrinking_ran_out) =
                self.minimize_within(trial, shrinking - first_shrinking, shrink_time)?;
            self.dismiss(&mut suspects)?;
            if let Some(look) = look.filter(|_| trial.case != larger) {
                let earlier = watched.and_then(|watched| watched.illegal_on(larger));
                watched = Some(match (self.watch_on(&trial.case, &look)?, earlier) {
                    (Watched::NoBoards | Watched::Legal { .. }, Some(illegal)) => {
                        Watched::Illegal(illegal)
                    }
                    (now, _) => now,
                });
            }
        }
        let obvious = obvious::no_tile(&trial);
        let is_known = suspects.leader().is_some()
            || obvious.is_some()
            || matches!(watched, Some(Watched::Illegal(_)));
        let (observations, is_explained) =
            if is_known { (Vec::new(), true) } else { self.probe(&trial, is_slow)? };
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
}
