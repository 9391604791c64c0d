//! Makes a program's calls, and holds each result to the [model](super::model).
//!
//! Every public function of the solver is called here by its full name. A test looks for each one.

use std::fmt::Debug;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::iter::repeat_n;
use std::panic::resume_unwind;
use std::str::FromStr;
use std::sync::{Arc, Barrier};
use std::thread;

use diff2048_solver::{Board, Direction, Error, Solution, Solver};

use super::model::{self, Searches};
use super::{Call, DIRECTIONS, INSTRUCTION_SETS, MOST_COUNT, Program, Step};
use crate::engine::{CompactMerge, DirTable, Engine, plain_cells};
use crate::finding::Finding;
use crate::grid::{Grid, tile_of};
use crate::laws::{Heartbeat, Line};
use crate::panel::Panel;
use crate::words::cut_to;

/// A call or a result is shown up to this many characters.
const SHOWN: usize = 120;

/// **Every call gives what the model gives**, on any instruction set, after any other calls, and on
/// any thread.
pub fn run(program: &Program) -> Result<(), Finding> {
    run_timed(program, &|_| ())
}

pub fn run_timed(program: &Program, heartbeat: Heartbeat) -> Result<(), Finding> {
    let (board, searches) = (Grid::empty(1).board().into(), Searches::default());
    let mut caller = Caller { chosen: None, board, kept: Vec::new(), searches, heartbeat };
    program.steps.iter().try_for_each(|step| caller.step(step))
}

#[derive(Clone)]
struct Caller<'a> {
    /// With none, calls take the shortcuts that choose an instruction set themselves.
    chosen: Option<Solver>,
    board: Arc<Board>,
    kept: Vec<(usize, Arc<Board>)>,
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
                let cells: Vec<u32> = grid.ranks.iter().copied().map(tile_of).collect();
                self.take(check.built(Board::new(grid.side, &cells), Ok(grid.clone()))?);
            }
            Call::New { side, ref cells } => {
                let cells: Vec<u32> =
                    cells.iter().flat_map(|&(n, cell)| repeat_n(cell, n)).collect();
                self.take(check.built(Board::new(side, &cells), model::built(side, &cells))?);
            }
            Call::Parse(ref text) => {
                let text: String = text.iter().map(|(count, piece)| piece.repeat(*count)).collect();
                self.take(check.built(Board::from_str(&text), model::parsed(&text))?);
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
                    check.same(line_of(&got), self.searches.solution(board, moves)?)?;
                }
            }
            Call::Shortest(moves) => {
                let got = Solver::shortest(solver, board, moves);
                if let Some((got, count)) = check.taken(got, model::allowed(moves))? {
                    check.same((line_of(&got), count), self.searches.shortest(board, moves)?)?;
                }
            }
            // No call asks for more boards than this, so more would only take memory.
            Call::Keep(count) if count == 0 || self.kept.len() == MOST_COUNT => {}
            Call::Keep(count) => self.kept.push((count, Arc::clone(&self.board))),
            Call::Together { count, moves } => self.together(count, moves, &check)?,
            Call::Print => {
                let [text, one_line] = model::printed(&Grid::of(board));
                check
                    .same([&Board::to_string(board), &format!("{board:?}")], [&text, &one_line])?;
                check.built(Board::from_str(&text), model::parsed(&text))?;
            }
            Call::Compare => {
                let rebuilt = Grid::of(board).try_board();
                let others = rebuilt.iter().chain(self.kept.last().map(|(_, kept)| &**kept));
                others.into_iter().try_for_each(|other| check.compared(other))?;
            }
        }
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
        let boards: Vec<Board> = places.iter().map(|&place| Board::clone(&kept[place].1)).collect();

        let got = Solver::largest_tiles(check.solver, &boards, moves);
        let Some(got) = check.taken(got, model::allowed(moves))? else { return Ok(()) };
        check.that("the number of answers", got.len(), count)?;
        let mut alone = Vec::new();
        for (number, (&place, got)) in places.iter().zip(got).enumerate() {
            let board = &boards[number];
            if place == alone.len() {
                (self.heartbeat)("solving");
                alone.push(self.searches.solution(board, moves)?.tile);
            }
            if got != alone[place] {
                let which = format!("the answer for board {}", number + 1);
                return Check { board, ..*check }.that(&which, got, alone[place]);
            }
        }
        Ok(())
    }
}

fn line_of(solution: &Solution) -> Line {
    Line { tile: Solution::tile(solution), moves: Solution::moves(solution).to_vec() }
}

/// The fastest instruction set stands in for one that this machine lacks.
fn choose(name: &str, check: &Check) -> Result<Option<Solver>, Finding> {
    let (solvers, fastest) = (Solver::available(), Solver::fastest());
    let names: Vec<String> = solvers.iter().map(Solver::to_string).collect();
    let is_listed = |known: &&str| *known == "scalar" || names.iter().any(|name| name == known);
    let in_order = INSTRUCTION_SETS.into_iter().filter(is_listed).map(String::from).collect();
    check.that("the list of instruction sets", &names, &in_order)?;
    check.that("the fastest instruction set", Some(&fastest.to_string()), names.last())?;
    let named = names.iter().position(|other| other == name).map(|place| solvers[place]);
    Ok((name != "default").then(|| named.unwrap_or(fastest)))
}

