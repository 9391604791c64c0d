//! Random boards. Each draws its own palette and density, because a board with every value at
//! once has few equal neighbours, and so few merges.

use crate::grid::{Grid, JUDGE_RANK};
use rand::prelude::*;

use super::dice::Dice;
use super::size;

pub fn swarm(side: usize, dice: &mut Dice) -> Grid {
    let colours = dice.random_range(1..=6);
    let palette: Vec<u8> = if dice.random_ratio(3, 4) {
        (1..=colours).collect()
    } else {
        (1..=JUDGE_RANK).sample(dice, colours.into())
    };
    let density = [0.15, 0.4, 0.7, 0.9, 1.0][dice.random_range(0..5)];
    scattered(side, &palette, density, dice)
}

pub(super) fn uniform(side: usize, dice: &mut Dice) -> Grid {
    uniform_up_to(side, JUDGE_RANK, dice)
}

pub(super) fn uniform_up_to(side: usize, top: u8, dice: &mut Dice) -> Grid {
    Grid::from_fn(side, |_, _| dice.random_range(0..=top))
}

/// Any number of different tiles, each once, and often a few more that repeat them.
pub(super) fn distinct(side: usize, top: u8, dice: &mut Dice) -> Grid {
    let (values, repeats) = (size::from_either_end(top.into(), dice), size::up_to(3, dice));
    let mut ranks = (1..=top).sample(dice, values);
    let repeats: Vec<u8> = ranks.sample(dice, repeats).copied().collect();
    ranks.extend(repeats);
    ranks.resize(ranks.len().max(side * side), 0);
    ranks.shuffle(dice);
    ranks.truncate(side * side);
    Grid { side, ranks }
}

/// One tile, split again and again, with its pieces scattered. Winning takes every piece, so any
/// bound on sums has nothing to spare. Some boards also get tiles too small to count.
pub(super) fn exact_sum(side: usize, moves: usize, top: u8, dice: &mut Dice) -> Grid {
    let lowest = top.saturating_sub(moves.saturating_sub(1) as u8).max(1);
    let most = if dice.random_ratio(1, 4) { side * side } else { moves + 2 };
    let count = dice.random_range(2..=most.max(2)).min(side * side);
    let mut pieces = vec![top; 2];
    // Always splitting the newest piece makes a ladder, with a tile of every rank.
    let ladder_share = [0.0, 0.5, 1.0][dice.random_range(0..3)];
    for _ in 2..count {
        let newest = pieces.len() - 1;
        let at =
            if dice.random_bool(ladder_share) { newest } else { dice.random_range(0..=newest) };
        if pieces[at] > lowest {
            pieces[at] -= 1;
            pieces.push(pieces[at]);
        }
    }
    let smallest = pieces.iter().copied().min().unwrap_or(top);
    let bystanders: Vec<u8> = (smallest.saturating_sub(3).max(1)..smallest).collect();
    let density =
        if bystanders.is_empty() { 0.0 } else { [0.0, 0.0, 0.2, 0.7][dice.random_range(0..4)] };
    let mut grid = scattered(side, &bystanders, density, dice);
    let mut cells = (0..side * side).sample(dice, pieces.len());
    cells.shuffle(dice);
    cells.into_iter().zip(pieces).for_each(|(cell, rank)| grid.ranks[cell] = rank);
    grid
}

/// Each cell has a tile of the palette with the chance `density`.
pub fn scattered(side: usize, palette: &[u8], density: f64, dice: &mut Dice) -> Grid {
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
