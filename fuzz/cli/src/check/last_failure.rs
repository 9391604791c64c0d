//! A program's last failure, kept in the user's cache folder to be tried first next time.

use std::path::PathBuf;
use std::{env, fs};

use anyhow::{Context, Result};
use diff2048_files as files;
use diff2048_harness::{Case, text};
use diff2048_wording::say;

use super::args::Args;
use super::private;

pub(super) struct LastFailure {
    file: Option<PathBuf>,
    moves: usize,
}

impl LastFailure {
    /// Keyed by the program's name and not its contents, so that it outlives an attempt at a fix.
    pub(super) fn of(args: &Args) -> Self {
        let key = match &args.source {
            Some(source) => files::fingerprint((fs::canonicalize(source).ok(), args.moves)),
            None => files::fingerprint((env::current_dir().ok(), &args.command, args.moves)),
        };
        let file = dirs::cache_dir().map(|cache| cache.join("diff2048").join(key + ".txt"));
        Self { file, moves: args.moves }
    }

    /// A cache that is missing or damaged is the same as an empty one.
    pub(super) fn load(&self) -> Option<Case> {
        let bytes = fs::read(self.file.as_ref()?).ok()?;
        let board = text::read(&bytes).next()?.ok()?.board;
        Case::new(board, self.moves).ok().filter(Case::is_judge_legal)
    }

    pub(super) fn save(&self, case: &Case) -> Result<()> {
        let file = self.file.as_ref().context(say!("no-cache-folder"))?;
        file.parent().map_or(Ok(()), private::folder)?;
        Ok(files::replace(file, &format!("{case:?}"))?)
    }
}
