//! What the answers say by themselves, before any search for a cause.

use std::collections::BTreeSet;
use std::io;

use diff2048_core::Case;
use diff2048_core::grid::Grid;
use diff2048_wording::say;

use crate::investigation::{Investigation, STEP_TIME};
use crate::subject::Trial;

/// Enough to include some on which a move can be made.
const BOARDS: usize = 12;
const OTHER_BOARDS: usize = 30;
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

    /// Says so if the subject does not count the tiles that it starts with. That fails on the smallest
    /// boards and would hide any other mistake, so a failure that it cannot explain comes with it.
    pub(crate) fn uncounted_start(&mut self) -> io::Result<Option<(String, Option<Trial>)>> {
        let lone = Grid::from_fn(1, |_, _| 1).case(self.evidence.moves);
        let mut allowance = self.evidence.allowance(1 + OTHER_BOARDS, STEP_TIME);
        let found = self.evidence.find_first(
            [lone].into_iter(),
            1,
            &mut allowance,
            Trial::is_below_the_start,
        )?;
        let Some(number) = found.and_then(|(_, trial)| trial.number()) else { return Ok(None) };
        let cases = self.generator.run().take(2 * OTHER_BOARDS).map(|generated| generated.case);
        let is_other = |trial: &Trial| trial.is_wrong() && !trial.is_below_the_start();
        let other = self.evidence.find_first(cases, 1, &mut allowance, is_other)?;
        Ok(Some((say!("start-not-counted", number), other.map(|(_, trial)| trial))))
    }
}

/// Says so if the answer is a number that no moves can make.
pub(crate) fn impossible(trial: &Trial) -> Option<String> {
    let (number, sum) = (trial.number()?, trial.case.board().cells().map(i64::from).sum::<i64>());
    match (trial.is_no_tile(), is_a_sum_of_tiles(number, &trial.case)) {
        (true, true) => Some(say!("unequal-tiles-added", number)),
        (true, false) => Some(say!("no-tile-at-all", number)),
        (false, _) => (number > sum).then(|| say!("more-than-all-tiles", number, sum)),
    }
}

/// Tiles are powers of two, so taking the largest that fit finds a sum if there is one.
fn is_a_sum_of_tiles(number: i64, case: &Case) -> bool {
    let mut tiles: Vec<i64> = case.board().cells().map(i64::from).collect();
    tiles.sort_unstable();
    tiles.iter().rfold(number, |rest, &tile| if tile <= rest { rest - tile } else { rest }) == 0
}
