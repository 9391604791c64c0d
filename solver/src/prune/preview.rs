//! The bound that sees distance: it follows a few tiles through a move, without making the move.
//!
//! Most boards that a search makes fail the sum bound at once, because too few of their lowest usable
//! tiles are in sight of each other. Where those tiles land and how long each line is tell that
//! beforehand, for all four moves of 32 boards, with no shuffle and no pack.

use fearless_simd::prelude::*;

use crate::MAX_SIDE;
use crate::batch::{BLOCK, Batch, Lanes};
use crate::direction::Axis;

/// How many tiles of the rank are followed in each line. More would cost as much as they prune.
const FOLLOWED: usize = 3;

/// Where tiles land, counting from 1 at the wall. An unused entry is 0.
type Places<S> = [Lanes<S>; FOLLOWED];

/// A line after a move toward its start.
struct Landing<S: Simd> {
    /// The number of tiles, which is the same after the opposite move.
    length: Lanes<S>,
    /// The last places that may hold the rank, farthest first.
    places: Places<S>,
    /// How many more such places there are.
    unfollowed: Lanes<S>,
}

/// At least as many pairs of `rank` as any move can merge after either move on `axis`.
///
/// **A pair along a line** needs two places in a row.
///
/// **A pair across lines** needs two tiles at the same place, with no line between them that reaches
/// it. So the line before the second tile either has the first one, or ends short of the place.
///
/// **A tile that is not followed** can add one pair at most.
#[inline(always)]
pub(super) fn most_pairs<S: Simd>(batch: &Batch<'_, S>, axis: Axis, rank: Lanes<S>) -> Lanes<S> {
    rank.simd.vectorize(
        #[inline(always)]
        || {
            let zero = Lanes::splat(rank.simd, 0);
            let (mut along, mut forward, mut backward, mut extra) = (zero, zero, zero, zero);
            // Nothing lies before the first line, as if a line with no end hid it.
            let mut length_before = Lanes::splat(rank.simd, u8::MAX);
            let (mut places_before, mut mirrored_before) = ([zero; FOLLOWED], [zero; FOLLOWED]);
            for line in batch.lines(rank.simd, axis) {
                let Landing { length, places, unfollowed } = land(line, rank);
                let mut mirrored = places;
                for place in &mut mirrored {
                    *place = place.simd_eq(0).select(zero, length + 1 - *place);
                }
                for (&far, &near) in places.iter().zip(&places[1..]) {
                    along += far.simd_eq(near + 1).select(near.min(1), zero);
                }
                forward += in_sight(places, places_before, length_before);
                backward += in_sight(mirrored, mirrored_before, length_before);
                extra = extra.saturating_add(unfollowed);
                (length_before, places_before, mirrored_before) = (length, places, mirrored);
            }
            let followed = along.max(forward).max(backward);
            debug_assert!(usize::from(followed.reduce_max()) <= FOLLOWED * batch.side);
            followed.saturating_add(extra)
        },
    )
}

/// Follows the tiles of `rank`, and those of half the size that merge into it.
///
/// The opposite move leaves the same line, read backward, except that the spare tile of an odd run
/// lies at the run's other end. So every place that could hold the rank after either move is recorded:
/// that of each tile of the rank, and of each half tile that follows another. A place may be recorded
/// twice, which only loosens the bound.
#[inline(always)]
fn land<'a, S: Simd>(
    line: impl Iterator<Item = [&'a Lanes<S>; BLOCK]>,
    rank: Lanes<S>,
) -> Landing<S> {
    let (zero, one) = (Lanes::splat(rank.simd, 0), Lanes::splat(rank.simd, 1));
    let (mut length, mut count, mut places) = (zero, zero, [zero; FOLLOWED]);
    // The last tile while it may still merge, as in the kernel; and 1 if the last tile was a half.
    let (mut waiting, mut after_half) = (zero, zero);
    for block in line {
        for &tile in block {
            let (gap, pair) = (tile.simd_eq(zero), tile.simd_eq(waiting));
            waiting = pair.select(zero, gap.select(waiting, tile));
            length += pair.select(zero, gap.select(zero, one));

            // The rank itself, or a half right after a half.
            let is_half = tile.simd_eq(rank - 1);
            let is_followed = tile.simd_eq(rank - is_half.select(after_half, zero));
            after_half = gap.select(after_half, is_half.select(one, zero));
            count += is_followed.select(one, zero);
            let mut place = length;
            for kept in &mut places {
                (*kept, place) = (is_followed.select(place, *kept), *kept);
            }
        }
    }
    debug_assert!(length.max(count).reduce_max() <= MAX_SIDE as u8);
    Landing { length, places, unfollowed: count.saturating_sub(FOLLOWED as u8) }
}

/// How many of the places may have a tile of the rank in sight in an earlier line.
#[inline(always)]
fn in_sight<S: Simd>(places: Places<S>, before: Places<S>, length_before: Lanes<S>) -> Lanes<S> {
    let mut count = Lanes::splat(length_before.simd, 0);
    for place in places {
        // Not 0 if the place is in use and sees past the line before, or meets a tile of it.
        let mut sees = place.saturating_sub(length_before);
        for other in before {
            sees = place.simd_eq(other).select(place, sees);
        }
        count += sees.min(1);
    }
    count
}
