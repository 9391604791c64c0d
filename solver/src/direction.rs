//! The four moves, and how each one turns the board.
//!
//! A move leaves its board turned so that the chosen wall is on the left. The search never turns it
//! back: the answer is the same either way.

use std::fmt;

/// The wall that a move slides every tile toward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

impl Direction {
    /// Up, down, left and right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];

    /// The index of the cell that the turn for this move brings to row `line`, column `depth`.
    #[inline(always)]
    pub(crate) fn source(self, side: usize, line: usize, depth: usize) -> usize {
        match self {
            Self::Up => depth * side + line,
            Self::Down => (side - 1 - depth) * side + line,
            Self::Left => line * side + depth,
            Self::Right => line * side + (side - 1 - depth),
        }
    }
}

/// The columns or the rows.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    Vertical,
    Horizontal,
}

impl Axis {
    pub(crate) const BOTH: [Self; 2] = [Self::Vertical, Self::Horizontal];

    /// The move toward the start of each line, and the one toward its end.
    pub(crate) fn directions(self) -> [Direction; 2] {
        match self {
            Self::Vertical => [Direction::Up, Direction::Down],
            Self::Horizontal => [Direction::Left, Direction::Right],
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
        })
    }
}
