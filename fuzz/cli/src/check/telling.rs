//! Choosing the boards that tell the most about which fault a program has.

use std::collections::HashSet;
use std::ops::Range;
use std::time::Duration;

use diff2048_harness::{Case, Fault, Generator};
use rayon::prelude::*;

use super::deadline::Deadline;

const BOARDS_OF_A_SORT: usize = 30;
const CHOOSING_TIME: Duration = Duration::from_secs(8);

/// Boards, sorted by what the suspects would answer.
pub(super) struct TellingBoards {
    /// They disagree, on each board in another way.
    pub(super) parting: Vec<Case>,
    /// At least one is wrong.
    pub(super) wrong: Vec<Case>,
    pub(super) right: Vec<Case>,
}

impl TellingBoards {
    /// Chooses among the generator's boards with the indices in `pool`.
    pub(super) fn choose(suspects: &[Fault], generator: Generator, pool: Range<u64>) -> Self {
        let deadline = Deadline::after(CHOOSING_TIME);
        let predicted: Vec<(Case, Vec<u32>)> = pool
            .into_par_iter()
            .filter(|_| !deadline.is_over())
            .map(|index| generator.draw(index).case)
            .map(|case| (case.clone(), suspects.iter().map(|fault| fault.predict(&case)).collect()))
            .collect();

        let mut splits = HashSet::new();
        let (mut parting, mut wrong, mut right) = (Vec::new(), Vec::new(), Vec::new());
        for (case, answers) in predicted {
            let split: Vec<_> =
                answers.iter().map(|a| answers.iter().position(|b| a == b)).collect();
            if answers.iter().any(|&answer| answer != answers[0]) && splits.insert(split) {
                parting.push(case);
            } else if answers.iter().any(|&answer| answer != case.answer()) {
                wrong.push(case);
            } else {
                right.push(case);
            }
        }
        parting.truncate(2 * BOARDS_OF_A_SORT);
        Self { parting, wrong: evenly_spaced(wrong), right: evenly_spaced(right) }
    }
}

fn evenly_spaced(boards: Vec<Case>) -> Vec<Case> {
    let step = boards.len().div_ceil(BOARDS_OF_A_SORT).max(1);
    boards.into_iter().step_by(step).collect()
}
