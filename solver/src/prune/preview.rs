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

/// At least as many pairs of `rank` as either move on `axis` and any move after it merge together.
///
/// **A pair in the first move** lands on one place, which is then recorded twice.
///
/// **A pair along a line**, in the second, needs two places in a row. [`Across`] counts the others.
///
/// **A tile that is not followed** can add one pair at most.
#[inline(always)]
pub(super) fn most_pairs<S: Simd>(batch: &Batch<'_, S>, axis: Axis, rank: Lanes<S>) -> Lanes<S> {
    rank.simd.vectorize(
        #[inline(always)]
        || {
            let zero = Lanes::splat(rank.simd, 0);
            // Hidden from the compiler, which would trade each use of them for two instructions.
            let (half, one) = std::hint::black_box((rank - 1, zero + 1));
            let (mut at_once, mut along, mut extra) = (zero, zero, zero);
            let (mut forward, mut backward) = (Across::new(zero), Across::new(zero));
            for line in batch.lines(rank.simd, axis) {
                let Landing { length, places, unfollowed } = land(line, half, one);
                let mut mirrored = places;
                for place in &mut mirrored {
                    *place = place.simd_eq(0).select(zero, length + 1 - *place);
                }
                for (&far, &near) in places.iter().zip(&places[1..]) {
                    at_once += far.simd_eq(near).select(near.min(1), zero);
                    along += far.simd_eq(near + 1).select(near.min(1), zero);
                }
                forward.add_line(places, length);
                backward.add_line(mirrored, length);
                extra = extra.saturating_add(unfollowed);
            }
            let followed = at_once + along.max(forward.pairs).max(backward.pairs);
            debug_assert!(usize::from(followed.reduce_max()) <= 2 * FOLLOWED * batch.side);
            followed.saturating_add(extra)
        },
    )
}

/// Follows the tiles of the rank above `half`, and the halves that merge into it.
///
/// The opposite move leaves the same line, read backward, except that the spare tile of an odd run
/// lies at the run's other end. So every place that could hold the rank after either move is recorded:
/// that of each tile of the rank, and of each half tile that follows another. A place too many
/// only loosens the bound.
#[inline(always)]
fn land<'a, S: Simd>(
    line: impl Iterator<Item = [&'a Lanes<S>; BLOCK]>,
    half: Lanes<S>,
    one: Lanes<S>,
) -> Landing<S> {
    let zero = Lanes::splat(half.simd, 0);
    let (mut length, mut count, mut places) = (zero, zero, [zero; FOLLOWED]);
    // The last tile while it may still merge, as in the kernel; and 1 if the last tile was a half.
    let (mut waiting, mut after_half) = (zero, zero);
    for block in line {
        for &tile in block {
            let gap = tile.simd_eq(zero);
            let unmerged = tile.simd_eq(waiting).select(zero, tile);
            waiting = gap.select(waiting, unmerged);
            length += unmerged.min(one);

            // 1 for the rank itself, and for a half right after a half.
            let over_half = tile - half;
            let is_followed = over_half.max(after_half).simd_eq(one);
            after_half = gap.select(after_half, one.saturating_sub(over_half));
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

/// Counts the followed tiles that may have another in sight in an earlier line.
///
/// **A pair across lines** needs two tiles at the same place, with no line between them that reaches
/// it. So either the line before the second tile has the first one, or that line ends short of the place,
/// and the first tile is still exposed: the place is then no farther than the farthest such tile.
struct Across<S: Simd> {
    pairs: Lanes<S>,
    /// Those of the last line.
    places: Places<S>,
    length: Lanes<S>,
    /// The farthest followed place before the last line that no line has covered since, or 0.
    exposed: Lanes<S>,
}

impl<S: Simd> Across<S> {
    #[inline(always)]
    fn new(zero: Lanes<S>) -> Self {
        Self { pairs: zero, places: [zero; FOLLOWED], length: zero, exposed: zero }
    }

    #[inline(always)]
    fn add_line(&mut self, places: Places<S>, length: Lanes<S>) {
        let zero = Lanes::splat(length.simd, 0);
        for place in places {
            // Not 0 if the place is in use and sees past the last line, or meets a tile of it.
            let sticks_out = place.saturating_sub(self.length);
            let mut sees = place.simd_le(self.exposed).select(sticks_out, zero);
            for other in self.places {
                sees = place.simd_eq(other).select(place, sees);
            }
            self.pairs += sees.min(1);
        }
        let mut exposed = self.exposed;
        for place in self.places {
            exposed = exposed.max(place);
        }
        // A line that covers the farthest place covers all.
        self.exposed = exposed.simd_le(length).select(zero, exposed);
        (self.places, self.length) = (places, length);
    }
}
