//! Large boards on which a byte or a half of a vector runs out of room.

use crate::grid::{Grid, JUDGE_RANK};
use rand::prelude::*;

use super::dice::Dice;
use super::{edge, size, swarm};

/// Ranks from 1 to `top`, with `repeats` the chance that a tile may equal the one before or above it.
pub fn crowd(side: usize, top: u8, repeats: f64, dice: &mut Dice) -> Grid {
    let mut grid = Grid::empty(side);
    for cell in 0..side * side {
        let neighbours = [side, 1].map(|step| cell.checked_sub(step).map(|at| grid.ranks[at]));
        let is_free = dice.random_bool(repeats);
        let first = dice.random_range(0..top);
        let mut ranks = (first..first + top).map(|rank| rank % top + 1);
        grid.ranks[cell] =
            ranks.find(|&rank| is_free || !neighbours.contains(&Some(rank))).unwrap_or(1);
    }
    grid
}

fn with_gaps(mut grid: Grid, dice: &mut Dice) -> Grid {
    let cells = grid.ranks.len();
    for _ in 0..[0, 1, cells / 50, cells / 12][dice.random_range(0..4)] {
        grid.ranks[dice.random_range(0..cells)] = 0;
    }
    grid
}

/// A few giants in a crowd that can never add up to one. They make the answer only if the crowd lets
/// them meet, so the search has to follow it across long lines.
pub(super) fn giants(side: usize, moves: usize, dice: &mut Dice) -> Grid {
    let top = dice.random_range(3..JUDGE_RANK - 2);
    let repeats = [0.1, 1.0][dice.random_range(0..2)];
    let mut grid = with_gaps(crowd(side, top, repeats, dice), dice);
    // Two of the smallest, and then either more of those or one of each larger rank.
    let (count, step) = (dice.random_range(2..=4), dice.random_range(0..2));
    let (mut row, mut column) = (dice.random_range(0..side), dice.random_range(0..side));
    // Each move shifts a tile by a few cells at most, so giants meet only if they are about in line.
    let reach = [moves + 1, side][dice.random_range(0..2)];
    for giant in 0..count {
        grid.ranks[row * side + column] = JUDGE_RANK - 2 + step * u8::saturating_sub(giant, 1);
        let mut near = |at: usize, reach: usize| {
            dice.random_range(at.saturating_sub(reach)..=(at + reach).min(side - 1))
        };
        (row, column) = (near(row, reach.min(side)), near(column, side));
    }
    grid
}

/// Full lines that merge nothing, and among them some that are short, or that have pairs. The short
/// ones let tiles see past them, and the full ones must not.
pub(super) fn long_lines(side: usize, dice: &mut Dice) -> Grid {
    let mut grid = crowd(side, dice.random_range(3..=JUDGE_RANK), 0.0, dice);
    for _ in 0..dice.random_range(1..=side) {
        let row = &mut grid.ranks[side * dice.random_range(0..side)..][..side];
        let at = dice.random_range(0..side);
        match dice.random_range(0..4) {
            0 => row[at..].fill(0),
            1 => row[at] = 0,
            2 => row[at] = row[at.saturating_sub(1)],
            _ => row[at] = JUDGE_RANK,
        }
    }
    grid
}

/// Any number of tiles of one rank, up to a full board, so that their count or that of their pairs is
/// large. With larger tiles among them, they are the lowest that the search can use.
pub(super) fn many_equal(side: usize, moves: usize, dice: &mut Dice) -> Grid {
    let (cells, rank) = (side * side, 3);
    let count = match dice.random_range(0..6) {
        0..=2 => size::near(cells, dice),
        3 => cells - size::up_to(cells, dice),
        _ => dice.random_range(cells / 2..=cells),
    };
    let lead = [moves, moves.saturating_sub(1), size::up_to(moves, dice)][dice.random_range(0..3)];
    let larger = (rank + lead.max(1) as u8).min(JUDGE_RANK);
    let mut grid = match dice.random_range(0..3) {
        0 => Grid::empty(side),
        1 => crowd(side, rank - 1, 1.0, dice),
        _ => Grid::from_fn(side, |_, _| rank + 1),
    };
    let mut places: Vec<usize> = (0..cells).collect();
    if dice.random_ratio(2, 3) {
        places.shuffle(dice);
    }
    places[..count].iter().for_each(|&cell| grid.ranks[cell] = rank);
    places[count..].iter().take(size::up_to(3, dice)).for_each(|&cell| grid.ranks[cell] = larger);
    grid
}

/// A board that is empty, stuck or its own mirror image, but for a small patch that holds the answer.
/// The patch mostly lies in a corner, which a scan that stops short does not see.
pub(super) fn patched(side: usize, moves: usize, dice: &mut Dice) -> Grid {
    let stuck = edge::stuck(side, dice);
    let mut grid = match dice.random_range(0..4) {
        0 => Grid::empty(side),
        1 => Grid::from_fn(side, |row, column| stuck.at(row.min(column), row.max(column))),
        2 => Grid::from_fn(side, |row, column| stuck.at(row, column.min(side - 1 - column))),
        _ => stuck,
    };
    let patch = swarm::exact_sum(dice.random_range(2..=4).min(side), moves, JUDGE_RANK, dice);
    let (lift, last) = (JUDGE_RANK - patch.max_rank(), side - patch.side);
    let [top, left] =
        [(); 2].map(|()| if dice.random_ratio(3, 4) { last } else { dice.random_range(0..=last) });
    for cell in patch.tiles() {
        let (row, column) = (top + cell / patch.side, left + cell % patch.side);
        grid.ranks[row * side + column] = patch.ranks[cell] + lift;
    }
    grid
}
