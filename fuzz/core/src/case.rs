//! A case: a board and a move count.

use std::{fmt, io};

use crate::grid::JUDGE_RANK;
use diff2048_solver::{Board, Error, MAX_MOVES, MAX_TILE, Solution, Solver};

use crate::engine::{CompactMerge, DirTable, Engine, majority_answer};

/// A board and a move count, both within what the solver and the file formats take.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Case {
    board: Board,
    moves: usize,
}

impl Case {
    /// The move count of problem 12100, and of a case that states none.
    pub const DEFAULT_MOVES: usize = 5;

    /// Pairs a board with a move count.
    ///
    /// # Errors
    /// If the count is over ten, or moves have already made a tile too large to start with.
    pub fn new(board: Board, moves: usize) -> Result<Self, Error> {
        if moves > MAX_MOVES {
            Err(Error::Moves(moves))
        } else if board.max_tile() > MAX_TILE {
            Err(Error::Tile(board.max_tile()))
        } else {
            Ok(Self { board, moves })
        }
    }

    /// A case whose board may hold any tile that moves can make. It cannot be saved.
    pub(crate) fn with_any_tiles(board: Board, moves: usize) -> Self {
        Self { board, moves }
    }

    /// The board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The move count.
    pub fn moves(&self) -> usize {
        self.moves
    }

    /// How many cells are not empty.
    pub fn tile_count(&self) -> usize {
        self.board.cells().filter(|&cell| cell != 0).count()
    }

    /// Whether the judge could send this board: it has a tile, and none is over 1024.
    pub fn is_judge_legal(&self) -> bool {
        (2..=1 << JUDGE_RANK).contains(&self.board.max_tile())
    }

    /// The solver's answer.
    pub fn answer(&self) -> u32 {
        self.solve_on(Solver::fastest()).tile()
    }

    /// The solver's answer, with one of the shortest lines that reach it.
    pub fn best_line(&self) -> Solution {
        let found = Solver::fastest().shortest(&self.board, self.moves);
        found.expect("a case's move count is in range").0
    }

    pub(crate) fn solve_on(&self, solver: Solver) -> Solution {
        solver.solve(&self.board, self.moves).expect("a case's move count is in range")
    }

    /// The case as a regression file: what went wrong, the move count, the board, and the answer that
    /// most of the three engines give, if there is one.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn regression(&self, what_went_wrong: &str) -> io::Result<String> {
        let engines: [&dyn Engine; 3] = [&Solver::fastest(), &DirTable, &CompactMerge];
        let answer = majority_answer(|voter| Ok(engines[voter].answer(self)))?;
        Ok(found(what_went_wrong) + &with_answer(self, answer))
    }

    /// The same board with at most `moves` moves.
    pub(crate) fn capped(&self, moves: usize) -> Self {
        self.with_moves(self.moves.min(moves))
    }

    /// The same board with another move count.
    ///
    /// # Panics
    /// If the count is over ten.
    #[must_use]
    pub fn with_moves(&self, moves: usize) -> Self {
        assert!(moves <= MAX_MOVES);
        Self { board: self.board.clone(), moves }
    }
}

/// The board on one line, as a command line takes it.
pub fn one_line(case: &Case) -> String {
    format!("{} / {:?}", case.board.side(), case.board)
}

/// The first line of a regression file.
pub fn found(what_went_wrong: &str) -> String {
    format!("# Found: {}\n", what_went_wrong.replace(char::is_control, " "))
}

/// A case as a regression file holds it.
pub fn with_answer(case: &Case, answer: Option<i32>) -> String {
    format!("{case:?}{}", answer.map(|answer| format!("answer: {answer}\n")).unwrap_or_default())
}

/// The text format, so that the output of `cargo fuzz fmt` can be saved and replayed.
impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "moves: {}\n{}", self.moves, self.board)
    }
}

/// A case from rows with `/` between them, for examples and tests.
///
/// # Panics
/// If that is no case.
pub fn of_rows(rows: &str, moves: usize) -> Case {
    let board = format!("{} {}", rows.split('/').count(), rows.replace('/', " "));
    Case::new(board.parse().expect("the rows are a board"), moves).expect("the count is in range")
}
