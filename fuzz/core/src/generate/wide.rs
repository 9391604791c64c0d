//! Cases over the whole range that the solver takes, for the drivers that test the solver.
//!
//! A case costs the oracle about its cell count times four for each move, so most boards are small.
//! But every pair of a side and a move count keeps a share.

use std::ops::RangeInclusive;

use crate::grid::Grid;
use rand::prelude::*;

use super::dice::{Dice, weighted};
use super::kind::Kind;
use super::merge_tree::{lattice, merge_tree};
use super::{swarm, vary};
use crate::limits::Limits;

type Range = RangeInclusive<usize>;

/// Cases in a thousand, by side and move count. The problem as it is set, 20×20 at five moves, has a row
/// of its own.
const SHARES: [(u32, Range, Range); 16] = [
    (5, 1..=1, 0..=10),
    (65, 2..=2, 0..=10),
    (153, 3..=4, 0..=4),
    (105, 3..=4, 5..=5),
    (180, 3..=4, 6..=10),
    (150, 5..=8, 0..=4),
    (25, 5..=8, 5..=5),
    (55, 5..=8, 6..=10),
    (180, 9..=20, 0..=3),
    (17, 9..=20, 4..=4),
    (8, 9..=20, 5..=5),
    (12, 20..=20, 5..=5),
    (30, 9..=20, 6..=7),
    (8, 9..=20, 8..=8),
    (4, 9..=14, 9..=10),
    (3, 15..=20, 9..=10),
];

const KINDS: [(u32, Kind); 24] = [
    (18, Kind::Sharp),
    (18, Kind::CrowdedPin),
    (6, Kind::NearMiss),
    (4, Kind::Rim),
    (2, Kind::Symmetric),
    (1, Kind::Late),
    (2, Kind::Cascade),
    (14, Kind::Planted),
    (12, Kind::ExactSum),
    (26, Kind::MergeTree),
    (6, Kind::Lattice),
    (5, Kind::Distinct),
    (12, Kind::Swarm),
    (4, Kind::Uniform),
    (1, Kind::Stuck),
    (1, Kind::IdleGiant),
    (2, Kind::Ladder),
    (2, Kind::LongRun),
    (1, Kind::Diagonal(0)),
    (2, Kind::LargestTile),
    (2, Kind::Giants),
    (1, Kind::LongLines),
    (2, Kind::ManyEqual),
    (2, Kind::Patched),
];

/// From this side up, a line is longer than half a vector, and a board can hold 256 tiles.
const CORNER_SIDE: usize = 16;
/// What three in five of the boards of that size are.
const CORNERS: [(u32, Kind); 4] =
    [(2, Kind::Giants), (1, Kind::LongLines), (4, Kind::ManyEqual), (4, Kind::Patched)];

fn overlap(a: &Range, b: &Range) -> Range {
    *a.start().max(b.start())..=*a.end().min(b.end())
}

/// A side and a move count within the limits.
pub(super) fn shape(limits: Limits, dice: &mut Dice) -> (usize, usize) {
    let within = |(share, sides, moves): &(u32, Range, Range)| {
        let kept = (overlap(sides, &limits.side_range()), overlap(moves, &limits.move_range()));
        let cells =
            |sides: &Range, moves: &Range| (sides.clone().count() * moves.clone().count()) as u32;
        (1000 * share * cells(&kept.0, &kept.1) / cells(sides, moves), kept)
    };
    let (sides, moves) = weighted(&SHARES.each_ref().map(within), dice);
    (dice.random_range(sides), dice.random_range(moves))
}

/// A board with tiles up to rank `top`.
pub(super) fn board(side: usize, moves: usize, top: u8, dice: &mut Dice) -> (Kind, Grid) {
    let kind = match side {
        1 => Kind::Uniform,
        CORNER_SIDE.. if dice.random_ratio(3, 5) => weighted(&CORNERS, dice),
        _ => weighted(&KINDS, dice),
    };
    // A search with moves to spare, or with too few, prunes in other ways.
    let made_for = match dice.random_range(0..10) {
        0 | 1 => dice.random_range(0..=moves),
        2 => (moves + 1).min(diff2048_solver::MAX_MOVES),
        _ => moves,
    };
    let mut grid = match kind {
        Kind::ExactSum => swarm::exact_sum(side, made_for, top, dice),
        Kind::MergeTree => merge_tree(side, made_for, top, dice),
        Kind::Lattice => lattice(side, made_for, top, dice),
        Kind::Distinct => swarm::distinct(side, top, dice),
        Kind::Uniform => swarm::uniform_up_to(side, dice.random_range(1..=top), dice),
        _ => kind.make(side, made_for, dice),
    };
    // The bank is finite, and its neighbours are not.
    while dice.random_ratio(1, 3) {
        vary::edit(&mut grid, top, dice);
    }
    (kind, vary::rescaled(&grid, top, dice).oriented(dice.random_range(0..8)))
}
