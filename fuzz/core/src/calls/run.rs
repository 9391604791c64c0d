//! Makes a program's calls, and [checks](super::check) each result against the [model].
//!
//! Every public function of the solver is called by its full name in those two files. A test looks for each.

use std::iter::repeat_n;
use std::panic::resume_unwind;
use std::str::FromStr;
use std::sync::{Arc, Barrier};
use std::thread;

use diff2048_solver::{Board, Solution, Solver};

use super::check::Check;
use super::model::{self, Searches};
use super::{Call, INSTRUCTION_SETS, MOST_COUNT, Program, Step};
use crate::finding::Finding;
use crate::grid::{Grid, tile_of};
use crate::laws::Heartbeat;

/// Beyond so many kept boards, each is only solved alone. The model's other checks would take too long.
const MOST_VOUCHED_FOR: usize = 128;

/// **Every call gives what the model gives**, on any instruction set, after any other calls, and on
/// any thread.
pub fn run(program: &Program) -> Result<(), Finding> {
    run_timed(program, &|_| ())
}

pub fn run_timed(program: &Program, heartbeat: Heartbeat) -> Result<(), Finding> {
    let (board, searches) = (Grid::empty(1).board().into(), Searches::default());
    let mut caller = Caller {
        chosen: None,
        board,
        kept: Vec::new(),
        offset: 0,
        last_solution: None,
        searches,
        heartbeat,
    };
    program.steps.iter().try_for_each(|step| caller.step(step))
}

#[derive(Clone)]
struct Caller<'a> {
    /// With none, calls take the shortcuts that choose an instruction set themselves.
    chosen: Option<Solver>,
    board: Arc<Board>,
    kept: Vec<(usize, Arc<Board>)>,
    offset: usize,
    last_solution: Option<Solution>,
    searches: Searches,
    heartbeat: Heartbeat<'a>,
}

