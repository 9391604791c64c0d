//! The commands' side of the loader: its flag, and saying what it passed over.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use diff2048_core::Program;
use diff2048_core::words::escaped;
use diff2048_files::{self as files, CaseFile, Format, Found, STDIN};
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

pub(crate) fn prompt_for(path: &Path, prompt: &str) {
    if path.as_os_str() == STDIN && io::stdin().is_terminal() {
        output::note(prompt);
    }
}

fn prompt_for_a_board(path: &Path) {
    prompt_for(path, &say!("waiting-for-a-board"));
}

pub(crate) fn read(path: &Path) -> io::Result<Vec<u8>> {
    prompt_for_a_board(path);
    files::read(path)
}

/// What there is to say about the files that were loaded, apart from errors.
#[derive(Default)]
pub(crate) struct Remarks {
    pub(crate) passed_over: Vec<String>,
    empty: Vec<String>,
    unused_numbers: Vec<String>,
}

impl Remarks {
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

/// What a file holds.
pub(crate) enum Contents {
    /// With their number.
    Cases(CaseFile, usize),
    Calls(PathBuf, Program),
}

/// Each file of cases, with their number. A file of calls is passed over, unless it was named.
pub(crate) fn load(
    paths: &[PathBuf],
    format: Option<Format>,
    remarks: &mut Remarks,
) -> impl Iterator<Item = Result<(CaseFile, usize)>> {
    load_any(paths, format, false, remarks).map(|contents| match contents? {
        Contents::Cases(file, count) => Ok((file, count)),
        Contents::Calls(path, _) => Err(anyhow!(not_boards(&path))),
    })
}

pub(crate) fn not_boards(path: &Path) -> String {
    format!("{}: {}", escaped(&files::name_of(path)), say!("calls-not-boards"))
}

pub(crate) fn load_any(
    paths: &[PathBuf],
    format: Option<Format>,
    wants_calls: bool,
    remarks: &mut Remarks,
) -> impl Iterator<Item = Result<Contents>> {
    paths.iter().for_each(|path| prompt_for_a_board(path));
    files::load(paths, format).filter_map(move |found| match found {
        Ok(Found::Cases(file, count)) => {
            remarks.empty.extend(file.bytes().is_empty().then(|| escaped(&file.name)));
            remarks.unused_numbers.extend(file.warnings());
            Some(Ok(Contents::Cases(file, count)))
        }
        Ok(Found::Calls(path, program)) if wants_calls || paths.contains(&path) => {
            Some(Ok(Contents::Calls(path, program)))
        }
        Ok(Found::Calls(path, _)) => {
            remarks.passed_over.push(not_boards(&path));
            None
        }
        Ok(Found::PassedOver { why, .. }) => {
            remarks.passed_over.push(why);
            None
        }
        Ok(Found::NoCase(why)) => Some(Err(anyhow!(why))),
        Err(error) => Some(Err(error.into())),
    })
}
