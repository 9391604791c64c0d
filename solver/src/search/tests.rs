//! The pruned search against an unpruned one over the same kernel, at depths that the ports cannot
//! afford.

use fearless_simd::{Level, dispatch};
use rand::prelude::*;

use super::*;
use crate::{rank, solve};

#[path = "../../tests/watchdog/mod.rs"]
mod watchdog;

/// The largest rank in a batch after any sequence of `moves` moves from its first `boards` lanes.
fn unpruned<S: Simd>(simd: S, batch: &Batch<'_, S>, boards: usize, moves: usize) -> u8 {
    simd.vectorize(
        #[inline(always)]
        || {
            if moves == 0 {
                let cells = batch.blocks.as_flattened().iter();
                return cells
                    .fold(Lanes::splat(simd, 0), |most, &cell| most.max(cell))
                    .reduce_max();
            }
            let mut queue_room = vec![Slots::splat(simd, 0); batch::area(batch.side)];
            let mut batch_room = vec![Lanes::splat(simd, 0); batch::area(batch.side)];
            let mut queue = Queue::in_room(batch.side, &mut queue_room);
            let (mut moved, _) = Batch::in_room(batch.side, &mut batch_room);
            let mut best = 0;
            for axis in Axis::BOTH {
                // A pass fills as many lanes of the second half as of the first.
                let mut lanes = (0..LANES).filter(|lane| lane % SLOTS < boards).peekable();
                while lanes.peek().is_some() {
                    queue.take(simd, (batch, &Origins::at_the_start()), &mut lanes, axis);
                    kernel::slide(simd, &queue, &mut moved);
                    best = best.max(unpruned(simd, &moved, queue.length, moves - 1));
                    queue.clear();
                }
            }
            best
        },
    )
}

fn unpruned_answer<S: Simd>(simd: S, board: &Board, moves: usize) -> u32 {
    let mut room = vec![Lanes::splat(simd, 0); batch::area(board.side())];
    let (mut batch, _) = Batch::in_room(board.side(), &mut room);
    batch.load(&[board]);
    rank::tile(unpruned(simd, &batch, 1, moves))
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
