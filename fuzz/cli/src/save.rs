//! Writing a test as two files.

use std::path::Path;

use anyhow::{Result, ensure};
use diff2048_files as files;
use diff2048_harness::Case;
use diff2048_wording::say;

use crate::progress;

/// Creates `STEM.in` with a board, and `STEM.out` with its answer. Ctrl-C ends the run only between
/// two pairs, and whatever else stops it leaves no board without its answer.
pub(crate) fn test_pair(stem: &Path, case: &Case) -> Result<()> {
    progress::catch_interrupts()?;
    ensure!(!progress::interrupted(), say!("interrupted-writing"));
    let board = stem.with_extension("in");
    // An answer must never end up beside somebody else's board.
    ensure!(board.symlink_metadata().is_err(), files::already_there(&board));
    files::create(&stem.with_extension("out"), &format!("{}\n", case.answer()))?;
    Ok(files::create(&board, &case.board().to_string())?)
}
