//! Simulated annealing over sheets, and shrinking what it finds.

use diff2048_core::generate::Dice;
use diff2048_core::grid::JUDGE_RANK;
use rand::prelude::*;

use super::sheet::Sheet;

/// Dice for one task, so that the bank does not depend on which thread runs it.
pub(crate) fn dice(task: &[usize]) -> Dice {
    Dice::seed_from_u64(task.iter().fold(12100, |seed, &part| 1009 * seed + part as u64))
}

pub(crate) fn random_sheet(height: usize, width: usize, dice: &mut Dice) -> Sheet {
    let (colours, density) = (dice.random_range(3..=7), dice.random_range(0.4..1.0));
    let rank = |_| if dice.random_bool(density) { dice.random_range(1..=colours) } else { 0 };
    Sheet { width, ranks: (0..height * width).map(rank).collect() }
}

pub(crate) struct Climb<Cost> {
    /// Lower is better, and 0 ends the climb.
    pub(crate) cost: Cost,
    pub(crate) steps: usize,
    /// A step that costs this much more is taken about one time in three.
    pub(crate) temperature: f64,
}

impl<Cost: Fn(&Sheet) -> f64> Climb<Cost> {
    /// The cheapest sheet met, and its cost. `repair` puts a changed sheet back in shape.
    pub(crate) fn run(
        &self,
        mut sheet: Sheet,
        repair: impl Fn(&mut Sheet),
        dice: &mut Dice,
    ) -> (Sheet, f64) {
        repair(&mut sheet);
        let mut cost = (self.cost)(&sheet);
        let mut best = (sheet.clone(), cost);
        for _ in 0..self.steps {
            if best.1 <= 0.0 {
                break;
            }
            let mut next = sheet.clone();
            change(&mut next, dice);
            while dice.random_ratio(1, 3) {
                change(&mut next, dice);
            }
            repair(&mut next);
            let next_cost = if next == sheet { cost } else { (self.cost)(&next) };
            if next_cost <= cost - self.temperature * dice.random::<f64>().ln() {
                (sheet, cost) = (next, next_cost);
            }
            if cost < best.1 {
                best = (sheet.clone(), cost);
            }
        }
        best
    }
}

fn change(sheet: &mut Sheet, dice: &mut Dice) {
    let cell = dice.random_range(0..sheet.ranks.len());
    let tile = sheet.tiles().choose(dice).copied().unwrap_or(cell);
    let rank = sheet.ranks[tile];
    let similar = (rank + dice.random_range(0..3)).saturating_sub(1).clamp(1, JUDGE_RANK);
    match dice.random_range(0..12) {
        0 => sheet.ranks.swap(tile, cell),
        1 | 2 => sheet.ranks[tile] = 0,
        3 => sheet.ranks[tile] = similar,
        4 | 5 => sheet.ranks[cell] = similar,
        // Splitting a tile keeps the sum, and adds a merge to the way there.
        6 if rank > 1 => (sheet.ranks[tile], sheet.ranks[cell]) = (rank - 1, rank - 1),
        7 if rank > 1 => {
            sheet.ranks[tile] = rank - 1;
            insert(sheet, tile, rank - 1, dice);
        }
        // Only a run of three tells the two directions of an axis apart within a line.
        8 if rank > 1 => {
            sheet.ranks[tile] = rank - 1;
            insert(sheet, tile, rank - 1, dice);
            insert(sheet, tile, rank - 1, dice);
        }
        9 => {
            // Room below the smallest tile, or back from the top.
            let (lowest, highest) = (sheet.ranks.contains(&1), sheet.ranks.contains(&JUDGE_RANK));
            let step = i8::from(!highest && dice.random()) - i8::from(!lowest);
            let tiles = sheet.ranks.iter_mut().filter(|rank| **rank > 0);
            tiles.for_each(|rank| *rank = rank.saturating_add_signed(step));
        }
        _ => insert(sheet, tile, similar, dice),
    }
}

/// Puts a tile beside `cell`, pushing its neighbours along the row into the nearest gap, or off it.
fn insert(sheet: &mut Sheet, cell: usize, rank: u8, dice: &mut Dice) {
    let column = cell % sheet.width;
    let row = &mut sheet.ranks[cell - column..][..sheet.width];
    let gap = (0..row.len()).filter(|&at| row[at] == 0).min_by_key(|at| at.abs_diff(column));
    let gap = gap.unwrap_or([0, row.len() - 1][dice.random_range(0..2)]);
    if gap < column {
        row[gap..=column].rotate_left(1);
    } else {
        row[column..=gap].rotate_right(1);
    }
    row[column] = rank;
}

/// Removes tiles, fuses them, closes gaps and lowers values for as long as `keeps` holds.
pub(crate) fn shrunk(mut sheet: Sheet, keeps: impl Fn(&Sheet) -> bool) -> Sheet {
    while let Some(smaller) = smaller_sheets(&sheet).into_iter().find(&keeps) {
        sheet = smaller;
    }
    sheet
}

fn smaller_sheets(sheet: &Sheet) -> Vec<Sheet> {
    let tiles = sheet.tiles();
    let mut smaller = narrower(sheet);
    smaller.extend(narrower(&sheet.transposed()).iter().map(Sheet::transposed));
    smaller.extend(tiles.iter().map(|&cell| sheet.with(cell, 0)));
    for (&a, &b) in tiles.iter().flat_map(|a| tiles.iter().map(move |b| (a, b))) {
        if a != b && sheet.ranks[a] == sheet.ranks[b] && sheet.ranks[a] < JUDGE_RANK {
            smaller.push(sheet.with(a, sheet.ranks[a] + 1).with(b, 0));
            smaller.extend((a < b).then(|| sheet.with(a, 0).with(b, 0)));
        }
    }
    for from in (2..=JUDGE_RANK).filter(|rank| sheet.ranks.contains(rank)) {
        let ranks = sheet.ranks.iter().map(|&rank| rank - u8::from(rank >= from)).collect();
        smaller.push(Sheet { ranks, ..*sheet });
    }
    smaller.retain(|sheet| !sheet.tiles().is_empty());
    smaller
}

/// Each row loses its cell in one column, or else the gap nearest to it.
fn narrower(sheet: &Sheet) -> Vec<Sheet> {
    let without = |column: usize, prefers_gap: bool| {
        let rows = sheet.ranks.chunks(sheet.width).flat_map(|row| {
            let gaps = (0..row.len()).filter(|&at| prefers_gap && row[at] == 0);
            let gone = gaps.min_by_key(|at| at.abs_diff(column)).unwrap_or(column);
            [&row[..gone], &row[gone + 1..]].concat()
        });
        Sheet { width: sheet.width - 1, ranks: rows.collect() }
    };
    let columns = (0..sheet.width).filter(|_| sheet.width > 1);
    columns.flat_map(|column| [without(column, false), without(column, true)]).collect()
}
