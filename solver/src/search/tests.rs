//! The pruned search against an unpruned one over the same kernel, at depths that the ports cannot
//! afford; and each rule on its own, since a rule that cuts too little changes no answer.

use fearless_simd::{Level, dispatch};
use rand::prelude::*;

use super::*;
use crate::board::MAX_CELLS;
use crate::{rank, solve};

#[path = "../../tests/watchdog/mod.rs"]
mod watchdog;

/// The largest rank that pairs up in any sequence of `moves` moves from the first `boards` lanes.
fn unpruned<S: Simd>(
    batch: Batch<'_, S>,
    boards: usize,
    moves: usize,
    scratch: &mut [Lanes<S>],
    room: &mut [Lanes<S>],
) -> u8 {
    if moves == 0 {
        return 0;
    }
    let (here, deeper) = room.split_at_mut(batch.cells.len());
    let mut best = 0;
    for first in (0..4 * boards).step_by(LANES) {
        let steps = Steps {
            parents: std::array::from_fn(|lane| ((first + lane) / 4) as u8),
            directions: std::array::from_fn(|lane| (lane % 4) as u8),
        };
        let moved = kernel::advance(batch, batch.side, &steps, scratch, here);
        let deep = unpruned(moved.batch, LANES.min(4 * boards), moves - 1, scratch, deeper);
        best = moved.paired.iter().copied().fold(best.max(deep), u8::max);
    }
    best
}

/// Calls `test` with the board as a batch, and room for a search.
fn on_batch<S: Simd, T>(
    simd: S,
    board: &Board,
    test: impl FnOnce(Batch<'_, S>, &mut [Lanes<S>], &mut [Lanes<S>]) -> T,
) -> T {
    let room = |batches: usize| vec![Lanes::splat(simd, 0); batches * MAX_CELLS];
    test(Batch::of(simd, board, &mut room(1)), &mut room(1), &mut room(MAX_MOVES))
}

fn unpruned_answer<S: Simd>(simd: S, board: &Board, moves: usize) -> u32 {
    let paired =
        on_batch(simd, board, |batch, scratch, room| unpruned(batch, 1, moves, scratch, room));
    board.max_tile().max(2 * rank::tile(paired))
}

#[test]
fn pruning_keeps_the_answer_on_large_boards_up_to_ten_moves() {
    watchdog::start();
    let rng = &mut SmallRng::seed_from_u64(3);
    let deep = [(20, 10), (20, 10), (17, 10), (13, 10), (9, 10), (6, 10), (4, 10), (3, 10)];
    let wide = (0..150).map(|round| (3 + round % 18, 6 + round % 3));
    for (side, moves) in deep.into_iter().chain(wide) {
        let (top, gaps) = (rng.random_range(2..=10), rng.random_range(0.0..0.9));
        let cell =
            |_| if rng.random_bool(gaps) { 0 } else { rank::tile(rng.random_range(1..=top)) };
        let board = Board::new(side, &(0..side * side).map(cell).collect::<Vec<_>>()).unwrap();
        let expected = dispatch!(Level::new(), simd => unpruned_answer(simd, &board, moves));
        assert_eq!(solve(&board, moves).unwrap().tile(), expected, "{moves} moves on {board:?}");
    }
}

fn board(rows: &str) -> Board {
    format!("{} {}", rows.split('/').count(), rows.replace('/', " ")).parse().unwrap()
}

/// Horizontal and vertical moves worth making in lane 0.
fn first_lane<S: Simd>(axes: Axes<S>) -> (u8, u8) {
    (axes.horizontal[0], axes.vertical[0])
}

#[test]
fn the_ceiling_counts_only_tiles_that_can_double_in_time() {
    let ladder = board("2 2 / 4 8");
    let ceilings = [0, 1, 2, 3, 4].map(|moves| prune::ceiling(&ladder, moves));
    assert_eq!(ceilings, [3, 3, 3, 4, 4]);
}

#[test]
fn an_axis_must_pair_the_lowest_usable_tiles_at_once() {
    let axes = |rows, target, moves| {
        on_batch(fearless_simd::Fallback::new(), &board(rows), |batch, _, _| {
            let all = Axes { horizontal: batch.splat(BOTH_WAYS), vertical: batch.splat(BOTH_WAYS) };
            first_lane(prune::within_reach(batch, all, target, moves))
        })
    };
    assert_eq!(axes("2 0 2 / 0 0 0 / 4 0 0", 3, 2), (2, 0));
    assert_eq!(axes("2 0 0 / 0 0 0 / 2 0 4", 3, 2), (0, 2));
    assert_eq!(axes("2 4 2 / 0 0 0 / 0 0 0", 3, 2), (0, 0));
    assert_eq!(axes("2 2 2 / 0 0 0 / 0 0 2", 3, 2), (0, 0));
    assert_eq!(axes("2 4 2 / 0 0 0 / 0 0 0", 3, 3), (2, 2));
}

#[test]
fn a_move_without_a_merge_rules_out_its_axis_and_one_without_a_change_both() {
    let after_left = |rows| {
        on_batch(fearless_simd::Fallback::new(), &board(rows), |batch, scratch, room| {
            let moved =
                kernel::advance(batch, batch.side, &Steps::only(Direction::Left), scratch, room);
            first_lane(prune::useful_axes(&moved))
        })
    };
    assert_eq!(["2 2 / 4 0", "0 2 / 4 0", "2 4 / 4 0"].map(after_left), [(2, 2), (0, 2), (0, 0)]);
}

#[test]
fn empty_rows_and_columns_at_the_far_sides_are_dropped() {
    let side = |rows| {
        on_batch(fearless_simd::Fallback::new(), &board(rows), |batch, _, _| {
            prune::occupied_side(batch)
        })
    };
    let boards = [
        "2 0 0 / 0 0 0 / 0 0 0",
        "2 0 0 / 0 2 0 / 0 0 0",
        "0 0 2 / 0 0 0 / 0 0 0",
        "0 0 0 / 0 0 0 / 0 2 0",
    ];
    assert_eq!(boards.map(side), [1, 2, 3, 3]);
}
