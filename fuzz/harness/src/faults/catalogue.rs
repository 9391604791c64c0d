//! The known mistakes. An id is promised for good: add rows, but never rename or remove one.

use super::lines::MoveMistake;
use super::model::Mistake;

#[derive(PartialEq)]
pub(super) struct Row {
    pub(super) id: &'static str,
    pub(super) mistake: Mistake,
    pub(super) explanation: &'static str,
    pub(super) hint: &'static str,
    /// Rows with `/` between them, on which the default variant's five-move answer is wrong.
    pub(super) example: &'static str,
}

pub(super) static CATALOGUE: &[Row] = &[
    // Moves
    Row {
        id: "merges-twice",
        mistake: Mistake::Move(MoveMistake::MergesTwice),
        explanation: "A tile that was just merged merges again in the same move: 2 2 4 gives 8, not 4 4.",
        hint: "Mark a tile when it merges, and do not merge it again in that move.",
        example: "0 0 2 / 0 8 4 / 0 0 2",
    },
    Row {
        id: "merges-until-stable",
        mistake: Mistake::Move(MoveMistake::MergesUntilStable),
        explanation: "Merging repeats until nothing changes: 2 2 2 2 gives 8, not 4 4.",
        hint: "Merge in one pass from the wall, with no loop around it.",
        example: "0 0 2 / 0 8 4 / 0 0 2",
    },
    Row {
        id: "merges-twice-across-gap",
        mistake: Mistake::Move(MoveMistake::MergesTwiceAcrossGap),
        explanation: "A tile that finds its partner beyond a gap scans on and absorbs more: 2 0 2 4 gives 8, not 4 4.",
        hint: "Leave the search for a partner as soon as the tile has merged.",
        example: "4 0 4 8 / 2 0 0 4 / 0 2 0 0 / 0 8 0 0",
    },
    Row {
        id: "triple-from-far-end",
        mistake: Mistake::Move(MoveMistake::TripleFromFarEnd),
        explanation: "Pairs are taken from the wrong end: 2 2 2 moving left gives 2 4, not 4 2.",
        hint: "Scan each line starting at the wall that the tiles move toward.",
        example: "0 0 2 / 2 8 4 / 0 0 2",
    },
    Row {
        id: "single-pass",
        mistake: Mistake::Move(MoveMistake::SinglePass),
        explanation: "One pass over neighbours, with no packing: 2 2 2 2 gives 4 2 2 0, not 4 4 0 0.",
        hint: "Pack the tiles against the wall, merge, and pack again.",
        example: "4 0 0 / 0 2 0 / 0 0 4",
    },
    Row {
        id: "gap-blocks-merge",
        mistake: Mistake::Move(MoveMistake::GapBlocksMerge),
        explanation: "Equal tiles merge only if they touch before the move: 2 0 2 gives 2 2, not 4.",
        hint: "Pack the tiles against the wall before you look for pairs.",
        example: "0 2 8 / 0 0 0 / 8 2 0",
    },
    Row {
        id: "gap-left-after-merge",
        mistake: Mistake::Move(MoveMistake::GapLeftAfterMerge),
        explanation: "The gap that a merge leaves stays open: 2 2 4 gives 4 0 4, not 4 4 0.",
        hint: "Pack the line again after merging.",
        example: "4 2 8 / 0 4 2 / 0 0 0",
    },
    Row {
        id: "merges-through-tile",
        mistake: Mistake::Move(MoveMistake::MergesThroughTile),
        explanation: "A tile passes a different one to merge: 2 4 2 gives 4 4.",
        hint: "Stop the search for a partner at the first tile, whether it is equal or not.",
        example: "4 2 4 / 0 0 0 / 0 0 0",
    },
    Row {
        id: "slides-one-cell",
        mistake: Mistake::Move(MoveMistake::SlidesOneCell),
        explanation: "A tile moves one cell at most: 0 0 2 gives 0 2 0, not 2 0 0.",
        hint: "Keep each tile going until it meets the wall or another tile.",
        example: "4 0 0 / 0 2 0 / 0 0 4",
    },
    Row {
        id: "never-slides",
        mistake: Mistake::Move(MoveMistake::NeverSlides),
        explanation: "Neighbours merge, but no tile moves into an empty cell.",
        hint: "Pack the tiles against the wall, both before and after merging.",
        example: "0 2 / 2 0",
    },
    Row {
        id: "merge-flags-never-reset",
        mistake: Mistake::Move(MoveMistake::FlagsNeverReset),
        explanation: "A cell's \"already merged\" mark lasts into later moves.",
        hint: "Clear the marks at the start of every move.",
        example: "0 4 0 / 2 0 4 / 4 2 0",
    },
    Row {
        id: "old-cell-not-cleared",
        mistake: Mistake::Move(MoveMistake::OldCellNotCleared),
        explanation: "A tile that moves also stays where it was: 0 2 gives 2 2.",
        hint: "Write 0 to every cell of the line behind the last tile.",
        example: "0 0 / 2 0",
    },
    Row {
        id: "boxed-compare",
        mistake: Mistake::Move(MoveMistake::BoxedCompare),
        explanation: "Tiles of 128 and up never merge, as when Java's Integer objects are compared with ==.",
        hint: "Compare with equals(), or unbox to int first.",
        example: "0 128 / 128 0",
    },
    // Search
    Row {
        id: "four-moves",
        mistake: Mistake::OneMoveShort,
        explanation: "The search stops one move short: four moves, not five.",
        hint: "Check where the depth starts and where it stops, and read the board after the last move.",
        example: "8 2 0 / 0 4 0 / 2 0 0",
    },
    Row {
        id: "six-moves",
        mistake: Mistake::OneMoveOver,
        explanation: "The search makes one move too many: six moves, not five.",
        hint: "Check where the depth starts and where it stops: > where >= is meant adds a move.",
        example: "0 0 2 / 0 8 4 / 0 0 2",
    },
    Row {
        id: "ten-moves",
        mistake: Mistake::TenMoves,
        explanation: "The search makes ten moves, as in problem 12094.",
        hint: "Problem 12100 allows five moves.",
        example: "2 8 0 / 0 2 0 / 2 4 16",
    },
    Row {
        id: "direction-missing",
        mistake: Mistake::DirectionMissing,
        explanation: "A direction is never tried.",
        hint: "Check the loop over the four directions, and that no two of them make the same move.",
        example: "4 0 0 / 2 0 0 / 4 2 0",
    },
    Row {
        id: "never-repeats-direction",
        mistake: Mistake::NeverRepeatsDirection,
        explanation: "The direction of the last move is never tried again.",
        hint: "Try all four every time: a merge can leave a new pair for the same direction.",
        example: "2 2 4 / 4 16 2 / 2 2 2",
    },
    Row {
        id: "visited-ignores-depth",
        mistake: Mistake::VisitedIgnoresDepth,
        explanation: "A board met before is skipped, though more moves may remain now.",
        hint: "Put the depth in the key, search breadth first, or drop the visited set.",
        example: "0 4 2 / 8 2 16 / 0 0 0",
    },
    Row {
        id: "board-not-restored",
        mistake: Mistake::BoardNotRestored,
        explanation: "Sibling branches share one board, so each goes on from where the last one ended.",
        hint: "Give each branch a deep copy, or restore the board after it.",
        example: "2 0 0 / 0 0 2 / 0 4 0",
    },
    Row {
        id: "one-global-backup",
        mistake: Mistake::OneGlobalBackup,
        explanation: "One backup serves every depth, so deeper calls overwrite it.",
        hint: "Make the backup a local variable, or keep one for each depth.",
        example: "0 0 0 / 0 4 2 / 2 0 0",
    },
    Row {
        id: "move-discarded",
        mistake: Mistake::MoveDiscarded,
        explanation: "The moved copy is dropped, and the search goes on with the old board.",
        hint: "Pass the board that the move returns to the next level.",
        example: "0 0 / 2 2",
    },
    // Reading the result
    Row {
        id: "stuck-prints-zero",
        mistake: Mistake::StuckPrintsZero,
        explanation: "Moves that change nothing are skipped, and the starting board is never counted.",
        hint: "Start the answer at the largest tile of the input.",
        example: "2",
    },
    Row {
        id: "only-merged-tiles-count",
        mistake: Mistake::OnlyMergedTilesCount,
        explanation: "The answer is updated on merges alone, so a large tile that never merges is missed.",
        hint: "Start the answer at the largest tile of the input.",
        example: "64 0 / 2 2",
    },
    Row {
        id: "top-left-only",
        mistake: Mistake::TopLeftOnly,
        explanation: "Only the first cell is read, after the last move.",
        hint: "Take the maximum over every cell.",
        example: "0 0 / 2 4",
    },
    // Optimizing
    Row {
        id: "bound-off-by-one",
        mistake: Mistake::BoundOffByOne,
        explanation: "A branch is cut when its tiles sum to exactly the next tile up, which they could still make.",
        hint: "Cut a branch only when its bound is strictly below the next tile.",
        example: "0 2 / 2 0",
    },
    Row {
        id: "axis-pruned-after-merge",
        mistake: Mistake::AxisPrunedAfterMerge,
        explanation: "Two moves on one axis never follow each other, even after a merge.",
        hint: "Skip the axis only if the last move merged nothing.",
        example: "2 8 0 / 4 0 0 / 2 0 0",
    },
    Row {
        id: "mergeless-move-pruned",
        mistake: Mistake::MergelessMovePruned,
        explanation: "A move that merges nothing is skipped, though it may line tiles up.",
        hint: "Skip a move only if it changes nothing at all.",
        example: "0 2 / 2 0",
    },
    Row {
        id: "last-move-needs-neighbours",
        mistake: Mistake::LastMoveNeedsNeighbours,
        explanation: "The shortcut for the last move sees only equal tiles that touch.",
        hint: "Look past empty cells for the partner.",
        example: "2 8 8 8 8 / 2 2 2 4 2 / 2 8 4 4 8 / 4 4 2 4 4 / 2 2 4 8 4",
    },
    Row {
        id: "lost-lane",
        mistake: Mistake::Move(MoveMistake::LostLane),
        explanation: "The 17th line, the first past a vector of 16 lanes, is lost in a move.",
        hint: "Handle the lines that remain after the last full vector.",
        example: "2 0 / 0 2",
    },
    Row {
        id: "table-without-depth",
        mistake: Mistake::TableWithoutDepth,
        explanation: "Results are cached by board alone, even those found with no moves left.",
        hint: "Put the number of moves left in the key.",
        example: "2 0 0 / 4 0 2 / 0 0 0",
    },
];
