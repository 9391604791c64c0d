//! What the next move would merge, found without making it.

use fearless_simd::prelude::*;

use crate::MAX_SIDE;
use crate::batch::{BLOCK, Batch, Lanes, MAX_BLOCKS};

/// A byte for each axis and board, in the order of [`Axis::BOTH`](crate::direction::Axis::BOTH).
pub(crate) type Axes<S> = [Lanes<S>; 2];

/// How many tiles of a rank each board has, up to 255. `rank` gives one for each lane.
#[inline(always)]
pub(crate) fn count<S: Simd>(batch: &Batch<'_, S>, rank: Lanes<S>) -> Lanes<S> {
    rank.simd.vectorize(
        #[inline(always)]
        || {
            let (zero, one) = (Lanes::splat(rank.simd, 0), Lanes::splat(rank.simd, 1));
            let mut count = zero;
            for row in batch.rows() {
                let mut in_row = zero;
                for block in row {
                    for cell in block {
                        in_row += cell.simd_eq(rank).select(one, zero);
                    }
                }
                // Vector arithmetic has no overflow checks, so counts are asserted.
                debug_assert!(in_row.reduce_max() <= MAX_SIDE as u8);
                count = count.saturating_add(in_row);
            }
            count
        },
    )
}

/// How many pairs of a rank a move on each axis merges in each board: at most 200.
///
/// Equal tiles pair up when they are in sight, with nothing but empty cells between. A run of them
/// makes as many pairs from one end as from the other, so the count holds for both moves on the axis.
#[inline(always)]
pub(crate) fn pairs<S: Simd>(batch: &Batch<'_, S>, rank: Lanes<S>) -> Axes<S> {
    rank.simd.vectorize(
        #[inline(always)]
        || {
            // A compare gives 255 for yes, so counting in that unit, which is -1, saves a step.
            let (zero, yes) = (Lanes::splat(rank.simd, 0), Lanes::splat(rank.simd, u8::MAX));
            let (mut vertical, mut horizontal) = (zero, zero);
            // Rank 0 is that of a gap, which never pairs.
            let rank = rank.simd_eq(0).select(yes, rank);
            // Whether the last tile seen in the line has the rank, and still lacks a partner. Any tile
            // ends that wait.
            let mut waiting_in_columns = [[zero; BLOCK]; MAX_BLOCKS];
            for row in batch.rows() {
                let mut in_row = zero;
                for (block, in_columns) in row.iter().zip(&mut waiting_in_columns) {
                    for (cell, in_column) in block.iter().zip(in_columns) {
                        let (gap, has_rank) = (
                            cell.simd_eq(0).select(yes, zero),
                            cell.simd_eq(rank).select(yes, zero),
                        );
                        for (waiting, pairs) in
                            [(in_column, &mut vertical), (&mut in_row, &mut horizontal)]
                        {
                            *pairs -= has_rank.min(*waiting);
                            *waiting = waiting.simd_eq(0).select(has_rank, gap);
                        }
                    }
                }
            }
            debug_assert!(
                usize::from(vertical.max(horizontal).reduce_max()) <= batch.side.pow(2) / 2
            );
            [vertical, horizontal]
        },
    )
}
