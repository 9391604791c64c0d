//! What the laws ask of an engine, and the three that must agree.

use std::io;

use diff2048_reference::{compact_merge, dir_table};
use diff2048_solver::{Board, Direction, MAX_MOVES, MAX_SIDE, Solver};

use crate::case::Case;
use crate::finding::Results;

/// Results are plain numbers, since a wrong engine may make any. `None` means that the question is
/// outside what the engine takes, which the solver and the ports never say.
pub trait Engine {
    fn name(&self) -> String;

    /// The largest tile for the case.
    fn answer(&self, case: &Case) -> Option<i32>;

    /// The cells after one move, row by row.
    fn slide(&self, board: &Board, direction: Direction) -> Option<Vec<i32>>;
}

impl Engine for Solver {
    fn name(&self) -> String {
        "solver".into()
    }

    fn answer(&self, case: &Case) -> Option<i32> {
        Some(case.solve_on(*self).tile().cast_signed())
    }

    fn slide(&self, board: &Board, direction: Direction) -> Option<Vec<i32>> {
        Some(plain_cells(&Solver::slide(*self, board, direction)))
    }
}

/// The port of the Java post.
pub struct DirTable;

impl DirTable {
    fn game(board: &Board) -> dir_table::Game {
        dir_table::Game::new(board.side(), &plain_cells(board)).expect("a port takes any board")
    }
}

impl Engine for DirTable {
    fn name(&self) -> String {
        "dir_table".into()
    }

    fn answer(&self, case: &Case) -> Option<i32> {
        Some(Self::game(case.board()).largest_tile(case.moves()))
    }

    fn slide(&self, board: &Board, direction: Direction) -> Option<Vec<i32>> {
        let mut game = Self::game(board);
        game.round(match direction {
            Direction::Up => dir_table::Direction::Up,
            Direction::Down => dir_table::Direction::Down,
            Direction::Left => dir_table::Direction::Left,
            Direction::Right => dir_table::Direction::Right,
        });
        Some(joined(board.side(), game.rows()))
    }
}

/// The port of the C++ post.
pub struct CompactMerge;

impl CompactMerge {
    fn game(board: &Board) -> compact_merge::Game {
        compact_merge::Game::new(board.side(), &plain_cells(board)).expect("a port takes any board")
    }
}

impl Engine for CompactMerge {
    fn name(&self) -> String {
        "compact_merge".into()
    }

    fn answer(&self, case: &Case) -> Option<i32> {
        Some(Self::game(case.board()).largest_tile(case.moves()))
    }

    fn slide(&self, board: &Board, direction: Direction) -> Option<Vec<i32>> {
        let mut game = Self::game(board);
        match direction {
            Direction::Up => game.move_up(),
            Direction::Down => game.move_down(),
            Direction::Left => game.move_left(),
            Direction::Right => game.move_right(),
        }
        Some(joined(board.side(), game.rows()))
    }
}

/// The cells that a port may move for one case: as many as five moves on the largest board.
pub const PORT_BUDGET: usize = port_cost(MAX_SIDE, Case::DEFAULT_MOVES);

/// Saving and restoring a board costs a port about as much as moving 4×4 cells.
pub const fn port_cost(side: usize, moves: usize) -> usize {
    4_usize.pow(moves as u32) * (side * side + 16)
}

/// The deepest move count that the ports can afford on a board. It is never under five.
pub fn affordable_moves(side: usize) -> usize {
    (1..=MAX_MOVES).take_while(|&moves| port_cost(side, moves) <= PORT_BUDGET).count()
}

/// How deep the ports go on a case of more than five moves. Five would cost sixteen times as much, and
/// show nothing that the five-move cases do not.
pub(crate) const SHALLOW: usize = 3;

/// The case at a move count that the ports can answer many times a second: its own, up to five.
pub fn within_reach_of_the_ports(case: &Case) -> Case {
    case.with_moves(if case.moves() > Case::DEFAULT_MOVES { SHALLOW } else { case.moves() })
}

/// The answer of each engine that takes the case.
pub fn answers_of(case: &Case, engines: &[&dyn Engine]) -> Results<i32> {
    engines.iter().filter_map(|engine| Some((engine.name(), engine.answer(case)?))).collect()
}

/// Tiles only ever sum, so every one fits an `i32`.
pub(crate) fn plain_cells(board: &Board) -> Vec<i32> {
    board.cells().map(u32::cast_signed).collect()
}

fn joined<'a>(side: usize, rows: impl Iterator<Item = &'a [i32]>) -> Vec<i32> {
    let mut cells = Vec::with_capacity(side * side);
    rows.for_each(|row| cells.extend_from_slice(row));
    cells
}

/// The answer that at least two of the three engines give. `ask` gets 0 for the solver, and 1 and 2 for
/// the ports. It has `None` for one that gives no answer.
pub fn majority_answer(ask: impl Fn(usize) -> io::Result<Option<i32>>) -> io::Result<Option<i32>> {
    let ports = [ask(1)?, ask(2)?];
    // The solver only breaks a tie, so that saving a hang does not wait for it once more.
    if ports[0].is_some() && ports[0] == ports[1] {
        return Ok(ports[0]);
    }
    Ok(ask(0)?.filter(|&answer| ports.contains(&Some(answer))))
}
