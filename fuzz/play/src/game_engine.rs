//! What an engine that plays is asked, and what it replies.

use std::io;

use diff2048_core::Limits;
use diff2048_solver::{Board, Direction};

/// Most engines have no other size.
pub const DEFAULT_SIDE: usize = 4;
/// The tile that wins the game.
pub const DEFAULT_GOAL: u32 = 2048;
/// Many engines stop at the goal, or break past it. One move on tiles up to this cannot make it.
pub const EARLY_TILE: u32 = 512;

/// An engine that plays one move, and may keep state: a game, an AI player or an environment.
pub trait GameEngine {
    /// Sets up the board, which is never empty, and makes the move.
    ///
    /// # Errors
    /// If the engine could not be run. That is never a verdict on it.
    fn play(&mut self, board: &Board, direction: Direction) -> io::Result<Played>;

    /// The name in reports. By default it is the type's.
    fn name(&self) -> String {
        let path = std::any::type_name::<Self>().split('<').next().unwrap_or_default();
        path.rsplit("::").next().unwrap_or_default().into()
    }

    /// The boards that it takes. By default they are 4×4, with tiles up to 512.
    fn limits(&self) -> Limits {
        Limits::new().sides(DEFAULT_SIDE..=DEFAULT_SIDE).max_tile(EARLY_TILE)
    }

    /// Whether it adds a 2 or a 4 after each move that changes the board.
    fn spawns(&self) -> bool {
        false
    }

    /// The tile at which it stops merging, if any: two of those stay as they are. It gets none larger.
    fn ceiling(&self) -> Option<u32> {
        None
    }
}

/// An engine's reply to one move. Each thing that it adds to the board is checked too.
#[derive(Clone, Debug, PartialEq)]
pub struct Played {
    pub(crate) cells: Vec<i64>,
    pub(crate) score: Option<i64>,
    pub(crate) moved: Option<bool>,
    pub(crate) legal: Option<Vec<Direction>>,
    pub(crate) over: Option<bool>,
    pub(crate) won: Option<bool>,
}

impl Played {
    /// The cells after the move, row by row, with 0 for an empty one.
    pub fn new(cells: impl IntoIterator<Item = impl TryInto<i64>>) -> Self {
        let cells = cells.into_iter().map(widened).collect();
        Self { cells, score: None, moved: None, legal: None, over: None, won: None }
    }

    /// The cells that it was made with.
    pub fn cells(&self) -> &[i64] {
        &self.cells
    }

    /// The sum of the tiles that this move's merges made.
    #[must_use]
    pub fn score(self, score: impl TryInto<i64>) -> Self {
        Self { score: Some(widened(score)), ..self }
    }

    /// Whether the move changed the board.
    #[must_use]
    pub fn moved(self, moved: bool) -> Self {
        Self { moved: Some(moved), ..self }
    }

    /// The moves that would change this reply's board, in any order.
    #[must_use]
    pub fn legal(self, moves: impl IntoIterator<Item = Direction>) -> Self {
        let moves: Vec<Direction> = moves.into_iter().collect();
        let legal = Direction::ALL.into_iter().filter(|direction| moves.contains(direction));
        Self { legal: Some(legal.collect()), ..self }
    }

    /// Whether no move would change this reply's board. To win is not to be over.
    #[must_use]
    pub fn over(self, over: bool) -> Self {
        Self { over: Some(over), ..self }
    }

    /// True if this move made a 2048, and false while no tile has reached 2048. Otherwise either is right.
    #[must_use]
    pub fn won(self, won: bool) -> Self {
        Self { won: Some(won), ..self }
    }
}

/// The score that a reply states, if it does.
pub fn stated_score(played: &Played) -> Option<i64> {
    played.score
}

/// A number that does not fit is wrong, and so is its stand-in.
fn widened(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}