impl Caller<'_> {
    fn step(&mut self, step: &Step) -> Result<(), Finding> {
        let start = Barrier::new(step.threads);
        let repeat = |caller: &mut Self| {
            start.wait();
            repeat_n(&step.calls, step.times).flatten().try_for_each(|call| caller.call(call))
        };
        thread::scope(|scope| {
            let spawn = |mut other: Self| scope.spawn(move || repeat(&mut other));
            let others: Vec<_> = (1..step.threads).map(|_| spawn(self.clone())).collect();
            let own = repeat(self);
            let others = others.into_iter().map(|other| other.join());
            others.map(|it| it.unwrap_or_else(|panic| resume_unwind(panic))).fold(own, Result::and)
        })
    }

    fn call(&mut self, call: &Call) -> Result<(), Finding> {
        (self.heartbeat)("making a program's calls");
        let (board, solver) =
            (&*Arc::clone(&self.board), self.chosen.unwrap_or_else(Solver::fastest));
        let check = Check { call, board, solver };
        match *call {
            Call::Instructions(name) => self.chosen = choose(INSTRUCTION_SETS[name], &check)?,
            Call::Board(ref grid) => {
                self.build(grid.side, grid.ranks.iter().copied().map(tile_of), &check)?
            }
            Call::Scramble(ranks) => {
                let Grid { side, ranks } = model::scrambled(Grid::of(board), ranks);
                self.build(side, ranks.into_iter().map(tile_of), &check)?;
            }
            Call::New { side, ref cells } => {
                self.build(
                    side,
                    cells.iter().flat_map(|&(count, cell)| repeat_n(cell, count)),
                    &check,
                )?;
            }
            Call::Parse(ref text) => {
                // Digits stand on both sides, which code that reads past an end would take in.
                let pieces = text.iter().map(|(count, piece)| piece.repeat(*count));
                let padded = format!("{}{}7", "7".repeat(self.offset), pieces.collect::<String>());
                let text = &padded[self.offset..padded.len() - 1];
                self.take(check.built(Board::from_str(text), model::parsed(text))?);
            }
            Call::Slide(direction) => {
                let after = match self.chosen {
                    Some(solver) => Solver::slide(solver, board, direction),
                    None => Board::slide(board, direction),
                };
                check.slid(direction, &after)?;
                self.take(Some(after));
            }
            Call::Solve(moves) => {
                let got = match self.chosen {
                    Some(solver) => Solver::solve(solver, board, moves),
                    None => diff2048_solver::solve(board, moves),
                };
                if let Some(got) = check.taken(got, model::allowed(moves))? {
                    check.solution(
                        &got,
                        &self.searches.solution(board, moves)?,
                        &mut self.last_solution,
                    )?;
                }
            }
            Call::Shortest(moves) => {
                let got = Solver::shortest(solver, board, moves);
                if let Some((got, count)) = check.taken(got, model::allowed(moves))? {
                    let (right, right_count) = self.searches.shortest(board, moves)?;
                    check.solution(&got, &right, &mut self.last_solution)?;
                    check.that("the count", count, right_count)?;
                }
            }
            // No call asks for more boards than this, so more would only take memory.
            Call::Keep(count) if count == 0 || self.kept.len() == MOST_COUNT => {}
            Call::Keep(count) => self.kept.push((count, Arc::clone(&self.board))),
            Call::Together { count, moves } => self.together(count, moves, &check)?,
            Call::Print => check.printed()?,
            Call::Compare => {
                Grid::of(board)
                    .try_board()
                    .iter()
                    .try_for_each(|rebuilt| check.compared(rebuilt))?;
                if let Some((_, kept)) = self.kept.last() {
                    check.compared(kept)?;
                    // The program goes on from a copy, which must keep nothing of what it overwrote.
                    let mut copy = Board::clone(kept);
                    copy.clone_from(board);
                    check.compared(&copy)?;
                    check.holds(&copy, &Grid::of(board))?;
                    self.take(Some(copy));
                }
            }
            Call::Cells { skip, stride } => check.walked(skip, stride)?,
            Call::Offset(offset) => self.offset = offset,
        }
        Ok(())
    }

    fn build(
        &mut self,
        side: usize,
        cells: impl Iterator<Item = u32>,
        check: &Check,
    ) -> Result<(), Finding> {
        let padded: Vec<u32> = repeat_n(2, self.offset).chain(cells).collect();
        let cells = &padded[self.offset..];
        self.take(check.built(Board::new(side, cells), model::built(side, cells))?);
        Ok(())
    }

    /// After a refusal the board stays as it was.
    fn take(&mut self, board: Option<Board>) {
        self.board = board.map_or_else(|| Arc::clone(&self.board), Arc::new);
    }

    fn together(&mut self, count: usize, moves: usize, check: &Check) -> Result<(), Finding> {
        let only_the_board = [(1, Arc::clone(&self.board))];
        let kept = if self.kept.is_empty() { &only_the_board[..] } else { &self.kept };
        let each =
            kept.iter().enumerate().flat_map(|(place, &(copies, _))| repeat_n(place, copies));
        let places: Vec<usize> = each.cycle().take(count).collect();
        let padded =
            repeat_n(&self.board, self.offset).chain(places.iter().map(|&place| &kept[place].1));
        let padded: Vec<Board> = padded.map(|board| Board::clone(board)).collect();
        let boards = &padded[self.offset..];

        let got = Solver::largest_tiles(check.solver, boards, moves);
        let Some(got) = check.taken(got, model::allowed(moves))? else { return Ok(()) };
        check.that("the number of answers", got.len(), count)?;
        let mut alone = Vec::new();
        for (number, (&place, got)) in places.iter().zip(got).enumerate() {
            let board = &boards[number];
            if place == alone.len() {
                (self.heartbeat)("solving");
                let plain =
                    (place >= MOST_VOUCHED_FOR).then(|| Solver::fastest().solve(board, moves).ok());
                let solution =
                    plain.flatten().map_or_else(|| self.searches.solution(board, moves), Ok)?;
                alone.push(solution.tile());
            }
            if got != alone[place] {
                let which = format!("the answer for board {}", number + 1);
                return Check { board, ..*check }.that(&which, got, alone[place]);
            }
        }
        Ok(())
    }
}

/// The fastest instruction set stands in for one that this machine lacks.
fn choose(name: &str, check: &Check) -> Result<Option<Solver>, Finding> {
    let (solvers, fastest) = (Solver::available(), Solver::fastest());
    let names: Vec<String> = solvers.iter().map(Solver::to_string).collect();
    let is_listed = |known: &&str| *known == "scalar" || names.iter().any(|name| name == known);
    let in_order = INSTRUCTION_SETS.into_iter().filter(is_listed).map(String::from).collect();
    check.that("the list of instruction sets", &names, &in_order)?;
    check.that("the fastest instruction set", Some(&fastest.to_string()), names.last())?;
    solvers.iter().try_for_each(|solver| check.padded(solver, &solver.to_string()))?;
    let named = names.iter().position(|other| other == name).map(|place| solvers[place]);
    Ok((name != "default").then(|| named.unwrap_or(fastest)))
}
