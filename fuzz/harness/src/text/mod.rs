//! The text format: the judge's input, as people paste and save it.
//!
//! Every number in a text is used, or its line is [passed over](Entry::passed_over) with a warning for the
//! caller to show, or the text is refused with the line and the cause.
//!
//! ```
//! use diff2048_harness::text;
//!
//! let pasted = "12100 반례 1\r\n[[2, 2], [4, 0]]\r\n답: 8\r\n";
//! let entry = text::read(pasted.as_bytes()).next().unwrap()?;
//! assert_eq!(entry.board.to_string(), "2\n2 2\n4 0\n");
//! assert_eq!((entry.line, entry.answer), (2, Some(8)));
//! # Ok::<(), text::Error>(())
//! ```

mod answers;
mod boards;
mod grammar;
mod item;
mod items;
mod numbers;
mod patterns;
mod printed;
mod squares;
mod tables;
#[cfg(test)]
mod tests;

use diff2048_solver::Board;
use diff2048_wording::{message, say};

pub use self::boards::read;
pub use crate::files::contents::is_named_as_text;
use crate::words::{escaped, excerpt};

/// A board that was read, with what the text says about it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The board.
    pub board: Board,
    /// The line that it starts on, counting from 1.
    pub line: usize,
    /// The move count, if the text states one for the board.
    pub moves: Option<usize>,
    /// The answer, if one is stated after the board.
    pub answer: Option<u32>,
    /// The lines around it that hold a number that was not used. Show them to whoever wrote the text.
    pub passed_over: Vec<PassedOver>,
}

/// A line with a number that was not used.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PassedOver {
    /// Its number, counting from 1.
    pub line: usize,
    /// A sentence that names and quotes the line, and is safe to show.
    pub warning: String,
    is_comment: bool,
}

impl PassedOver {
    fn new(line: usize, text: &str, is_title: bool) -> Self {
        let id = if is_title { "taken-as-title" } else { "number-not-used" };
        let arguments = [("line", line.to_string()), ("text", escaped(&excerpt(text.trim())))];
        let is_comment = is_title && patterns::MARKED.is_match(text);
        Self { line, warning: message(id, &arguments), is_comment }
    }
}

/// Why a text was refused. It prints as `line N: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", say!("line", line))]
pub struct Error {
    line: usize,
    cause: String,
}
