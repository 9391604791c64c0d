//! Each rule's claim, held to the moves that it is about. See [`crate::audit`].
//!
//! Every rule is asked about a sampled board, also where too few boards are live to repay it. So one
//! board can show a fault that the search would meet only with a full batch. Last, each move that was
//! in fact dropped must have one of the rules' reasons, which checks how they are put together.

use fearless_simd::prelude::*;

use super::repeats::{self, Twins};
use super::{preview, sum};
use crate::audit::{self, plain::PlainBoard};
use crate::batch::{Batch, Lanes};
use crate::direction::Axis;
use crate::look::{self, Axes};
use crate::queue::{Queue, SLOTS};
use crate::rank::tile;

/// What the rules say about one board's moves on one axis.
struct Claims {
    /// The shortfall with this move and the later ones, and with the later ones alone.
    shortfalls: [u8; 2],
    /// The pairs that make up for each: in this move, and in this and the next.
    most_pairs: [u8; 2],
    is_repeat: bool,
    is_dropped: bool,
}

/// The arguments are those of [`super::worthwhile`], and `live` is its result.
#[inline(always)]
pub(super) fn check<S: Simd>(
    batch: &Batch<'_, S>,
    before: Option<&Queue<'_, S>>,
    targets: Lanes<S>,
    later: u8,
    twins: Twins,
    live: Axes<S>,
) {
    let lanes = audit::sample(batch, before, later.into());
    if lanes.is_empty() {
        return;
    }
    let shortfalls = sum::shortfalls(batch, targets, later);
    let pairs = look::pairs(batch, targets.saturating_sub(later + 1));
    let new_axes = match before {
        Some(before) => repeats::new_axes(targets.simd, before, batch, twins),
        None => [Lanes::splat(targets.simd, 1); 2],
    };
    for (index, axis) in Axis::BOTH.into_iter().enumerate() {
        let most_pairs = preview::most_pairs(batch, axis, targets.saturating_sub(later));
        // An unused lane is after rank 1.
        for &lane in lanes.iter().filter(|&&lane| targets[lane] > 1) {
            let claims = Claims {
                shortfalls: shortfalls.map(|shortfall| shortfall[lane]),
                most_pairs: [pairs[index][lane], most_pairs[lane]],
                is_repeat: new_axes[index][lane] == 0,
                is_dropped: live[index][lane] == 0,
            };
            let board = PlainBoard::in_batch(batch, lane);
            let can_win = check_bounds(&claims, &board, axis, targets[lane], later);
            if claims.is_repeat || (claims.is_dropped && can_win) {
                let moved = board.moves(axis);
                let twin = before.map(|queue| Twin::of(queue, lane, twins, new_axes[1]));
                let is_repeat = twin.map(|twin| is_repeat(&board, &moved, twin)) == Some(true);
                let [one, other] = &moved;
                assert!(
                    is_repeat,
                    "the moves from {board} to {one} and {other} are dropped, but are no repeats"
                );
            }
        }
    }
}

/// Checks the sum bound and the preview. Returns whether exact bounds would keep one of the moves.
fn check_bounds(claims: &Claims, board: &PlainBoard, axis: Axis, target: u8, later: u8) -> bool {
    let ranks = [target.saturating_sub(later + 1), target.saturating_sub(later)];
    let wanted = 2 * tile(target - 1);
    // In pairs of the rank, as the sum bound counts.
    let lacking = ranks.map(|rank| {
        (wanted.saturating_sub(board.sum_above(rank)) / (2 * 2_u32.pow(rank.into()))) as usize
    });
    let next = board.moves(axis).map(|after| Axis::BOTH.map(|axis| after.pairs(axis, ranks[1])));
    let next = next.into_iter().flatten().fold(0, usize::max);
    let pairs = [board.pairs(axis, ranks[0]), board.pairs(axis, ranks[1]) + next];
    for index in 0..ranks.len() {
        let (claimed, lacks) = (claims.shortfalls[index], lacking[index]);
        assert!(
            usize::from(claimed) <= lacks,
            "the sum bound says that {board} is {claimed} short of {wanted}, but it is {lacks} short"
        );
        let (claimed, pairs) = (claims.most_pairs[index], pairs[index]);
        assert!(
            pairs.min(u8::MAX.into()) <= claimed.into(),
            "the bounds allow {claimed} pairs of {} on {board}, but moves merge {pairs}",
            tile(ranks[index])
        );
    }
    pairs[0] >= lacking[0] && pairs[1] >= lacking[1]
}

/// The board that a lane was moved from, and what the opposite move made of it.
struct Twin {
    /// Turned so that the lane's move was to the left.
    parent: PlainBoard,
    /// Whether the search follows the opposite move's board along its rows, in place of this one.
    stands_in: bool,
}

impl Twin {
    fn of<S: Simd>(queue: &Queue<'_, S>, lane: usize, twins: Twins, along_rows: Lanes<S>) -> Self {
        let stands_in = twins == Twins::KeepOne && lane >= SLOTS && along_rows[lane - SLOTS] > 0;
        Self { parent: PlainBoard::in_queue(queue, lane), stands_in }
    }
}

/// Whether the search reaches each of the `moved` boards in another way, and no later.
fn is_repeat(board: &PlainBoard, moved: &[PlainBoard; 2], twin: Twin) -> bool {
    let twins = twin.parent.moves(Axis::Horizontal);
    let mut reached = twins.to_vec();
    if twin.stands_in {
        reached.extend(twins[1].moves(Axis::Horizontal));
    }
    *board == twin.parent || moved.iter().all(|after| reached.contains(after))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HONEST: Claims =
        Claims { shortfalls: [0; 2], most_pairs: [1; 2], is_repeat: false, is_dropped: false };

    /// Moving along the rows makes two 4s in sight of each other, and one more move makes an 8.
    fn bounds_keep_it(claims: Claims) -> bool {
        let board = PlainBoard::of(&[&[1, 1], &[2, 0]]);
        check_bounds(&claims, &board, Axis::Horizontal, 3, 1)
    }

    #[test]
    fn true_claims_pass() {
        assert!(bounds_keep_it(HONEST));
    }

    #[test]
    #[should_panic = "the sum bound says that [2 2 / 4 0] is 2 short of 8"]
    fn a_shortfall_that_is_too_large_fails() {
        bounds_keep_it(Claims { shortfalls: [2, 0], ..HONEST });
    }

    #[test]
    #[should_panic = "the bounds allow 0 pairs of 4"]
    fn a_preview_with_too_few_pairs_fails() {
        bounds_keep_it(Claims { most_pairs: [1, 0], ..HONEST });
    }

    #[test]
    fn moves_are_repeats_only_if_the_search_meets_their_boards_elsewhere() {
        let repeats = |row: &[u8], axis, stands_in| {
            let parent = PlainBoard::of(&[row, &[], &[], &[]]);
            let board = parent.moved_left();
            is_repeat(&board, &board.moves(axis), Twin { parent, stands_in })
        };
        assert!(repeats(&[1, 2, 0, 0], Axis::Vertical, false));
        assert!(repeats(&[1, 0, 2, 0], Axis::Horizontal, false));
        assert!(repeats(&[1, 1, 2, 0], Axis::Horizontal, true));
        assert_eq!(
            [
                repeats(&[1, 1, 2, 0], Axis::Horizontal, false),
                repeats(&[1, 1, 1, 3], Axis::Horizontal, true)
            ],
            [false; 2]
        );
    }
}
