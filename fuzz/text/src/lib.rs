//! The reader of the text format: the judge's input, as people paste and save it. It gives its causes as
//! data, and `diff2048-files` words them. **Nothing here is promised**; use `diff2048-harness`.
#![expect(missing_docs, reason = "what its name explains needs no more in an inner crate")]

/// The [`Cause`] of an id, with its arguments given as `name` or `name = value`.
macro_rules! cause {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Cause::new($id, &[$((stringify!($name), cause!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { &$name };
    (@value $name:ident $value:expr) => { &$value };
}

mod answers;
mod boards;
mod decode;
mod grammar;
mod item;
mod items;
mod numbers;
mod patterns;
mod plain;
mod printed;
mod squares;
mod tables;

use diff2048_core::words::{escaped, excerpt};
use diff2048_solver::Board;

pub use self::boards::{read, read_with_no_shortcut};
pub use self::decode::decode_text;

/// A board that was read, with what the text says about it.
#[derive(Debug, PartialEq)]
pub struct Entry {
    pub board: Board,
    pub line: usize,
    pub moves: Option<usize>,
    pub answer: Option<u32>,
    pub passed_over: Vec<PassedOver>,
}

/// A line with a number that was not used.
#[derive(Debug, PartialEq)]
pub struct PassedOver {
    pub line: usize,
    pub cause: Cause,
    is_comment: bool,
}

impl PassedOver {
    fn new(line: usize, text: &str, is_title: bool) -> Self {
        let is_comment = is_title && patterns::MARKED.is_match(text);
        let text = excerpt(text.trim());
        let cause = if is_title {
            cause!("taken-as-title", line, text)
        } else {
            cause!("number-not-used", line, text)
        };
        Self { line, cause, is_comment }
    }
}

/// Why a text was refused.
#[derive(Debug, PartialEq)]
pub struct Error {
    pub line: usize,
    /// The start of that line. A message must escape it.
    pub text: String,
    pub cause: Cause,
}

/// A message of the catalogues, with arguments that are safe to show.
#[derive(Debug, PartialEq)]
pub struct Cause {
    pub id: &'static str,
    pub arguments: Vec<(&'static str, String)>,
}

impl Cause {
    fn new(id: &'static str, arguments: &[(&'static str, &dyn ToString)]) -> Self {
        let arguments = arguments.iter().map(|(name, value)| (*name, escaped(&value.to_string())));
        Self { id, arguments: arguments.collect() }
    }
}
