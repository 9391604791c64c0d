//! The known mistakes. An id is promised for good: add rows, but never rename or remove one.
//! Each has the messages `fault-ID` and `hint-ID` in `english.ftl`, and in Korean in `diff2048-wording`.

use super::lines::MoveMistake;
use super::model::Mistake;

#[derive(PartialEq)]
pub(super) struct Row {
    pub(super) id: &'static str,
    pub(super) mistake: Mistake,
    /// Rows with `/` between them, on which the default variant's five-move answer is wrong.
    pub(super) example: &'static str,
}

pub(super) static CATALOGUE: &[Row] = &[
    // Moves
    Row {
        id: "merges-twice",
        mistake: Mistake::Move(MoveMistake::MergesTwice),
        example: "0 0 2 / 0 8 4 / 0 0 2",
    },
    Row {
        id: "merges-until-stable",
        mistake: Mistake::Move(MoveMistake::MergesUntilStable),
        example: "0 0 2 / 0 8 4 / 0 0 2",
    },
    Row {
        id: "merges-twice-across-gap",
        mistake: Mistake::Move(MoveMistake::MergesTwiceAcrossGap),
        example: "4 0 4 8 / 2 0 0 4 / 0 2 0 0 / 0 8 0 0",
    },
    Row {
        id: "triple-from-far-end",
        mistake: Mistake::Move(MoveMistake::TripleFromFarEnd),
        example: "0 0 2 / 2 8 4 / 0 0 2",
    },
    Row {
        id: "single-pass",
        mistake: Mistake::Move(MoveMistake::SinglePass),
        example: "4 0 0 / 0 2 0 / 0 0 4",
    },
    Row {
        id: "gap-blocks-merge",
        mistake: Mistake::Move(MoveMistake::GapBlocksMerge),
        example: "0 2 8 / 0 0 0 / 8 2 0",
    },
    Row {
        id: "gap-left-after-merge",
        mistake: Mistake::Move(MoveMistake::GapLeftAfterMerge),
        example: "4 2 8 / 0 4 2 / 0 0 0",
    },
    Row {
        id: "merges-through-tile",
        mistake: Mistake::Move(MoveMistake::MergesThroughTile),
        example: "4 2 4 / 0 0 0 / 0 0 0",
    },
    Row {
        id: "slides-one-cell",
        mistake: Mistake::Move(MoveMistake::SlidesOneCell),
        example: "4 0 0 / 0 2 0 / 0 0 4",
    },
    Row {
        id: "never-slides",
        mistake: Mistake::Move(MoveMistake::NeverSlides),
        example: "0 2 / 2 0",
    },
    Row {
        id: "merge-flags-never-reset",
        mistake: Mistake::Move(MoveMistake::FlagsNeverReset),
        example: "0 4 0 / 2 0 4 / 4 2 0",
    },
    Row {
        id: "old-cell-not-cleared",
        mistake: Mistake::Move(MoveMistake::OldCellNotCleared),
        example: "0 0 / 2 0",
    },
    Row {
        id: "boxed-compare",
        mistake: Mistake::Move(MoveMistake::BoxedCompare),
        example: "0 128 / 128 0",
    },
    Row {
        id: "one-merge-a-line",
        mistake: Mistake::Move(MoveMistake::OneMergeALine),
        example: "0 0 0 4 / 0 4 0 4 / 0 2 0 2 / 0 0 0 2",
    },
    Row {
        id: "fixed-pairs",
        mistake: Mistake::Move(MoveMistake::FixedPairs),
        example: "8 0 0 / 8 2 32 / 0 2 16",
    },
    Row {
        id: "far-edge-never-moves",
        mistake: Mistake::Move(MoveMistake::FarEdgeNeverMoves),
        example: "2 2 / 0 0",
    },
    // Search
    Row { id: "four-moves", mistake: Mistake::OneMoveShort, example: "8 2 0 / 0 4 0 / 2 0 0" },
    Row { id: "six-moves", mistake: Mistake::OneMoveOver, example: "0 0 2 / 0 8 4 / 0 0 2" },
    Row { id: "ten-moves", mistake: Mistake::TenMoves, example: "2 8 0 / 0 2 0 / 2 4 16" },
    Row {
        id: "direction-missing",
        mistake: Mistake::DirectionMissing,
        example: "4 0 0 / 2 0 0 / 4 2 0",
    },
    Row {
        id: "never-repeats-direction",
        mistake: Mistake::NeverRepeatsDirection,
        example: "2 2 4 / 4 16 2 / 2 2 2",
    },
    Row {
        id: "visited-ignores-depth",
        mistake: Mistake::VisitedIgnoresDepth,
        example: "0 4 2 / 8 2 16 / 0 0 0",
    },
    Row {
        id: "board-not-restored",
        mistake: Mistake::BoardNotRestored,
        example: "2 0 0 / 0 0 2 / 0 4 0",
    },
    Row {
        id: "one-global-backup",
        mistake: Mistake::OneGlobalBackup,
        example: "0 0 0 / 0 4 2 / 2 0 0",
    },
    Row { id: "move-discarded", mistake: Mistake::MoveDiscarded, example: "0 0 / 2 2" },
    // Reading the result
    Row { id: "stuck-prints-zero", mistake: Mistake::StuckPrintsZero, example: "2" },
    Row {
        id: "only-merged-tiles-count",
        mistake: Mistake::OnlyMergedTilesCount,
        example: "64 0 / 2 2",
    },
    Row { id: "top-left-only", mistake: Mistake::TopLeftOnly, example: "0 0 / 2 4" },
    // Optimizing
    Row { id: "bound-off-by-one", mistake: Mistake::BoundOffByOne, example: "0 2 / 2 0" },
    Row {
        id: "axis-pruned-after-merge",
        mistake: Mistake::AxisPrunedAfterMerge,
        example: "2 8 0 / 4 0 0 / 2 0 0",
    },
    Row {
        id: "mergeless-move-pruned",
        mistake: Mistake::MergelessMovePruned,
        example: "0 2 / 2 0",
    },
    Row {
        id: "last-move-needs-neighbours",
        mistake: Mistake::LastMoveNeedsNeighbours,
        example: "2 8 8 8 8 / 2 2 2 4 2 / 2 8 4 4 8 / 4 4 2 4 4 / 2 2 4 8 4",
    },
    Row { id: "lost-lane", mistake: Mistake::Move(MoveMistake::LostLane), example: "2 0 / 0 2" },
    Row {
        id: "table-without-depth",
        mistake: Mistake::TableWithoutDepth,
        example: "2 0 0 / 4 0 2 / 0 0 0",
    },
];
