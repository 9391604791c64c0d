//! The suites that span the engines, in one program so that they link once.

mod answers;
mod byte_format;
mod detection;
mod exhaustive;
mod proptests;
mod quickchecks;
mod replay;
mod shrinking;

use std::path::{Path, PathBuf};

use diff2048_harness::{Case, Oracle};

/// A path in the workspace.
fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(relative)
}

fn assert_agrees(oracle: &Oracle, case: &Case) {
    let verdict = oracle.check(case).unwrap();
    assert!(verdict.agrees(), "{verdict}");
}
