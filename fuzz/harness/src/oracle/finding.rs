//! The ways in which a case can fail.

use std::time::Duration;

use diff2048_core::grid::Best;
use diff2048_solver::{Board, Direction, Solution};

use diff2048_core::case::Case;
use diff2048_play::{Breach, Request};

/// What it takes to meet a finding again.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Needs {
    /// The verdict's case.
    Nothing,
    /// These boards in one call to the solver, in place of the verdict's case.
    Group(Vec<Case>),
    /// These cases first, in this order. Without them the case passes.
    Earlier(Vec<Case>),
    /// The case passes alone, and no run of these many earlier cases made it fail again.
    Unknown { remembered: usize },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    /// The engines part at the last move of `sequence`, which was made on `before`.
    Boards {
        sequence: Vec<Direction>,
        before: Vec<i32>,
        after: Vec<(String, Vec<i32>)>,
    },
    /// All engines agree on a board that no move can give.
    Law {
        sequence: Vec<Direction>,
        law: &'static str,
        before: Vec<i32>,
        after: Vec<i32>,
    },
    /// The solver's sequence is too long, or ends on another tile than it claims.
    Sequence {
        sequence: Vec<Direction>,
        claimed: u32,
        reached: u32,
    },
    Answers {
        moves: usize,
        answers: Vec<(String, i32)>,
    },
    Depth(DepthFinding),
    /// A board gets another answer among `others` more boards than it does alone.
    Together {
        board: Box<Board>,
        moves: usize,
        others: usize,
        alone: u32,
        together: Option<u32>,
    },
    /// Two instruction sets give different solutions.
    Sets {
        sets: [String; 2],
        solutions: [Solution; 2],
    },
    /// A solution changes while another thread is solving too.
    Threads,
    /// An engine breaks a law of play on `request`, when a new one has had only `earlier` before it.
    Play {
        engine: String,
        earlier: Vec<Request>,
        request: Request,
        breach: Box<Breach>,
    },
    /// The promise that the solver's interface broke.
    Interface(&'static str),
    Panic {
        engine: String,
        task: &'static str,
        message: String,
        location: Option<String>,
    },
    Hang {
        engine: String,
        task: &'static str,
        limit: Duration,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum DepthFinding {
    /// The answer at `moves` is not the one before it, or twice that.
    Growth { moves: usize, before: u32, after: u32 },
    /// `shortest` does not fit the answers of `solve`, which first gives `tile` at `length` moves.
    Shortest { claimed: Best, tile: u32, length: usize },
    /// The bests after one move give `derived`. Its first sequence starts with `first`.
    Induction { claimed: Best, derived: Best, first: Direction },
    /// The same for `board`, which the first `played` moves of a winning sequence lead to.
    LaterInduction { board: Box<Board>, played: usize, claimed: Best, derived: Best },
    /// The board gets another best when it is turned or mirrored to `turned`.
    Orientation { best: Best, turned: Box<Board>, turned_best: Best },
    /// The second board is the first one turned, scaled or spread out, but their answers do not fit.
    Copy { boards: Box<[Board; 2]>, moves: usize, answers: [u32; 2] },
    /// The plain search gives another best at `moves`.
    PlainSearch { moves: usize, claimed: Best, found: Best },
}
