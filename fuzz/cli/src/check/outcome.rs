//! What a check came to.

use std::time::Duration;

use diff2048_explain::Explanation;
use diff2048_harness::Case;
use diff2048_wording::say;

use super::toolchain::build::Source;
use crate::report::json::Location;

pub(crate) enum Outcome {
    Pass {
        /// How many sequences the boards pinned.
        pinned: usize,
        /// The CPU time of the slowest board.
        slowest: Duration,
        /// Whether that is over the judge's limit.
        is_too_slow: bool,
        /// A board on which a sanitizer objected, although the answers were right.
        luck: Option<Box<(Case, InSource)>>,
    },
    CompileError(String),
    Failure(Box<ProgramFailure>),
}

pub(crate) struct ProgramFailure {
    pub(crate) explanation: Explanation,
    /// A reason that has nothing to do with the puzzle.
    pub(crate) cause: Option<String>,
    pub(crate) in_source: InSource,
    /// The command that runs the failing board again.
    pub(crate) rerun: String,
}

/// What is known about where the source goes wrong.
#[derive(Default)]
pub(crate) struct InSource {
    pub(crate) location: Option<Location>,
    /// The lines around it, numbered, and those around a wrong board.
    pub(crate) lines: String,
    pub(crate) lines_of_the_move: String,
    /// What its crash plainly says.
    pub(crate) obvious: Option<String>,
    /// What a sanitizer objected to on the failing board.
    pub(crate) sanitizer: Option<String>,
    pub(crate) compiler_warnings: Vec<String>,
    /// Whether its language can be watched, but it could not.
    pub(crate) is_unwatched: bool,
    /// Code that prints a board, in the source's language.
    pub(crate) print_board: Option<&'static str>,
}

impl InSource {
    pub(super) fn at(self, line: Option<usize>, source: &Source) -> Self {
        let location = line.map(|line| Location { file: source.name.clone(), line });
        Self { location, lines: source.lines_around(line), ..self }
    }

    pub(crate) fn whereabouts(&self) -> Option<String> {
        let place = self.location.as_ref().map(|Location { file, line }| format!("{file}:{line}"));
        match (place, &self.sanitizer) {
            (Some(place), Some(what)) => Some(say!("sanitizer-at", place, what)),
            (None, Some(what)) => Some(say!("sanitizer", what)),
            (place, None) => place.map(|place| say!("crashed-at", place)),
        }
    }
}

pub(crate) struct Checked {
    /// The program as the user named it, safe to show.
    pub(crate) name: String,
    pub(crate) seed: u64,
    pub(crate) moves: usize,
    /// The kind of each board, up to and including the first failure.
    pub(crate) kinds: Vec<&'static str>,
    pub(crate) outcome: Outcome,
    pub(crate) warnings: Vec<String>,
}
