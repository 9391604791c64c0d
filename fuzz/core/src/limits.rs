//! Which cases an engine takes, or a run is aimed at.

use std::ops::RangeInclusive;

use diff2048_solver::{Board, MAX_MOVES, MAX_SIDE, MAX_TILE};

use crate::case::Case;

/// A range of cases. It starts as all of them, and each method narrows it.
///
/// ```
/// # use diff2048_core::{Case, Limits};
/// let bitboard = Limits::new().sides(4..=4).max_tile(1024);
/// assert!(!bitboard.takes(&Case::new("2  2 2  0 0".parse()?, 5)?));
/// # Ok::<(), diff2048_solver::Error>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    sides: Option<(usize, usize)>,
    moves: Option<(usize, usize)>,
    max_tile: Option<u32>,
}

impl Limits {
    /// Every case.
    pub fn new() -> Self {
        Self::default()
    }

    /// Only boards with N in this range.
    #[must_use]
    pub fn sides(self, sides: RangeInclusive<usize>) -> Self {
        Self { sides: Some(sides.into_inner()), ..self }
    }

    /// Only these move counts.
    ///
    /// An engine that states them is asked at each case's own count. One that does not is taken to
    /// be as slow as the ports, and is asked only as deep as they are.
    #[must_use]
    pub fn moves(self, moves: RangeInclusive<usize>) -> Self {
        Self { moves: Some(moves.into_inner()), ..self }
    }

    /// Only boards that start with no tile above this one. Moves can make larger ones.
    #[must_use]
    pub fn max_tile(self, tile: u32) -> Self {
        Self { max_tile: Some(tile), ..self }
    }

    /// Whether a case lies within the limits.
    pub fn takes(self, case: &Case) -> bool {
        self.takes_board(case.board()) && holds(self.moves, case.moves())
    }

    /// Whether a board lies within the limits, at some move count.
    pub fn takes_board(self, board: &Board) -> bool {
        holds(self.sides, board.side()) && self.max_tile.is_none_or(|top| board.max_tile() <= top)
    }

    pub(crate) fn side_range(self) -> RangeInclusive<usize> {
        within(self.sides, 1, MAX_SIDE)
    }

    pub(crate) fn move_range(self) -> RangeInclusive<usize> {
        within(self.moves, 0, MAX_MOVES)
    }
}

/// Whether [`Limits::moves`] was called.
pub fn states_moves(limits: Limits) -> bool {
    limits.moves.is_some()
}

/// The rank of the largest tile that a board may start with.
pub fn top_rank(limits: Limits) -> u8 {
    limits.max_tile.unwrap_or(MAX_TILE).clamp(2, MAX_TILE).ilog2() as u8
}

fn holds(range: Option<(usize, usize)>, value: usize) -> bool {
    range.is_none_or(|(low, high)| (low..=high).contains(&value))
}

/// Never empty, so that cases can be made even for limits that take none. The drivers then say so.
fn within(range: Option<(usize, usize)>, least: usize, most: usize) -> RangeInclusive<usize> {
    let (low, high) = range.unwrap_or((least, most));
    let low = low.clamp(least, most);
    low..=high.clamp(low, most)
}
