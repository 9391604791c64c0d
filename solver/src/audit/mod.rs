//! Checks of what the search claims along the way, for builds with debug assertions.
//!
//! A wrong claim seldom changes an answer, since most answers can be reached in many ways. So a few
//! boards of a batch are copied out, the moves that the search ruled out are made on them in
//! [`plain`] code, and the claim is asserted. The pruning rules' claims are in `prune/audit.rs`.

pub(crate) mod plain;

use fearless_simd::prelude::*;

use self::plain::PlainBoard;
use crate::batch::{Batch, Lanes};
use crate::direction::Axis;
use crate::look;
use crate::queue::{Queue, SLOTS};

/// One batch in this many is checked: of the starting boards, and of those after a move. Checking them
/// all would take most of the fuzzer's time. Other builds check the same ones and more, so that they
/// reproduce a finding, and still meet it when its board has been shrunk.
const BATCHES_FOR_EACH_CHECK: [usize; 2] = if cfg!(fuzzing) { [3, 8] } else { [1, 4] };

/// The lanes to check in a batch with `later` moves after the next: none, both moves of one board, or a
/// few of the starting boards.
///
/// The search alone decides them, so a finding comes back on every run and on every machine.
pub(crate) fn sample<S: Simd>(
    batch: &Batch<'_, S>,
    before: Option<&Queue<'_, S>>,
    later: usize,
) -> Vec<usize> {
    let corner = batch.blocks[0].iter().map(|cell| usize::from(cell[0]));
    let sequences = before.iter().flat_map(|queue| &queue.origins.sequences[..queue.length]);
    let values = corner.chain([batch.side, later]).chain(sequences.map(|moves| moves.number()));
    let hash = values.fold(0, |hash, value| (31 * hash + value) % 65_521);
    let every = BATCHES_FOR_EACH_CHECK[usize::from(before.is_some())];
    match (hash % every, hash / 24, before) {
        (0, choice, Some(queue)) => vec![choice % queue.length, SLOTS + choice % queue.length],
        (0, choice, None) => vec![0, 1 + choice % (SLOTS - 1), SLOTS + choice % SLOTS],
        _ => Vec::new(),
    }
}

/// Whether each board's tiles are all under its target. This is cheap enough for every batch.
#[inline(always)]
pub(crate) fn is_under<S: Simd>(batch: &Batch<'_, S>, targets: Lanes<S>) -> bool {
    let mut largest = Lanes::splat(targets.simd, 0);
    for row in batch.rows() {
        for cell in row.as_flattened() {
            largest = largest.max(*cell);
        }
    }
    largest.simd_lt(targets).all_true()
}

/// The kernel made each lane's own move, and a look at `ranks` counts what the next move merges.
pub(crate) fn check_move_then_look<S: Simd>(
    batch: &Batch<'_, S>,
    before: Option<&Queue<'_, S>>,
    ranks: Lanes<S>,
    later: usize,
) {
    let lanes = sample(batch, before, later);
    if lanes.is_empty() {
        return;
    }
    let (counts, pairs) = (look::count(batch, ranks), look::pairs(batch, ranks));
    for lane in lanes.into_iter().filter(|&lane| ranks[lane] > 0) {
        let board = PlainBoard::in_batch(batch, lane);
        if let Some(queue) = before {
            check_move(&PlainBoard::in_queue(queue, lane), &board);
        }
        check_look(&board, ranks[lane], counts[lane], pairs.map(|pairs| pairs[lane]));
    }
}

/// The newest board of a queue is the one in `lane`, turned for `axis`.
pub(crate) fn check_take<S: Simd>(
    queue: &Queue<'_, S>,
    batch: &Batch<'_, S>,
    lane: usize,
    axis: Axis,
) {
    let slot = queue.length - 1;
    let hash = (queue.origins.sequences[slot].number() / 4 + slot) % 65_521;
    if hash.is_multiple_of(2 * BATCHES_FOR_EACH_CHECK[1] + 1) {
        let (old, new) = (PlainBoard::in_batch(batch, lane), PlainBoard::in_queue(queue, slot));
        assert!(old.along(axis) == new, "a queue takes {old} in as {new}");
    }
}

fn check_move(old: &PlainBoard, new: &PlainBoard) {
    assert!(old.moved_left() == *new, "the kernel moves {old} left to {new}");
}

fn check_look(board: &PlainBoard, rank: u8, count: u8, pairs: [u8; 2]) {
    let (tile, held) = (crate::rank::tile(rank), board.count(rank));
    assert!(
        usize::from(count) == held.min(u8::MAX.into()),
        "the look counts {count} tiles of {tile}, but there are {held} on {board}"
    );
    for (seen, axis) in pairs.into_iter().zip(Axis::BOTH) {
        let merged = board.pairs(axis, rank);
        assert!(
            usize::from(seen) == merged,
            "the look sees {seen} pairs of {tile}, but a move merges {merged} on {board}"
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[should_panic = "the kernel moves [2 2 / 0 0] left to [2 2 / 0 0]"]
    fn a_wrong_move_fails() {
        let board = PlainBoard::of(&[&[1, 1], &[]]);
        check_move(&board, &board);
    }

    #[test]
    #[should_panic = "the look sees 0 pairs of 2, but a move merges 1"]
    fn a_look_that_misses_a_pair_fails() {
        check_look(&PlainBoard::of(&[&[1, 1], &[]]), 1, 2, [0, 0]);
    }
}
