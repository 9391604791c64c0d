//! One file, and the cases in it.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use diff2048_wording::say;

use super::answers;
use super::contents::{Format, calls_in, crash_file_advice, is_source_code};
use crate::text;
use diff2048_core::case::Case;
use diff2048_core::words::escaped;
use diff2048_text::decode_text;

const MAX_BYTES: u64 = 64 * 1024 * 1024;
/// The reader's warnings that are shown for one file.
const MOST_WARNINGS: usize = 3;
/// Starts the line of a regression's header that names the engines that the command lacks.
pub const OUTSIDE_ENGINE: &str = "# It failed with an outside engine: ";
/// How many cases of a file are checked as one.
pub const MOST_AT_ONCE: usize = 65_536;
/// The path that stands for standard input.
pub const STDIN: &str = "-";

/// The contents of a file, or of stdin.
pub struct CaseFile {
    pub path: PathBuf,
    /// For JSON. A message must escape it.
    pub name: String,
    format: Format,
    bytes: Vec<u8>,
    /// From a file beside it, one for each board. Empty if there is none.
    answers: Vec<u32>,
    /// By line, the first warnings of the reader so far.
    warnings: Mutex<BTreeMap<usize, String>>,
}

/// A case, with where it stands and the answer stated for it.
pub struct Loaded {
    pub case: Case,
    pub line: Option<usize>,
    pub stated: Option<u32>,
}

impl Loaded {
    /// `file: line N`, for messages.
    pub fn place(&self, file: &str) -> String {
        let file = escaped(file);
        self.line.map_or(file.clone(), |line| format!("{file}: {}", say!("line", line)))
    }

    /// What is wrong with the stated answer, given the right one.
    pub fn misstatement(&self, answer: u32) -> Option<String> {
        let stated = self.stated.filter(|&stated| stated != answer)?;
        Some(say!("misstated", stated, answer))
    }
}

pub fn name_of(path: &Path) -> String {
    if path.as_os_str() == STDIN { "stdin".into() } else { path.to_string_lossy().into() }
}

pub(crate) fn refusal(path: &Path, cause: impl Display) -> io::Error {
    io::Error::other(format!("{}: {cause}", escaped(&name_of(path))))
}

/// The refusal of a file of calls, where only boards will do.
pub fn not_boards(path: &Path) -> io::Error {
    refusal(path, say!("calls-not-boards"))
}

/// A whole file or stdin, up to 64 MiB. An error names it.
pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    let read = || {
        let mut bytes = Vec::new();
        let length = if path.as_os_str() == STDIN {
            io::stdin().take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64
        } else {
            let file = File::open(path)?;
            match file.metadata()?.len() {
                length if length > MAX_BYTES => length,
                _ => file.take(MAX_BYTES + 1).read_to_end(&mut bytes)? as u64,
            }
        };
        if length > MAX_BYTES { Err(io::Error::other(say!("input-too-large"))) } else { Ok(bytes) }
    };
    read().map_err(|error| refusal(path, error))
}

impl CaseFile {
    /// Takes a file for text, unless it holds calls. Its boards are not looked at yet, so
    /// [`CaseFile::cases`] may still end with an error.
    pub fn read_text(path: &Path) -> io::Result<Self> {
        let bytes = read(path)?;
        if calls_in(&bytes).is_some() {
            return Err(not_boards(path));
        }
        Ok(Self::new(path, bytes, Format::Text))
    }

    pub fn new(path: &Path, bytes: Vec<u8>, format: Format) -> Self {
        Self {
            path: path.into(),
            name: name_of(path),
            format,
            bytes,
            answers: Vec::new(),
            warnings: Mutex::default(),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// About the numbers that were not used, among the cases that have been read.
    pub fn warnings(&self) -> Vec<String> {
        let warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
        let more = (warnings.len() > MOST_WARNINGS).then(|| say!("more-numbers-not-used"));
        let shown = warnings.values().take(MOST_WARNINGS).chain(&more);
        shown.map(|warning| format!("{}: {warning}", escaped(&self.name))).collect()
    }

    /// Takes in the answers to its `count` boards.
    pub(crate) fn state_answers(
        &mut self,
        count: usize,
        file: &Path,
        bytes: &[u8],
    ) -> io::Result<()> {
        let cause = |cause| format!("{:?}: {cause}", file.file_name().unwrap_or_default());
        self.answers =
            answers::parse(bytes, count).map_err(|why| refusal(&self.path, cause(why)))?;
        self.count().map(drop)
    }

    /// The cases, up to the first error. `moves` overrides the count that the file states.
    pub fn cases(&self, moves: Option<usize>) -> impl Iterator<Item = io::Result<Loaded>> + Send {
        let decoded = (self.format == Format::Bytes).then(|| {
            let case = Case::from_bytes(&self.bytes);
            Ok(Loaded {
                case: case.with_moves(moves.unwrap_or(case.moves())),
                line: None,
                stated: None,
            })
        });
        let entries = (self.format == Format::Text).then(|| text::read(&self.bytes));
        let loaded = move |(index, entry): (usize, Result<text::Entry, text::Error>)| {
            let mut entry = entry.map_err(|error| match crash_file_advice(&self.bytes) {
                Some(advice) => refusal(&self.path, say!("as-text", advice, error)),
                None if is_source_code(&self.bytes) => {
                    refusal(&self.path, say!("source-not-boards", cause = error))
                }
                None => refusal(&self.path, error),
            })?;
            for note in &entry.passed_over {
                let mut warnings = self.warnings.lock().unwrap_or_else(PoisonError::into_inner);
                if warnings.len() <= MOST_WARNINGS {
                    warnings.insert(note.line, note.warning.clone());
                }
            }
            if let Some(&beside) = self.answers.get(index)
                && *entry.answer.get_or_insert(beside) != beside
            {
                let cause = say!("two-sources", line = entry.line);
                return Err(refusal(&self.path, cause));
            }
            let case = Case::new(entry.board, moves.or(entry.moves).unwrap_or(Case::DEFAULT_MOVES));
            let case = case.map_err(|error| refusal(&self.path, error))?;
            // An answer stated for another move count says nothing about this one.
            let stated = entry.answer.filter(|_| entry.moves.is_none_or(|m| m == case.moves()));
            Ok(Loaded { case, line: Some(entry.line), stated })
        };
        decoded.into_iter().chain(entries.into_iter().flatten().enumerate().map(loaded))
    }

    /// The same, `most` at a time.
    pub fn parts(
        &self,
        moves: Option<usize>,
        most: usize,
    ) -> impl Iterator<Item = io::Result<Vec<Loaded>>> {
        let mut cases = self.cases(moves).peekable();
        std::iter::from_fn(move || {
            cases.peek().is_some().then(|| cases.by_ref().take(most).collect())
        })
    }

    /// Reads to the end, so that a broken file is refused before any of it is used.
    pub fn count(&self) -> io::Result<usize> {
        self.cases(None).try_fold(0, |count, loaded| loaded.map(|_| count + 1))
    }

    /// The engines that its header says it failed with, which are not the project's own.
    pub fn outside_engines(&self) -> Option<String> {
        let head = decode_text(&self.bytes[..self.bytes.len().min(1 << 16)]);
        head.lines().find_map(|line| line.strip_prefix(OUTSIDE_ENGINE)).map(escaped)
    }
}
