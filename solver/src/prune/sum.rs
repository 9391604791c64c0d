//! The bound that counts tiles.

use fearless_simd::prelude::*;

use crate::batch::{Batch, Lanes};
use crate::look::{self, Axes};

/// What a tile adds to the sum, by how far its rank is above the lowest usable one.
const WEIGHTS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255];

/// How much each board lacks to reach its target in `moves` moves, if the first is on this axis.
/// The unit is a pair of the lowest usable rank, `target - moves`.
///
/// **The sum bound.** A tile merges at most once a move. So each tile that ends up inside the target
/// has the lowest usable rank or more now. Merging keeps the sum, so those tiles must sum to the target.
///
/// **The lowest usable tiles must merge at once.** They have to double on every move, this one
/// included. So they count only if this move pairs them.
///
/// No tile may be above the target. The need is capped at 255, which can only make the shortfall
/// smaller. A capped weight does no harm either, since that tile alone covers any need.
#[inline(always)]
pub(super) fn shortfall<S: Simd>(batch: &Batch<'_, S>, targets: Lanes<S>, moves: u8) -> Axes<S> {
    let lowest = targets.saturating_sub(moves);
    let weights = Lanes::block_splat(WEIGHTS.simd_into(targets.simd));
    let mut lacking = weights.swizzle_dyn_within_blocks(targets - lowest);
    for row in batch.rows() {
        for block in row {
            for cell in block {
                let weight = weights.swizzle_dyn_within_blocks(cell.saturating_sub(lowest));
                lacking = lacking.saturating_sub(weight);
            }
        }
    }
    // Pairs matter only where something is lacking, and there are none of rank 0.
    if lacking.min(lowest).simd_eq(0).all_true() {
        return [lacking; 2];
    }
    let [vertical, horizontal] = look::pairs(batch, lowest);
    [lacking.saturating_sub(vertical), lacking.saturating_sub(horizontal)]
}
