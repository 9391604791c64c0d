//! The text format: the judge's input, as people paste and save it.
//!
//! Every number in a text is either used, or plainly part of a title or a comment. Otherwise the text
//! is refused, with the line and the cause.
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

mod boards;
pub(crate) mod decode;
mod grammar;
mod items;
mod json;
pub(crate) mod pairs;
#[cfg(test)]
mod tests;

use std::path::Path;

use diff2048_solver::Board;

use self::decode::decode_text;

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
}

/// Why a text was refused. It prints as `line N: cause`.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {cause}")]
pub struct Error {
    line: usize,
    cause: String,
}

impl Error {
    fn new(line: usize, cause: impl ToString) -> Self {
        Self { line, cause: cause.to_string() }
    }
}

/// Reads the boards of a file in any supported encoding, in time proportional to its size.
///
/// It yields at least one item, since a text with no board is an error, and none after an error.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Entry, Error>> {
    let text = decode_text(bytes);
    let (objects, lines) = if json::is_json(&text) {
        (json::read(&text), None)
    } else {
        (Vec::new(), Some(boards::Boards::new(items::Items::new(text))))
    };
    objects.into_iter().chain(lines.into_iter().flatten())
}

/// Whether a file's name says that it is text, by `.txt` or `.in`, and not the fuzzer's bytes.
pub fn is_named_as_text(path: &Path) -> bool {
    pairs::has_extension(path, "txt") || pairs::has_extension(path, "in")
}
