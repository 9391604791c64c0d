//! The one check behind every driver.
//!
//! 1. **Whole boards.** After each of the four moves, and at each step of the solver's line, all
//!    engines hold the same board. Final answers alone hide most wrong moves.
//! 2. **Laws.** That board keeps the sum, holds only powers of two, and has no gap before a tile.
//!    These would catch a mistake that all the engines share.
//! 3. **The solver's line** fits the move count, and reaches the tile that the solver claims.
//! 4. **Answers.** All engines give the same largest tile.

use std::io;

use diff2048_solver::{Board, Direction, MAX_MOVES, MAX_SIDE, Solver};

use crate::engine::{CompactMerge, DirTable, plain_cells};
use crate::geometry::line_cells;
use crate::{Case, Fault, MovingEngine};

#[cfg(test)]
mod tests;

/// The cells that a port may move for one case: as many as five moves on the largest board.
const PORT_BUDGET: usize = port_cost(MAX_SIDE, Case::DEFAULT_MOVES);

/// Saving and restoring a board costs a port about as much as moving 4×4 cells.
const fn port_cost(side: usize, moves: usize) -> usize {
    4_usize.pow(moves as u32) * (side * side + 16)
}

/// The deepest move count that the ports can afford on a board. It is never under five.
fn affordable_moves(side: usize) -> usize {
    (1..=MAX_MOVES).take_while(|&moves| port_cost(side, moves) <= PORT_BUDGET).count()
}

/// The solver, the two ports, and any engines added to them.
pub struct Oracle {
    solver: Solver,
    /// The solver is the first.
    engines: Vec<Box<dyn MovingEngine>>,
    fault: Option<Fault>,
}

/// What the oracle found for one case. It prints as the full report.
#[derive(Clone, Debug)]
pub struct Verdict {
    pub(crate) case: Case,
    pub(crate) fault: Option<Fault>,
    pub(crate) compared_moves: usize,
    pub(crate) answers: Vec<(String, i32)>,
    pub(crate) finding: Option<Finding>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Finding {
    /// The engines part at the last move of `line`, which was made on `before`.
    Boards {
        line: Vec<Direction>,
        before: Vec<i32>,
        after: Vec<(String, Vec<i32>)>,
    },
    /// All engines agree on a board that no move can give.
    Law {
        line: Vec<Direction>,
        law: &'static str,
        before: Vec<i32>,
        after: Vec<i32>,
    },
    /// The solver's line is too long, or ends on another tile than it claims.
    Line {
        line: Vec<Direction>,
        claimed: u32,
        reached: u32,
    },
    Answers,
}

impl Verdict {
    /// Whether every check passed.
    pub fn agrees(&self) -> bool {
        self.finding.is_none()
    }

    /// The case that was checked.
    pub fn case(&self) -> &Case {
        &self.case
    }

    /// The move count at which answers were compared. It is under the case's own count where the
    /// ports cannot afford that, and drivers say how often that happened.
    pub fn compared_moves(&self) -> usize {
        self.compared_moves
    }

    /// Each engine's name and its answer at [`Verdict::compared_moves`].
    pub fn answers(&self) -> impl Iterator<Item = (&str, i32)> {
        self.answers.iter().map(|(name, answer)| (name.as_str(), *answer))
    }
}

impl Default for Oracle {
    fn default() -> Self {
        Self::new()
    }
}

impl Oracle {
    /// The solver and the two ports.
    pub fn new() -> Self {
        Self::on(Solver::fastest())
    }

    /// The solver on one set of vector instructions, and the two ports.
    pub fn on(solver: Solver) -> Self {
        let engines: Vec<Box<dyn MovingEngine>> =
            vec![Box::new(solver), Box::new(DirTable), Box::new(CompactMerge)];
        Self { solver, engines, fault: None }
    }

    /// Adds an engine.
    #[must_use]
    pub fn with_engine(mut self, engine: impl MovingEngine + 'static) -> Self {
        self.engines.push(Box::new(engine));
        self
    }

    /// Adds a faulty engine, and names it in the command that ends each report.
    #[must_use]
    pub fn with_fault(mut self, fault: Fault) -> Self {
        self.fault = Some(fault);
        self.with_engine(fault)
    }

