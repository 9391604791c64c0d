//! What the test programs share.

use std::env;
use std::str::FromStr;

use diff2048_harness::{Board, Case};

/// How many cases each property runs: `DIFF2048_CASES`, or a quick 128.
pub fn cases() -> u32 {
    setting("DIFF2048_CASES").unwrap_or(128)
}

/// `DIFF2048_SEED`, or a fixed seed, so that CI fails only for a change in the code.
pub fn seed() -> u64 {
    setting("DIFF2048_SEED").unwrap_or(12100)
}

fn setting<T: FromStr>(name: &str) -> Option<T> {
    let text = env::var(name).ok()?;
    Some(text.parse().unwrap_or_else(|_| panic!("{name} must be a whole number, not {text:?}")))
}

/// An empty cell, and each of the judge's tiles.
pub const JUDGE_CELLS: [u32; 11] = [0, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024];

/// A case from its cells, row by row.
pub fn case(side: usize, cells: &[u32], moves: usize) -> Case {
    Board::new(side, cells).and_then(|board| Case::new(board, moves)).expect("the case is in range")
}

/// An assertion for properties, which fail by returning their message.
pub fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}

#[cfg(doctest)]
#[doc = include_str!("../../docs/extending.md")]
struct SamplesInTheDocs;
