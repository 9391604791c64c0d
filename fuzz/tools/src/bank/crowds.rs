//! Crowded boards: of many planted ones, those that are sharpest and depend on the most tiles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use diff2048_core::grid::Grid;
use diff2048_core::{Generator, Limits};
use diff2048_solver::Direction;
use rand::prelude::*;
use rayon::prelude::*;

use super::climb::{self, Climb};
use super::pins::class_of;
use super::sheet::{Mined, Sheet, rivalry};

/// Fragility is measured on this many cells.
const PROBES: usize = 64;

const GROWING_STEPS: usize = 20_000;

/// How many draws to look through for each side.
const PIN_DRAWS: [(usize, u64); 14] = [
    (4, 2_000_000),
    (5, 2_000_000),
    (6, 2_000_000),
    (7, 1_500_000),
    (8, 1_500_000),
    (9, 200_000),
    (10, 200_000),
    (12, 200_000),
    (13, 200_000),
    (15, 100_000),
    (16, 100_000),
    (17, 100_000),
    (19, 100_000),
    (20, 200_000),
];
/// Large boards fill the file quickly, so only this many classes are kept for each such side.
const LARGE_BOARDS: usize = 12;

fn planted(side: usize, moves: usize, draws: u64) -> impl Iterator<Item = Sheet> {
    let limits = Limits::new().sides(side..=side).moves(moves..=moves).max_tile(1024);
    let generator = Generator::new(side as u64).whole_range(limits);
    let drawn = (0..draws).map(move |index| generator.draw(index));
    drawn.filter(|drawn| drawn.kind == "planted").map(|drawn| Grid::of(drawn.case.board()).into())
}

/// How many small changes to single cells make the sequence lose. A program whose move is wrong
/// anywhere on such a board loses too.
fn fragility(sheet: &Sheet, sequence: &[Direction], cells: &[usize]) -> usize {
    let top = sheet.after(sequence).max_rank();
    let changes = cells.iter().flat_map(|&cell| {
        let rank = sheet.ranks[cell];
        // Rank 20 merges with nothing here, so it shows whether the tile's own merges matter.
        [(cell, u8::from(rank == 0)), (cell, 20)]
    });
    changes
        .filter(|&(cell, rank)| !sheet.with(cell, rank).after(sequence).ranks.contains(&top))
        .count()
}

pub(crate) fn mine_pins() -> Vec<Mined> {
    [planted_pins(), grown_pins()].concat()
}

/// Planting seldom pins a sequence with few turns. So each class's lean pin also gets a crowd,
/// by a climb that keeps the pin and makes it more fragile.
fn grown_pins() -> Vec<Mined> {
    let mut lean = super::pins::mine();
    lean.dedup_by_key(|pin| class_of(&pin.sheet.best(5).sequence));
    let tasks: Vec<_> =
        lean.iter().enumerate().flat_map(|pin| [5, 7].map(|side| (pin, side))).collect();
    let grow = |((number, pin), side): ((usize, &Mined), usize)| {
        let sequence = pin.sheet.best(5).sequence;
        let cells: Vec<usize> = (0..side * side).collect();
        let cost = |sheet: &Sheet| {
            let is_pin = rivalry(sheet, &sequence) == 0.0;
            if is_pin {
                (2 * cells.len() - fragility(sheet, &sequence, &cells)) as f64
            } else {
                f64::MAX
            }
        };
        let start = (pin.sheet.side() <= side).then(|| pin.sheet.padded(side).into())?;
        let climb = Climb { cost, steps: GROWING_STEPS, temperature: 1.0 };
        Some(Mined::new(climb.run(start, |_| {}, &mut climb::dice(&[number, side])).0, 5))
    };
    tasks.into_par_iter().with_max_len(1).filter_map(grow).collect()
}

/// For each side, the most fragile planted pin of each class.
fn planted_pins() -> Vec<Mined> {
    let of_side = |(side, draws)| {
        let cells = (0..side * side).sample(&mut climb::dice(&[side]), PROBES);
        let mut by_class = BTreeMap::<String, (usize, Sheet)>::new();
        for sheet in planted(side, 5, draws) {
            let best = sheet.best(5);
            if (best.sequence.len(), best.count) == (5, 1) {
                let score = fragility(&sheet, &best.sequence, &cells);
                let kept = by_class.entry(class_of(&best.sequence).to_string());
                let kept = kept.or_insert_with(|| (score, sheet.clone()));
                if score > kept.0 {
                    *kept = (score, sheet);
                }
            }
        }
        let mut kept: Vec<_> = by_class.into_values().collect();
        if side > 8 {
            kept.sort_by_key(|(score, _)| Reverse(*score));
            kept.truncate(LARGE_BOARDS);
        }
        kept.into_iter().map(|(_, sheet)| Mined::new(sheet, 5))
    };
    PIN_DRAWS.into_par_iter().with_max_len(1).flat_map_iter(of_side).collect()
}

pub(crate) fn mine_other_move_counts() -> Vec<Mined> {
    let sides = [5, 6, 7, 8, 10, 13, 17, 20];
    let tasks: Vec<_> =
        [3, 4, 6, 7, 8, 9, 10].iter().flat_map(|&m| sides.map(|s| (m, s))).collect();
    let of_shape = |(moves, side): (usize, usize)| {
        let cost = |sheet: &Sheet| super::traits::bluntness(&sheet.best(moves), moves);
        let (draws, keep) = if side > 8 { (1500, 2) } else { (6000, 4) };
        let mut sheets: Vec<_> = planted(side, moves, draws).map(|s| (cost(&s), s)).collect();
        sheets.sort_by(|a, b| a.0.total_cmp(&b.0));
        let dice = &mut climb::dice(&[moves, side]);
        let climb = Climb { cost, steps: draws as usize / 10, temperature: 0.0 };
        let sharpened =
            sheets.into_iter().take(keep).map(|(_, sheet)| climb.run(sheet, |_| {}, dice));
        sharpened.map(|(sheet, _)| Mined::new(sheet, moves)).collect::<Vec<_>>()
    };
    tasks.into_par_iter().with_max_len(1).flat_map_iter(of_shape).collect()
}
