//! The fuzzer's mutator: a fresh case from the generators, or a small edit that keeps a board's shape.

use diff2048_solver::{Direction, MAX_TILE};
use rand::prelude::*;

use super::schedule::{self, ROUND_LENGTH};
use super::{Dice, Generator, mixed_moves, rescaled};
use crate::Case;
use crate::grid::Grid;

/// Under the fuzzer's instrumentation a case costs about its cell count, so most stay this small.
const CHEAP_SIDE: usize = 5;

/// A case near `case`, or a new one. Unlike a [`Generator`], it also leaves the judge's limits.
pub fn mutate(case: &Case, seed: u64) -> Case {
    let dice = &mut Dice::seed_from_u64(seed);
    let side = case.board().side();
    if dice.random_ratio(1, 4) || !affordable(side, dice) {
        return fresh(dice);
    }
    let moves = match case.moves() {
        moves if moves <= Case::DEFAULT_MOVES && dice.random_ratio(4, 5) => moves,
        _ => mixed_moves(dice),
    };
    edited(case, dice).try_case(moves).unwrap_or_else(|| fresh(dice))
}

fn affordable(side: usize, dice: &mut Dice) -> bool {
    side <= CHEAP_SIDE || dice.random_ratio(CHEAP_SIDE.pow(2) as u32, side.pow(2) as u32 * 2)
}

fn fresh(dice: &mut Dice) -> Case {
    loop {
        let index = dice.random_range(0..ROUND_LENGTH);
        if affordable(*schedule::slot(index).1.start(), dice) {
            return Generator::new(dice.random()).draw(index).case;
        }
    }
}

fn edited(case: &Case, dice: &mut Dice) -> Grid {
    let mut grid = Grid::of(case.board());
    let side = grid.side;
    let [cell, other] = [(); 2].map(|()| dice.random_range(0..side * side));
    let (row, column) = (cell / side, cell % side);
    let top = MAX_TILE.ilog2() as u8;
    match dice.random_range(0..10) {
        0 => grid.oriented(dice.random_range(1..8)),
        1 => rescaled(&grid, top, dice),
        2 => Grid::of(&case.board().slide(Direction::ALL[dice.random_range(0..4)])),
        3 => grid.without(row, column),
        4 => {
            let around = |gap| (0..=side).filter(|&index| index != gap).collect::<Vec<_>>();
            grid.spread(side + 1, &around(row), &around(column))
        }
        5 => grid.with(cell, 0),
        6 => grid.with(cell, dice.random_range(1..=top)),
        7 => {
            grid.ranks.swap(cell, other);
            grid
        }
        // Merges need equal tiles, so a new tile is mostly one that the board has, or its double.
        _ => {
            let rank = grid.ranks[other] + dice.random_range(0..2);
            grid.with(cell, rank)
        }
    }
}
