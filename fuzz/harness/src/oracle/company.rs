//! A board that is solved together with others gets the answer that it gets alone.
//!
//! Such boards share vectors, so one could spoil another's cells or take its answer. The boards whose
//! answers have passed the other laws are put among fillers, whose answers are plain and cost next to
//! nothing. The case decides their lanes, and whether they lie in a larger filler's grid.

use diff2048_solver::{Board, MAX_SIDE};

use super::Finding;
use super::examination::Examination;

/// More than the solver takes at once.
const MOST_FILLERS: usize = 40;

impl Examination<'_> {
    /// `known` are boards with their answers at `moves` moves.
    pub(super) fn check_company<'a>(
        &self,
        moves: usize,
        known: impl IntoIterator<Item = (&'a Board, u32)>,
    ) -> Result<(), Finding> {
        let choice = (self.case.fingerprint() >> 4) as usize + moves;
        let mut company: Vec<_> =
            (0..choice % MOST_FILLERS).map(|index| filler(2, index, moves)).collect();
        company.extend(known.into_iter().map(|(board, answer)| (board.clone(), answer)));
        let last_side = if choice.is_multiple_of(7) { 2 + choice % (MAX_SIDE - 1) } else { 2 };
        company.push(filler(last_side, choice, moves));

        let (boards, alone): (Vec<_>, Vec<_>) = company.into_iter().unzip();
        let task = "solving several boards together";
        if self.in_solver(task, || self.solver.largest_tiles(&boards, moves)) == Ok(alone) {
            Ok(())
        } else {
            Err(Finding::Interface("a board gets the same answer among others as alone"))
        }
    }
}

/// Two equal tiles in opposite corners, which take two moves to merge, and the answer.
fn filler(side: usize, choice: usize, moves: usize) -> (Board, u32) {
    let tile = 2 << (choice % 20);
    let mut cells = vec![0; side * side];
    (cells[0], cells[side * side - 1]) = (tile, tile);
    let board = Board::new(side, &cells).expect("the side and the tile are in range");
    (board, if moves < 2 { tile } else { 2 * tile })
}
