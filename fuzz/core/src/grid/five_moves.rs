//! The sequences of the five-move puzzle.
//!
//! The fifth move's two directions on an axis make the same largest tile, so there are
//! 4⁴ × 2 = 512. A board *pins* a sequence when that one alone reaches its answer. A program that
//! skips a pinned sequence, for whatever reason, is then wrong on that board.

use std::fmt;

use diff2048_solver::Direction::{self, Down, Left, Right, Up};
use diff2048_solver::Solver;

use super::geometry::opposite;
use crate::Case;

const LENGTH: usize = 5;
const INITIALS: &str = "UDLR";

/// Four moves, and the axis of the fifth. It prints as `UULRU`, ending in `U` or `L` for the axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct FiveMoves(u16);

impl FiveMoves {
    /// How many some board pins. None pins the 64 whose third and fourth moves are opposite and
    /// whose fifth stays on that axis, as `fuzz/tools/src/bank/one_axis.rs` proves.
    pub const PINNABLE: usize = 448;

    /// The sequence that alone reaches the answer, if the case has five moves and one does. The solver
    /// decides.
    pub fn pin_of(case: &Case) -> Option<Self> {
        let board = (case.moves() == LENGTH).then(|| case.board())?;
        // The two that remain differ only in the direction of the last move.
        let (best, count) = Solver::fastest().shortest(board, LENGTH).ok()?;
        best.moves().try_into().ok().filter(|_| count == 2).map(Self::of)
    }

    /// Whether some board pins it.
    pub fn can_be_pinned(self) -> bool {
        let [.., third, fourth, fifth] = self.moves();
        fourth != opposite(third) || (fifth != third && fifth != fourth)
    }

    /// All of them, in the order up, down, left, right from the first move on.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..512).map(Self)
    }

    pub fn of(moves: [Direction; LENGTH]) -> Self {
        let first_four = moves[..4].iter().fold(0, |number, &way| 4 * number + way as u16);
        Self(2 * first_four + moves[4] as u16 / 2)
    }

    pub fn parse(initials: &str) -> Option<Self> {
        let moves = initials.chars().map(|initial| Some(Direction::ALL[INITIALS.find(initial)?]));
        moves.collect::<Option<Vec<_>>>()?.try_into().ok().map(Self::of)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// The last is up or left.
    pub fn moves(self) -> [Direction; LENGTH] {
        let number = 2 * self.index();
        [8, 6, 4, 2, 0].map(|shift| Direction::ALL[number >> shift & 3])
    }

    /// The same play on a board that [`crate::grid::Grid::oriented`] has turned.
    pub fn oriented(self, orientation: usize) -> Self {
        Self::of(self.moves().map(|way| {
            let mirror = if matches!(way, Up | Down) { 2 } else { 4 };
            let way = if orientation & mirror == 0 { way } else { opposite(way) };
            if orientation & 1 == 0 { way } else { [Left, Right, Up, Down][way as usize] }
        }))
    }
}

impl fmt::Display for FiveMoves {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.moves().map(|way| &INITIALS[way as usize..=way as usize]).concat())
    }
}
