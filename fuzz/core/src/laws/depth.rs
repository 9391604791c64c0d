//! The laws that hold the search to account at any depth, where the ports are too slow.

use std::cmp::Reverse;

use diff2048_solver::Direction;

use super::{Claim, WRONG_SEARCH};
use crate::finding::Finding;
use crate::grid::Best;
use crate::words::counted;

/// **One more move leaves the answer as it is, or doubles it**, since a tile merges once a move at
/// most. The shortest sequences are as long as the move count at which it doubles for the last time.
pub fn answer_stays_or_doubles(claim: &Claim) -> Result<(), Finding> {
    for (moves, pair) in claim.answers.windows(2).enumerate() {
        let (before, after) = (pair[0], pair[1]);
        if after != before && u64::from(after) != 2 * u64::from(before) {
            let summary = format!(
                "the solver gives {before} at {} and {after} at {}, but one more move never \
                 lowers the answer, and at most doubles it",
                counted(moves, "move"),
                moves + 1
            );
            return Err(Finding::new(WRONG_SEARCH, summary));
        }
    }
    let (tile, shortest) = (claim.solution.tile, claim.best());
    let length = claim.answers.iter().take_while(|&&answer| answer != tile).count();
    if (shortest.tile, shortest.length) == (tile, length) {
        return Ok(());
    }
    let summary = format!(
        "the solver says that its shortest sequence makes {} in {}, but it answers {tile} from {} on",
        shortest.tile,
        counted(shortest.length, "move"),
        counted(length, "move")
    );
    Err(Finding::new(WRONG_SEARCH, summary))
}

/// **A result follows from the four results after one move.** Bad pruning gives answers that are too
/// low, and no winning sequence shows that.
///
/// Call the *best* of a board its answer, the length of the shortest sequences to it, and their count.
/// With no moves it is the largest tile, 0 and 1. With k moves it follows from the bests of the four
/// boards after one move, at k−1, since every sequence starts with one of those moves. Now suppose
/// that the solver is wrong anywhere, and take a wrong case with the fewest moves. Its four bests at
/// k−1 are right, so it breaks this law. A solver that keeps the law on every board is therefore right
/// on every board. Boards with a tile too large to start with get the law in the `calls` target.
///
/// The count makes the law sharp. A lost sequence changes the answer only if it was the last way to
/// win, but it always changes the count, and the five searches seldom lose the same one.
pub fn answer_follows_from_one_move_fewer(claim: &Claim) -> Result<(), Finding> {
    let (board, moves, claimed) = (claim.case.board(), claim.case.moves(), claim.best());
    let held = Best { tile: board.cells().max().unwrap_or(0), length: 0, count: 1 };
    let mut derived = held;
    for direction in Direction::ALL.into_iter().filter(|_| moves > 0) {
        let after = claim.best_for(&claim.slide(board, direction), moves - 1);
        let through = Best { length: after.length + 1, ..after };
        let order = |best: Best| (Reverse(best.tile), best.length);
        if order(through) == order(derived) {
            derived.count = derived.count.saturating_add(through.count);
        } else if order(through) < order(derived) {
            derived = through;
        }
    }
    if claimed == derived {
        return Ok(());
    }
    let ([claimed, derived], moves) = (claimed.contrasted(derived), counted(moves, "move"));
    let summary = format!(
        "at {moves} the solver finds {claimed}, but its own results after each first move give {derived}"
    );
    Err(Finding::new(WRONG_SEARCH, summary))
}
