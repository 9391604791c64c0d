//! What the program's own boards showed, for a person or as JSON.

use diff2048_explain::watch::{IllegalMove, Part, Watched};
use diff2048_wording::report::{Block, Panel};
use diff2048_wording::{direction_name, say, wrapped};

use crate::check::outcome::ProgramFailure;
use crate::report::json;

fn plain(title: &str, side: usize, cells: &[i64]) -> Panel {
    Panel::new(title, side, cells, |_| false)
}

fn sentence(illegal: &IllegalMove) -> String {
    illegal.line.map_or(String::new(), |line| say!("line", line) + ": ") + &illegal.summary()
}

pub(in crate::check) fn mistake_in(failure: &ProgramFailure) -> Option<&'static str> {
    let part = failure.explanation.watched.as_ref()?.mistake_in()?;
    Some(if part == Part::Move { "move" } else { "search" })
}

/// What is wrong outside of the moves, sentence by sentence.
pub(in crate::check) fn of_the_search(failure: &ProgramFailure) -> Option<Vec<String>> {
    let lead = say!("search-is-wrong");
    match failure.explanation.watched.as_ref()? {
        Watched::Legal(legal) if legal.blames_the_search => {
            Some([&[lead], &legal.sentences[..]].concat())
        }
        Watched::Spoiled(board) if board.is_a_copy => {
            Some(vec![lead, say!("starts-from-a-bad-copy")])
        }
        Watched::Spoiled(_) => Some(vec![say!("starts-from-a-stray")]),
        _ => None,
    }
}

fn paragraph(sentences: Vec<String>) -> String {
    let rest = sentences[1..].iter().map(|sentence| wrapped(sentence.split(' '), " ", " "));
    sentences[..1].iter().cloned().chain(rest).collect::<Vec<_>>().join("\n")
}

/// The illegal move or the mistake of the search, with its boards and its source.
pub(in crate::check) fn advice(failure: &ProgramFailure) -> Vec<Block> {
    let mut blocks: Vec<Block> =
        of_the_search(failure).map(paragraph).map(Block::Advice).into_iter().collect();
    let input = match &failure.explanation.watched {
        Some(Watched::Illegal(illegal)) => {
            let before = plain(&say!("before"), illegal.before.side, &illegal.before.cells());
            let legal = say!("legal-move", direction = direction_name(illegal.direction));
            let both = [(say!("it-made"), illegal.after.clone()), (legal, illegal.right())];
            let after = Panel::disputed(before.side, &both);
            blocks.push(Block::Advice(sentence(illegal)));
            blocks.extend(Block::boards([vec![before], after].concat()));
            blocks.extend(illegal.is_turned.then(|| Block::Said(say!("board-is-turned"))));
            &illegal.input
        }
        Some(Watched::Spoiled(board)) => {
            blocks.push(Block::Boards(vec![plain(&say!("it-made"), board.side, &board.cells)]));
            &board.input
        }
        _ => return blocks,
    };
    let is_other = input.board() != failure.explanation.trial.case.board();
    // As a quotation, it is not taken for the report's board when that is read back.
    let other = is_other.then(|| format!("{:?}", input.board()));
    blocks.extend(other.and_then(|board| Block::quoted(&say!("on-another-input"), &board)));
    blocks.extend(Block::quoted(&say!("made-here"), &failure.in_source.lines_of_the_move));
    blocks
}

/// What was watched, if it placed no mistake and no fault is named.
pub(in crate::check) fn observation(failure: &ProgramFailure) -> Option<String> {
    let is_named =
        failure.explanation.diagnosis.as_ref().is_some_and(|found| !found.faults.is_empty());
    match failure.explanation.watched.as_ref()? {
        _ if failure.in_source.is_unwatched => Some(say!("could-not-be-watched")),
        Watched::Legal(legal) if !legal.blames_the_search && !is_named => {
            Some(legal.sentences.join(" ")).filter(|said| !said.is_empty())
        }
        _ => None,
    }
}

pub(in crate::check) fn how_to_print_boards(failure: &ProgramFailure) -> Option<Block> {
    let label = say!("print-your-boards");
    failure.in_source.print_board.map(|code| Block::to_copy(&label, code))
}

pub(in crate::check) fn as_json(failure: &ProgramFailure) -> Option<json::IllegalMove> {
    let Some(Watched::Illegal(illegal)) = &failure.explanation.watched else { return None };
    let rows = |cells: &[i64]| cells.chunks(illegal.before.side).map(<[i64]>::to_vec).collect();
    Some(json::IllegalMove {
        before: rows(&illegal.before.cells()),
        after: rows(&illegal.after),
        line: illegal.line,
        direction: illegal.direction.to_string(),
        expected: rows(&illegal.right()),
        message: sentence(illegal),
    })
}
