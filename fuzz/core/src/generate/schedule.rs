//! Which kind of board comes at which position, and at what size.
//!
//! Somebody's program may cost a tenth of a second a board, and a small failure is quick to shrink.
//! So each round of a hundred starts small, and grows.

use std::ops::RangeInclusive;

use super::kind::Kind::{
    self, Cascade, CrowdedPin, Diagonal, ExactSum, FarLadder, Full, IdleGiant, Ladder, LargestTile,
    Late, LoneTile, LongRun, NearMiss, OnePair, Pin, Planted, Rim, Sharp, Stuck, Swarm, Symmetric,
    Uniform,
};

type Sides = RangeInclusive<usize>;

/// One round: how many boards, their sides, and the kinds that they cycle through.
#[rustfmt::skip]
const ROUND: [(usize, Sides, &[Kind]); 13] = [
    (1, 1..=1, &[LoneTile]),
    (4, 2..=2, &[Sharp, Stuck, IdleGiant, Swarm]),
    (9, 3..=3, &[Sharp, NearMiss, Pin, Stuck, NearMiss, Pin, Symmetric, OnePair, NearMiss]),
    (12, 4..=4, &[Pin, NearMiss, Pin, Pin, Symmetric, Pin]),
    (10, 4..=4, &[CrowdedPin, NearMiss, CrowdedPin, Full, Late, CrowdedPin, Symmetric, CrowdedPin, OnePair, Late]),
    (12, 5..=5, &[CrowdedPin, Symmetric, CrowdedPin, NearMiss, CrowdedPin, CrowdedPin]),
    (2, 6..=6, &[Symmetric, ExactSum]),
    (1, 7..=7, &[Cascade]),
    (17, 6..=8, &[CrowdedPin, CrowdedPin, CrowdedPin, CrowdedPin, CrowdedPin, NearMiss]),
    (5, 9..=14, &[CrowdedPin, CrowdedPin, Stuck, CrowdedPin, CrowdedPin]),
    (6, 15..=19, &[Ladder, CrowdedPin, Ladder, LongRun, CrowdedPin, Planted]),
    (10, 20..=20, &[LongRun, CrowdedPin, Diagonal(0), Diagonal(1), LargestTile, CrowdedPin, FarLadder, FarLadder, IdleGiant, Uniform]),
    (11, 9..=20, &[Pin, Pin, Rim]),
];

pub(super) const ROUND_LENGTH: u64 = 100;

fn slots() -> impl Iterator<Item = (Kind, Sides)> {
    ROUND.iter().flat_map(|(count, sides, kinds)| {
        let sides = |kind| if kind == Rim { 20..=20 } else { sides.clone() };
        kinds.iter().cycle().take(*count).map(move |&kind| (kind, sides(kind)))
    })
}

pub(super) fn slot(index: u64) -> (Kind, Sides) {
    slots().nth((index % ROUND_LENGTH) as usize).expect("the round has a hundred boards")
}

/// The slots of a round that pin a sequence.
pub(super) fn pin_slots() -> impl Iterator<Item = (Kind, Sides)> {
    slots().filter(|(kind, _)| kind.pins())
}

/// How many pin slots come before a position.
pub(super) fn pins_before(index: u64) -> u64 {
    let in_round = slots().take((index % ROUND_LENGTH) as usize).filter(|(kind, _)| kind.pins());
    index / ROUND_LENGTH * pin_slots().count() as u64 + in_round.count() as u64
}
