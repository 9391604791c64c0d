//! The solver runs on any thread. No fuzz target would notice a large frame, since theirs have megabytes.

use std::thread;

use diff2048_solver::{Board, Direction, MAX_MOVES, MAX_SIDE, Solver};

/// The smallest default of a common system, musl's.
const STACK: usize = 128 * 1024;

#[test]
fn the_deepest_searches_of_the_largest_board_fit_a_small_stack() {
    // Mixed enough that full batches go down to the last depth.
    let cells: Vec<u32> =
        (0..MAX_SIDE.pow(2)).map(|cell| 2_u32.pow((1 + cell * cell % 101 % 4) as u32)).collect();
    let board = Board::new(MAX_SIDE, &cells).unwrap();
    for solver in Solver::available() {
        let results = || {
            let together = solver.largest_tiles(&[board.clone(), board.clone()], MAX_MOVES);
            (solver.slide(&board, Direction::Down), solver.shortest(&board, MAX_MOVES), together)
        };
        let on_a_small_stack = thread::scope(|scope| {
            thread::Builder::new().stack_size(STACK).spawn_scoped(scope, results).unwrap().join()
        });
        assert_eq!(on_a_small_stack.unwrap(), results(), "{solver}");
    }
}
