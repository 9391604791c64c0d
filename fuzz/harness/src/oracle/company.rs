//! A board that is solved together with others gets the answer that it gets alone.
//!
//! Such boards share vectors, so one could spoil another's cells or take its answer. The boards whose
//! answers have passed the other laws are put among fillers, whose answers are plain and cost next to
//! nothing. Lone tiles push them to any lane, and ladders, a little smaller and larger than they are,
//! go with them to the last move. The case decides all of it.

use diff2048_solver::{Board, MAX_SIDE};

use super::Finding;
use super::examination::Examination;

/// More than the solver takes at once.
const MOST_LONE_TILES: usize = 40;

impl Examination<'_> {
    /// `known` are boards with their answers at `moves` moves.
    pub(super) fn check_company<'a>(
        &self,
        moves: usize,
        known: impl IntoIterator<Item = (&'a Board, u32)>,
    ) -> Result<(), Finding> {
        let choice = (self.case.fingerprint() >> 4) as usize + moves;
        let side = self.case.board().side();
        let mut company = vec![ladder(side, 1, choice, moves); choice % MOST_LONE_TILES];
        company.push(ladder(side.saturating_sub(choice % 3).max(1), moves + 1, choice / 3, moves));
        company.extend(known.into_iter().map(|(board, answer)| (board.clone(), answer)));
        company.push(ladder((side + choice % 5).min(MAX_SIDE), moves + 2, choice / 5, moves));

        let (boards, alone): (Vec<_>, Vec<_>) = company.into_iter().unzip();
        let task = "solving several boards together";
        if self.in_solver(task, || self.solver.largest_tiles(&boards, moves)) == Ok(alone) {
            Ok(())
        } else {
            Err(Finding::Interface("a board gets the same answer among others as alone"))
        }
    }
}

/// A row such as `2 2 4 8`, of as many of the `tiles` as fit, and its answer. The first tile must merge
/// once for each of the others, so the largest one doubles only after that many moves.
fn ladder(side: usize, tiles: usize, choice: usize, moves: usize) -> (Board, u32) {
    let tiles = tiles.min(side);
    let mut cells = vec![0; side * side];
    for (index, cell) in cells[..tiles].iter_mut().enumerate() {
        *cell = 2 << (choice % 10 + index.saturating_sub(1));
    }
    let board = Board::new(side, &cells).expect("the side and the tiles are in range");
    let doubles = tiles > 1 && moves >= tiles - 1;
    (board, cells[tiles - 1] << u32::from(doubles))
}