/// One call, and the board that it was made on.
struct Check<'a> {
    call: &'a Call,
    board: &'a Board,
    solver: Solver,
}

impl Check<'_> {
    fn same<T: Debug + PartialEq>(&self, got: T, right: T) -> Result<(), Finding> {
        self.that("the result", got, right)
    }

    fn that<T: Debug + PartialEq>(&self, what: &str, got: T, right: T) -> Result<(), Finding> {
        if got == right {
            return Ok(());
        }
        let [call, got, right] = [self.call.to_string(), format!("{got:?}"), format!("{right:?}")]
            .map(|text| cut_to(SHOWN, &text));
        let (name, solver) = (call.split(' ').next().unwrap_or_default(), self.solver);
        let summary = format!("in `{call}` on {solver}, {what} is {got}, but should be {right}");
        let finding = Finding::new(format!("the solver is wrong in `{name}`"), summary);
        Err(finding.showing([Panel::of("the board", self.board)]))
    }

    /// The solver refuses just what the model does, for the same cause, and its message names that.
    fn taken<T, U>(
        &self,
        got: Result<T, Error>,
        right: Result<U, Error>,
    ) -> Result<Option<T>, Finding> {
        self.that("the refusal", got.as_ref().err(), right.as_ref().err())?;
        let Err(error) = got else { return Ok(got.ok()) };
        let cause = match &error {
            Error::Side(number) | Error::Moves(number) => format!(" is {number}, "),
            Error::Tile(cell) => format!("{cell} is not a tile"),
            Error::CellCount { expected, found } => format!("{expected} cells, but has {found}"),
            Error::NotANumber(word) => format!("{word:?}"),
            _ => "no board".into(),
        };
        let message = Error::to_string(&error);
        let naming = if message.contains(&cause) { &message } else { &format!("... {cause} ...") };
        self.that("the message", &message, naming).map(|()| None)
    }

    fn built(
        &self,
        got: Result<Board, Error>,
        right: Result<Grid, Error>,
    ) -> Result<Option<Board>, Finding> {
        let got = self.taken(got, right.clone())?;
        got.iter().zip(right).try_for_each(|(board, grid)| self.holds(board, &grid))?;
        Ok(got)
    }

    fn holds(&self, board: &Board, grid: &Grid) -> Result<(), Finding> {
        self.that("N", Board::side(board), grid.side)?;
        self.that("the board", Board::cells(board).map(i64::from).collect(), grid.cells())?;
        self.that("the largest tile", Board::max_tile(board), tile_of(grid.max_rank()))
    }

    fn slid(&self, direction: Direction, after: &Board) -> Result<(), Finding> {
        let named = Direction::ALL.map(|way| (way, Direction::to_string(&way)));
        self.that(
            "the list of directions",
            named,
            DIRECTIONS.map(|(way, name)| (way, name.into())),
        )?;
        for port in [&DirTable as &dyn Engine, &CompactMerge] {
            let right = port.slide(self.board, direction).unwrap_or_default();
            self.that("the board", plain_cells(after), right)?;
        }
        self.holds(after, &Grid::of(after))
    }

    /// A board is its cells, and keeps no trace of how it was made.
    fn compared(&self, other: &Board) -> Result<(), Finding> {
        let hash = |board| BuildHasherDefault::<DefaultHasher>::default().hash_one(board);
        let is_same = Grid::of(self.board) == Grid::of(other);
        self.that("`==`", self.board == other, is_same)?;
        self.that(
            "whether the hashes are equal",
            !is_same || hash(self.board) == hash(other),
            true,
        )?;
        let mut copy = other.clone();
        copy.clone_from(self.board);
        self.that("a copy", (&copy, hash(&copy)), (self.board, hash(self.board)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each comparison is given a result that is wrong.
    #[test]
    fn each_check_can_fail() {
        let [board, other]: [Board; 2] =
            ["2 2 2 0 0", "2 0 4 0 0"].map(|text| text.parse().unwrap());
        let check = Check { call: &Call::Solve(11), board: &board, solver: Solver::available()[0] };
        let taken = check.taken(Ok(()), model::allowed(11)).unwrap_err();
        assert_eq!(
            taken.summary,
            "in `solve 11` on scalar, the refusal is None, but should be Some(Moves(11))"
        );
        assert_eq!(taken.kind, "the solver is wrong in `solve`");
        assert!(check.taken::<(), _>(Err(Error::Moves(10)), model::allowed(10)).is_err());
        assert!(check.built(Ok(other.clone()), Ok(Grid::of(&board))).is_err());
        assert_eq!(check.slid(Direction::Right, &other), Ok(()));
        assert!(check.slid(Direction::Left, &other).is_err());
    }
}
