//! The rules that drop a sequence because another one ends on the same board.

use fearless_simd::prelude::*;

use crate::batch::Batch;
use crate::look::Axes;
use crate::queue::{Queue, Slots};

/// Whether both twins go on along the rows. A count of the shortest sequences needs both.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Twins {
    KeepOne,
    KeepBoth,
}

/// Not 0 where the moves on an axis may lead somewhere new, after the move from `before` to `after`.
/// In the turned board that move was horizontal.
///
/// **A move that changes nothing is useless.** The sequence without it ends on the same board. Only
/// the move left is tested, since tiles are hardly ever packed to the right already.
///
/// Call the results of left and right *twins* if no row had three equal tiles in a run. Which end a
/// move starts from only decides which tile of such a run is left over, so twins have the same tiles in
/// the same order in each row. That order is all that another horizontal move reads.
///
/// **Only one twin needs to go on along the rows.** It gets the same boards as the other would.
///
/// **Twins need a pair to go on along the rows.** A move that merges nothing makes a twin again.
#[inline(always)]
pub(super) fn new_axes<S: Simd>(
    simd: S,
    before: &Queue<'_, S>,
    after: &Batch<'_, S>,
    twins: Twins,
) -> Axes<S> {
    let (no, yes) = (Slots::splat(simd, 0), Slots::splat(simd, 1));
    // Not 0 once the move left has changed a cell, has left a pair, or has met three in a run.
    let (mut changed, mut pair, mut triple) = (no, no, no);
    for (old, new) in before.boards.rows().zip(after.blocks.chunks_exact(after.width())) {
        // In the old row, the last tile, and the same again if the one before it was equal.
        let (mut last, mut twice, mut last_moved) = (no, no, no);
        for (old, new) in old.iter().zip(new) {
            for (&old, new) in old.iter().zip(new) {
                let (moved, _) = new.split();
                changed = moved.simd_eq(old).select(changed, yes);
                (pair, last_moved) = (pair.max(if_equal(moved, last_moved)), moved);

                triple = triple.max(if_equal(old, twice));
                let gap = old.simd_eq(no);
                (last, twice) = (gap.select(last, old), gap.select(twice, if_equal(old, last)));
            }
        }
    }
    let right_twin = if twins == Twins::KeepBoth { pair } else { no };
    [changed.combine(yes), triple.max(pair).combine(triple.max(right_twin))]
}

/// The tile where both are the same, and otherwise 0.
#[inline(always)]
fn if_equal<S: Simd>(tile: Slots<S>, other: Slots<S>) -> Slots<S> {
    tile.simd_eq(other).select(tile, Slots::splat(tile.simd, 0))
}
