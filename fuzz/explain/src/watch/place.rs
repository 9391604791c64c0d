//! Finding where a program keeps only finished moves, such as in the argument of its search.
//!
//! It is found on a board that every move changes, since a small counterexample has too few boards
//! to tell. A place that is given the start before any other board sees what goes *into* moves. If
//! it is inside a move it sees half-made boards too, so the one that is reached first has only finished
//! ones, and most often so has the one with the fewest. That holds however wrong the moves are. Of the
//! places that have all the boards of either, the best has the most legal moves and the fewest strays. If the
//! moves are right, it has no stray.

use std::cmp::Reverse;
use std::collections::HashSet;

use diff2048_core::Case;
use diff2048_core::grid::Grid;

use super::lineage::{Lineage, Sorted};
use crate::recording::{Place, Sighting, Trace};

/// A search that never goes back soon has its tiles in a corner, and few shapes to show.
const FEWEST_SHAPES: usize = 4;
/// Fewer may be the best board so far, or the first moves alone.
const MANY_SHAPES: usize = 7;
const FEWEST_VISITS: usize = 24;
/// A place after the move lacks the start, and the trace may stop on its way there.
const MISSING_SHAPES: usize = 2;
/// A stray outweighs this many legal boards.
const STRAY_WEIGHT: usize = 2;
/// Inside a move, more than one board in this many would be a stray.
const RARE_STRAYS: usize = 8;

pub(super) struct FinishedMoves {
    pub(super) place: Place,
    /// Whether its strays are too few for it to be inside a move.
    pub(super) is_certain: bool,
}

/// It has gaps, pairs and a triple, and no two of its turns are alike.
pub(super) fn lively_board(moves: usize) -> Option<Case> {
    let ranks = [0, 1, 1, 2, 3, 0, 1, 0, 0, 2, 1, 4, 3, 2, 0, 5];
    Grid::from_fn(4, |row, column| ranks[4 * row + column]).try_case(moves)
}

/// `None` if the program keeps its boards in a form that is not understood.
pub(super) fn of_finished_moves(trace: &Trace, lineage: &Lineage) -> Option<FinishedMoves> {
    let start = lineage.find(&lineage.start)?;
    let shapes = |boards: &[Sighting]| -> HashSet<usize> {
        boards.iter().map(|it| lineage.shape_of[it.board]).collect()
    };
    let sees_inputs = |((spot, _), boards): &(&Place, &Vec<Sighting>)| {
        lineage.shape_of[boards[0].board] == start && trace.visits.get(spot) >= Some(&FEWEST_VISITS)
    };
    let inputs =
        trace.places.iter().filter(sees_inputs).map(|(_, boards)| (boards[0].look, shapes(boards)));
    let inputs: Vec<(usize, HashSet<usize>)> =
        inputs.filter(|(_, held)| held.len() >= FEWEST_SHAPES).collect();
    let earliest = inputs.iter().min_by_key(|(look, held)| (*look, Reverse(held.len())))?;
    let many = inputs.iter().filter(|(_, held)| held.len() >= MANY_SHAPES);
    let fewest = many.min_by_key(|(_, held)| held.len()).unwrap_or(earliest);
    let has_them = |(_, boards): &(&Place, &Vec<Sighting>)| {
        let held = shapes(boards);
        [earliest, fewest].iter().any(|(_, finished)| {
            finished.difference(&held).count() <= MISSING_SHAPES.min(finished.len() / FEWEST_SHAPES)
        })
    };
    let ranked = trace.places.iter().filter(has_them).map(|(&place, boards)| {
        let Sorted { explained, strays } = lineage.sorted(boards);
        // Of several boards that come at once, as in a list by depth, only the last was just made.
        let at_once = boards.len() - boards.chunk_by(|one, next| one.look == next.look).count();
        let is_certain = RARE_STRAYS * (strays.len() + at_once) <= explained.len();
        // Where strays are many, a place would score by seeing few. Inside a move, the first comes soonest.
        let score = match strays.first() {
            Some(first) if !is_certain => explained
                .chunk_by(|one, next| one.look == next.look)
                .filter(|it| it[0].look < first.look)
                .count(),
            _ => explained.len().saturating_sub(STRAY_WEIGHT * strays.len() + at_once),
        };
        // Of two that are as good, the first is taken, unless it is passed too often to be looked at to the end.
        let is_seen_whole = trace.visits.get(&place.0) <= Some(&trace.most_visits);
        (is_certain, score, is_certain && is_seen_whole, Reverse(boards[0].look), place)
    });
    ranked.max().map(|(is_certain, .., place)| FinishedMoves { place, is_certain })
}
