//! The bound that counts tiles.

use fearless_simd::prelude::*;

use crate::batch::{Batch, Lanes};
use crate::look;

/// What a tile adds to the sum, by how far its rank is above the lowest usable one.
const WEIGHTS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255];

/// How many pairs of the lowest usable rank, `target - moves`, each board must merge to reach its target
/// in `moves` moves.
///
/// **The sum bound.** A tile merges at most once a move. So each tile that ends up inside the target
/// has the lowest usable rank or more now. Merging keeps the sum, so those tiles must sum to the target.
///
/// **The lowest usable tiles must merge at once.** They have to double on every move, the first one
/// included. So they count only as pairs.
///
/// No tile may be above the target. The need is capped at 255, which can only make the shortfall
/// smaller. A capped weight does no harm either, since that tile alone covers any need.
#[inline(always)]
pub(super) fn shortfall<S: Simd>(batch: &Batch<'_, S>, targets: Lanes<S>, moves: u8) -> Lanes<S> {
    let lowest = targets.saturating_sub(moves);
    let weights = Lanes::block_splat(WEIGHTS.simd_into(targets.simd));
    let mut lacking = weights.swizzle_dyn_within_blocks(targets - lowest);
    // With one move, only the target itself would count, and no board holds it.
    for row in batch.rows().filter(|_| moves > 1) {
        for block in row {
            for cell in block {
                let weight = weights.swizzle_dyn_within_blocks(cell.saturating_sub(lowest));
                lacking = lacking.saturating_sub(weight);
            }
        }
    }
    lacking
}

/// The shortfall with one more move, from `shortfall` in pairs of `rank`.
///
/// The unit is then one tile of `rank`, so the need doubles, and each such tile makes up one. A count that
/// stops at 255 covers any need. No rank is lower than 0, so there nothing changes.
#[inline(always)]
pub(super) fn with_one_more_move<S: Simd>(
    batch: &Batch<'_, S>,
    rank: Lanes<S>,
    shortfall: Lanes<S>,
) -> Lanes<S> {
    let doubled = shortfall.saturating_add(shortfall);
    rank.simd_eq(0).select(shortfall, doubled.saturating_sub(look::count(batch, rank)))
}
