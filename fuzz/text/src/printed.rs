//! What our own commands print: whole reports, and JSON objects, alone or in a list.

use diff2048_core::words::quoted;

use crate::Cause;

use crate::item::{Item, Label, Row};
use crate::items::MOST_WORDS;
use crate::numbers::{moves, whole, words};
use crate::patterns::{FIRST_PICTURE, REPORT};
use crate::squares::square;

/// A report's board is under `Input:`, and the rest only speaks of it.
pub(crate) fn is_report(text: &str) -> bool {
    let has_a_board = || ["Input:", "입력:", "Reached in"].iter().any(|word| text.contains(word));
    text.len() <= MOST_WORDS && has_a_board() && REPORT.is_match(text)
}

/// The board of `solve --explain`, which prints no input, and the length of its pictures.
pub(crate) fn read_picture(text: &str) -> Option<(Vec<Item>, usize)> {
    let found = FIRST_PICTURE.captures(text)?;
    let side = found[2].lines().count();
    let cells = found[2].lines().flat_map(|line| words(line).take(side)).map(whole);
    let board = Row::square(side, cells.collect::<Option<Vec<_>>>()?);
    Some((vec![Item::Unused(found[1].to_owned()), Item::Row(board)], found[0].len()))
}

/// The items of the object that `text` opens with, and its length. Parsed alone, each has a line.
pub(crate) fn read_object(text: &str) -> (Vec<Item>, usize) {
    let gap = text.find(|c: char| !c.is_whitespace() && !"[],".contains(c)).unwrap_or(text.len());
    if gap > 0 {
        return (Vec::new(), gap);
    }
    let object = if text.starts_with('{') { &text[..end_of_value(text)] } else { text };
    let items = if object.len() <= MOST_WORDS {
        items(object, false)
    } else {
        Err(cause!("too-many-words"))
    };
    (items.unwrap_or_else(|cause| vec![Item::Damaged(cause)]), object.len())
}

/// The length of the string, the brackets or the word that `text` opens with.
fn end_of_value(text: &str) -> usize {
    if !text.starts_with(['"', '[', '{']) {
        return text.find(|c: char| c.is_whitespace() || ",:]}".contains(c)).unwrap_or(text.len());
    }
    let (mut depth, mut in_string, mut is_escaped) = (0, false, false);
    let closes = |byte: u8| {
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        depth += i32::from(b"[{".contains(&byte) && !in_string);
        depth -= i32::from(b"]}".contains(&byte) && !in_string);
        depth == 0 && !in_string
    };
    text.bytes().position(closes).map_or(text.len(), |at| at + 1)
}

/// The text of each value between the brackets, if they are parted by `marks` in turn.
fn values<'a>(text: &'a str, [open, close]: [char; 2], marks: &str) -> Option<Vec<&'a str>> {
    let (mut rest, mut values) = (text.strip_prefix(open)?.strip_suffix(close)?.trim(), Vec::new());
    let mut marks = marks.chars().cycle();
    while !rest.is_empty() {
        let (value, after) = rest.split_at(end_of_value(rest));
        values.push(Some(value).filter(|value| !value.is_empty())?);
        let after = after.trim_start();
        rest =
            if after.is_empty() { after } else { after.strip_prefix(marks.next()?)?.trim_start() };
    }
    Some(values)
}

/// An object's names and the text of their values, in order. A name may come twice.
fn fields(object: &str) -> Option<Vec<(&str, &str)>> {
    let values = values(object, ['{', '}'], ":,")?;
    values
        .chunks(2)
        .map(|pair| Some((pair[0].strip_prefix('"')?.strip_suffix('"')?, *pair.get(1)?)))
        .collect()
}

fn items(object: &str, is_nested: bool) -> Result<Vec<Item>, Cause> {
    let mut fields = fields(object).ok_or_else(|| cause!("not-json"))?;
    let field = |wanted| fields.iter().find(|(name, _)| *name == wanted).map(|&(_, text)| text);
    let is_a_replay = !is_nested && field("failures").is_some();
    if is_a_replay
        && let Some(results) = field("results").and_then(|it| values(it, ['[', ']'], ","))
    {
        let boards = results.iter().map(|it| items(it, true)).collect::<Result<Vec<_>, _>>()?;
        return Ok(boards.into_iter().flatten().collect());
    }
    // Only our own reports have these, and their other fields are known.
    let is_report = field("verdict").or(field("compared_moves")).is_some();
    let board = fields.iter().position(|(name, _)| matches!(*name, "board" | "grid"));
    let (board, _) =
        board.and_then(|at| square(fields.remove(at).1)).ok_or_else(|| cause!("no-board-field"))?;
    let (width, mut items) = (board.width(), vec![Item::Row(board)]);
    let mut has_moves = false;
    for (name, text) in fields {
        let key = quoted(name);
        let number = || whole(text.trim_matches('"')).ok_or_else(|| cause!("field-not-whole", key));
        items.push(match name {
            _ if text == "null" => continue,
            "id" | "name" | "case" | "seed" | "runs" | "line" => continue,
            "n" | "N" | "size" if number()? as usize == width => continue,
            "n" | "N" | "size" => return Err(cause!("json-side", side = text, width)),
            "moves" if std::mem::replace(&mut has_moves, true) => {
                return Err(cause!("field-twice", key));
            }
            "moves" => moves(number()?),
            "answer" | "expected" | "stated_answer" => Item::Answer(Label::Right, number()?),
            _ if is_report => continue,
            "move" | "direction" | "dir" | "action" if text.starts_with('"') => {
                return Err(cause!("one-move-problem"));
            }
            _ if square(text).is_some() => return Err(cause!("two-grids")),
            _ if text.trim_matches('"').parse::<u64>().is_ok() || text.parse::<f64>().is_ok() => {
                return Err(cause!("unknown-field", key));
            }
            _ if text.contains(char::is_numeric) => Item::Unused(format!("{name}: {text}")),
            _ => continue,
        });
    }
    items.sort_by_key(|item| !matches!(item, Item::Moves(_)));
    Ok(items)
}
