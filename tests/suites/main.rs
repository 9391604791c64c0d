//! The suites that span the engines, in one program so that they link once.

mod answers;
mod bank;
mod byte_format;
mod completeness;
mod detection;
mod exhaustive;
mod game_engines;
mod games;
mod outside_engines;
mod proptests;
mod quickchecks;
mod reader;
mod seeds;
mod shrinking;
mod strategies;
mod wording;

use std::path::{Path, PathBuf};

use diff2048_harness::{Case, Oracle};

/// A path in the workspace.
fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

/// The solver's answer, once the case has passed the oracle. A test that asked the solver itself
/// would hang if the solver did.
#[track_caller]
fn assert_agrees(oracle: &Oracle, case: &Case) -> u32 {
    let verdict = oracle.check(case).unwrap();
    verdict.answer().unwrap_or_else(|| panic!("{verdict}"))
}
