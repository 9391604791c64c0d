//! Prints, as Markdown, how many cases it takes to catch a mistake: the median and the worst seed.
//!
//! | Argument | Measures |
//! |---|---|
//! | `drivers [FAULT...]` | Each driver against the catalogue, with the whole oracle. It needs cargo-fuzz. |
//! | `variants [SEEDS]` | The boards of `gen` against every variant, by the final answer |
//! | `programs FOLDER [SEEDS]` | The same against each C++ program in a folder. It needs g++. |
//!
//! Uniform boards are the baseline throughout.

mod answers;
mod drivers;

use anyhow::{Result, bail};
use diff2048_harness::Case;
use diff2048_tests::{JUDGE_CELLS, random_board};
use rand::prelude::*;

/// The number of the case that caught the mistake, or `None` if none within the limit did.
type Count = Option<usize>;

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seeds = |given: &[String], default| given.first().map_or(Ok(default), |text| text.parse());
    match arguments.split_first().map(|(first, rest)| (first.as_str(), rest)) {
        Some(("drivers", faults)) => drivers::measure(faults),
        Some(("variants", rest)) => answers::of_variants(seeds(rest, 50)?),
        Some(("programs", [folder, rest @ ..])) => answers::of_programs(folder, seeds(rest, 5)?),
        _ => bail!("usage: drivers [FAULT...] | variants [SEEDS] | programs FOLDER [SEEDS]"),
    }
}

/// An error is passed on, and never counts as a catch.
fn count<T>(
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

fn median(counts: &[Count]) -> Count {
    sorted(counts)[counts.len() / 2]
}

fn sorted(counts: &[Count]) -> Vec<Count> {
    let mut counts = counts.to_vec();
    counts.sort_by_key(|count| count.unwrap_or(usize::MAX));
    counts
}

fn median_and_worst(counts: &[Count]) -> String {
    let spelled = |count: Count| count.map_or("missed".into(), |count| count.to_string());
    format!("{} / {}", spelled(median(counts)), spelled(sorted(counts)[counts.len() - 1]))
}

/// The baseline: N from 1 to 20, five moves, and every cell value as likely as any other.
fn uniform(seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let draw = move || Case::new(random_board(rng.random_range(1..=20), &JUDGE_CELLS, &mut rng), 5);
    std::iter::repeat_with(draw).flatten().filter(Case::is_judge_legal)
}
