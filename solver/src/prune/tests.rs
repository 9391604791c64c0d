//! Each rule on its own, since a rule that cuts too little changes no answer. Results are in the order
//! vertical, horizontal.

use fearless_simd::Fallback;
use rand::prelude::*;

use super::*;
use crate::batch::{self, LANES};
use crate::queue::{Origins, SLOTS, Slots};
use crate::{Board, kernel, look, rank};

fn board(rows: &str) -> Board {
    format!("{} {}", rows.split('/').count(), rows.replace('/', " ")).parse().unwrap()
}

fn every(byte: u8) -> Lanes<Fallback> {
    Lanes::splat(Fallback::new(), byte)
}

fn on_batch<T>(boards: &[Board], test: impl FnOnce(&Batch<'_, Fallback>) -> T) -> T {
    let side = boards[0].side();
    let mut room = vec![every(0); batch::area(side)];
    let (mut batch, _) = Batch::in_room(side, &mut room);
    batch.load(&boards.iter().collect::<Vec<_>>());
    test(&batch)
}

/// Moves the first 16 boards of a batch, and calls `test` with the queue and the result.
fn after_move<T>(
    batch: &Batch<'_, Fallback>,
    axis: Axis,
    test: impl FnOnce(&Queue<'_, Fallback>, &Batch<'_, Fallback>) -> T,
) -> T {
    let (simd, side) = (Fallback::new(), batch.side);
    let mut queue_room = vec![Slots::splat(simd, 0); batch::area(side)];
    let mut batch_room = vec![every(0); batch::area(side)];
    let mut queue = Queue::in_room(side, &mut queue_room);
    let (mut moved, _) = Batch::in_room(side, &mut batch_room);
    queue.take(simd, (batch, &Origins::at_the_start()), &mut (0..SLOTS), axis);
    kernel::slide(simd, &queue, &mut moved);
    test(&queue, &moved)
}

#[test]
fn only_tiles_that_can_double_in_time_count_and_the_lowest_must_pair_at_once() {
    let lacks = |rows, target, moves| {
        on_batch(&[board(rows)], |batch| {
            let needed = sum::shortfalls(batch, every(target), moves)[1][0];
            let pairs = look::pairs(batch, every(target.saturating_sub(moves)));
            pairs.map(|pairs| needed.saturating_sub(pairs[0]))
        })
    };
    assert_eq!(lacks("2 0 2 / 0 0 0 / 4 0 0", 3, 2), [1, 0]);
    assert_eq!(lacks("2 0 0 / 0 0 0 / 2 0 4", 3, 2), [0, 1]);
    assert_eq!(lacks("2 4 2 / 0 0 0 / 0 0 0", 3, 2), [1, 1]);
    assert_eq!(lacks("2 2 2 / 0 0 0 / 0 0 2", 3, 2), [1, 1]);
    assert_eq!(lacks("2 4 2 / 0 0 0 / 0 0 0", 3, 3), [0, 0]);
    assert_eq!(lacks("2 2 / 4 8", 4, 2), [1, 1]);
    assert_eq!(lacks("2 2 / 4 8", 4, 3), [1, 0]);
}

/// Whether the axes go on after left, and after right.
fn goes_on(rows: &str, twins: Twins) -> [[bool; 2]; 2] {
    let axes = on_batch(&[board(rows)], |batch| {
        after_move(batch, Axis::Horizontal, |before, after| {
            repeats::new_axes(Fallback::new(), before, after, twins)
        })
    });
    [0, SLOTS].map(|lane| axes.map(|lanes| lanes[lane] > 0))
}

#[test]
fn a_move_that_changes_nothing_ends_its_sequence() {
    assert_eq!(goes_on("2 4 / 4 0", Twins::KeepBoth), [[false, false], [true, false]]);
    assert_eq!(goes_on("0 2 / 4 0", Twins::KeepBoth), [[true, false], [true, false]]);
}

#[test]
fn one_twin_goes_on_along_the_rows_if_it_has_a_pair_and_both_after_a_triple() {
    let along_rows = |rows, twins| goes_on(rows, twins).map(|[_, horizontal]| horizontal);
    assert_eq!(along_rows("2 2 8 / 0 0 0 / 0 0 0", Twins::KeepBoth), [false, false]);
    assert_eq!(along_rows("2 2 4 / 0 0 0 / 0 0 0", Twins::KeepOne), [true, false]);
    assert_eq!(along_rows("2 2 4 / 0 0 0 / 0 0 0", Twins::KeepBoth), [true, true]);
    assert_eq!(along_rows("2 0 2 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0", Twins::KeepOne), [true, true]);
}

fn previewed(rows: &str) -> u8 {
    on_batch(&[board(rows)], |batch| preview::most_pairs(batch, Axis::Horizontal, every(3)))[0]
}

#[test]
fn a_preview_sees_whether_tiles_land_in_sight_of_each_other() {
    // The 8s: land in the same column; in different ones; side by side; behind a line that is short
    // enough to see past; behind one that is not.
    assert_eq!(previewed("2 8 4 / 4 8 2 / 0 0 0"), 1);
    assert_eq!(previewed("8 2 4 / 4 8 2 / 0 0 0"), 0);
    assert_eq!(previewed("4 4 8 / 0 0 0 / 0 0 0"), 1);
    assert_eq!(previewed("2 8 4 / 0 2 0 / 4 8 2"), 1);
    assert_eq!(previewed("2 8 4 / 4 2 4 / 4 8 2"), 0);
    // One sticks out past the line before, where there is no 8 to see; where it is covered.
    assert_eq!(previewed("2 4 2 / 0 2 0 / 4 8 2"), 0);
    assert_eq!(previewed("2 8 4 0 / 4 2 4 0 / 0 2 0 0 / 4 8 2 0"), 0);
    // They merge in the first move.
    assert_eq!(previewed("8 0 8 / 0 0 0 / 0 0 0"), 1);
    // They meet only after the move right.
    assert_eq!(previewed("2 4 8 / 0 2 8 / 0 0 0"), 1);
}

#[test]
fn a_preview_never_promises_fewer_pairs_than_two_moves_merge() {
    let rng = &mut SmallRng::seed_from_u64(4);
    let mut exact = 0;
    for side in (2..=20).chain(2..=6).cycle().take(960) {
        let (top, gaps) = (rng.random_range(2..=8), rng.random_range(0.0..0.9));
        let mut random_board = |_| {
            let cell =
                |_| if rng.random_bool(gaps) { 0 } else { rank::tile(rng.random_range(1..=top)) };
            Board::new(side, &(0..side * side).map(cell).collect::<Vec<_>>()).unwrap()
        };
        let boards: Vec<_> = (0..SLOTS).map(&mut random_board).collect();
        let (axis, rank) = (*Axis::BOTH.choose(rng).unwrap(), every(rng.random_range(1..=top + 1)));
        let (promised, at_once, [vertical, horizontal]) = on_batch(&boards, |batch| {
            let pairs = after_move(batch, axis, |_, moved| look::pairs(moved, rank));
            (preview::most_pairs(batch, axis, rank), look::pairs(batch, rank)[axis as usize], pairs)
        });
        for (slot, board) in boards.iter().enumerate() {
            let lanes = (slot..LANES).step_by(SLOTS);
            let next = lanes.map(|lane| vertical[lane].max(horizontal[lane])).max().unwrap();
            let most = at_once[slot].saturating_add(next);
            assert!(promised[slot] >= most, "{most} pairs of rank {} on {board:?}", rank[0]);
            exact += usize::from(most > 0 && promised[slot] == most);
        }
    }
    assert!(exact > 500, "only {exact} boards with pairs left the bound no slack");
}

#[test]
fn a_preview_prunes_only_where_there_are_enough_boards_to_repay_it() {
    // Both moves along the rows make a second 8, but neither leaves it in sight of the first.
    let apart = board("4 4 0 0 0 / 2 2 4 0 0 / 2 8 2 0 0 / 0 0 0 0 0 / 0 0 0 0 0");
    let live = |copies| {
        on_batch(&vec![apart.clone(); copies], |batch| {
            worthwhile(batch, None, every(4), 1, Twins::KeepOne).map(|lanes| lanes[0])
        })
    };
    assert_eq!([live(1), live(FEWEST_FOR_A_PREVIEW.into())], [[0, 1], [0, 0]]);
}

#[test]
fn repeats_are_dropped_only_while_several_moves_are_left() {
    let live_after_left = |later| {
        on_batch(&[board("2 4 / 4 8")], |batch| {
            after_move(batch, Axis::Horizontal, |before, after| {
                worthwhile(after, Some(before), every(4), later, Twins::KeepOne)
                    .map(|lanes| lanes[0])
            })
        })
    };
    assert_eq!([live_after_left(3), live_after_left(8)], [[1, 1], [0, 0]]);
}
