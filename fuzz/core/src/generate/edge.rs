//! Boards at the limits of the puzzle.

use crate::grid::{Grid, JUDGE_RANK};
use rand::prelude::*;

use super::dice::Dice;
use super::swarm;

pub(super) fn lone_tile(side: usize, dice: &mut Dice) -> Grid {
    Grid::empty(side).with(dice.random_range(0..side * side), 1)
}

/// A full board that cannot move. It has so few values that equal tiles stand one illegal merge
/// apart: across a corner, behind another tile, or at the ends of neighbouring lines.
pub(super) fn stuck(side: usize, dice: &mut Dice) -> Grid {
    let mut grid = Grid::empty(side);
    for cell in 0..side * side {
        let above = cell.checked_sub(side).map(|above| grid.ranks[above]);
        let left = (cell % side > 0).then(|| grid.ranks[cell - 1]);
        let free = (1..=3).filter(|&rank| above != Some(rank) && left != Some(rank));
        grid.ranks[cell] = free.choose(dice).expect("two neighbours leave one of three ranks");
    }
    grid
}

/// A full board on which only one pair can merge, and that pair is the answer. It mostly lies along
/// a wall, where a scan for neighbours is likeliest to stop short.
pub(super) fn one_pair(side: usize, dice: &mut Dice) -> Grid {
    let row = if dice.random_ratio(3, 4) { side - 1 } else { dice.random_range(0..side) };
    let column = [side - 1, dice.random_range(0..side)][dice.random_range(0..2)].max(1);
    let pair = (row * side + column).min(side * side - 1);
    stuck(side, dice).with(pair, 4).with(pair.saturating_sub(1), 4)
}

/// A ladder that is one step too long, at the far end of a line that is full of tiles that never
/// merge. So an illegal merge wins only in the line's last cells.
pub(super) fn far_ladder(side: usize, moves: usize, dice: &mut Dice) -> Grid {
    let top = (moves as u8 + 3).min(JUDGE_RANK);
    let rungs = [4, 3, 3].into_iter().chain(5..=top);
    let from_far_end: Vec<u8> = rungs.chain([1, 2].into_iter().cycle()).take(side).collect();
    let row = dice.random_range(0..side);
    Grid::from_fn(side, |at, column| if at == row { from_far_end[side - 1 - column] } else { 0 })
}

/// Small tiles merge, but the answer is a large one in a corner that never does.
pub(super) fn idle_giant(side: usize, dice: &mut Dice) -> Grid {
    swarm::scattered(side, &[1, 1, 2], 0.9, dice).with(0, JUDGE_RANK)
}

/// `2 2 4 8 ...`, which climbs one step a move and is one step too long, so that a single illegal
/// merge wins. If there is room it goes down again on the other side, to face both walls.
pub(super) fn ladder(side: usize, moves: usize, dice: &mut Dice) -> Grid {
    let top = (moves as u8 + 1).min(JUDGE_RANK);
    let mut rungs: Vec<u8> = std::iter::once(1).chain(1..top).collect();
    let arm = (side - 1) / 2;
    if rungs.len() < arm {
        // The first merge is across a gap, and the others may be.
        rungs.insert(1, 0);
        for _ in 0..dice.random_range(0..=arm - rungs.len()) {
            rungs.insert(dice.random_range(1..=rungs.len()), 0);
        }
    }
    let line: Vec<u8> = rungs.iter().chain(&[top]).chain(rungs.iter().rev()).copied().collect();
    let row = dice.random_range(0..side);
    Grid::from_fn(side, |at, column| *line.get(column).filter(|_| at == row).unwrap_or(&0))
}

/// One full line that sums to a power of two, so that the answer can need every tile of it.
pub(super) fn long_run(side: usize, dice: &mut Dice) -> Grid {
    let run = exact_run(side, dice);
    let row = [0, dice.random_range(0..side)][dice.random_range(0..2)];
    Grid::from_fn(side, |at, column| if at == row { run[column] } else { 0 })
}

/// A run on the diagonal, so that the answer needs a tile from most rows and columns. The first move
/// only lines the tiles up, and the other four can merge no more than 16.
///
/// The gaps come in mirrored pairs, at even places or at odd ones. So however two boards of unlike
/// `parity` are turned, one of them needs any given row and column.
pub(super) fn diagonal(side: usize, parity: usize, dice: &mut Dice) -> Grid {
    let places = (1..side / 2).filter(|place| place % 2 == parity).sample(dice, 2);
    let mirrored = places.into_iter().flat_map(|place| [place, side - 1 - place]);
    let gaps: Vec<usize> = mirrored.take(side.saturating_sub(16)).collect();
    let mut run = exact_run(side.min(16), dice).into_iter();
    let mut next = |line| if gaps.contains(&line) { 0 } else { run.next().unwrap_or(0) };
    Grid::from_fn(side, |row, column| if row == column { next(row) } else { 0 })
}

fn exact_run(length: usize, dice: &mut Dice) -> Vec<u8> {
    let mut run = vec![2; 1 << length.ilog2()];
    while run.len() < length {
        let split = dice.random_range(0..run.len());
        if run[split] == 2 {
            run.splice(split..=split, [1, 1]);
        }
    }
    run
}

/// The largest answer that the judge's limits allow on this side, or a few tiles short of full.
pub(super) fn largest_tile(side: usize, dice: &mut Dice) -> Grid {
    let density = [1.0, 0.95][dice.random_range(0..2)];
    swarm::scattered(side, &[JUDGE_RANK], density, dice)
}
