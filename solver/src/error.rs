//! Why a board or a move count was refused.

use std::fmt;

use crate::{MAX_MOVES, MAX_SIDE, MAX_TILE};

/// Why a board or a move count was refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The side is not from 1 to [`MAX_SIDE`].
    Side(usize),
    /// A cell is neither 0 nor a power of two from 2 to [`MAX_TILE`].
    Tile(u32),
    /// The cells do not fill the board exactly.
    CellCount {
        /// The side, squared.
        expected: usize,
        /// How many cells were given.
        found: usize,
    },
    /// The text is blank.
    NoBoard,
    /// The text holds a word that is not a side or a cell.
    NotANumber(String),
    /// The move count is over [`MAX_MOVES`].
    Moves(usize),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Side(side) => write!(f, "N is {side}, but must be from 1 to {MAX_SIDE}"),
            Self::Tile(cell) => write!(
                f,
                "{cell} is not a tile: a cell holds 0 or a power of two from 2 to {MAX_TILE}"
            ),
            Self::CellCount { expected, found } => {
                write!(f, "the board needs {expected} cells, but has {found}")
            }
            Self::NoBoard => write!(f, "no board in the text"),
            Self::NotANumber(word) => {
                write!(f, "expected a number from 0 to {MAX_TILE}, found {word:?}")
            }
            Self::Moves(moves) => {
                write!(f, "the move count is {moves}, but must be from 0 to {MAX_MOVES}")
            }
        }
    }
}

// Not derived, since a derive macro would be 3% of a fuzz target's first build.
impl std::error::Error for Error {}
