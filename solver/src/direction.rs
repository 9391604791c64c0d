//! The four moves, and how each one turns the board.
//!
//! The kernel only slides left. To move another way it first turns the board so that the chosen
//! wall is on the left, and the search never turns it back: the answer is the same either way.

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

/// Rewrites moves made on a board that turns with each of them as moves on the first board.
pub(crate) fn unturn(line: &mut [Direction]) {
    // What the turned board's up, down, left and right are on the first board.
    let mut walls = Direction::ALL;
    for direction in line {
        let [up, down, left, right] = walls;
        walls = match direction {
            Direction::Up => [left, right, up, down],
            Direction::Down => [left, right, down, up],
            Direction::Left => [up, down, left, right],
            Direction::Right => [up, down, right, left],
        };
        *direction = walls[Direction::Left as usize];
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
