//! The board, and the judge's text form of it.

use std::fmt;
use std::str::FromStr;

use crate::{Direction, Error, MAX_SIDE, Solver, rank};

const MAX_CELLS: usize = MAX_SIDE * MAX_SIDE;

/// A square board of tiles.
///
/// It prints in the judge's format: N on a line, then N rows. It parses from the same numbers
/// with any white space between them. A number is ASCII digits, after at most one `+`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    side: usize,
    /// Row by row, with zeros after the first `side²`.
    ranks: [u8; MAX_CELLS],
}

impl Board {
    /// Builds a board from its cells, row by row, with 0 for an empty cell.
    ///
    /// # Errors
    /// The first of these: the side is out of range, there are not `side²` cells, or one is no tile.
    pub fn new(side: usize, cells: &[u32]) -> Result<Self, Error> {
        if side == 0 || side > MAX_SIDE {
            return Err(Error::Side(side));
        }
        if cells.len() != side * side {
            return Err(Error::CellCount { expected: side * side, found: cells.len() });
        }
        let mut ranks = [0; MAX_CELLS];
        for (slot, &cell) in ranks.iter_mut().zip(cells) {
            let Some(rank) = rank::of(cell) else { return Err(Error::Tile(cell)) };
            *slot = rank;
        }
        Ok(Self { side, ranks })
    }

    /// N, the number of rows and of columns.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The cells, row by row, with 0 for an empty cell.
    pub fn cells(&self) -> impl Iterator<Item = u32> + '_ {
        self.ranks().iter().copied().map(rank::tile)
    }

    /// The largest tile, or 0 on an empty board.
    pub fn max_tile(&self) -> u32 {
        rank::tile(self.max_rank())
    }

    /// The board after one move. It runs the same kernel as the search.
    #[must_use]
    pub fn slide(&self, direction: Direction) -> Self {
        Solver::fastest().slide(self, direction)
    }

    pub(crate) fn max_rank(&self) -> u8 {
        self.ranks().iter().copied().fold(0, u8::max)
    }

    pub(crate) fn ranks(&self) -> &[u8] {
        &self.ranks[..self.side * self.side]
    }

    pub(crate) fn ranks_mut(&mut self) -> &mut [u8] {
        &mut self.ranks[..self.side * self.side]
    }

    fn write_rows(&self, f: &mut fmt::Formatter<'_>, between_rows: &str) -> fmt::Result {
        for (index, cell) in self.cells().enumerate() {
            let before = match (index, index % self.side) {
                (0, _) => "",
                (_, 0) => between_rows,
                _ => " ",
            };
            write!(f, "{before}{cell}")?;
        }
        Ok(())
    }
}

impl FromStr for Board {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut numbers = text
            .split_whitespace()
            .map(|word| word.parse::<u32>().map_err(|_| Error::NotANumber(word.to_owned())));
        let side = numbers.next().ok_or(Error::NoBoard)??;
        Self::new(side as usize, &numbers.collect::<Result<Vec<_>, _>>()?)
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.side)?;
        self.write_rows(f, "\n")?;
        writeln!(f)
    }
}

/// One line, with `/` between the rows.
impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_rows(f, " / ")
    }
}
