//! Small boards that need every move, each file with one more trait that a program might assume away.

use rayon::prelude::*;

use super::climb::{self, Climb, random_sheet, shrunk};
use super::sheet::{Mined, Sheet, Winners};

/// The cost of each move that a board does not need. It outweighs any count of sequences.
const SPARE_MOVE: f64 = 20.0;

/// 0 for a board that needs every move and has one winning sequence.
pub(crate) fn bluntness(best: &Winners, moves: usize) -> f64 {
    SPARE_MOVE * (moves - best.sequence.len()) as f64 + f64::from(best.count.max(1)).log2()
}

/// What to look for, and what to do with it.
struct Quest<'a> {
    /// A side, a move count, and how many tries.
    shapes: Vec<(usize, usize, usize)>,
    steps: usize,
    cost: &'a (dyn Fn(&Sheet, usize) -> f64 + Sync),
    /// A result that costs this much or more is thrown away.
    too_costly: f64,
    /// Puts a changed sheet back in shape. It gets the number of the try.
    repair: &'a (dyn Fn(&mut Sheet, usize) + Sync),
    /// Whether a try is shrunk, by its number.
    shrinks: fn(usize) -> bool,
}

impl Quest<'_> {
    fn sharp(shapes: Vec<(usize, usize, usize)>) -> Self {
        Self {
            shapes,
            steps: 20_000,
            cost: &|sheet, moves| bluntness(&sheet.best(moves), moves),
            too_costly: SPARE_MOVE,
            repair: &|_, _| {},
            shrinks: |_| true,
        }
    }

    fn mine(&self, name: usize) -> Vec<Mined> {
        let tries = |&(side, moves, tries)| (0..tries).map(move |number| (side, moves, number));
        let tasks: Vec<(usize, usize, usize)> = self.shapes.iter().flat_map(tries).collect();
        let attempt = |(side, moves, number): (usize, usize, usize)| {
            let dice = &mut climb::dice(&[name, side, moves, number]);
            let cost = |sheet: &Sheet| (self.cost)(sheet, moves);
            let climb = Climb { cost, steps: self.steps, temperature: 0.1 };
            let repair = |sheet: &mut Sheet| (self.repair)(sheet, number);
            let (mut sheet, reached) = climb.run(random_sheet(side, side, dice), repair, dice);
            if (self.shrinks)(number) {
                sheet = shrunk(sheet, |smaller| cost(smaller) <= reached);
            }
            (reached < self.too_costly && !sheet.tiles().is_empty())
                .then_some(Mined::new(sheet, moves))
        };
        tasks.into_par_iter().with_max_len(1).filter_map(attempt).collect()
    }
}

/// Five moves is the problem itself, so it gets the most boards.
fn every_move_count(
    sides: &[usize],
    at_five: usize,
    elsewhere: usize,
) -> Vec<(usize, usize, usize)> {
    let tries = |moves| if moves == 5 { at_five } else { elsewhere };
    (1..=10).flat_map(|moves| sides.iter().map(move |&side| (side, moves, tries(moves)))).collect()
}

pub(crate) fn sharp() -> Vec<Mined> {
    Quest::sharp(every_move_count(&[2, 3, 4, 5], 40, 8)).mine(1)
}

pub(crate) fn near_misses() -> Vec<Mined> {
    let cost = |sheet: &Sheet, moves: usize| {
        let best = sheet.best(moves + 1);
        let all_sequences = 2.0 * moves as f64 + 1.0;
        let losers = all_sequences - f64::from(best.count.max(1)).log2();
        2.0 * SPARE_MOVE * (moves + 1 - best.sequence.len()) as f64 + losers
    };
    let mut shapes = every_move_count(&[3, 4, 5], 24, 3);
    shapes.extend([(2, 0, 1), (2, 1, 2), (2, 2, 2), (3, 0, 2), (6, 5, 12), (7, 5, 12), (8, 5, 12)]);
    // A crowd gives more chances for an illegal merge, and few tiles give a readable failure.
    let quest = Quest { steps: 1500, too_costly: 2.0 * SPARE_MOVE, ..Quest::sharp(shapes) };
    Quest { cost: &cost, shrinks: |number| number % 3 == 0, ..quest }.mine(2)
}

pub(crate) fn symmetric() -> Vec<Mined> {
    let repair = |sheet: &mut Sheet, number: usize| {
        let (side, last) = (sheet.width, sheet.width - 1);
        for cell in 0..side * side {
            let (r, c) = (cell / side, cell % side);
            // A board with one mirror leaves a shortcut the most ways to go wrong, so most have one.
            let images = match [0, 1, 2, 1, 3, 1, 0, 4, 1, 5][number % 10] {
                0 => vec![(r, last - c)],
                1 => vec![(c, r)],
                2 => vec![(last - r, last - c)],
                3 => vec![(r, last - c), (last - r, c), (last - r, last - c)],
                4 => vec![(c, last - r), (last - r, last - c), (last - c, r)],
                _ => vec![(c, r), (last - r, last - c), (last - c, last - r)],
            };
            let first = images.iter().map(|(r, c)| r * side + c).fold(cell, usize::min);
            sheet.ranks[cell] = sheet.ranks[first];
        }
    };
    let quest = Quest::sharp(vec![(3, 5, 24), (4, 5, 36), (5, 5, 36), (6, 5, 24), (5, 10, 12)]);
    Quest { repair: &repair, shrinks: |_| false, ..quest }.mine(3)
}

pub(crate) fn full() -> Vec<Mined> {
    let repair =
        |sheet: &mut Sheet, _| sheet.ranks.iter_mut().for_each(|rank| *rank = 1.max(*rank));
    let quest = Quest::sharp(vec![(3, 5, 8), (4, 5, 32), (4, 10, 8)]);
    Quest { repair: &repair, shrinks: |_| false, ..quest }.mine(4)
}

pub(crate) fn late() -> Vec<Mined> {
    let cost = |sheet: &Sheet, moves: usize| {
        let best = sheet.best(moves);
        let tiles = sheet.play(&best.sequence).map(|grid| grid.tiles().len());
        let start = sheet.tiles().len();
        let quiet_moves = tiles.skip(1).take_while(|&tiles| tiles == start).count();
        bluntness(&best, moves) + 3.0 * (moves - 1).saturating_sub(quiet_moves) as f64
    };
    let quest = Quest::sharp(vec![(3, 5, 16), (4, 5, 32), (4, 10, 8)]);
    Quest { cost: &cost, steps: 8000, ..quest }.mine(5)
}

pub(crate) fn cascades() -> Vec<Mined> {
    let cost = |sheet: &Sheet, moves: usize| {
        let best = sheet.best(moves);
        let start = 1_u32 << sheet.grid().max_rank();
        let doublings = (best.tile / start).max(1).ilog2() as usize;
        // Five doublings take 32 times the largest tile, so a larger sum is the way toward them.
        let sum: f64 = sheet.ranks.iter().map(|&rank| f64::from(1_u32 << rank)).sum();
        let lacking = (moves as f64 - (sum / f64::from(start)).log2()).max(0.0);
        let short = 2.0 * SPARE_MOVE * (moves - doublings) as f64;
        if doublings < moves { short + 100.0 * lacking } else { bluntness(&best, moves) }
    };
    let repair =
        |sheet: &mut Sheet, _| sheet.ranks.iter_mut().for_each(|rank| *rank = 2.min(*rank));
    let quest = Quest::sharp(vec![(3, 3, 4), (5, 4, 4), (6, 5, 12), (7, 5, 12)]);
    Quest { cost: &cost, repair: &repair, shrinks: |_| false, ..quest }.mine(6)
}
