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
    let (mut changed, mut pair) = (no, no);
    // If the rows agree as far as the shorter one goes, they agree: a move keeps the sum.
    for (old, new) in before.boards.rows().zip(after.rows()) {
        let mut last = no;
        for (old, new) in old.iter().zip(new) {
            for (&old, new) in old.iter().zip(new) {
                let (moved_left, _) = new.split();
                changed = moved_left.simd_eq(old).select(changed, yes);
                pair = pair.max(if_equal(moved_left, last));
                last = moved_left;
            }
        }
    }
    let triple = largest_triple(simd, before);
    let right_twin = if twins == Twins::KeepBoth { pair } else { no };
    [changed.combine(yes), triple.max(pair).combine(triple.max(right_twin))]
}

/// The largest rank that some row has three times in a run, or 0.
#[inline(always)]
fn largest_triple<S: Simd>(simd: S, queue: &Queue<'_, S>) -> Slots<S> {
    let zero = Slots::splat(simd, 0);
    let mut largest = zero;
    for row in queue.boards.rows() {
        // The last tile, and the same again if the one before it was equal.
        let (mut last, mut twice) = (zero, zero);
        for block in row {
            for &cell in block {
                largest = largest.max(if_equal(cell, twice));
                let gap = cell.simd_eq(zero);
                (last, twice) = (gap.select(last, cell), gap.select(twice, if_equal(cell, last)));
            }
        }
    }
    largest
}

/// The tile where both are the same, and otherwise 0.
#[inline(always)]
fn if_equal<S: Simd>(tile: Slots<S>, other: Slots<S>) -> Slots<S> {
    tile.simd_eq(other).select(tile, Slots::splat(tile.simd, 0))
}
