//! Boards in which every tile matters, built backwards from the one tile that they merge into.
//!
//! The tiles lie in rows that are packed to the left. Undoing a move splits some of them within their
//! rows. If no row is longer than the one above, the columns are packed too, so the move before may
//! have been along those. Always splitting one of the smallest tiles makes the answer need every
//! move, and a tile as many ranks under it.

use rand::prelude::*;

use super::dice::Dice;
use super::{size, vary};
use crate::grid::Grid;

type Rows = Vec<Vec<u8>>;

/// A board with tiles up to rank `top`, which `moves` moves can mostly merge into one of rank `top + 1`.
pub(super) fn merge_tree(side: usize, moves: usize, top: u8, dice: &mut Dice) -> Grid {
    let split_chance = [0.0, 0.0, dice.random(), dice.random(), 1.0][dice.random_range(0..5)];
    let turn_chance = [0.5, 1.0, dice.random()][dice.random_range(0..3)];
    // Tiles that take no part are smaller than all that do.
    let under = dice.random_range(0..=top.saturating_sub(moves as u8));
    let bystanders: Vec<u8> = (under.saturating_sub(3) + 1..=under).collect();
    let has_bystanders = !bystanders.is_empty() && dice.random();
    let bystander = |dice: &mut Dice| *bystanders.choose(dice).unwrap_or(&0);

    let mut rows: Rows = vec![vec![top + 1]];
    for moves_left in (0..moves.max(1)).rev() {
        let turns = moves_left > 0 && (dice.random_bool(turn_chance) || rows[0].len() + 2 > side);
        split(&mut rows, (side, turns && !has_bystanders), (under + 1, split_chance), dice);
        if turns {
            for below in (1..rows.len()).rev() {
                let length = rows[below].len().max(rows[below - 1].len());
                rows[below - 1].resize_with(length, || bystander(dice));
            }
            let column = |at| rows.iter().filter_map(|row| row.get(at).copied()).collect();
            rows = (0..rows[0].len()).map(column).collect();
        } else if !has_bystanders && dice.random() {
            // The move was to the right.
            rows.iter_mut().for_each(|row| row.reverse());
        }
    }

    if dice.random_ratio(1, 4) {
        fall_one_tile_short(&mut rows, under, dice);
    }
    if has_bystanders {
        let density = [1.0, dice.random()][dice.random_range(0..2)];
        rows.resize(side, Vec::new());
        for row in &mut rows {
            let extra = (row.len()..side).filter(|_| dice.random_bool(density)).count();
            row.extend((0..extra).map(|_| bystander(dice)));
        }
    }
    let has_gaps = dice.random_ratio(3, 4);
    scattered_along(&rows, side, dice, has_gaps).map_tiles(|rank| rank.min(top))
}

/// A board whose rows all merge alike, and its columns too. So the moves on the two axes may come in any
/// order, and as many sequences win as can.
pub(super) fn lattice(side: usize, moves: usize, top: u8, dice: &mut Dice) -> Grid {
    let chance = [0.0, dice.random()][dice.random_range(0..2)];
    let across = moves.div_ceil(2) + size::up_to(moves / 2, dice);
    // The ranks in a line are counted up from 1, and the two lines' add up.
    let [row, column] = [across, moves - across].map(|moves| {
        let mut line = vec![vec![moves as u8 + 1]];
        (0..moves).for_each(|_| split(&mut line, (side, false), (1, chance), dice));
        line.remove(0)
    });
    let rows =
        column.iter().map(|down| row.iter().map(|along| (down + along - 1).min(top)).collect());
    let square = scattered_along(&rows.collect(), row.len().max(column.len()), dice, false);
    vary::spread(&square, side, dice)
}

/// Splits one of the smallest tiles that have room, and each other one by chance. No tile falls under
/// rank `least`, and if the rows `must_taper`, none grows longer than the one above.
fn split(
    rows: &mut Rows,
    (side, must_taper): (usize, bool),
    (least, chance): (u8, f64),
    dice: &mut Dice,
) {
    let room = |rows: &Rows, row: usize| match row {
        1.. if must_taper => rows[row - 1].len().saturating_sub(rows[row].len()),
        _ => side - rows[row].len(),
    };
    let roomy = (0..rows.len()).filter(|&row| room(rows, row) > 0);
    let mut tiles: Vec<_> =
        roomy.flat_map(|row| (0..rows[row].len()).map(move |at| (row, at))).collect();
    tiles.retain(|&(row, at)| rows[row][at] > least);
    tiles.shuffle(dice);
    let smallest = tiles.into_iter().min_by_key(|&(row, at)| rows[row][at]);
    for row in 0..rows.len() {
        for at in (0..rows[row].len()).rev() {
            let reserved = usize::from(smallest.is_some_and(|tile| tile.0 == row && tile.1 < at));
            let is_chosen = smallest == Some((row, at)) || dice.random_bool(chance);
            if is_chosen && room(rows, row) > reserved && rows[row][at] > least {
                let half = rows[row][at] - 1;
                rows[row].splice(at..=at, [half, half]);
            }
        }
    }
}

/// Clears or halves a tile that takes part, mostly one of the smallest.
fn fall_one_tile_short(rows: &mut Rows, bystanders: u8, dice: &mut Dice) {
    let mut tiles: Vec<&mut u8> = rows.iter_mut().flatten().filter(|r| **r > bystanders).collect();
    tiles.shuffle(dice);
    tiles.sort_by_key(|rank| **rank);
    let tile = tiles.swap_remove(size::up_to(tiles.len() - 1, dice));
    *tile = if dice.random() { 0 } else { *tile - 1 };
}

/// The first move closes any gaps within the rows, and empty rows change nothing.
fn scattered_along(rows: &Rows, side: usize, dice: &mut Dice, has_gaps: bool) -> Grid {
    let mut grid = Grid::empty(side);
    let mut places = |count| match has_gaps {
        true => vary::ascending(side, count, dice),
        false => (0..count).collect(),
    };
    for (row, tiles) in places(rows.len()).into_iter().zip(rows) {
        for (column, &rank) in places(tiles.len()).into_iter().zip(tiles) {
            grid.ranks[row * side + column] = rank;
        }
    }
    grid
}
