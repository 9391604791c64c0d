//! The known mistakes. An id is promised for good: add rows, but never rename or remove one.
//! Each has the messages `fault-ID` and `hint-ID` in `english.ftl`, and in Korean in `diff2048-wording`.

use super::lines::MoveMistake::*;
use super::model::Mistake::{self, *};

#[derive(PartialEq)]
pub(super) struct Row {
    pub(super) id: &'static str,
    pub(super) mistake: Mistake,
    /// Rows with `/` between them, on which the default variant's five-move answer is wrong.
    pub(super) example: &'static str,
}

const fn row(id: &'static str, mistake: Mistake, example: &'static str) -> Row {
    Row { id, mistake, example }
}

pub(super) static CATALOGUE: &[Row] = &[
    // Moves
    row("merges-twice", Move(MergesTwice), "0 0 2 / 0 8 4 / 0 0 2"),
    row("merges-until-stable", Move(MergesUntilStable), "0 0 2 / 0 8 4 / 0 0 2"),
    row(
        "merges-twice-across-gap",
        Move(MergesTwiceAcrossGap),
        "4 0 4 8 / 2 0 0 4 / 0 2 0 0 / 0 8 0 0",
    ),
    row("triple-from-far-end", Move(TripleFromFarEnd), "0 0 2 / 2 8 4 / 0 0 2"),
    row("single-pass", Move(SinglePass), "4 0 0 / 0 2 0 / 0 0 4"),
    row("gap-blocks-merge", Move(GapBlocksMerge), "0 2 8 / 0 0 0 / 8 2 0"),
    row("gap-left-after-merge", Move(GapLeftAfterMerge), "4 2 8 / 0 4 2 / 0 0 0"),
    row("merges-through-tile", Move(MergesThroughTile), "4 2 4 / 0 0 0 / 0 0 0"),
    row("slides-one-cell", Move(SlidesOneCell), "4 0 0 / 0 2 0 / 0 0 4"),
    row("never-slides", Move(NeverSlides), "0 2 / 2 0"),
    row("merge-flags-never-reset", Move(FlagsNeverReset), "0 4 0 / 2 0 4 / 4 2 0"),
    row("old-cell-not-cleared", Move(OldCellNotCleared), "0 0 / 2 0"),
    row("boxed-compare", Move(BoxedCompare), "0 128 / 128 0"),
    row("one-merge-a-line", Move(OneMergeALine), "0 0 0 4 / 0 4 0 4 / 0 2 0 2 / 0 0 0 2"),
    row("fixed-pairs", Move(FixedPairs), "8 0 0 / 8 2 32 / 0 2 16"),
    row("far-edge-never-moves", Move(FarEdgeNeverMoves), "2 2 / 0 0"),
    // Search
    row("four-moves", OneMoveShort, "8 2 0 / 0 4 0 / 2 0 0"),
    row("six-moves", OneMoveOver, "0 0 2 / 0 8 4 / 0 0 2"),
    row("ten-moves", TenMoves, "2 8 0 / 0 2 0 / 2 4 16"),
    row("direction-missing", DirectionMissing, "4 0 0 / 2 0 0 / 4 2 0"),
    row("never-repeats-direction", NeverRepeatsDirection, "2 2 4 / 4 16 2 / 2 2 2"),
    row("visited-ignores-depth", VisitedIgnoresDepth, "0 4 2 / 8 2 16 / 0 0 0"),
    row("board-not-restored", BoardNotRestored, "2 0 0 / 0 0 2 / 0 4 0"),
    row("one-global-backup", OneGlobalBackup, "0 0 0 / 0 4 2 / 2 0 0"),
    row("move-discarded", MoveDiscarded, "0 0 / 2 2"),
    // Reading the result
    row("stuck-prints-zero", StuckPrintsZero, "2"),
    row("only-merged-tiles-count", OnlyMergedTilesCount, "64 0 / 2 2"),
    row("top-left-only", TopLeftOnly, "0 0 / 2 4"),
    // Optimizing
    row("bound-off-by-one", BoundOffByOne, "0 2 / 2 0"),
    row("axis-pruned-after-merge", AxisPrunedAfterMerge, "2 8 0 / 4 0 0 / 2 0 0"),
    row("mergeless-move-pruned", MergelessMovePruned, "0 2 / 2 0"),
    row(
        "last-move-needs-neighbours",
        LastMoveNeedsNeighbours,
        "2 8 8 8 8 / 2 2 2 4 2 / 2 8 4 4 8 / 4 4 2 4 4 / 2 2 4 8 4",
    ),
    row("lost-lane", Move(LostLane), "2 0 / 0 2"),
    row("table-without-depth", TableWithoutDepth, "2 0 0 / 4 0 2 / 0 0 0"),
];
