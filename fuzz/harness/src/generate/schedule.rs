//! Which kind of board comes at which position, and at what size.
//!
//! Somebody's program may cost a tenth of a second a board, and a small failure is quick to shrink.
//! So each round of a hundred starts small, and grows.

use std::ops::RangeInclusive;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Sharp,
    /// Sharp, with few tiles.
    Lean,
    NearMiss,
    Staged,
    Swarm,
    Uniform,
    LoneTile,
    Stuck,
    IdleGiant,
    Ladder,
    LongRun,
    Diagonal,
    Rim,
    LargestTile,
}

use Kind::{
    Diagonal, IdleGiant, Ladder, LargestTile, Lean, LoneTile, LongRun, NearMiss, Rim, Sharp,
    Staged, Stuck, Swarm, Uniform,
};

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Sharp | Lean => "sharp",
            NearMiss => "near-miss",
            Staged => "staged",
            Swarm | Uniform => "swarm",
            LoneTile => "lone-tile",
            Stuck => "stuck",
            IdleGiant => "idle-giant",
            Ladder => "ladder",
            LongRun => "long-run",
            Diagonal => "diagonal",
            Rim => "rim",
            LargestTile => "largest-tile",
        }
    }
}

type Sides = RangeInclusive<usize>;

/// One round: how many boards, their sides, and the kinds that they cycle through.
const ROUND: [(u64, Sides, &[Kind]); 9] = [
    (1, 1..=1, &[LoneTile]),
    (5, 2..=2, &[Sharp, Stuck, IdleGiant, Swarm, LoneTile]),
    (15, 3..=3, &[Lean, NearMiss, Sharp, Lean, Stuck, Sharp, NearMiss, Lean]),
    (
        22,
        4..=4,
        &[Lean, Sharp, NearMiss, Staged, Sharp, Lean, Staged, NearMiss, Sharp, Staged, Sharp],
    ),
    (12, 5..=5, &[Staged, Sharp, Staged, NearMiss, Staged, Swarm]),
    (21, 6..=8, &[Staged, Staged, Staged, Staged, Staged, NearMiss, Staged]),
    (7, 9..=14, &[Staged, Staged, Stuck, Staged, Staged, Swarm, Staged]),
    (5, 15..=19, &[Ladder, Ladder, Staged, LongRun, Rim]),
    (
        12,
        20..=20,
        &[
            Rim,
            Rim,
            LongRun,
            Staged,
            Diagonal,
            Diagonal,
            LargestTile,
            Staged,
            IdleGiant,
            Rim,
            Uniform,
            Staged,
        ],
    ),
];

pub(super) const ROUND_LENGTH: u64 = 100;

pub(super) fn slot(index: u64) -> (Kind, Sides) {
    let slots = ROUND.iter().flat_map(|(count, sides, kinds)| {
        kinds.iter().cycle().take(*count as usize).map(|&kind| (kind, sides.clone()))
    });
    slots.cycle().nth((index % ROUND_LENGTH) as usize).expect("the round has boards")
}

pub(super) fn few_tiles_slot(index: u64) -> (Kind, Sides) {
    const CYCLE: [(Kind, Sides); 6] = [
        (Sharp, 3..=3),
        (Sharp, 3..=4),
        (NearMiss, 3..=4),
        (Sharp, 4..=4),
        (Swarm, 2..=4),
        (Sharp, 4..=6),
    ];
    CYCLE[(index % CYCLE.len() as u64) as usize].clone()
}
