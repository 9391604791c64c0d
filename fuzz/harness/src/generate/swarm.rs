//! Random boards. Each draws its own palette and density, because a board with every value at
//! once has few equal neighbours, and so few merges.

use rand::prelude::*;

use super::Dice;
use crate::case::JUDGE_RANK;
use crate::grid::Grid;

pub(super) fn swarm(side: usize, dice: &mut Dice) -> Grid {
    let colours = dice.random_range(1..=6);
    let palette: Vec<u8> = if dice.random_ratio(3, 4) {
        (1..=colours).collect()
    } else {
        (1..=JUDGE_RANK).sample(dice, colours.into())
    };
    let density = [0.15, 0.4, 0.7, 0.9, 1.0][dice.random_range(0..5)];
    filled(side, &palette, density, dice)
}

pub(super) fn uniform(side: usize, dice: &mut Dice) -> Grid {
    Grid::from_fn(side, |_, _| dice.random_range(0..=JUDGE_RANK))
}

pub(super) fn filled(side: usize, palette: &[u8], density: f64, dice: &mut Dice) -> Grid {
    Grid::from_fn(side, |_, _| {
        if dice.random_bool(density) { palette[dice.random_range(0..palette.len())] } else { 0 }
    })
}

/// Clears random tiles until at most `max_tiles` remain.
pub(super) fn thin_out(grid: &mut Grid, max_tiles: usize, dice: &mut Dice) {
    let tiles = grid.tiles();
    for &cell in tiles.sample(dice, tiles.len().saturating_sub(max_tiles)) {
        grid.ranks[cell] = 0;
    }
}
