//! Which known fault a subject behaves like.
//!
//! A wrong diagnosis is worse than none, so a fault has to survive three tests. Every variant of the
//! catalogue starts as a suspect, and is dismissed by the first board on which it predicts another
//! number than the subject printed. While several remain, the subject is run on boards where their
//! predictions differ. Last, those left must predict several *wrong* answers on boards of all sizes
//! that the subject has not yet seen, since right answers fit nearly anything.

use std::collections::HashSet;
use std::io;

use diff2048_core::{Case, Fault, faults};
use diff2048_solver::MAX_SIDE;
use rayon::prelude::*;

use crate::explanation::Diagnosis;
use crate::investigation::{Investigation, STEP_TIME};
use crate::subject::Trial;

/// The new wrong answers that a fault must predict.
const PREDICTIONS: usize = 4;
/// Keeps the new boards apart from all that were run before.
const FRESH: u64 = 2_000_000;
/// Boards that are predicted together, between two dismissals.
const BATCH: usize = 20;
/// A search by the model costs its board's cells, so suspects are told apart on small boards.
const SEPARATING_SIDE: usize = 8;
/// The predictions that telling suspects apart may take. Two search orders can differ on only one
/// board in a thousand.
const SEPARATING: usize = 10_000;
const DEEP_SEPARATING: usize = 2000;

pub(crate) struct Suspects {
    faults: Vec<Fault>,
    /// How many trials of the log they have been held to.
    checked: usize,
    is_proven: bool,
}

impl Suspects {
    /// The first of the faults that are named, if any is.
    pub(crate) fn leader(&self) -> Option<Fault> {
        self.faults.first().copied().filter(|_| self.is_proven)
    }

    /// A fault of the search may give the same answers as a wrong move, but its fix would not help.
    pub(crate) fn keep_faults_of_the_move(&mut self) {
        self.faults.retain(|&fault| faults::FaultyPlayer::of(fault).is_some());
    }
}

