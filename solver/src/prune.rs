//! The pruning rules, each with the reason that it cannot lose the answer.
//!
//! All rules keep every *shortest* line to a tile, so they hold together as well as alone.

use fearless_simd::prelude::*;

use crate::batch::{Batch, Lanes};
use crate::kernel::Moved;
use crate::{Board, rank};

/// The axes worth trying from a board: none, up and down, or all four moves.
pub(crate) const NO_AXIS: u8 = 0;
pub(crate) const VERTICAL_AXIS: u8 = 1;
pub(crate) const BOTH_AXES: u8 = 2;

/// Which axes are worth trying after a move, which in the turned board always went left.
///
/// **A move that changes nothing is useless.** A line without it ends on the same board.
///
/// **After a move with no merge, its axis is useless.** Each line still holds the same tiles in
/// the same order, and that order is all that a move on the axis reads. So the second move alone
/// gives the same board as the two together.
#[inline(always)]
pub(crate) fn useful_axes<S: Simd>(moved: &Moved<'_, S>) -> Lanes<S> {
    let batch = moved.batch;
    let unmerged = moved.slid.simd_eq(0).select(batch.splat(NO_AXIS), batch.splat(VERTICAL_AXIS));
    moved.paired.simd_eq(0).select(unmerged, batch.splat(BOTH_AXES))
}

/// **The sum bound.** Whether a tile of rank `target` might appear within `moves` moves.
///
/// A tile merges at most once a move. So each tile that ends up inside the target has doubled at
/// most `moves` times, and has rank `target - moves` or more now. Merging keeps the sum, so the
/// tiles of those ranks must sum to the target.
pub(crate) fn board_may_reach(board: &Board, target: u8, moves: usize) -> bool {
    let lowest = target.saturating_sub(moves as u8);
    let usable = board.ranks().iter().filter(|&&rank| rank >= lowest);
    usable.map(|&rank| rank::tile(rank)).sum::<u32>() >= 2_u32.pow(target.into())
}

/// What a tile adds to the sum, by how far its rank is above the highest useless one.
const WEIGHTS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255];

/// The sum bound on a batch: `axes`, with [`NO_AXIS`] where `target` is out of reach.
///
/// No tile may be above the target. Sums count in units of the smallest usable tile and stop at
/// 255, as does the sum needed, so a sum too large for a byte is never pruned.
#[inline(always)]
pub(crate) fn within_reach<S: Simd>(
    batch: Batch<'_, S>,
    axes: Lanes<S>,
    target: u8,
    moves: usize,
) -> Lanes<S> {
    let useless = target.saturating_sub(moves as u8 + 1);
    let weights = Lanes::block_splat(WEIGHTS.simd_into(batch.simd));
    let mut sum = batch.splat(0);
    for cell in batch.cells {
        sum = sum.saturating_add(weights.swizzle_dyn_within_blocks(cell.saturating_sub(useless)));
    }
    sum.simd_ge(WEIGHTS[usize::from(target - useless)]).select(axes, batch.splat(NO_AXIS))
}

/// **Boards shrink.** The side of the smallest top-left square that holds every tile.
///
/// Without the empty rows and columns outside it, a move leaves the same tiles in the same
/// pattern, only nearer to the corner, and the next move cannot tell.
#[inline(always)]
pub(crate) fn occupied_side<S: Simd>(batch: Batch<'_, S>) -> usize {
    let Batch { side, cells, .. } = batch;
    for last in (1..side).rev() {
        let mut rim = batch.splat(0);
        for along in 0..=last {
            rim = rim.max(cells[last * side + along]).max(cells[along * side + last]);
        }
        if rim.simd_eq(0).any_false() {
            return last + 1;
        }
    }
    1
}

/// **The last move needs only a look.** For the rows and then the columns, the largest rank that
/// has an equal tile in sight, with only empty cells between them.
///
/// Such tiles are neighbours once they slide, so either move on that axis merges a pair of them,
/// and no other tiles merge. Where the result lands no longer matters.
#[inline(always)]
pub(crate) fn pairs_in_sight<S: Simd>(batch: Batch<'_, S>) -> [Lanes<S>; 2] {
    let Batch { side, cells, .. } = batch;
    let zero = batch.splat(0);
    let mut largest = [zero; 2];
    for line in 0..side {
        let mut last_seen = [zero; 2];
        for depth in 0..side {
            let tiles = [cells[line * side + depth], cells[depth * side + line]];
            for axis in 0..2 {
                let tile = tiles[axis];
                let pair = tile.simd_eq(last_seen[axis]);
                largest[axis] = pair.select(largest[axis].max(tile), largest[axis]);
                last_seen[axis] = tile.simd_eq(zero).select(last_seen[axis], tile);
            }
        }
    }
    largest
}
