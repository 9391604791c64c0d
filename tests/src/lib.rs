//! What the suites share with the measurements: how proptest and quickcheck get their cases.
#![doc(hidden)]

pub mod games;
pub mod strategies;

use std::env;
use std::str::FromStr;

use diff2048_harness::Case;
use diff2048_solver::Board;
use rand::prelude::*;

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

/// A board whose cells are drawn evenly from `values`.
pub fn random_board(side: usize, values: &[u32], rng: &mut impl Rng) -> Board {
    let cells: Vec<u32> =
        (0..side * side).map(|_| values[rng.random_range(0..values.len())]).collect();
    Board::new(side, &cells).expect("the values are tiles")
}

pub fn case(side: usize, cells: &[u32], moves: usize) -> Case {
    Board::new(side, cells).and_then(|board| Case::new(board, moves)).expect("the case is in range")
}

/// An assertion for properties, which fail by returning their message.
pub fn require(holds: bool, otherwise: impl Into<String>) -> Result<(), String> {
    if holds { Ok(()) } else { Err(otherwise.into()) }
}
