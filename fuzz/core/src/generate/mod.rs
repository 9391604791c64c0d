//! One family of generators for every driver. None of them runs the solver, which would steer them
//! away from the very boards that a wrong solver misses. What takes a search is in the bank.
//!
//! They work from the puzzle's structure and know nothing of the fault catalogue, since the bug
//! that matters is the one that nobody listed. A program that does too little loses the only
//! winning sequence of a *sharp* or *crowded* board. One that does too much wins a *near miss*. The
//! limits get *edge* and *corner* boards, and *swarm* boards cover what nobody thought of.

mod arguments;
mod bank;
pub mod corner;
mod dice;
mod edge;
mod kind;
mod merge_tree;
mod mutate;
mod pins;
mod plain_text;
mod planted;
mod programs;
mod schedule;
mod size;
pub mod swarm;
#[cfg(test)]
mod tests;
pub mod vary;
mod wide;

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::grid::{Grid, JUDGE_RANK};
use diff2048_solver::{Error, MAX_MOVES, MAX_SIDE};
use rand::prelude::*;

pub use self::dice::Dice;
use self::kind::Kind;
pub use self::mutate::{WARM_UP, mutate, mutate_file, shorter_file};
pub use self::pins::smallest_pins;
pub use self::plain_text::nearly_plain_text;
pub use self::programs::{mutate_program, program, shorter_program};
use crate::case::Case;
use crate::limits::Limits;

/// After this many repeats in a row a run draws uniformly, so that it can find the last few boards.
const REPEATS_BEFORE_UNIFORM: u32 = 50;

/// A reproducible source of judge-legal cases. Small boards come first, and every hundred
/// cover every kind. At five moves, the first thousand pin every move sequence that
/// can be pinned. Which boards a seed gives may change between versions.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    seed: u64,
    /// `None` mixes all counts.
    moves: Option<usize>,
    side: Option<usize>,
    max_tiles: Option<usize>,
    /// Set for cases that leave the judge's limits and the schedule.
    whole_range: Option<Limits>,
}

/// A case, and the kind of board that it was made as.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Generated {
    /// A word for reports, such as `sharp`. The set of kinds may change between versions.
    pub kind: &'static str,
    /// The case.
    pub case: Case,
}

impl Generator {
    /// Cases of every size and move count, most of them at five moves.
    pub fn new(seed: u64) -> Self {
        Self { seed, moves: None, side: None, max_tiles: None, whole_range: None }
    }

    /// Fixes the move count, and makes the boards sharp at it.
    ///
    /// # Errors
    /// If `moves` is over ten.
    pub fn moves(self, moves: usize) -> Result<Self, Error> {
        (moves <= MAX_MOVES)
            .then_some(Self { moves: Some(moves), ..self })
            .ok_or(Error::Moves(moves))
    }

    /// Fixes N.
    ///
    /// # Errors
    /// If `side` is not from 1 to 20.
    pub fn side(self, side: usize) -> Result<Self, Error> {
        let valid = (1..=MAX_SIDE).contains(&side);
        valid.then_some(Self { side: Some(side), ..self }).ok_or(Error::Side(side))
    }

    /// Makes only small boards of at most this many tiles (and at least one), for finding a
    /// smaller failure than shrinking can reach.
    #[must_use]
    pub fn max_tiles(self, tiles: usize) -> Self {
        Self { max_tiles: Some(tiles.max(1)), ..self }
    }

    /// Draws from all that the solver takes within `limits`, in no order and not only what the
    /// judge could send. This is the fuzzer's mix: tiles up to 1,048,576, and deep searches of large
    /// boards. A fixed move count or N still holds.
    #[must_use]
    pub fn whole_range(self, limits: Limits) -> Self {
        Self { whole_range: Some(limits), ..self }
    }

    /// The case at any position, without the ones before it. Two positions may hold the same case.
    pub fn draw(self, index: u64) -> Generated {
        let dice = &mut self.dice(index);
        if let Some(limits) = self.whole_range {
            return self.draw_wide(limits, dice);
        }
        let moves = self.moves.unwrap_or_else(|| mixed_moves(dice));
        if let Some(tiles) = self.max_tiles {
            return self.draw_with_few_tiles(tiles, moves, dice);
        }
        let (kind, sides) = schedule::slot(index);
        let sides = self.side.map_or(sides, |side| side..=side);
        if let Some(grid) = self.pinned_board(index, kind, &sides, moves, dice) {
            // The whole run turns one way, so that it still pins each sequence once.
            let orientation = self.dice(u64::MAX).random_range(0..8);
            return finish(kind, grid.oriented(orientation), moves, dice);
        }
        let side = dice.random_range(sides);
        let kind = if side == 1 { Kind::LoneTile } else { kind };
        // Neighbours take turns at rows and columns, so two boards of a kind cover both.
        let transposed = (self.seed ^ index ^ (index / schedule::ROUND_LENGTH)) as usize % 2;
        let grid = kind.make(side, moves, dice).oriented(2 * dice.random_range(0..4) + transposed);
        finish(kind, grid, moves, dice)
    }

