//! Whether a subject is right, but for another number of moves. It is the commonest real mistake.

use std::io;

use diff2048_core::{Case, Generator};
use diff2048_solver::MAX_MOVES;

use crate::investigation::{Investigation, STEP_TIME};
use crate::subject::Trial;

/// The wrong answers that another count must explain.
const WRONG_ANSWERS: usize = 4;
const RUNS: usize = 16;

fn fits(trial: &Trial, count: usize) -> bool {
    trial.number().is_none_or(|got| i64::from(trial.case.with_moves(count).answer()) == got)
}

/// Small boards that need exactly this many moves. One tells whether a subject makes that many.
fn needing(count: usize) -> impl Iterator<Item = Case> {
    let of_side = move |side| {
        let generator = Generator::new(0).moves(count).and_then(|generator| generator.side(side));
        generator.into_iter().flat_map(|generator| generator.run().take(40))
    };
    let cases = [3, 4].into_iter().flat_map(of_side).map(|generated| generated.case);
    cases.filter(move |case| case.best_line().moves().len() == count)
}

impl Investigation<'_> {
    /// The counts at which every answer so far is right.
    fn fitting_counts(&self) -> Vec<usize> {
        let mut trials: Vec<&Trial> = self.evidence.trials().iter().collect();
        trials.sort_by_key(|trial| (!trial.is_wrong(), trial.case.board().side()));
        (1..=MAX_MOVES).filter(|&count| trials.iter().all(|trial| fits(trial, count))).collect()
    }

    /// The one count that explains all the evidence, if there is enough of it.
    pub(crate) fn right_at(&self) -> Option<usize> {
        let wrong = self.evidence.trials().iter().filter(|trial| trial.is_wrong()).count();
        let [count] = self.fitting_counts().try_into().ok()?;
        (wrong >= WRONG_ANSWERS).then_some(count)
    }

    /// Halves the counts that fit, board by board, and then puts the last one to the test.
    pub(crate) fn other_move_count(&mut self) -> io::Result<Option<usize>> {
        let mut allowance = self.evidence.allowance(RUNS, STEP_TIME);
        while !allowance.is_spent() && self.right_at().is_none() {
            let (telling, wanted) = match self.fitting_counts().as_slice() {
                [] => break,
                &[count] => (count.max(self.evidence.moves), 2),
                several => (several[several.len() / 2], 1),
            };
            let is_new = |case: &Case| self.evidence.trial(case.board()).is_none();
            let boards: Vec<Case> = needing(telling).filter(is_new).take(wanted).collect();
            if boards.is_empty() {
                break;
            }
            self.evidence.ask(&boards, &mut allowance)?;
        }
        Ok(self.right_at())
    }
}
