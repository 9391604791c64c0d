//! The text format: the judge's input, as people paste and save it.
//!
//! Every number in a text is used, or its line is [passed over](Entry::passed_over) with a warning for the
//! caller to show, or the text is refused with the line and the cause.
//!
//! ```
//! # use diff2048_files::text;
//! let pasted = "12100 반례 1\r\n[[2, 2], [4, 0]]\r\n답: 8\r\n";
//! let entry = text::read(pasted.as_bytes()).next().unwrap()?;
//! assert_eq!(entry.board.to_string(), "2\n2 2\n4 0\n");
//! assert_eq!((entry.line, entry.answer), (2, Some(8)));
//! # Ok::<(), text::Error>(())
//! ```

#[cfg(test)]
mod tests;

use diff2048_core::words::escaped;
use diff2048_solver::Board;
use diff2048_text::Cause;
use diff2048_wording::{message, say};

pub use crate::contents::is_named_as_text;

/// Reads the boards of a file in any supported encoding, in time proportional to its size.
///
/// It yields at least one item, since a text with no board is an error, and none after an error.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Entry, Error>> {
    let in_words = |cause: Cause| message(cause.id, &cause.arguments);
    diff2048_text::read(bytes).map(move |entry| match entry {
        Ok(diff2048_text::Entry { board, line, moves, answer, passed_over }) => {
            let notes = passed_over.into_iter();
            let notes =
                notes.map(|note| PassedOver { line: note.line, warning: in_words(note.cause) });
            Ok(Entry { board, line, moves, answer, passed_over: notes.collect() })
        }
        Err(diff2048_text::Error { line, text, cause }) => {
            let (cause, text) = (in_words(cause), escaped(&text));
            let cause = if text.is_empty() { cause } else { say!("in-the-line", cause, text) };
            Err(Error { line, cause })
        }
    })
}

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
#[non_exhaustive]
pub struct PassedOver {
    /// Its number, counting from 1.
    pub line: usize,
    /// A sentence that names and quotes the line, and is safe to show.
    pub warning: String,
}

/// Why a text was refused. It prints as `line N: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {cause}", say!("line", line))]
pub struct Error {
    line: usize,
    cause: String,
}
