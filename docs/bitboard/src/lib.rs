//! A 4×4 solver that packs the board into a `u64`, and its adapter for the diff2048 oracle.

use std::io;

use diff2048_harness::{Case, Engine, Limits, Oracle};

/// The solver and both ports of diff2048, and this engine.
pub fn oracle() -> Oracle {
    Oracle::new().with_answering_engine(Bitboard)
}

struct Bitboard;

impl Engine for Bitboard {
    type Answer = i32;

    fn name(&self) -> String {
        "bitboard".into()
    }

    /// Sixteen tiles of 2048 sum to 2^15, the most that four bits hold.
    fn limits(&self) -> Limits {
        Limits::new().sides(4..=4).max_tile(2048)
    }

    fn answer(&self, case: &Case) -> io::Result<i32> {
        let ranks = case.board().cells().map(|tile| tile.checked_ilog2().unwrap_or(0));
        let board = ranks.fold(0, |board, rank| board << 4 | u64::from(rank));
        Ok(match best_rank(board, case.moves()) {
            0 => 0,
            rank => 1 << rank,
        })
    }
}

fn nibble(board: u64, cell: u32) -> u64 {
    board >> (4 * cell) & 15
}

fn best_rank(mut board: u64, moves: usize) -> u64 {
    let mut best = (0..16).map(|cell| nibble(board, cell)).fold(0, u64::max);
    if moves > 0 {
        for _ in 0..4 {
            best = best.max(best_rank(slide(board), moves - 1));
            board = rotate(board);
        }
    }
    best
}

fn rotate(board: u64) -> u64 {
    (0..16).map(|cell| nibble(board, 4 * (3 - cell % 4) + cell / 4) << (4 * cell)).sum()
}

/// Slides every row toward its low bits.
fn slide(board: u64) -> u64 {
    let mut moved = 0;
    for row in [0, 4, 8, 12] {
        let (mut next, mut waiting) = (row, 0);
        for rank in (row..row + 4).map(|cell| nibble(board, cell)).filter(|&rank| rank > 0) {
            // The planted mistake compares only three of the four bits.
            let mask = if cfg!(feature = "bug") { 7 } else { 15 };
            if waiting > 0 && rank & mask == waiting & mask {
                moved += 1 << (4 * (next - 1));
                waiting = 0;
            } else {
                moved |= rank << (4 * next);
                (next, waiting) = (next + 1, rank);
            }
        }
    }
    moved
}
