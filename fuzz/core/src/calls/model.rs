//! What each call must give. A result depends on the call's arguments alone.
//!
//! The limits are spelled out here, and not taken from the solver, since they are under test too.

use std::collections::BTreeMap;

use diff2048_solver::{Board, Error, Solution, Solver};

use crate::case::Case;
use crate::engine::{CompactMerge, DirTable, Engine, SHALLOW, port_cost};
use crate::finding::Finding;
use crate::grid::Grid;
use crate::laws::{self, Claim};

/// The ports check every answer that costs them no more than this, which is about one search.
const CHEAP_FOR_THE_PORTS: usize = port_cost(4, 2);
const MOST_REMEMBERED: usize = 4096;

/// `Board::new`, plainly.
pub(super) fn built(side: usize, cells: &[u32]) -> Result<Grid, Error> {
    if !(1..=20).contains(&side) {
        return Err(Error::Side(side));
    }
    if cells.len() != side * side {
        return Err(Error::CellCount { expected: side * side, found: cells.len() });
    }
    let rank = |&cell: &u32| match cell {
        0 => Ok(0),
        2..=1_048_576 if cell.is_power_of_two() => Ok(cell.ilog2() as u8),
        _ => Err(Error::Tile(cell)),
    };
    Ok(Grid { side, ranks: cells.iter().map(rank).collect::<Result<_, _>>()? })
}

/// The solver's parser, a character at a time.
pub(super) fn parsed(text: &str) -> Result<Grid, Error> {
    let (mut numbers, mut word) = (Vec::new(), String::new());
    for character in text.chars().chain([' ']) {
        if !character.is_whitespace() {
            word.push(character);
        } else if !word.is_empty() {
            numbers.push(number(&word).ok_or_else(|| Error::NotANumber(word.clone()))?);
            word.clear();
        }
    }
    let (&side, cells) = numbers.split_first().ok_or(Error::NoBoard)?;
    built(side as usize, cells)
}

fn number(word: &str) -> Option<u32> {
    let digits = Some(word.strip_prefix('+').unwrap_or(word)).filter(|rest| !rest.is_empty())?;
    digits
        .chars()
        .try_fold(0, |sum: u32, digit| sum.checked_mul(10)?.checked_add(digit.to_digit(10)?))
}

/// What `Display` and `Debug` print.
pub(super) fn printed(grid: &Grid) -> [String; 2] {
    let cells: Vec<String> = grid.cells().iter().map(i64::to_string).collect();
    let rows: Vec<String> = cells.chunks(grid.side).map(|row| row.join(" ")).collect();
    [format!("{}\n{}\n", grid.side, rows.join("\n")), rows.join(" / ")]
}

/// Each rank in turn gets the one before it and 1 added, modulo `ranks`. The last is before the first.
pub(super) fn scrambled(mut grid: Grid, ranks: usize) -> Grid {
    let mut before = grid.ranks[grid.ranks.len() - 1];
    for rank in &mut grid.ranks {
        *rank = (*rank + before + 1) % ranks as u8;
        before = *rank;
    }
    grid
}

pub(super) fn allowed(moves: usize) -> Result<usize, Error> {
    if moves <= 10 { Ok(moves) } else { Err(Error::Moves(moves)) }
}

/// The results of searches. Each is the fastest solver's, asked alone about a new copy of the board.
/// The `differential` target vouches for those. They are remembered only to save time.
#[derive(Clone, Default)]
pub(super) struct Searches {
    solutions: Remembered<Solution>,
    shortest: Remembered<(Solution, u32)>,
}

type Remembered<T> = BTreeMap<(Vec<u8>, usize), T>;

impl Searches {
    pub(super) fn solution(&mut self, board: &Board, moves: usize) -> Result<Solution, Finding> {
        recall(&mut self.solutions, board, moves, |case| case.solve_on(Solver::fastest()))
    }

    pub(super) fn shortest(
        &mut self,
        board: &Board,
        moves: usize,
    ) -> Result<(Solution, u32), Finding> {
        recall(&mut self.shortest, board, moves, |case| {
            let found = Solver::fastest().shortest(case.board(), moves);
            found.expect("the move count is in range")
        })
    }
}

fn recall<T: Clone>(
    remembered: &mut Remembered<T>,
    board: &Board,
    moves: usize,
    ask: impl Fn(&Case) -> T,
) -> Result<T, Finding> {
    let grid = Grid::of(board);
    let question = (grid.ranks.clone(), moves);
    if let Some(result) = remembered.get(&question) {
        return Ok(result.clone());
    }
    if remembered.len() == MOST_REMEMBERED {
        remembered.clear();
    }
    let result = ask(&vouched_for(board, &grid, moves)?);
    Ok(remembered.entry(question).or_insert(result).clone())
}

/// The question as a case. Moves can make a tile that no case of `differential` starts with, so such
/// a board is held to the laws here.
fn vouched_for(board: &Board, grid: &Grid, moves: usize) -> Result<Case, Finding> {
    let solver = Solver::fastest();
    let engines: [&dyn Engine; 3] = [&solver, &DirTable, &CompactMerge];
    if let Some(case) = grid.try_case(moves) {
        if port_cost(grid.side, moves) <= CHEAP_FOR_THE_PORTS {
            laws::same_answer(&case, &engines)?;
        }
        return Ok(case);
    }
    let case = Case::with_any_tiles(board.clone(), moves);
    let claim = Claim::of(solver, &case);
    laws::winning_moves_make_the_tile(&claim, &engines)?;
    laws::same_answer(&case.capped(SHALLOW), &engines)?;
    laws::answer_stays_or_doubles(&claim)?;
    laws::answer_follows_from_one_move_fewer(&claim)?;
    Ok(case)
}
