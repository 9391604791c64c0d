//! The legal move that a stray board comes nearest to.

use diff2048_core::Case;
use diff2048_core::grid::{Grid, line_cells};
use diff2048_solver::Direction;

use super::illegal::{IllegalMove, Line};
use super::lineage::Lineage;
use super::origin::Finished;
use super::{FirstLook, source_line};

/// What a move adds to the doubt if the program's board must be turned to match it, and if the
/// program was seen to make that move rightly.
const TURNED: usize = 3;
const MADE_RIGHTLY: usize = 3;
/// And if it starts from another board than the one that moves were seen to start from, or goes
/// another way than the one that is mostly wrong.
const UNLIKELY: usize = 6;
/// On a small board several moves come near. One is named only if it is nearer by this much.
const LEAD: usize = 2;

pub(super) fn doubt(illegal: &IllegalMove) -> usize {
    illegal.distance() + TURNED * usize::from(illegal.is_turned)
}

/// The move from one of the `inputs` that was meant to make `board`. If it `is_certain`, the board is not half made.
pub(super) fn illegal_move(
    lineage: &Lineage,
    board: usize,
    inputs: impl Iterator<Item = (Grid, bool)>,
    was_made: impl Fn(&Grid) -> bool,
    broken: Option<Direction>,
    is_certain: bool,
    input: &Case,
) -> Option<IllegalMove> {
    let (made, mut candidates) = (&lineage.boards[board], Vec::new());
    for (before, is_likely) in inputs {
        for direction in Direction::ALL {
            let right = before.slide(direction);
            let made_rightly = MADE_RIGHTLY * usize::from(right != before && was_made(&right));
            let is_likely = is_likely && broken.is_none_or(|broken| broken == direction);
            let added = made_rightly + UNLIKELY * usize::from(!is_likely);
            let illegal = IllegalMove::new(before.clone(), direction, made.clone(), input);
            candidates.extend(illegal.turns().map(|turned| (doubt(&turned) + added, turned)));
        }
    }
    // Of two that are as near and show the same mistake, that of the earlier input wins.
    candidates.sort_by_key(|(doubt, _)| *doubt);
    let (least, nearest) = candidates.first()?;
    let (lines, right) = (nearest.wrong_lines(), nearest.before.slide(nearest.direction));
    let mut rivals = candidates.iter().take_while(|(doubt, _)| *doubt < least + LEAD);
    let is_clear = rivals
        .all(|(_, rival)| rival.mistake() == nearest.mistake() || rival.right() == nearest.right());
    let is_near = |line: &Line| line.foreign_tiles() == 0 || line.covers_the_right_one();
    let is_near = broken == Some(nearest.direction)
        || lines.len() < nearest.before.side
        || lines.iter().any(is_near);
    let may_be_half_made = !is_certain
        && lines.iter().all(Line::is_half_moved)
        && (lineage.is_printed || lineage.find(&right).is_some());
    // Merging twice makes what two legal moves make. It shows in that the board between is missing.
    let may_be_legal = lineage.is_legal(board) && was_made(&right);
    (!lines.is_empty() && is_clear && is_near && !may_be_half_made && !may_be_legal)
        .then(|| nearest.clone())
}

/// A move that leaves its lines backwards makes the mirror image of the opposite move, and so no stray.
/// It shows in a whole trace, where the right board is never seen.
pub(super) fn backwards_move(
    finished: &Finished,
    known: &FirstLook,
    input: &Case,
) -> Option<IllegalMove> {
    let lineage = finished.lineage;
    let mut moves = finished.boards.iter().flat_map(|parent| {
        let ways = Direction::ALL.into_iter().zip(lineage.children(parent.board));
        ways.filter(|(_, made)| made.is_none()).map(|(way, _)| (parent.board, way))
    });
    moves.find_map(|(parent, way)| {
        let before = lineage.grid(parent)?;
        let mut after = before.slide(way);
        for line in 0..after.side {
            let cells: Vec<usize> =
                line_cells(after.side, way, line).filter(|&cell| after.ranks[cell] > 0).collect();
            for at in 0..cells.len() / 2 {
                after.ranks.swap(cells[at], cells[cells.len() - 1 - at]);
            }
        }
        let (cells, is_legal) =
            (after.cells(), Direction::ALL.iter().any(|&way| before.slide(way) == after));
        let sighting =
            *finished.boards.iter().find(|it| lineage.boards[it.board] == cells && !is_legal)?;
        finished.inputs(sighting, known.source).first().filter(|(input, _)| *input == parent)?;
        let illegal = IllegalMove::new(before, way, cells, input);
        let looks = finished.looks_of(sighting, known.source);
        let line = source_line::of_board(finished.trace, sighting.board, looks);
        Some(IllegalMove { line, ..illegal })
    })
}
