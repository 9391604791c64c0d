//! Counting the cases up to a catch.

use anyhow::Result;
use diff2048_core::grid::{Grid, JUDGE_RANK};
use diff2048_harness::Case;
use rand::prelude::*;

/// The number of the case that caught the mistake, or `None` if none within the limit did.
pub(super) type Count = Option<usize>;

/// An error is passed on, and never counts as a catch.
pub(super) fn count<T>(
    cases: impl IntoIterator<Item = T>,
    mut catches: impl FnMut(T) -> Result<bool>,
) -> Result<Count> {
    for (number, case) in (1..).zip(cases) {
        if catches(case)? {
            return Ok(Some(number));
        }
    }
    Ok(None)
}

pub(super) fn median(counts: &[Count]) -> Count {
    sorted(counts)[counts.len() / 2]
}

fn sorted(counts: &[Count]) -> Vec<Count> {
    let mut counts = counts.to_vec();
    counts.sort_by_key(|count| count.unwrap_or(usize::MAX));
    counts
}

pub(super) fn median_and_worst(counts: &[Count]) -> String {
    let spelled = |count: Count| count.map_or("missed".into(), |count| count.to_string());
    format!("{} / {}", spelled(median(counts)), spelled(sorted(counts)[counts.len() - 1]))
}

/// The baseline: N from 1 to 20, five moves, and every cell value as likely as any other.
pub(super) fn uniform(seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let draw = move || {
        Grid::from_fn(rng.random_range(1..=20), |_, _| rng.random_range(0..=JUDGE_RANK)).case(5)
    };
    std::iter::repeat_with(draw).filter(Case::is_judge_legal)
}
