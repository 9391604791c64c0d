//! Building a pin from its last move back to its first.
//!
//! Within a line, only a run of three tells the two directions of an axis apart, and a sequence
//! that stays on one axis needs such a run for each move. A climb on the whole sequence seldom hits
//! on them all. So the last moves are pinned first. Then a move is undone, by splitting tiles, and a
//! short climb pins one move more; and so on.

use diff2048_core::generate::Dice;
use diff2048_solver::Direction::{self, Down, Right, Up};
use diff2048_solver::MAX_SIDE;
use rand::prelude::*;

use super::climb::{Climb, shrunk};
use super::sheet::{Sheet, rivalry};

/// How many ways of undoing a move are tried, and how many steps the best one then climbs.
const UNDOINGS: usize = 400;
const STEPS: usize = 3000;

/// `sheet` already pins the moves from `sequence[pinned]` on.
pub(crate) fn build(
    mut sheet: Sheet,
    sequence: &[Direction],
    pinned: usize,
    dice: &mut Dice,
) -> Option<Sheet> {
    for first in (0..pinned).rev() {
        let cost = |sheet: &Sheet| rivalry(sheet, &sequence[first..]);
        // The move before leaves every tile against its wall.
        let repair = |sheet: &mut Sheet| {
            if let Some(before) = first.checked_sub(1) {
                *sheet = packed(sheet, sequence[before]);
            }
        };
        let undo = |_| {
            let mut earlier = undone(&sheet, sequence[first], dice);
            repair(&mut earlier);
            (cost(&earlier), earlier)
        };
        let (_, start) = (0..UNDOINGS).map(undo).min_by(|a, b| a.0.total_cmp(&b.0))?;
        let (climbed, reached) =
            Climb { cost, steps: STEPS, temperature: 0.15 }.run(start, repair, dice);
        if reached > 0.0 {
            return None;
        }
        sheet = shrunk(climbed, |smaller| {
            let mut repaired = smaller.clone();
            repair(&mut repaired);
            repaired == *smaller && cost(smaller) == 0.0
        });
    }
    Some(sheet)
}

/// Rewrites each line along a direction's axis from its tiles, and lays it against that wall.
fn relaid(
    sheet: &Sheet,
    direction: Direction,
    extra_width: usize,
    mut rewrite: impl FnMut(u8) -> Vec<u8>,
) -> Sheet {
    let is_vertical = matches!(direction, Up | Down);
    let view = if is_vertical { sheet.transposed() } else { sheet.clone() };
    let tiles = |row: &[u8]| -> Vec<u8> {
        row.iter()
            .filter(|&&rank| rank > 0)
            .flat_map(|&rank| rewrite(rank))
            .take(MAX_SIDE)
            .collect()
    };
    let rows: Vec<Vec<u8>> = view.ranks.chunks(view.width).map(tiles).collect();
    let longest = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = longest.max(view.width + extra_width).min(MAX_SIDE);
    let laid = rows.into_iter().flat_map(|row| {
        let gap = vec![0; width - row.len()];
        if matches!(direction, Down | Right) { [gap, row].concat() } else { [row, gap].concat() }
    });
    let view = Sheet { width, ranks: laid.collect() };
    if is_vertical { view.transposed() } else { view }
}

fn packed(sheet: &Sheet, direction: Direction) -> Sheet {
    relaid(sheet, direction, 0, |rank| vec![rank])
}

/// A board that the move may turn into `sheet`, with some room for the climb to add tiles.
fn undone(sheet: &Sheet, direction: Direction, dice: &mut Dice) -> Sheet {
    let (share, room) = (dice.random_range(0.1..0.9), dice.random_range(2..=4));
    let split =
        |rank| if rank > 1 && dice.random_bool(share) { vec![rank - 1; 2] } else { vec![rank] };
    let earlier = relaid(sheet, direction, room, split);
    let is_vertical = matches!(direction, Up | Down);
    let mut view = if is_vertical { earlier.transposed() } else { earlier };
    if view.height() < 3 && dice.random() {
        view.ranks.extend(vec![0; view.width]);
    }
    if is_vertical { view.transposed() } else { view }
}