    /// The cases in order, with no repeats. It ends only if a fixed size runs out of boards.
    pub fn run(self) -> impl Iterator<Item = Generated> {
        let mut seen = HashSet::new();
        let mut indices = 0..;
        std::iter::from_fn(move || {
            // The rarest of the 14,640 boards of side 2 turns up long before this.
            for (repeats, index) in (0..1_000_000).zip(&mut indices) {
                let has_ten_boards =
                    self.side == Some(1) && self.moves.is_some() && self.whole_range.is_none();
                if has_ten_boards && seen.len() == JUDGE_RANK.into() {
                    break;
                }
                let drawn = if repeats < REPEATS_BEFORE_UNIFORM || self.whole_range.is_some() {
                    self.draw(index)
                } else {
                    self.draw_uniform(index)
                };
                if seen.insert(drawn.case.to_bytes()) {
                    return Some(drawn);
                }
            }
            None
        })
    }

    fn dice(self, index: u64) -> Dice {
        // Scrambling the seed first keeps neighbouring seeds from sharing cases.
        Dice::seed_from_u64(Dice::seed_from_u64(self.seed).next_u64().wrapping_add(index))
    }

    fn pinned_board(
        self,
        index: u64,
        kind: Kind,
        sides: &RangeInclusive<usize>,
        moves: usize,
        dice: &mut Dice,
    ) -> Option<Grid> {
        if !kind.pins() || moves != Case::DEFAULT_MOVES {
            return None;
        }
        let grid = pins::board(schedule::pins_before(index), kind, sides, dice)?;
        let side = dice.random_range(sides.clone()).max(grid.side);
        self.side.is_none_or(|fixed| side == fixed).then(|| kind.embed(&grid, side, dice))
    }

    fn draw_wide(self, limits: Limits, dice: &mut Dice) -> Generated {
        let limits = self.side.map_or(limits, |side| limits.sides(side..=side));
        let limits = self.moves.map_or(limits, |moves| limits.moves(moves..=moves));
        let (side, moves) = wide::shape(limits, dice);
        let (kind, mut grid) = wide::board(side, moves, crate::limits::top_rank(limits), dice);
        swarm::thin_out(&mut grid, self.max_tiles.unwrap_or(usize::MAX), dice);
        Generated { kind: kind.name(), case: grid.case(moves) }
    }

    fn draw_with_few_tiles(self, tiles: usize, moves: usize, dice: &mut Dice) -> Generated {
        let side = self.side.unwrap_or_else(|| dice.random_range(3..=6));
        let banked = bank::with_few_tiles(moves, side, tiles, dice);
        let (kind, mut grid) = match banked.filter(|_| dice.random_ratio(5, 6)) {
            Some(grid) if self.side.is_none() => (Kind::Sharp, grid),
            Some(grid) => (Kind::Sharp, vary::spread(&grid, side, dice)),
            None => (Kind::Swarm, swarm::swarm(self.side.unwrap_or(side - 1), dice)),
        };
        swarm::thin_out(&mut grid, tiles, dice);
        finish(kind, grid.oriented(dice.random_range(0..8)), moves, dice)
    }

    fn draw_uniform(self, index: u64) -> Generated {
        let dice = &mut self.dice(index);
        let mut grid = swarm::uniform(self.side.unwrap_or(4), dice);
        swarm::thin_out(&mut grid, self.max_tiles.unwrap_or(usize::MAX), dice);
        let moves = self.moves.unwrap_or_else(|| mixed_moves(dice));
        finish(Kind::Uniform, grid, moves, dice)
    }
}

/// Makes a board judge-legal, at a random scale.
fn finish(kind: Kind, mut grid: Grid, moves: usize, dice: &mut Dice) -> Generated {
    if grid.max_rank() == 0 {
        grid = edge::lone_tile(grid.side, dice);
    }
    if kind != Kind::LargestTile {
        grid = vary::rescaled(&grid, JUDGE_RANK, dice);
    }
    Generated { kind: kind.name(), case: grid.case(moves) }
}

fn mixed_moves(dice: &mut Dice) -> usize {
    if dice.random_ratio(4, 5) { Case::DEFAULT_MOVES } else { dice.random_range(0..=MAX_MOVES) }
}
