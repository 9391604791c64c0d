//! What the program's own boards showed, for a person or as JSON.

use diff2048_explain::watch::{IllegalMove, Watched};
use diff2048_wording::direction_name;
use diff2048_wording::report::{Block, Panel};
use diff2048_wording::say;
use diff2048_wording::spelled;

use super::outcome::ProgramFailure;
use crate::report::json;

fn illegal_move(failure: &ProgramFailure) -> Option<&IllegalMove> {
    let Some(Watched::Illegal(illegal)) = &failure.explanation.watched else { return None };
    Some(illegal)
}

fn sentence(illegal: &IllegalMove) -> String {
    illegal.line.map_or(String::new(), |line| say!("line", line) + ": ") + &illegal.summary()
}

/// The illegal move, with its boards and its source.
pub(super) fn advice(failure: &ProgramFailure) -> Vec<Block> {
    let Some(illegal) = illegal_move(failure) else { return Vec::new() };
    let before =
        Panel::new(&say!("before"), illegal.before.side, &illegal.before.cells(), |_| false);
    let boards = [
        (say!("it-made"), illegal.after.clone()),
        (say!("legal-move", direction = direction_name(illegal.direction)), illegal.right()),
    ];
    let other_input = illegal
        .other_input
        .as_ref()
        .map(|case| Block::Said(say!("on-another-input", board = format!("{:?}", case.board()))));
    let turned = say!("board-is-turned");
    [Block::Advice(sentence(illegal))]
        .into_iter()
        .chain(Block::boards(
            [vec![before.clone()], Panel::disputed(before.side, &boards)].concat(),
        ))
        .chain(illegal.is_turned.then_some(Block::Said(turned)))
        .chain(other_input)
        .chain(Block::quoted(&say!("made-here"), &failure.in_source.lines_of_the_move))
        .collect()
}

/// What was watched, if it showed no illegal move and no fault is named.
pub(super) fn observation(failure: &ProgramFailure) -> Option<String> {
    let is_named =
        failure.explanation.diagnosis.as_ref().is_some_and(|found| !found.faults.is_empty());
    let Some(Watched::Legal { moves, unplayed: (first, count), is_printed }) =
        &failure.explanation.watched
    else {
        return None;
    };
    let moves = say!("moves", count = moves);
    let legal = if *is_printed {
        say!("printed-moves-are-legal", moves)
    } else {
        say!("watched-moves-are-legal", moves)
    };
    let mut sequences: Vec<String> = first.iter().map(|sequence| spelled(sequence)).collect();
    sequences.extend((*count > first.len()).then(|| say!("and-more", count = count - first.len())));
    let unplayed = (*count > 0).then(|| say!("never-played", sequences = sequences.join("; ")));
    (!is_named).then(|| [legal].into_iter().chain(unplayed).collect::<Vec<_>>().join(" "))
}

pub(super) fn how_to_print_boards(failure: &ProgramFailure) -> Option<Block> {
    let label = say!("print-your-boards");
    failure.in_source.print_board.map(|code| Block::to_copy(&label, code))
}

pub(super) fn as_json(failure: &ProgramFailure) -> Option<json::IllegalMove> {
    illegal_move(failure).map(|illegal| {
        let rows = |cells: &[i64]| cells.chunks(illegal.before.side).map(<[i64]>::to_vec).collect();
        json::IllegalMove {
            before: rows(&illegal.before.cells()),
            after: rows(&illegal.after),
            line: illegal.line,
            direction: illegal.direction.to_string(),
            expected: rows(&illegal.right()),
            message: sentence(illegal),
        }
    })
}
