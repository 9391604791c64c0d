//! Hill-climbs toward the 20×20 boards that take the solver longest.

use std::hint::black_box;
use std::time::{Duration, Instant};

use diff2048_core::grid::{Grid, JUDGE_RANK};
use diff2048_solver::{Board, solve};
use rand::prelude::*;

const SEARCH_TIME: Duration = Duration::from_secs(20);

/// The fastest of several runs, so that the climb does not chase noise.
fn time(board: &Board, moves: usize, runs: usize) -> Duration {
    let once = |_| {
        let started = Instant::now();
        black_box(solve(board, moves)).ok();
        started.elapsed()
    };
    (0..runs).map(once).min().unwrap_or_default()
}

pub(crate) fn climb() -> anyhow::Result<()> {
    let rng = &mut SmallRng::seed_from_u64(1);
    for moves in [5, 10] {
        let mut worst = (Duration::ZERO, Grid::empty(20).board());
        let started = Instant::now();
        while started.elapsed() < SEARCH_TIME {
            // Random palettes first, some with two large tiles that the sum bound cannot rule out.
            let mut cells: Vec<u32> = worst.1.cells().collect();
            if started.elapsed() < SEARCH_TIME / 3 {
                let ranks = rng.random_range(0..2)..=rng.random_range(2..=JUDGE_RANK);
                cells = Grid::from_fn(20, |_, _| rng.random_range(ranks.clone()))
                    .board()
                    .cells()
                    .collect();
                if rng.random() {
                    (cells[rng.random_range(0..400)], cells[rng.random_range(0..400)]) =
                        (1024, 1024);
                }
            } else {
                cells.swap(rng.random_range(0..400), rng.random_range(0..400));
            }
            let board = Board::new(20, &cells)?;
            if time(&board, moves, 1) > worst.0 {
                worst =
                    std::cmp::max_by_key(worst, (time(&board, moves, 3), board), |(time, _)| *time);
            }
        }
        println!("{moves} moves: {:.1?} on\n{}", time(&worst.1, moves, 20), worst.1);
    }
    Ok(())
}
