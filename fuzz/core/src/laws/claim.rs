//! All that the solver says about a case. It is asked once, and the laws then examine it.

use std::fmt;

use diff2048_solver::{Board, Direction, Solution, Solver};

use crate::case::Case;
use crate::grid::Best;
use crate::words::listed;

/// Hears what each call to the solver is for, just before it, so that a guard can time the call.
pub type Heartbeat<'a> = &'a (dyn Fn(&'static str) + Sync);

/// A tile, and moves that are said to make it.
#[derive(Clone, PartialEq)]
pub struct Line {
    pub tile: u32,
    pub moves: Vec<Direction>,
}

impl fmt::Debug for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ({})", self.tile, listed(&self.moves))
    }
}

impl From<Solution> for Line {
    fn from(solution: Solution) -> Self {
        Self { tile: solution.tile(), moves: solution.moves().to_vec() }
    }
}

#[derive(Clone)]
pub struct Claim<'a> {
    pub case: &'a Case,
    pub solver: Solver,
    /// The tile that `solve` gives at each move count, from 0 up to the case's own.
    pub answers: Vec<u32>,
    /// What `solve` gives at the case's own count.
    pub solution: Line,
    /// What `shortest` gives: a line, and the number of lines that are as short.
    pub shortest: (Line, u32),
    heartbeat: Heartbeat<'a>,
}

impl<'a> Claim<'a> {
    pub fn of(solver: Solver, case: &'a Case) -> Self {
        Self::timed(solver, case, &|_| ())
    }

    pub fn timed(solver: Solver, case: &'a Case, heartbeat: Heartbeat<'a>) -> Self {
        let solve = |moves| {
            heartbeat("solving");
            Line::from(solver.solve(case.board(), moves).expect(IN_RANGE))
        };
        let mut answers: Vec<u32> = (0..case.moves()).map(|moves| solve(moves).tile).collect();
        let solution = solve(case.moves());
        answers.push(solution.tile);
        let shortest = shortest(solver, case.board(), case.moves(), heartbeat);
        Self { case, solver, answers, solution, shortest, heartbeat }
    }

    /// The answer, the length of the shortest lines to it, and their count.
    pub fn best(&self) -> Best {
        best_of(&self.shortest)
    }

    /// The same solver's best for another question.
    pub fn best_for(&self, board: &Board, moves: usize) -> Best {
        best_of(&shortest(self.solver, board, moves, self.heartbeat))
    }

    /// The same solver's move.
    pub fn slide(&self, board: &Board, direction: Direction) -> Board {
        (self.heartbeat)("making a move");
        self.solver.slide(board, direction)
    }
}

const IN_RANGE: &str = "the solver takes every move count of a case";

fn shortest(solver: Solver, board: &Board, moves: usize, heartbeat: Heartbeat) -> (Line, u32) {
    heartbeat("looking for the shortest sequences");
    let (solution, count) = solver.shortest(board, moves).expect(IN_RANGE);
    (solution.into(), count)
}

fn best_of((line, count): &(Line, u32)) -> Best {
    Best { tile: line.tile, length: line.moves.len(), count: *count }
}
