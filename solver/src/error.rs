//! Why a board or a move count was refused.

use crate::{MAX_MOVES, MAX_SIDE, MAX_TILE};

/// Why a board or a move count was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The side is not from 1 to [`MAX_SIDE`].
    #[error("N is {0}, but must be from 1 to {MAX_SIDE}")]
    Side(usize),
    /// A cell is neither 0 nor a power of two from 2 to [`MAX_TILE`].
    #[error("{0} is not a tile: a cell holds 0 or a power of two from 2 to {MAX_TILE}")]
    Tile(u32),
    /// The cells do not fill the board exactly.
    #[error("the board needs {expected} cells, but has {found}")]
    CellCount {
        /// The side, squared.
        expected: usize,
        /// How many cells were given.
        found: usize,
    },
    /// The text is blank.
    #[error("no board in the text")]
    NoBoard,
    /// The text holds a word that is not a side or a cell.
    #[error("expected a number from 0 to {MAX_TILE}, found {0:?}")]
    NotANumber(String),
    /// The move count is over [`MAX_MOVES`].
    #[error("the move count is {0}, but must be from 0 to {MAX_MOVES}")]
    Moves(usize),
}
