//! The commands' side of the loader: its flag, and saying what it passed over.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use diff2048_core::words::escaped;
use diff2048_files::{self as files, CaseFile, Format, Found, STDIN, not_boards};
use diff2048_wording::say;

use crate::output;

/// A warning names this many files that were passed over. JSON has them all.
const MOST_NAMED: usize = 20;
/// Of the reader's, for all files together.
const MOST_WARNINGS: usize = 5;

pub(crate) fn format() -> impl TypedValueParser<Value = Format> {
    let names = PossibleValuesParser::new(["text", "bytes"]);
    names.map(|name| if name == "text" { Format::Text } else { Format::Bytes })
}

pub(crate) fn prompt_for(path: &Path, prompt: impl FnOnce() -> String) {
    if path.as_os_str() == STDIN && io::stdin().is_terminal() {
        output::note(prompt());
    }
}

pub(crate) fn prompt_for_a_board(path: &Path) {
    prompt_for(path, || say!("waiting-for-a-board"));
}

/// What there is to say about the files that were loaded, apart from errors.
#[derive(Default)]
pub(crate) struct Remarks {
    pub(crate) passed_over: Vec<String>,
    empty: Vec<String>,
    unused_numbers: Vec<String>,
}

impl Remarks {
    /// A file of cases comes back with their number. Anything else is only noted.
    pub(crate) fn sift(&mut self, found: io::Result<Found>) -> Result<Option<(CaseFile, usize)>> {
        match found? {
            Found::Cases(file, count) => {
                self.empty.extend(file.bytes().is_empty().then(|| escaped(&file.name)));
                self.unused_numbers.extend(file.warnings());
                return Ok(Some((file, count)));
            }
            Found::Calls(path, _) => self.passed_over.push(not_boards(&path).to_string()),
            Found::PassedOver { why, .. } => self.passed_over.push(why),
            Found::NoCase(why) => bail!(why),
        }
        Ok(None)
    }

    pub(crate) fn warnings(&self) -> Vec<String> {
        let named = self.passed_over.iter().take(MOST_NAMED).map(|why| say!("passed-over", why));
        let more = self.passed_over.len().checked_sub(MOST_NAMED).filter(|&more| more > 0);
        let empty = self.empty.iter().map(|name| say!("empty-file", name));
        named
            .chain(more.map(|more| say!("passed-over-more", more)))
            .chain(empty)
            .chain(self.unused_numbers.iter().take(MOST_WARNINGS).cloned())
            .chain(
                (self.unused_numbers.len() > MOST_WARNINGS).then(|| say!("more-numbers-not-used")),
            )
            .collect()
    }
}

/// Each file of cases, with their number. A file of calls is passed over, unless it was named.
pub(crate) fn load(
    paths: &[PathBuf],
    format: Option<Format>,
    remarks: &mut Remarks,
) -> impl Iterator<Item = Result<(CaseFile, usize)>> {
    paths.iter().for_each(|path| prompt_for_a_board(path));
    files::load(paths, format).filter_map(|found| match found {
        Ok(Found::Calls(path, _)) if paths.contains(&path) => Some(Err(not_boards(&path).into())),
        found => remarks.sift(found).transpose(),
    })
}
