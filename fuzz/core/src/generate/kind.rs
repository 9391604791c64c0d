//! The kinds of board, and where each one comes from.

use crate::grid::{Grid, JUDGE_RANK};

use super::bank::BankFile;
use super::dice::Dice;
use super::merge_tree::{lattice, merge_tree};
use super::{corner, edge, planted, swarm, vary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Kind {
    Pin,
    CrowdedPin,
    /// A pin, pulled apart until it reaches all four walls.
    Rim,
    Sharp,
    NearMiss,
    Symmetric,
    Full,
    Late,
    Cascade,
    Planted,
    ExactSum,
    MergeTree,
    Lattice,
    Distinct,
    Swarm,
    Uniform,
    LoneTile,
    Stuck,
    IdleGiant,
    OnePair,
    Ladder,
    FarLadder,
    LongRun,
    /// With the parity of its gaps.
    Diagonal(usize),
    LargestTile,
    Giants,
    LongLines,
    ManyEqual,
    Patched,
}

impl Kind {
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Pin | Self::Sharp => "sharp",
            Self::CrowdedPin => "crowded",
            Self::Rim => "rim",
            Self::NearMiss => "near-miss",
            Self::Symmetric => "symmetric",
            Self::Full => "full",
            Self::Late => "late",
            Self::Cascade => "cascade",
            Self::Planted => "planted",
            Self::ExactSum => "exact-sum",
            Self::MergeTree => "merge-tree",
            Self::Lattice => "lattice",
            Self::Distinct => "distinct",
            Self::Swarm | Self::Uniform => "swarm",
            Self::LoneTile => "lone-tile",
            Self::Stuck => "stuck",
            Self::IdleGiant => "idle-giant",
            Self::OnePair => "one-pair",
            Self::Ladder | Self::FarLadder => "ladder",
            Self::LongRun => "long-run",
            Self::Diagonal(_) => "diagonal",
            Self::LargestTile => "largest-tile",
            Self::Giants => "giants",
            Self::LongLines => "long-lines",
            Self::ManyEqual => "many-equal",
            Self::Patched => "patched",
        }
    }

    /// Whether the schedule gives a board of this kind a sequence to pin.
    pub(super) fn pins(self) -> bool {
        matches!(self, Self::Pin | Self::CrowdedPin | Self::Rim)
    }

    /// A judge-legal or empty board of exactly this side.
    pub(super) fn make(self, side: usize, moves: usize, dice: &mut Dice) -> Grid {
        let files: &[BankFile] = match self {
            Self::Pin | Self::Rim | Self::Sharp => &[BankFile::Sharp],
            Self::CrowdedPin => &[BankFile::CrowdedPin, BankFile::Crowded, BankFile::Sharp],
            Self::NearMiss => &[BankFile::NearMiss],
            Self::Symmetric => &[BankFile::Symmetric, BankFile::Sharp],
            Self::Full => &[BankFile::Full, BankFile::Sharp],
            Self::Late => &[BankFile::Late, BankFile::Sharp],
            Self::Cascade => &[BankFile::Cascade, BankFile::Sharp],
            Self::Planted => return planted::planted(side, moves, dice),
            Self::ExactSum => return swarm::exact_sum(side, moves, JUDGE_RANK, dice),
            Self::MergeTree => return merge_tree(side, moves, JUDGE_RANK, dice),
            Self::Lattice => return lattice(side, moves, JUDGE_RANK, dice),
            Self::Distinct => return swarm::distinct(side, JUDGE_RANK, dice),
            Self::Swarm => return swarm::swarm(side, dice),
            Self::Uniform => return swarm::uniform(side, dice),
            Self::LoneTile => return edge::lone_tile(side, dice),
            Self::Stuck => return edge::stuck(side, dice),
            Self::IdleGiant => return edge::idle_giant(side, dice),
            Self::Ladder => return edge::ladder(side, moves, dice),
            Self::FarLadder => return edge::far_ladder(side, moves, dice),
            Self::OnePair => return edge::one_pair(side, dice),
            Self::LongRun => return edge::long_run(side, dice),
            Self::Diagonal(parity) => return edge::diagonal(side, parity, dice),
            Self::LargestTile => return edge::largest_tile(side, dice),
            Self::Giants => return corner::giants(side, moves, dice),
            Self::LongLines => return corner::long_lines(side, dice),
            Self::ManyEqual => return corner::many_equal(side, moves, dice),
            Self::Patched => return corner::patched(side, moves, dice),
        };
        // No 2×2 board needs five moves, for one, so the bank has gaps.
        match files.iter().find_map(|file| file.choose(moves, side, dice)) {
            Some(grid) => self.embed(&grid, side, dice),
            None => swarm::exact_sum(side, moves, JUDGE_RANK, dice),
        }
    }

    /// Puts a board of the bank on one of this side, with the same winning sequences.
    pub(super) fn embed(self, grid: &Grid, side: usize, dice: &mut Dice) -> Grid {
        match self {
            Self::Rim => vary::spread_to_the_walls(grid, side, dice),
            Self::Symmetric => vary::spread_symmetrically(grid, side, dice),
            _ => vary::spread(grid, side, dice),
        }
    }
}
