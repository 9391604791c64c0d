//! Texts for the `parse` target.

use diff2048_solver::{MAX_SIDE, MAX_TILE};
use rand::prelude::*;

use super::dice::Dice;
use super::{size, wide};

/// Boards in the judge's form, with one slip: a line lost or doubled, or a stray character. The reader's
/// shortcut can go wrong only near that form, and coverage leads a corpus away from it.
pub fn nearly_plain_text(seed: u64) -> String {
    let (dice, mut lines) = (&mut Dice::seed_from_u64(seed), Vec::new());
    for _ in 0..=size::up_to(2, dice) {
        let side = 1 + size::up_to(MAX_SIDE - 1, dice);
        let (_, grid) = wide::board(side, 1, MAX_TILE.ilog2() as u8, dice);
        let tiles: Vec<_> = grid.cells().iter().map(i64::to_string).collect();
        lines.push(side.to_string());
        lines.extend(tiles.chunks(side).map(|row| row.join(" ")));
    }
    let line = size::from_either_end(lines.len() - 1, dice);
    let place = size::from_either_end(lines[line].len(), dice);
    match dice.random_range(0..8) {
        0 => drop(lines.remove(line)),
        1 => lines.insert(line, lines[line].clone()),
        _ => lines[line].insert(place, dice.random_range('\0'..='\x7f')),
    }
    lines.join("\n")
}
