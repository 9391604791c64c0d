//! The pruning rules, each with the reason that it cannot lose the answer.
//!
//! All rules keep every *shortest* line to a tile, so they hold together as well as alone.

use fearless_simd::prelude::*;

use crate::batch::{Batch, Lanes};
use crate::kernel::Moved;
use crate::{Board, MAX_SIDE, rank};

/// For each board and axis, how many of its moves are worth making: both, or none.
#[derive(Clone, Copy)]
pub(crate) struct Axes<S: Simd> {
    pub(crate) horizontal: Lanes<S>,
    pub(crate) vertical: Lanes<S>,
}

pub(crate) const BOTH_WAYS: u8 = 2;

/// The axes worth trying after a move, which in the turned board always went left.
///
/// **A move that changes nothing is useless.** A line without it ends on the same board.
///
/// **After a move with no merge, its axis is useless.** Each line still holds the same tiles in
/// the same order, and that order is all that a move on the axis reads. So the second move alone
/// gives the same board as the two together.
#[inline(always)]
pub(crate) fn useful_axes<S: Simd>(moved: &Moved<'_, S>) -> Axes<S> {
    let (none, both) = (moved.batch.splat(0), moved.batch.splat(BOTH_WAYS));
    Axes {
        horizontal: moved.paired.simd_eq(0).select(none, both),
        vertical: moved.paired.max(moved.slid).simd_eq(0).select(none, both),
    }
}

/// **The sum bound.** A rank that no line of `moves` moves can exceed.
///
/// A tile merges at most once a move. So each tile that ends up inside a tile of rank `target` has
/// doubled at most `moves` times, and has rank `target - moves` or more now. Merging keeps the sum,
/// so the tiles of those ranks must sum to the target.
pub(crate) fn ceiling(board: &Board, moves: usize) -> u8 {
    let mut sum_by_rank = [0; rank::RANKS];
    for &rank in board.ranks() {
        sum_by_rank[usize::from(rank)] += rank::tile(rank);
    }
    let passes = |&target: &u8| {
        let usable = &sum_by_rank[usize::from(target).saturating_sub(moves)..];
        usable.iter().sum::<u32>() >= rank::tile(target)
    };
    let held = board.max_rank();
    (held + 1..rank::RANKS as u8).take_while(passes).last().unwrap_or(held)
}

/// What a tile adds to the sum, by how far its rank is above the lowest usable one.
const WEIGHTS: [u8; 16] = [0, 1, 2, 4, 8, 16, 32, 64, 128, 255, 255, 255, 255, 255, 255, 255];

/// **The lowest usable tiles must merge at once.** Those of `axes` that pass the sum bound.
///
/// A tile of rank `target - moves` has to double on every move, this one included. So it counts
/// only if this move pairs it: an equal tile is in sight on the axis, with nothing but empty cells
/// between. Both moves on an axis make the same number of pairs. This is the sum bound of the
/// boards after the move, found without making it.
///
/// **The last move needs only a look.** With one move left, the bound asks for one pair of the
/// rank below the target, and either move on that axis merges it. So there it is exact.
///
/// No tile may be above the target. Sums count in units of such a pair and stop at 255, as does
/// the sum needed, so a sum too large for a byte is never pruned.
#[inline(always)]
pub(crate) fn within_reach<S: Simd>(
    batch: Batch<'_, S>,
    axes: Axes<S>,
    target: u8,
    moves: usize,
) -> Axes<S> {
    let lowest = target.saturating_sub(moves as u8);
    let (zero, one) = (batch.splat(0), batch.splat(1));
    let weights = Lanes::block_splat(WEIGHTS.simd_into(batch.simd));
    // A board has at most 200 pairs, so their counts cannot overflow.
    let (mut sum, mut row_pairs, mut column_pairs) = (zero, zero, zero);
    // 1 where the last tile seen in the line is a lowest one that still lacks a partner.
    let mut waiting_in_columns = [zero; MAX_SIDE];
    for row in batch.cells.chunks_exact(batch.side) {
        let mut waiting_in_row = zero;
        for (cell, waiting_in_column) in row.iter().zip(&mut waiting_in_columns) {
            sum =
                sum.saturating_add(weights.swizzle_dyn_within_blocks(cell.saturating_sub(lowest)));
            let (gap, is_lowest) = (cell.simd_eq(0), cell.simd_eq(lowest).select(one, zero));
            for (waiting, pairs) in
                [(&mut waiting_in_row, &mut row_pairs), (waiting_in_column, &mut column_pairs)]
            {
                let paired = is_lowest.min(*waiting);
                *pairs += paired;
                *waiting = gap.select(*waiting, is_lowest - paired);
            }
        }
    }
    let needed = WEIGHTS[usize::from(target - lowest)];
    Axes {
        horizontal: sum.saturating_add(row_pairs).simd_ge(needed).select(axes.horizontal, zero),
        vertical: sum.saturating_add(column_pairs).simd_ge(needed).select(axes.vertical, zero),
    }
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
