//! The bound that counts tiles.

use fearless_simd::prelude::*;

use crate::batch::{Batch, Lanes};
use crate::{MAX_SIDE, look};

/// What a tile adds to the sum, by how far its rank is above the lowest usable one.
const WEIGHTS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255];

/// How many pairs of the lowest usable rank, `target - moves`, each board must merge to reach its target
/// in `moves` moves. The first result is that for one more move. One sweep gives both, since the end of
/// each row costs a wrong guess at a branch.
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
pub(super) fn shortfalls<S: Simd>(
    batch: &Batch<'_, S>,
    targets: Lanes<S>,
    moves: u8,
) -> [Lanes<S>; 2] {
    let (zero, one) = (Lanes::splat(targets.simd, 0), Lanes::splat(targets.simd, 1));
    let lowest = targets.saturating_sub(moves);
    let weights = Lanes::block_splat(WEIGHTS.simd_into(targets.simd));
    let (mut lacking, mut count) = (weights.swizzle_dyn_within_blocks(targets - lowest), zero);
    if moves == 1 {
        // Only the target itself would have a weight, and no board holds it.
        return [with_one_more_move(lacking, lowest, look::count(batch, lowest)), lacking];
    }
    for row in batch.rows() {
        let mut in_row = zero;
        for block in row {
            for cell in block {
                let weight = weights.swizzle_dyn_within_blocks(cell.saturating_sub(lowest));
                lacking = lacking.saturating_sub(weight);
                in_row += cell.simd_eq(lowest).select(one, zero);
            }
        }
        debug_assert!(in_row.reduce_max() <= MAX_SIDE as u8);
        count = count.saturating_add(in_row);
    }
    [with_one_more_move(lacking, lowest, count), lacking]
}

/// The shortfall with one more move, from `shortfall` in pairs of `rank`, and the `count` of such tiles.
///
/// The unit is then one tile of `rank`, so the need doubles, and each such tile makes up one. A count that
/// stops at 255 covers any need. No rank is lower than 0, so there nothing changes.
#[inline(always)]
fn with_one_more_move<S: Simd>(shortfall: Lanes<S>, rank: Lanes<S>, count: Lanes<S>) -> Lanes<S> {
    let doubled = shortfall.saturating_add(shortfall);
    rank.simd_eq(0).select(shortfall, doubled.saturating_sub(count))
}
