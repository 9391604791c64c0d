//! The fuzzer's mutator: a fresh case, or a small edit that keeps a board's shape.

use crate::grid::Grid;
use diff2048_solver::Direction;
use rand::prelude::*;

use super::dice::Dice;
use super::{vary, wide};
use crate::case::Case;
use crate::limits::Limits;

/// A case near `case`, or a new one, from the whole range that the solver takes.
pub fn mutate(case: &Case, seed: u64) -> Case {
    let (grid, moves) = mutate_within(Grid::of(case.board()), case.moves(), Limits::new(), seed);
    grid.case(moves)
}

/// The side and the move count are drawn first, as for a fresh case, and the old board is edited
/// only if it is about that size. So a corpus full of costly boards does not slow the run.
pub fn mutate_within(grid: Grid, moves: usize, limits: Limits, seed: u64) -> (Grid, usize) {
    let dice = &mut Dice::seed_from_u64(seed);
    let ((side, drawn_moves), top) = (wide::shape(limits, dice), crate::limits::top_rank(limits));
    if 3 * side.abs_diff(grid.side) <= side && dice.random_ratio(3, 4) {
        let grid = edited(grid, top, dice);
        let moves = if moves.abs_diff(drawn_moves) <= 1 { moves } else { drawn_moves };
        let fits = limits.side_range().contains(&grid.side) && limits.move_range().contains(&moves);
        if fits && grid.max_rank() <= top {
            return (grid, moves);
        }
    }
    (wide::board(side, drawn_moves, top, dice).1, drawn_moves)
}

fn edited(mut grid: Grid, top: u8, dice: &mut Dice) -> Grid {
    let side = grid.side;
    let [row, column] = [(); 2].map(|()| dice.random_range(0..side));
    match dice.random_range(0..10) {
        0 => grid.oriented(dice.random_range(1..8)),
        1 => vary::rescaled(&grid, top, dice),
        2 => grid.slide(Direction::ALL[dice.random_range(0..4)]),
        3 => grid.without(row, column),
        4 => vary::spread(&grid, side + 1, dice),
        _ => {
            vary::change_a_cell(&mut grid, top, dice);
            grid
        }
    }
}
