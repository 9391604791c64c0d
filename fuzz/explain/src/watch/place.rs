//! Finding where a program keeps only finished moves, such as in the argument of its search.
//!
//! It is found on a board that every move changes, since a small counterexample has too few boards
//! to tell. A place that is given the start before any other board sees what goes *into* moves. If
//! it is inside a move it sees half-made boards too, so the one with the fewest has only finished
//! ones. That holds however wrong the moves are. Of the places that have all of those boards, the
//! best has the most legal moves and the fewest strays. If the moves are right, it has no stray.

use std::collections::HashSet;

use diff2048_core::Case;
use diff2048_core::grid::Grid;

use super::lineage::Lineage;
use crate::recording::Place;

/// Fewer shapes may be the input, or the best board so far.
const FEWEST_SHAPES: usize = 7;
/// A place after the move lacks the start, and the trace may stop on its way there.
const MISSING_SHAPES: usize = 2;
/// A stray outweighs this many legal boards.
const STRAY_WEIGHT: usize = 2;
/// Inside a move, more than one board in this many would be a stray.
const RARE_STRAYS: usize = 8;

pub(super) struct FinishedMoves {
    pub(super) name: String,
    /// Whether its strays are too few for it to be inside a move.
    pub(super) is_certain: bool,
}

/// It has gaps, pairs and a triple, and no two of its turns are alike.
pub(super) fn lively_board(moves: usize) -> Option<Case> {
    let ranks = [0, 1, 1, 2, 3, 0, 1, 0, 0, 2, 1, 4, 3, 2, 0, 5];
    Grid::from_fn(4, |row, column| ranks[4 * row + column]).try_case(moves)
}

/// `None` if the program keeps its boards in a form that is not understood.
pub(super) fn of_finished_moves(places: &[Place], lineage: &Lineage) -> Option<FinishedMoves> {
    let start = lineage.find(&lineage.start)?;
    let shapes = |place: &Place| -> HashSet<usize> {
        place.boards.iter().map(|&board| lineage.shape_of[board]).collect()
    };
    let sees_inputs = |place: &&Place| {
        place.boards.first().is_some_and(|&board| lineage.shape_of[board] == start)
    };
    let inputs = places.iter().filter(sees_inputs).map(shapes);
    let finished = inputs.filter(|held| held.len() >= FEWEST_SHAPES).min_by_key(HashSet::len)?;
    let has_them = |place: &&Place| finished.difference(&shapes(place)).count() <= MISSING_SHAPES;
    let counted = places.iter().filter(has_them).map(|place| {
        let sorted = lineage.sorted(&place.boards);
        (place, sorted.explained.len(), sorted.strays.len())
    });
    let (place, explained, strays) = counted.max_by_key(|(_, explained, strays)| {
        explained.cast_signed() - (STRAY_WEIGHT * strays).cast_signed()
    })?;
    Some(FinishedMoves { name: place.name.clone(), is_certain: RARE_STRAYS * strays <= explained })
}
