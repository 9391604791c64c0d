//! What the answers say by themselves, before any search for a cause.

use std::collections::BTreeSet;
use std::io;

use diff2048_core::Case;
use diff2048_wording::say;

use crate::investigation::{Investigation, STEP_TIME};
use crate::subject::Trial;

/// Enough to include some on which a move can be made.
const BOARDS: usize = 12;
const DIFFERENT_ANSWERS: usize = 3;

impl Investigation<'_> {
    /// Says so if the subject prints the same number whatever the board is.
    pub(crate) fn constant_answer(&mut self, failure: &Trial) -> io::Result<Option<String>> {
        let differs = |trial: &Trial| trial.number() != failure.number();
        if self.evidence.trials().iter().any(differs) {
            return Ok(None);
        }
        let cases = self.generator.run().take(BOARDS).map(|generated| generated.case);
        let mut allowance = self.evidence.allowance(BOARDS, STEP_TIME);
        let other = self.evidence.find_first(cases, 1, &mut allowance, differs)?;
        let trials = self.evidence.trials();
        let answers: BTreeSet<u32> = trials.iter().map(|trial| trial.expected).collect();
        let number =
            failure.number().filter(|_| other.is_none() && answers.len() >= DIFFERENT_ANSWERS);
        Ok(number.map(|number| say!("constant-answer", number, boards = trials.len())))
    }
}

/// Says so if the answer is a number that no tile has.
pub(crate) fn no_tile(trial: &Trial) -> Option<String> {
    let number = trial.number().filter(|_| trial.is_no_tile())?;
    Some(if is_a_sum_of_tiles(number, &trial.case) {
        say!("unequal-tiles-added", number)
    } else {
        say!("no-tile-at-all", number)
    })
}

/// Tiles are powers of two, so taking the largest that fit finds a sum if there is one.
fn is_a_sum_of_tiles(number: i64, case: &Case) -> bool {
    let mut tiles: Vec<i64> = case.board().cells().map(i64::from).collect();
    tiles.sort_unstable();
    tiles.iter().rfold(number, |rest, &tile| if tile <= rest { rest - tile } else { rest }) == 0
}