    /// Runs every check on a case.
    ///
    /// # Errors
    /// If an engine could not be run. A disagreement is a [`Verdict`], not an error.
    pub fn check(&self, case: &Case) -> io::Result<Verdict> {
        let compared = case.capped(affordable_moves(case.board().side()));
        let mut answers = Vec::with_capacity(self.engines.len());
        for engine in &self.engines {
            answers.push((engine.name(), engine.answer(&compared)?));
        }

        let first_move = |&direction| self.check_move(case.board(), &[], direction).transpose();
        let mut finding = Direction::ALL.iter().find_map(first_move).transpose()?;
        if finding.is_none() {
            let solution = case.solve_on(self.solver);
            finding = self.check_line(case, solution.moves(), solution.tile())?;
        }
        if finding.is_none() && differ(&answers) {
            finding = Some(Finding::Answers);
        }
        let (case, compared_moves) = (case.clone(), compared.moves());
        Ok(Verdict { case, fault: self.fault, compared_moves, answers, finding })
    }

    /// The answer that most engines give at the case's full move count, whatever that costs the
    /// ports, or `None` if no answer has a majority. A planted fault has no vote.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn majority_answer(case: &Case) -> io::Result<Option<i32>> {
        let answers = Self::new().engines.into_iter().map(|engine| engine.answer(case));
        Ok(majority(&answers.collect::<io::Result<Vec<_>>>()?).copied())
    }

    fn check_line(
        &self,
        case: &Case,
        line: &[Direction],
        claimed: u32,
    ) -> io::Result<Option<Finding>> {
        // Each step is checked to be every engine's board, so this replays the line on them all.
        let mut board = case.board().clone();
        for (step, &direction) in line.iter().enumerate() {
            if let Some(finding) = self.check_move(&board, &line[..step], direction)? {
                return Ok(Some(finding));
            }
            board = self.solver.slide(&board, direction);
        }
        let reached = board.max_tile();
        let wrong = reached != claimed || line.len() > case.moves();
        Ok(wrong.then(|| Finding::Line { line: line.to_vec(), claimed, reached }))
    }

    /// Checks one move on `board`, which the moves in `earlier` led to.
    pub(crate) fn check_move(
        &self,
        board: &Board,
        earlier: &[Direction],
        direction: Direction,
    ) -> io::Result<Option<Finding>> {
        let mut moved = Vec::with_capacity(self.engines.len());
        for engine in &self.engines {
            moved.push((engine, engine.slide(board, direction)?));
        }
        let before = plain_cells(board);
        let line = || [earlier, &[direction]].concat();
        if differ(&moved) {
            let after = moved.into_iter().map(|(engine, cells)| (engine.name(), cells)).collect();
            return Ok(Some(Finding::Boards { line: line(), before, after }));
        }
        let (_, after) = moved.swap_remove(0);
        let law = broken_law(board.side(), &before, direction, &after);
        Ok(law.map(|law| Finding::Law { line: line(), law, before, after }))
    }
}

fn differ<Name, T: PartialEq>(results: &[(Name, T)]) -> bool {
    results.iter().any(|(_, result)| *result != results[0].1)
}

/// The value that more than half of the values equal.
pub(crate) fn majority<T: PartialEq>(values: &[T]) -> Option<&T> {
    values
        .iter()
        .find(|&value| 2 * values.iter().filter(|&other| other == value).count() > values.len())
}

fn broken_law(
    side: usize,
    before: &[i32],
    direction: Direction,
    after: &[i32],
) -> Option<&'static str> {
    let sum = |cells: &[i32]| cells.iter().copied().map(i64::from).sum::<i64>();
    let is_cell = |&cell: &i32| cell == 0 || (cell > 1 && cell.count_ones() == 1);
    let is_packed = |line| {
        let cells = line_cells(side, direction, line).map(|cell| after[cell]);
        cells.skip_while(|&cell| cell != 0).all(|cell| cell == 0)
    };
    if sum(before) != sum(after) {
        Some("a move keeps the sum")
    } else if !after.iter().all(is_cell) {
        Some("every tile is a power of two")
    } else if !(0..side).all(is_packed) {
        Some("no gap lies between a tile and the wall")
    } else {
        None
    }
}
