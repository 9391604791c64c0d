//! The line of the source at which a wrong row or column came to be, which may be some steps before its move ends.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use super::illegal::{IllegalMove, tiles};
use super::origin::Finished;
use crate::recording::{Cells, Slot, Trace, Value};

/// A branch that did not run lies within so many lines of one that did.
const NEAR: usize = 6;

/// A slot that has come to hold another value.
struct Change<'a> {
    look: usize,
    slot: Slot,
    line: usize,
    value: Value,
    is_row: bool,
    old: Option<&'a Cells>,
    new: &'a Cells,
}

fn changes<'a>(boards: &'a [Cells], trace: &'a Trace) -> Vec<Change<'a>> {
    let cells = |value| match value {
        Value::Board(board) => &boards[board],
        Value::Row(row) => &trace.rows[row],
    };
    let (mut latest, mut changes) = (HashMap::<Slot, Value>::new(), Vec::new());
    for (look, seen) in trace.looks.iter().enumerate() {
        for &(slot, value) in &seen.held {
            let old = latest.insert(slot, value);
            if old != Some(value) {
                let (old, new) = (old.map(cells), cells(value));
                let is_row = matches!(value, Value::Row(_));
                changes.push(Change { look, slot, value, line: seen.line, is_row, old, new });
            }
        }
    }
    changes
}

/// The line that first made a board within some looks.
pub(super) fn of_board(trace: &Trace, board: usize, looks: RangeInclusive<usize>) -> Option<usize> {
    let mut recent_first = trace.looks[looks.clone()].iter().chain(&trace.looks[..*looks.start()]);
    recent_first.find(|look| look.boards().any(|(_, held)| held == board)).map(|look| look.line)
}

/// `board` is what the move made, as the program holds it, and `looks` span the move.
pub(super) fn of_move(
    finished: &Finished,
    merging_lines: &[usize],
    illegal: &IllegalMove,
    board: usize,
    looks: RangeInclusive<usize>,
) -> Option<usize> {
    let (Finished { trace, lineage, .. }, side) = (finished, illegal.before.side);
    let line = illegal.wrong_lines().into_iter().next()?;
    let [before, made, right] = [&line.before, &line.made, &line.right].map(|line| tiles(line));
    let is_made = |cells: &[i64]| {
        let tiles = tiles(cells);
        tiles == made || tiles.iter().rev().eq(&made)
    };
    let shows_it = |cells: &Cells, is_row: bool| match is_row {
        // It may have a border, or an unused end.
        true => [&cells[..], &cells[1..], &cells[..side.min(cells.len())]].into_iter().any(is_made),
        false => (0..side).any(|at| {
            is_made(&cells[at * side..][..side])
                || is_made(&cells[at..].iter().step_by(side).copied().collect::<Cells>())
        }),
    };
    let all = changes(lineage.boards, trace);
    // The looks may hold earlier moves too, whose results were not new. This one starts after the last of
    // them, and is over once some slot has its result in any orientation.
    let board_of = |change: &Change| match change.value {
        Value::Board(held) => Some((change.look, held)),
        Value::Row(_) => None,
    };
    let mut span = all.iter().filter(|change| looks.contains(&change.look)).filter_map(board_of);
    let end = span
        .clone()
        .find(|&(_, held)| lineage.shape_of[held] == lineage.shape_of[board])
        .map_or(*looks.end(), |(look, _)| look);
    let start = span.rfind(|&(look, held)| look < end && finished.has(held));
    let looks = start.map_or(*looks.start(), |(look, _)| look + 1)..=end;
    let within = || all.iter().filter(|change| looks.contains(&change.look));
    let mut showing = within().filter(|it| {
        shows_it(it.new, it.is_row) && !it.old.is_some_and(|old| shows_it(old, it.is_row))
    });

    // A right move passes through these too.
    let is_on_the_way = |whole: &Cells| whole.starts_with(&made) || whole.ends_with(&made);
    let is_elsewhere =
        [illegal.before.cells(), illegal.right()].iter().any(|cells| shows_it(cells, false));
    let found = if !is_on_the_way(&before) && !is_on_the_way(&right) && !is_elsewhere {
        showing.next().map(|change| change.line)
    } else if made != right && line.keeps_its_sum() {
        let has_run = |merge: &usize| {
            trace.looks[looks.clone()].iter().map(|look| look.line.abs_diff(*merge)).min()
        };
        let near = merging_lines
            .iter()
            .copied()
            .filter(|merge| has_run(merge).is_some_and(|distance| distance <= NEAR));
        near.min_by_key(|merge| (has_run(merge), *merge))
    } else {
        None
    };
    // A list with the tiles as they were is given to a helper before that makes its own.
    let in_a_row = || {
        let mut met = HashSet::new();
        let mut rows =
            within().filter(|it| it.is_row && shows_it(it.new, true) && met.insert(it.slot));
        if is_elsewhere { rows.last() } else { rows.next() }
            .filter(|_| made != right)
            .map(|it| it.line)
    };
    let on_the_board = || {
        let cells = &lineage.boards[board];
        let has_it = |held: &Cells| line.cells.iter().all(|&cell| held[cell] == cells[cell]);
        let mut boards = within()
            .filter(|change| !change.is_row && !illegal.is_turned && line.made != line.before);
        boards.find(|it| has_it(it.new) && !it.old.is_some_and(has_it)).map(|change| change.line)
    };
    found.or_else(in_a_row).or_else(on_the_board).or(Some(trace.looks[end].line))
}

/// Those after which most changes double a tile where it stands.
pub(super) fn merging_lines(boards: &[Cells], trace: &Trace) -> Vec<usize> {
    let mut leads = HashMap::<usize, isize>::new();
    for Change { line, old, new, .. } in changes(boards, trace) {
        let changed = || old.into_iter().flatten().zip(new).filter(|(old, new)| old != new);
        let doubles = changed().any(|(_, &new)| new != 0)
            && changed().all(|(old, &new)| new == 0 || new == 2 * old);
        *leads.entry(line).or_default() += if doubles { 1 } else { -1 };
    }
    leads.into_iter().filter(|&(_, lead)| lead > 1).map(|(line, _)| line).collect()
}
