//! The byte format of corpus and crash files. **It is frozen**: saved files must keep their meaning.
//!
//! | Byte | Meaning | If missing |
//! |---|---|---|
//! | 0 | the side: `byte % 20`, with 0 for 20 | 1 |
//! | 1 | the move count: `byte % 11` | 5 |
//! | 2... | a cell each, row by row: `r = byte % 21` is the tile `2^r`, with 0 for empty | empty |
//!
//! Further bytes are ignored. The numbers are spelled out here, not taken from the solver's limits,
//! so that raising a limit cannot change the format.

use crate::grid::Grid;
use arbitrary::{Arbitrary, Unstructured};

use crate::case::Case;

const SIDES: u8 = 20;
const MOVE_COUNTS: u8 = 11;
const RANKS: u8 = 21;

impl Case {
    /// Decodes a corpus or crash file. Every byte string is a case.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let (grid, moves) = decode(bytes);
        grid.case(moves)
    }

    /// Encodes the case so that [`Case::from_bytes`] gives it back.
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(&Grid::of(self.board()), self.moves())
    }
}

/// The board and the move count.
pub(crate) fn decode(bytes: &[u8]) -> (Grid, usize) {
    let side = match bytes.first().map_or(1, |byte| byte % SIDES) {
        0 => SIDES,
        side => side,
    };
    let moves = bytes.get(1).map_or(5, |byte| byte % MOVE_COUNTS);
    let mut grid = Grid::empty(side.into());
    for (rank, byte) in grid.ranks.iter_mut().zip(bytes.iter().skip(2)) {
        *rank = byte % RANKS;
    }
    (grid, moves.into())
}

pub(crate) fn encode(grid: &Grid, moves: usize) -> Vec<u8> {
    [&[grid.side as u8, moves as u8], grid.ranks.as_slice()].concat()
}

/// Reads raw bytes only, because `arbitrary` does not promise a stable mapping to other values.
impl<'a> Arbitrary<'a> for Case {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let case = Self::from_bytes(input.peek_bytes(input.len()).unwrap_or_default());
        input.bytes(input.len().min(2 + case.board().side().pow(2)))?;
        Ok(case)
    }
}
