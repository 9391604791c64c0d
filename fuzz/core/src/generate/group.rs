//! Boards to be solved together, made from a case as a file of them might be.
//!
//! The case alone decides its group, so a crash file leads to the same one again. Each group draws
//! its own style, since boards that are all alike and boards that all differ fail in other ways.

use std::ops::RangeInclusive;

use crate::grid::Grid;
use diff2048_solver::{Board, Direction, MAX_SIDE, MAX_TILE};
use rand::prelude::*;

use super::dice::{Dice, weighted};
use super::{edge, swarm, vary};
use crate::case::Case;

const TOP_RANK: u8 = MAX_TILE.ilog2() as u8;

/// Cases in a thousand, by the size of their group: none; a few boards; enough to fill the solver's
/// queues and vectors, once or twice; and more than a byte can number.
const SHARES: [(u32, Option<RangeInclusive<usize>>); 4] =
    [(864, None), (60, Some(1..=12)), (70, Some(13..=72)), (6, Some(250..=330))];
/// A costly case gets a group this many times less often.
const COSTLY_DIVISOR: u32 = 3;
const MOST_ORIGINALS: usize = 6;
/// One in so many of the tiniest cases gets more boards than 16 bits can number.
const VAST_ONE_IN: u32 = 64;
const VAST: usize = 66_000;

/// Boards for one call to the solver.
pub struct Group {
    pub moves: usize,
    pub originals: Vec<Board>,
    pub boards: Vec<Board>,
    /// One for each of `boards`.
    pub sources: Vec<Source>,
}

/// The original that a board is a turned, scaled and spread copy of.
#[derive(Clone)]
pub struct Source {
    pub original: usize,
    /// The rank of the largest tile on the original, and on the copy.
    top_ranks: [u8; 2],
}

impl Source {
    /// The copy's answer, given the original's.
    pub fn answer(&self, original: u32) -> u32 {
        (u64::from(original) << self.top_ranks[1] >> self.top_ranks[0]) as u32
    }
}

impl Group {
    /// Cases with one move count, as they are. There is at least one.
    pub fn of(cases: &[Case]) -> Self {
        let boards: Vec<Board> = cases.iter().map(|case| case.board().clone()).collect();
        let sources = (0..cases.len()).map(|original| Source { original, top_ranks: [0; 2] });
        Self {
            moves: cases[0].moves(),
            originals: boards.clone(),
            boards,
            sources: sources.collect(),
        }
    }

    /// The relatives of a case, if it is one of those that get any.
    pub fn around(case: &Case, is_costly: bool) -> Option<Self> {
        let dice = &mut Dice::seed_from_u64(case.fingerprint().into());
        if is_costly && !dice.random_ratio(1, COSTLY_DIVISOR) {
            return None;
        }
        if case.board().side() <= 2 && case.moves() <= 2 && dice.random_ratio(1, VAST_ONE_IN) {
            // With an odd period, boards that are a power of two apart differ.
            return Some(Self::of_size(case, 7, dice).repeated_to(VAST));
        }
        let sizes = weighted(&SHARES, dice)?;
        Some(Self::of_size(case, dice.random_range(sizes), dice))
    }

    fn of_size(case: &Case, size: usize, dice: &mut Dice) -> Self {
        // A case mostly needs all of its moves, and the boards after it one less.
        let moves = case.moves().saturating_sub([0, 0, 0, 1][dice.random_range(0..4)]);
        let mut originals = vec![Grid::of(case.board())];
        for _ in 1..dice.random_range(1..=MOST_ORIGINALS.min(size)) {
            originals.push(relative(&originals[0], moves, dice));
        }

        let [turns, scales, spreads] = [7, 6, 4].map(|eighths| dice.random_ratio(eighths, 8));
        let far_side = dice.random_range(originals[0].side..=MAX_SIDE);
        let far_share = [0.0, 0.0, 0.1, 0.5][dice.random_range(0..4)];
        let (common, common_share) =
            (dice.random_range(0..originals.len()), [0.0, 0.9][dice.random_range(0..2)]);
        let choose = |_| {
            if dice.random_bool(common_share) {
                common
            } else {
                dice.random_range(0..originals.len())
            }
        };
        let mut order: Vec<usize> = (0..size).map(choose).collect();
        if dice.random_ratio(1, 4) {
            order.sort_unstable();
        }

        let copy = |original: usize| {
            let source = &originals[original];
            let mut grid = source.oriented(if turns { dice.random_range(0..8) } else { 0 });
            if scales {
                grid = vary::rescaled(&grid, TOP_RANK, dice);
            }
            let side = match (dice.random_bool(far_share), spreads) {
                (true, _) => far_side,
                // The solver puts sides together that round up to the same multiple of four.
                (false, true) => dice.random_range(grid.side..=grid.side.next_multiple_of(4)),
                (false, false) => grid.side,
            };
            if side > grid.side {
                grid = vary::spread(&grid, side, dice);
            }
            let top_ranks = [source.max_rank(), grid.max_rank()];
            (grid.board(), Source { original, top_ranks })
        };
        let (boards, sources) = order.into_iter().map(copy).unzip();
        Self { moves, originals: originals.iter().map(Grid::board).collect(), boards, sources }
    }

    fn repeated_to(self, size: usize) -> Self {
        let boards = self.boards.into_iter().cycle().take(size).collect();
        Self { boards, sources: self.sources.into_iter().cycle().take(size).collect(), ..self }
    }

    pub fn cases(&self) -> Vec<Case> {
        let case = |board: &Board| Case::new(board.clone(), self.moves);
        self.boards.iter().map(case).collect::<Result<_, _>>().expect("the boards are in range")
    }
}

/// A board about as large as `grid`: one of its descendants, a part of it, or a stranger.
fn relative(grid: &Grid, moves: usize, dice: &mut Dice) -> Grid {
    let side = grid.side;
    let mut moved = |grid: &Grid| grid.slide(Direction::ALL[dice.random_range(0..4)]);
    let child = moved(grid);
    let grandchild = moved(&child);
    let relative = match dice.random_range(0..12) {
        0..=2 => child,
        3 => grandchild,
        4 if side > 1 => grid.without(dice.random_range(0..side), dice.random_range(0..side)),
        5 => {
            let mut thinner = grid.clone();
            swarm::thin_out(&mut thinner, grid.tiles().len() / 2, dice);
            thinner
        }
        6 | 7 => swarm::exact_sum(side, moves, TOP_RANK, dice),
        8 => swarm::uniform(side, dice),
        9 => swarm::swarm(side, dice),
        10 => edge::largest_tile(side, dice),
        _ => swarm::filled(
            side,
            &[1],
            [0.0, 1.0 / (side * side) as f64][dice.random_range(0..2)],
            dice,
        ),
    };
    relative.map_tiles(|rank| rank.min(TOP_RANK))
}
