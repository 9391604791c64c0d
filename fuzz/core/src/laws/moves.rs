//! Laws of the move.

use diff2048_solver::{Board, Direction};

use super::{Claim, Line};
use crate::case::Case;
use crate::engine::{Engine, plain_cells};
use crate::finding::{Finding, Results, odd_first, odd_ones, who_differs};
use crate::grid::line_cells;
use crate::panel::Panel;
use crate::words::{counted, listed};

/// **After each of the four moves, all engines hold the same board.** Final answers alone hide most
/// wrong moves.
///
/// That board must also be one that a move can give, which catches a mistake that all engines share.
pub fn same_board_after_each_move(case: &Case, engines: &[&dyn Engine]) -> Result<(), Finding> {
    Direction::ALL.iter().try_for_each(|&direction| same_board(case.board(), &[direction], engines))
}

/// **The solver's winning moves make its tile**, on every engine, with their last move and within
/// the move count. So no answer can be too high.
pub fn winning_moves_make_the_tile(claim: &Claim, engines: &[&dyn Engine]) -> Result<(), Finding> {
    let other_line = Some(&claim.shortest.0).filter(|&line| *line != claim.solution);
    [&claim.solution].into_iter().chain(other_line).try_for_each(|line| play(claim, line, engines))
}

fn play(claim: &Claim, line: &Line, engines: &[&dyn Engine]) -> Result<(), Finding> {
    let largest = |board: &Board| board.cells().max().unwrap_or(0);
    let (mut board, mut goes_on) = (claim.case.board().clone(), false);
    for (played, &direction) in line.moves.iter().enumerate() {
        goes_on |= largest(&board) == line.tile;
        same_board(&board, &line.moves[..=played], engines)?;
        board = claim.slide(&board, direction);
    }
    let outcome = match largest(&board) {
        reached if reached != line.tile => format!("reaches {reached}"),
        _ if line.moves.len() > claim.case.moves() => "is longer than that".into(),
        _ if goes_on => "goes on after making it".into(),
        _ => return Ok(()),
    };
    let (tile, within, played) = (line.tile, claim.case.moves(), listed(&line.moves));
    let within = counted(within, "move");
    Err(Finding::new(
        "the solver's sequence does not fit its claim",
        format!("the solver claims {tile} within {within}, but its sequence ({played}) {outcome}"),
    ))
}

/// [`same_board_after_each_move`] for the last move of `sequence`, on the `board` that the others led to.
pub fn same_board(
    board: &Board,
    sequence: &[Direction],
    engines: &[&dyn Engine],
) -> Result<(), Finding> {
    let (side, direction) = (board.side(), sequence[sequence.len() - 1]);
    let slide = |engine: &&dyn Engine| Some((engine.name(), engine.slide(board, direction)?));
    let after: Results<Vec<i32>> = engines.iter().filter_map(slide).collect();
    if after.iter().any(|(_, cells)| *cells != after[0].1) {
        let who = who_differs(&after);
        let boards = Panel::disputed(side, &odd_first(&after));
        return Err(Finding {
            kind: format!("{who} on a move"),
            summary: format!("{who} after {}", listed(sequence)),
            blames_solver: odd_ones(&after).contains(&"solver"),
            boards: [Panel::of("before", board)].into_iter().chain(boards).collect(),
            answers: None,
        });
    }
    let Some(rule) = broken_rule(side, &plain_cells(board), direction, &after[0].1) else {
        return Ok(());
    };
    let kind = format!("all engines break the law that {rule}");
    let boards = [Panel::of("before", board), Panel::new("after", side, &after[0].1, |_| false)];
    Err(Finding::new(&kind, format!("after {}, {kind}", listed(sequence))).showing(boards))
}

fn broken_rule(
    side: usize,
    before: &[i32],
    direction: Direction,
    after: &[i32],
) -> Option<&'static str> {
    let sum = |cells: &[i32]| cells.iter().copied().map(i64::from).sum::<i64>();
    let is_cell = |&cell: &i32| cell == 0 || (cell > 1 && cell.count_ones() == 1);
    let is_packed = |line| {
        let cells = line_cells(side, direction, line).map(|cell| after[cell]);
        cells.skip_while(|&cell| cell != 0).all(|cell| cell == 0)
    };
    if sum(before) != sum(after) {
        Some("a move keeps the sum")
    } else if !after.iter().all(is_cell) {
        Some("every tile is a power of two")
    } else if !(0..side).all(is_packed) {
        Some("no gap lies between a tile and the wall")
    } else {
        None
    }
}
