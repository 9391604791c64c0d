//! The solver beside both ports, on the same boards. Compare the times within one run only.

use diff2048_reference::{compact_merge, dir_table};
use diff2048_solver::{Board, solve};
use diff2048_tests::{JUDGE_CELLS, random_board};
use divan::Bencher;
use rand::prelude::*;

const FAMILIES: [&str; 6] =
    ["uniform-20", "dense-20", "sparse-20", "low-20", "uniform-10", "low-4"];

/// Times `engine` on an endless, seeded supply of a family's boards.
fn bench<T>(bencher: Bencher, family: &str, engine: impl Fn(&Board, &[i32]) -> T) {
    let (side, values) = match family {
        "uniform-20" => (20, JUDGE_CELLS.to_vec()),
        "dense-20" => (20, JUDGE_CELLS[1..].to_vec()),
        "sparse-20" => (20, [&[0; 56], &JUDGE_CELLS[..]].concat()),
        "low-20" => (20, JUDGE_CELLS[..4].to_vec()),
        "uniform-10" => (10, JUDGE_CELLS.to_vec()),
        _ => (4, JUDGE_CELLS[..5].to_vec()),
    };
    let mut rng = SmallRng::seed_from_u64(1);
    let next = || {
        let board = random_board(side, &values, &mut rng);
        (board.cells().map(u32::cast_signed).collect::<Vec<_>>(), board)
    };
    bencher.with_inputs(next).bench_local_refs(|(cells, board)| engine(board, cells));
}

#[divan::bench(consts = [5, 10], args = FAMILIES, sample_count = 200)]
fn solver<const MOVES: usize>(bencher: Bencher, family: &str) {
    bench(bencher, family, |board, _| solve(board, MOVES));
}

#[divan::bench(consts = [5, 10], args = FAMILIES, max_time = 1)]
fn dir_table<const MOVES: usize>(bencher: Bencher, family: &str) {
    bench(bencher, family, |board, cells| {
        dir_table::Game::new(board.side(), cells).map(|game| game.largest_tile(MOVES))
    });
}

#[divan::bench(consts = [5, 10], args = FAMILIES, max_time = 1)]
fn compact_merge<const MOVES: usize>(bencher: Bencher, family: &str) {
    bench(bencher, family, |board, cells| {
        compact_merge::Game::new(board.side(), cells).map(|game| game.largest_tile(MOVES))
    });
}

fn main() {
    divan::main();
}
