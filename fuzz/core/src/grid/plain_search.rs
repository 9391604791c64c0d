//! A breadth-first search with no pruning. Its one saving is to visit each board once.

use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasherDefault, DefaultHasher};

use diff2048_solver::Direction;

use super::{Grid, tile_of};
use crate::words::counted;

/// Not random, so that a case takes the same path through the code each time that it is fuzzed.
type FixedHasher = BuildHasherDefault<DefaultHasher>;

/// Storing a board costs about as much as moving this many cells.
const STORING_COST: usize = 32;

/// A board's largest tile, the length of the shortest sequences to it, and their count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Best {
    pub tile: u32,
    pub length: usize,
    pub count: u32,
}

impl Best {
    /// Two that differ, in words: their tiles, or all three figures if the tiles are the same.
    pub(crate) fn contrasted(self, other: Self) -> [String; 2] {
        [self, other].map(|Self { tile, length, count }| {
            let sequences = counted(count as usize, "shortest sequence");
            let whole = format!("{sequences} of {} to {tile}", counted(length, "move"));
            if self.tile == other.tile { whole } else { tile.to_string() }
        })
    }
}

/// The best at each move count from 0 up to `moves`, or as far as moving `budget` cells gets.
pub(crate) fn plain_bests(start: &Grid, moves: usize, mut budget: usize) -> Vec<Best> {
    let mut best = Best { tile: tile_of(start.max_rank()), length: 0, count: 1 };
    let mut bests = vec![best];
    // A board that fewer moves also reach lies on no shortest sequence.
    let mut reached_sooner = HashSet::<Grid, FixedHasher>::default();
    let mut sequences_to = HashMap::<Grid, u32, FixedHasher>::from_iter([(start.clone(), 1)]);
    for length in 1..=moves {
        let cost = 4 * sequences_to.len() * (start.ranks.len() + STORING_COST);
        let Some(left) = budget.checked_sub(cost) else { break };
        budget = left;

        let mut next = HashMap::<Grid, u32, FixedHasher>::default();
        for (grid, count) in sequences_to {
            for direction in Direction::ALL {
                *next.entry(grid.slide(direction)).or_default() += count;
            }
            reached_sooner.insert(grid);
        }
        next.retain(|grid, _| !reached_sooner.contains(grid));
        sequences_to = next;

        let winners = sequences_to.iter().filter(|(grid, _)| tile_of(grid.max_rank()) > best.tile);
        let count = winners.map(|(_, count)| count).sum();
        if count > 0 {
            best = Best { tile: 2 * best.tile, length, count };
        }
        bests.push(best);
    }
    bests
}
