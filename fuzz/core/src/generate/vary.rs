//! Cheap changes to a board, most of which keep all of its winning sequences.
//!
//! A move sees only the order of the tiles in a line and which are equal. So empty rows and columns
//! can go anywhere, and all tiles can double together.

use crate::grid::{Grid, oriented};
use diff2048_solver::{Direction, MAX_SIDE};
use rand::prelude::*;

use super::dice::Dice;
use super::size;

/// Doubles or halves all tiles alike. Often the smallest becomes 2, or the largest gets rank `top`,
/// because mistakes gather at the limits. Tiles that span more ranks than `top` has are cut off.
pub fn rescaled(grid: &Grid, top: u8, dice: &mut Dice) -> Grid {
    let lowest = grid.min_rank();
    let room = top.saturating_sub(grid.max_rank() - lowest).max(1);
    let new_lowest = [1, room, dice.random_range(1..=room)][dice.random_range(0..3)];
    grid.map_tiles(|rank| (rank - lowest + new_lowest).min(top))
}

pub(super) fn spread(grid: &Grid, side: usize, dice: &mut Dice) -> Grid {
    let [rows, columns] = [(); 2].map(|()| ascending(side, grid.side, dice));
    grid.spread(side, &rows, &columns)
}

/// Puts the first and last occupied rows and columns on the walls, with long gaps between.
pub(super) fn spread_to_the_walls(grid: &Grid, side: usize, dice: &mut Dice) -> Grid {
    let [rows, columns] = grid.occupied_lines().map(|lines| {
        let mut places = ascending(side, lines.len(), dice);
        if let [first, .., last] = places.as_mut_slice() {
            (*first, *last) = (0, side - 1);
        }
        places.into_iter().zip(lines).collect::<Vec<_>>()
    });
    let source = |lines: &[(usize, usize)], at| lines.iter().find(|l| l.0 == at).map(|l| l.1);
    Grid::from_fn(side, |row, column| {
        source(&rows, row).zip(source(&columns, column)).map_or(0, |(r, c)| grid.at(r, c))
    })
}

/// Keeps the board's symmetries, unless it has a middle line and the larger board has none.
pub(super) fn spread_symmetrically(grid: &Grid, side: usize, dice: &mut Dice) -> Grid {
    if grid.side % 2 > side % 2 {
        return spread(grid, side, dice);
    }
    let near = ascending(side / 2, grid.side / 2, dice);
    let middle = (grid.side % 2 == 1).then_some(side / 2);
    let far = near.iter().rev().map(|place| side - 1 - place);
    let places: Vec<usize> = near.iter().copied().chain(middle).chain(far).collect();
    grid.spread(side, &places, &places)
}

pub(super) fn ascending(side: usize, count: usize, dice: &mut Dice) -> Vec<usize> {
    let mut places = (0..side).sample(dice, count);
    places.sort_unstable();
    places
}

/// A board that has much in common with this one, and no tile over rank `top` if this has none.
pub(super) fn relative(grid: &Grid, top: u8, dice: &mut Dice) -> Grid {
    let (side, other_side) = (grid.side, dice.random_range(1..=MAX_SIDE));
    match dice.random_range(0..14) {
        0 | 1 => grid.oriented(dice.random_range(1..8)),
        2 => rescaled(grid, top, dice),
        3 if side > 1 => grid.without(dice.random_range(0..side), dice.random_range(0..side)),
        4 => spread(grid, side + size::up_to(MAX_SIDE - side, dice), dice),
        // The same list of cells, in rows of another length.
        5 => {
            let side = [other_side, (side + 1).min(MAX_SIDE)][dice.random_range(0..2)];
            Grid::from_fn(side, |row, column| *grid.ranks.get(row * side + column).unwrap_or(&0))
        }
        // The same number, if ranks are its digits in a base that is too small for them.
        6 | 7 if side > 1 => {
            let mut carried = grid.clone();
            let [high, low] = match dice.random_range(1..side * side) {
                cell if dice.random() => [cell - 1, cell],
                cell => [cell, cell - 1],
            };
            let base = top - size::up_to(usize::from(top - 1), dice) as u8;
            let base = [base, 1 << base.ilog2()][dice.random_range(0..2)];
            if grid.ranks[high] > 0 && grid.ranks[low] + base <= top {
                carried.ranks[high] -= 1;
                carried.ranks[low] += base;
            } else {
                change_a_cell(&mut carried, top, dice);
            }
            carried
        }
        _ => {
            let mut edited = grid.clone();
            edit(&mut edited, top, dice);
            edited
        }
    }
}

/// A change that keeps N, and may change which sequences win. Some give the board a regularity that a
/// shortcut may look for, and the next may then break it in one cell.
pub(super) fn edit(grid: &mut Grid, top: u8, dice: &mut Dice) {
    let side = grid.side;
    match dice.random_range(0..12) {
        0 => *grid = grid.slide(Direction::ALL[dice.random_range(0..4)]).map_tiles(|r| r.min(top)),
        1 => {
            let images = oriented(&Vec::from_iter(0..side * side), side, dice.random_range(1..8));
            (0..side * side).for_each(|cell| grid.ranks[images[cell]] = grid.ranks[cell]);
        }
        2 => {
            let from = dice.random_range(0..side);
            for to in from + 1..=from + size::up_to(side - 1, dice) {
                grid.ranks.copy_within(from * side..(from + 1) * side, to % side * side);
            }
        }
        _ => return change_a_cell(grid, top, dice),
    }
    if dice.random() {
        change_a_cell(grid, top, dice);
    }
}

fn change_a_cell(grid: &mut Grid, top: u8, dice: &mut Dice) {
    let cell = dice.random_range(0..grid.ranks.len());
    let tile = grid.tiles().choose(dice).copied().unwrap_or(cell);
    match dice.random_range(0..6) {
        0 => grid.ranks[tile] = 0,
        1 => grid.ranks[cell] = dice.random_range(1..=top),
        2 => grid.ranks.swap(cell, tile),
        // Splitting a tile keeps the sum, and adds a merge to the way there.
        3 if grid.ranks[tile] > 1 => {
            grid.ranks[tile] -= 1;
            grid.ranks[cell] = grid.ranks[tile];
        }
        // Merges need equal tiles, so a new tile is mostly one that the board has, or its double.
        _ => grid.ranks[cell] = (grid.ranks[tile] + dice.random_range(0..2)).min(top),
    }
}