impl Investigation<'_> {
    fn is_deep(&self) -> bool {
        self.evidence.moves > Case::DEFAULT_MOVES
    }

    /// The model searches every sequence, so above five moves it can only afford small boards.
    fn can_model(&self, trial: &Trial) -> bool {
        trial.number().is_some()
            && trial.case.board().side() <= if self.is_deep() { 4 } else { MAX_SIDE }
    }

    /// Boards that the subject has not seen. Only the smallest are used if it, or the model, is slow.
    fn pool(&self, rounds: u64, is_slow: bool) -> Vec<Case> {
        let draw = |index: u64| {
            let small = self.generator.side(if is_slow { 3 } else { 3 + index as usize % 2 });
            let generator = small.ok().filter(|_| is_slow || self.is_deep());
            generator.unwrap_or(self.generator).draw(FRESH + index).case
        };
        let count = if self.is_deep() { 40 * rounds } else { 100 * rounds };
        let mut seen = HashSet::new();
        let is_new =
            |case: &Case| self.evidence.trial(case.board()).is_none() && seen.insert(case.clone());
        (0..count).map(draw).filter(is_new).collect()
    }

    pub(crate) fn name_suspects(&mut self, runs: usize, is_slow: bool) -> io::Result<Suspects> {
        let mut suspects =
            Suspects { faults: faults::all_variants(), checked: 0, is_proven: false };
        let is_far_off =
            self.right_at().is_some_and(|count| count.abs_diff(self.evidence.moves) > 1);
        if self.is_deep() && is_far_off {
            // Only one fault changes the count by more than a move, and the others are costly here.
            suspects.faults.retain(|fault| fault.id() == "ten-moves");
        }
        self.dismiss(&mut suspects)?;
        let start = self.evidence.trials().len();
        self.separate(&mut suspects, runs / 2, is_slow)?;
        let runs = if is_slow { PREDICTIONS + 2 } else { runs / 2 };
        self.test_predictions(&mut suspects, runs, is_slow)?;
        let is_prediction = |trial: &&Trial| trial.is_wrong() && self.can_model(trial);
        suspects.is_proven =
            self.evidence.trials()[start..].iter().filter(is_prediction).count() >= PREDICTIONS;
        Ok(suspects)
    }

    /// Drops the suspects that contradict a trial that they have not been held to yet.
    pub(crate) fn dismiss(&self, suspects: &mut Suspects) -> io::Result<()> {
        let trials = self.evidence.trials();
        let mut news: Vec<_> =
            trials[suspects.checked..].iter().filter(|t| self.can_model(t)).collect();
        // Small wrong answers rule out the most for the least work.
        news.sort_by_key(|trial| (!trial.is_wrong(), trial.case.board().side()));
        let fits = |fault: &Fault| {
            let predicts =
                |trial: &&Trial| trial.number() == Some(fault.predict(&trial.case).into());
            news.iter().take_while(|_| self.evidence.go_on().is_ok()).all(predicts)
        };
        suspects.faults =
            suspects.faults.par_iter().copied().with_max_len(1).filter(fits).collect();
        suspects.checked = trials.len();
        self.evidence.go_on()
    }

    fn separate(&mut self, suspects: &mut Suspects, runs: usize, is_slow: bool) -> io::Result<()> {
        let mut allowance = self.evidence.allowance(runs, STEP_TIME);
        let mut predictions_left = if self.is_deep() { DEEP_SEPARATING } else { SEPARATING };
        let mut pool = self.pool(if self.is_deep() { 5 } else { 40 }, is_slow);
        pool.retain(|case| case.board().side() <= SEPARATING_SIDE);
        for batch in pool.chunks(BATCH) {
            let predict =
                |case: &Case| suspects.faults.iter().map(|f| (*f, f.predict(case))).collect();
            if suspects.faults.len() < 2 || allowance.is_spent() || predictions_left == 0 {
                break;
            }
            predictions_left = predictions_left.saturating_sub(batch.len() * suspects.faults.len());
            let predictions: Vec<Vec<(Fault, u32)>> = batch.par_iter().map(predict).collect();
            for (case, mut predicted) in batch.iter().zip(predictions) {
                predicted.retain(|(fault, _)| suspects.faults.contains(fault));
                if predicted.iter().any(|&(_, tile)| tile != predicted[0].1) {
                    self.evidence.ask(std::slice::from_ref(case), &mut allowance)?;
                    self.dismiss(suspects)?;
                }
            }
            self.evidence.go_on()?;
        }
        Ok(())
    }

    fn test_predictions(
        &mut self,
        suspects: &mut Suspects,
        runs: usize,
        is_slow: bool,
    ) -> io::Result<()> {
        let Some(&leader) = suspects.faults.first() else { return Ok(()) };
        let mut allowance = self.evidence.allowance(runs, STEP_TIME);
        let (mut wrong, mut right) = (Vec::new(), Vec::new());
        // A rare fault needs a longer look for boards that show it.
        for round in self.pool(12, is_slow).chunks(if self.is_deep() { 40 } else { 100 }) {
            if wrong.len() >= 2 * PREDICTIONS || allowance.is_late() {
                break;
            }
            let is_wrong = |case: &Case| leader.predict(case) != case.answer();
            let (more_wrong, more_right): (Vec<_>, Vec<_>) =
                round.par_iter().cloned().partition(is_wrong);
            wrong.extend(more_wrong);
            right.extend(more_right);
            self.evidence.go_on()?;
        }
        let wrong = of_every_size(wrong, 2 * runs / 3);
        let right = of_every_size(right, runs - wrong.len());
        let refutes_all = |trial: &Trial| {
            let is_refuted = |fault: &Fault| {
                trial.number().is_some_and(|got| got != i64::from(fault.predict(&trial.case)))
            };
            suspects.faults.iter().all(is_refuted)
        };
        self.evidence.find_first(wrong.into_iter().chain(right), 1, &mut allowance, refutes_all)?;
        self.dismiss(suspects)
    }

    pub(crate) fn diagnosis(&self, suspects: Suspects) -> Diagnosis {
        let is_named = suspects.leader().is_some();
        let counts = |trial: &&Trial| {
            if is_named { self.can_model(trial) } else { trial.number().is_some() }
        };
        let trials = self.evidence.trials().iter().filter(counts);
        let too_low = trials.clone().filter(|trial| trial.is_too_low()).count();
        Diagnosis {
            is_settled: is_named || suspects.faults.is_empty(),
            faults: if is_named { suspects.faults } else { Vec::new() },
            boards: trials.clone().count(),
            too_low,
            too_high: trials.filter(|trial| trial.is_wrong()).count() - too_low,
        }
    }
}

/// At most `count` of the boards, evenly spaced from the smallest to the largest.
fn of_every_size(mut boards: Vec<Case>, count: usize) -> Vec<Case> {
    boards.sort_by_key(|case| case.board().side());
    let count = count.min(boards.len());
    (0..count).map(|at| boards[at * (boards.len() - 1) / (count - 1).max(1)].clone()).collect()
}
