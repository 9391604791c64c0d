//! What a check came to.

use std::time::Duration;

use diff2048_explain::Explanation;

use crate::report::json::Location;

pub(crate) enum Outcome {
    Pass {
        /// How many sequences the boards pinned.
        pinned: usize,
        /// The CPU time of the slowest board.
        slowest: Duration,
        /// Whether that is over the judge's limit.
        is_too_slow: bool,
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
    /// The lines around it, numbered, and those around an illegal move.
    pub(crate) lines: String,
    pub(crate) lines_of_the_move: String,
    /// What its crash plainly says.
    pub(crate) obvious: Option<String>,
    /// What a sanitizer objected to on the failing board.
    pub(crate) sanitizer: Option<String>,
    pub(crate) compiler_warnings: Vec<String>,
    /// Code that prints a board, in the source's language.
    pub(crate) print_board: Option<&'static str>,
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
