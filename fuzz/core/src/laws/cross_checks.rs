//! One case can keep the law of induction while it is wrong, if a board after it is wrong in the same
//! way. These laws close most of that gap, which matters when a single saved case is replayed. A fuzzer
//! does better to spend the time on new cases.

use super::{Claim, WRONG_SEARCH};
use crate::finding::Finding;
use crate::grid::{Best, Grid, plain_bests};
use crate::panel::Panel;
use crate::words::counted;

/// The cells that the plain search may move for one case.
const PLAIN_SEARCH_BUDGET: usize = 2_000_000;

/// **Turning or mirroring the board changes no result**, but puts every tile in another cell and every
/// sequence in another lane.
pub fn turning_changes_nothing(claim: &Claim) -> Result<(), Finding> {
    let grid = Grid::of(claim.case.board());
    let turned = (1..8).map(|orientation| grid.oriented(orientation).board());
    let mut results = turned.map(|board| (claim.best_for(&board, claim.case.moves()), board));
    let Some((turned_best, turned)) = results.find(|(best, _)| *best != claim.best()) else {
        return Ok(());
    };
    let [best, turned_best] = claim.best().contrasted(turned_best);
    let summary =
        format!("the solver finds {best}, but {turned_best} for the same board turned or mirrored");
    let boards = [Panel::of("given", claim.case.board()), Panel::of("turned", &turned)];
    Err(Finding::new(WRONG_SEARCH, summary).showing(boards))
}

/// **A search with no pruning finds the same**, as deep as its budget reaches. Unlike
/// the ports, it also counts the shortest sequences, and goes deep on a board with few tiles.
pub fn plain_search_agrees(claim: &Claim) -> Result<(), Finding> {
    let bests = plain_bests(&Grid::of(claim.case.board()), claim.case.moves(), PLAIN_SEARCH_BUDGET);
    for (moves, (&tile, found)) in claim.answers.iter().zip(bests).enumerate() {
        // Short of the shortest length, the solver was asked for its answer alone.
        let claimed =
            if moves < claim.best().length { Best { tile, ..found } } else { claim.best() };
        if claimed != found {
            let ([claimed, found], moves) = (claimed.contrasted(found), counted(moves, "move"));
            let summary = format!(
                "at {moves} the solver finds {claimed}, but a search with no pruning finds {found}"
            );
            return Err(Finding::new(WRONG_SEARCH, summary));
        }
    }
    Ok(())
}

/// **All instruction sets give the same lines.** Several sequences may win, so two sets can differ
/// while each keeps every other law.
pub fn same_claim(one: &Claim, other: &Claim) -> Result<(), Finding> {
    let lines = [[&one.solution, &other.solution], [&one.shortest.0, &other.shortest.0]];
    let Some([first, second]) = lines.into_iter().find(|[first, second]| first != second) else {
        return Ok(());
    };
    let (one, other) = (one.solver, other.solver);
    let summary = format!("the solver's solution is {first:?} on {one}, but {second:?} on {other}");
    Err(Finding::new("the solver's instruction sets differ", summary))
}
