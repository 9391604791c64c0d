//! One family of generators for every driver.
//!
//! They work from the puzzle's structure and know nothing of the fault catalogue, since the bug
//! that matters is the one that nobody listed. A program that does too little loses the only
//! winning line of a *sharp* or *staged* board. One that does too much wins a *near miss*. The
//! limits get *edge* boards, and *swarm* boards cover what nobody thought of.

mod climb;
mod edge;
mod mutate;
mod schedule;
mod stage;
mod swarm;
#[cfg(test)]
mod tests;

use std::collections::HashSet;

use diff2048_solver::{Error, MAX_MOVES, MAX_SIDE};
use rand::prelude::*;

pub use self::mutate::mutate;
use self::schedule::Kind;
use crate::Case;
use crate::case::JUDGE_RANK;
use crate::grid::Grid;

/// Unlike `SmallRng`, it gives the same numbers on every platform.
type Dice = rand::rngs::Xoshiro256PlusPlus;

/// After this many repeats in a row a run draws uniformly, so that it can find the last few boards.
const REPEATS_BEFORE_UNIFORM: u32 = 50;

/// A reproducible source of judge-legal cases. Small boards come first, and every hundred
/// cover every kind. Which boards a seed gives may change between versions.
#[derive(Clone, Copy, Debug)]
pub struct Generator {
    seed: u64,
    /// `None` mixes all counts.
    moves: Option<usize>,
    side: Option<usize>,
    max_tiles: Option<usize>,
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
        Self { seed, moves: None, side: None, max_tiles: None }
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

    /// The case at any position, without the ones before it. Two positions may hold the same case.
    pub fn draw(self, index: u64) -> Generated {
        let (kind, sides) = match self.max_tiles {
            Some(_) => schedule::few_tiles_slot(index),
            None => schedule::slot(index),
        };
        let dice = &mut self.dice(index);
        let side = dice.random_range(sides);
        self.make(kind, side, index, dice)
    }

    /// The cases in order, with no repeats. It ends only if a fixed size runs out of boards.
    pub fn run(self) -> impl Iterator<Item = Generated> {
        let mut seen = HashSet::new();
        let mut indices = 0..;
        std::iter::from_fn(move || {
            // The rarest of the 14,640 boards of side 2 turns up long before this.
            for (repeats, index) in (0..1_000_000).zip(&mut indices) {
                if self.side == Some(1) && self.moves.is_some() && seen.len() == JUDGE_RANK.into() {
                    break;
                }
                let drawn = if repeats < REPEATS_BEFORE_UNIFORM {
                    self.draw(index)
                } else {
                    self.make(Kind::Uniform, 4, index, &mut self.dice(index))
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

    fn make(self, kind: Kind, side: usize, index: u64, dice: &mut Dice) -> Generated {
        let side = self.side.unwrap_or(side);
        let moves = self.moves.unwrap_or_else(|| mixed_moves(dice));
        let tiles = self.max_tiles.unwrap_or(usize::MAX);
        let kind = if side == 1 { Kind::LoneTile } else { kind };
        let mut grid = match kind {
            Kind::Sharp => climb::sharp(side, moves, tiles, dice),
            Kind::Lean => climb::sharp(side, moves, tiles.min(moves + 2), dice),
            Kind::NearMiss => climb::near_miss(side, moves, tiles, dice),
            Kind::Staged => stage::staged(side, moves, dice),
            Kind::Swarm => swarm::swarm(side, dice),
            Kind::Uniform => swarm::uniform(side, dice),
            Kind::LoneTile => edge::lone_tile(side, dice),
            Kind::Stuck => edge::stuck(side, dice),
            Kind::IdleGiant => edge::idle_giant(side, dice),
            Kind::Ladder => edge::ladder(side, moves, dice),
            Kind::LongRun => edge::long_run(side, dice),
            Kind::Diagonal => edge::diagonal(side, dice),
            Kind::Rim => edge::rim(side, moves, dice),
            Kind::LargestTile => edge::largest_tile(side, dice),
        };
        swarm::thin_out(&mut grid, tiles, dice);
        if grid.max_rank() == 0 {
            grid = edge::lone_tile(side, dice);
        }
        if kind != Kind::LargestTile {
            grid = rescaled(&grid, JUDGE_RANK, dice);
        }
        // Neighbours take turns at rows and columns, so two boards of a kind cover both.
        let transposed = (self.seed ^ index ^ (index / schedule::ROUND_LENGTH)) as usize % 2;
        let orientation = 2 * dice.random_range(0..4) + transposed;
        Generated { kind: kind.name(), case: grid.oriented(orientation).case(moves) }
    }
}

fn mixed_moves(dice: &mut Dice) -> usize {
    if dice.random_ratio(4, 5) { Case::DEFAULT_MOVES } else { dice.random_range(0..=MAX_MOVES) }
}

/// Doubles or halves all tiles alike, which keeps every line. Often the smallest becomes 2, or the
/// largest gets rank `top`, because mistakes gather at the limits.
fn rescaled(grid: &Grid, top: u8, dice: &mut Dice) -> Grid {
    let lowest = grid.min_rank();
    let room = top.saturating_sub(grid.max_rank() - lowest).max(1);
    let new_lowest = [1, room, dice.random_range(1..=room)][dice.random_range(0..3)];
    grid.map_tiles(|rank| rank - lowest + new_lowest)
}
