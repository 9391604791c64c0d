//! The legal move that a stray board comes nearest to.

use std::collections::HashSet;

use diff2048_core::grid::Grid;
use diff2048_solver::Direction;

use super::illegal::{IllegalMove, Line};
use super::lineage::{Lineage, Sorted};
use crate::recording::Recording;

/// Later strays mostly come from earlier ones.
const STRAYS_TRIED: usize = 12;
/// The board that was moved is among the last few finished ones that the program looked at.
const RECENT_PARENTS: usize = 6;
/// What a move adds to the distance if the program's board must be turned to match it, and if the
/// program was seen to make that move rightly.
const TURNED: usize = 3;
const MADE_RIGHTLY: usize = 1;
/// On a small board several moves come near. One is named only if it is nearer by this much.
const LEAD: usize = 2;

/// `boards` are taken for finished moves, and if it `is_certain` none of them is half made.
pub(super) fn illegal_move(
    recording: &Recording,
    lineage: &Lineage,
    boards: &[usize],
    is_certain: bool,
) -> Option<IllegalMove> {
    let place = lineage.finished(boards)?;
    let is_local = parents_are_recent(recording, lineage, &place);
    let finished: HashSet<usize> = place
        .explained
        .iter()
        .chain(&place.strays)
        .copied()
        .chain(lineage.find(&lineage.start))
        .collect();
    let explain = |&stray: &usize| {
        let is_finished = |board: &usize| finished.contains(&lineage.shape_of[*board]);
        let parents: Vec<usize> = if is_local {
            let recent = recording.boards[stray].recent.iter().copied();
            recent.filter(is_finished).take(RECENT_PARENTS).collect()
        } else {
            (0..stray).filter(is_finished).filter(|board| !place.strays.contains(board)).collect()
        };
        let grid =
            |&board: &usize| Grid::of_cells(lineage.start.side, &recording.boards[board].cells);
        let start = Some(lineage.start.clone()).filter(|_| !is_local);
        let parents = start.into_iter().chain(parents.iter().filter_map(grid));
        let was_made =
            |grid: &Grid| lineage.find(grid).is_some_and(|shape| finished.contains(&shape));
        let nearest = nearest(recording, stray, parents, was_made)?;
        // After one wrong move, too little is known of what the next one started from.
        let is_first =
            lineage.find(&nearest.before).is_none_or(|shape| !place.strays.contains(&shape));
        (is_first && is_beyond_doubt(&nearest, lineage, is_certain))
            .then(|| nearest.with_its_line(recording, stray))
    };
    place.strays.iter().take(STRAYS_TRIED).find_map(explain)
}

/// Not so if the boards are first seen long after they were made, such as when they leave a set.
fn parents_are_recent(recording: &Recording, lineage: &Lineage, place: &Sorted) -> bool {
    let has_recent_parent = |&&shape: &&usize| {
        let mut recent = recording.boards[shape].recent.iter();
        recent.any(|&board| lineage.is_child(shape, lineage.shape_of[board]))
    };
    let with_parent = place.explained.iter().filter(has_recent_parent).count();
    // The start has none.
    !recording.is_printed() && 4 * (with_parent + 1) >= 3 * place.explained.len()
}

/// Of two that are as near and show the same mistake, that of the earlier parent wins.
fn nearest(
    recording: &Recording,
    stray: usize,
    parents: impl Iterator<Item = Grid>,
    is_finished: impl Fn(&Grid) -> bool,
) -> Option<IllegalMove> {
    let moves_of = |before: Grid| {
        let ways =
            (0..8).flat_map(|orientation| Direction::ALL.map(|direction| (orientation, direction)));
        let made_rightly =
            Direction::ALL.into_iter().filter(|&way| is_finished(&before.slide(way)));
        let made_rightly: Vec<Direction> = made_rightly.collect();
        ways.map(move |(orientation, direction)| {
            let candidate = IllegalMove::new(recording, &before, direction, stray, orientation);
            let doubts = TURNED * usize::from(orientation > 0)
                + MADE_RIGHTLY * usize::from(made_rightly.contains(&direction));
            (candidate.distance() + doubts, candidate)
        })
    };
    let mut candidates: Vec<(usize, IllegalMove)> = parents.flat_map(moves_of).collect();
    candidates.sort_by_key(|(distance, _)| *distance);
    let (distance, nearest) = candidates.first()?;
    let mut rivals = candidates.iter().take_while(|(other, _)| *other < distance + LEAD);
    let mistake = nearest.mistake();
    rivals.all(|(_, rival)| rival.mistake() == mistake).then(|| nearest.clone())
}

fn is_beyond_doubt(nearest: &IllegalMove, lineage: &Lineage, is_certain: bool) -> bool {
    let lines = nearest.wrong_lines();
    let (side, wrong_sums) =
        (nearest.before.side, lines.iter().filter(|line| !line.keeps_its_sum()).count());
    let is_near = wrong_sums < side && wrong_sums <= 2.max(side / 2);
    let may_be_finished_later =
        nearest.is_printed || lineage.find(&nearest.before.slide(nearest.direction)).is_some();
    !lines.is_empty()
        && is_near
        && (is_certain || !(may_be_finished_later && lines.iter().all(Line::is_half_moved)))
}

/// A move that leaves its lines backwards makes the mirror image of the opposite move, and so no stray.
/// It shows in a whole trace, where the right board is never seen.
pub(super) fn backwards_move(
    recording: &Recording,
    lineage: &Lineage,
    boards: &[usize],
) -> Option<IllegalMove> {
    let grid = |board: usize| Grid::of_cells(lineage.start.side, &recording.boards[board].cells);
    let finished: HashSet<usize> = boards.iter().map(|&board| lineage.shape_of[board]).collect();
    boards.iter().find_map(|&board| {
        let parent = *recording.boards[board]
            .recent
            .iter()
            .find(|&&other| finished.contains(&lineage.shape_of[other]))?;
        let (before, after) = (grid(parent)?, grid(board)?);
        let is_legal = Direction::ALL.iter().any(|&way| before.slide(way) == after);
        if is_legal || lineage.shape_of[parent] == lineage.shape_of[board] {
            return None;
        }
        let unplayed =
            Direction::ALL.into_iter().filter(|&way| lineage.find(&before.slide(way)).is_none());
        let mut moves = unplayed.map(|way| IllegalMove::new(recording, &before, way, board, 0));
        let is_backwards = |illegal: &IllegalMove| {
            illegal.wrong_lines().iter().all(Line::has_the_right_tiles_backwards)
        };
        moves.find(is_backwards).map(|illegal| illegal.with_its_line(recording, board))
    })
}
