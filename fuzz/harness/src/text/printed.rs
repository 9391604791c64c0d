//! What our own commands print: whole reports, and JSON objects, alone or in a list.

use diff2048_wording::say;
use miniserde::json::{self, Value};

use super::item::{Item, Label, Row};
use super::items::MOST_WORDS;
use super::numbers::{moves, whole, words};
use super::patterns::{FIRST_PICTURE, REPORT};
use super::squares::square;

/// A report's board is under `Input:`, and the rest only speaks of it.
pub(super) fn is_report(text: &str) -> bool {
    let has_a_board = || ["Input:", "입력:", "Reached in"].iter().any(|word| text.contains(word));
    text.len() <= MOST_WORDS && has_a_board() && REPORT.is_match(text)
}

/// The board of `solve --explain`, which prints no input, and the length of its pictures.
pub(super) fn read_picture(text: &str) -> Option<(Vec<Item>, usize)> {
    let found = FIRST_PICTURE.captures(text)?;
    let side = found[2].lines().count();
    let cells = found[2].lines().flat_map(|line| words(line).take(side)).map(whole);
    let board = Row::square(side, cells.collect::<Option<Vec<_>>>()?);
    Some((vec![Item::Unused(found[1].to_owned()), Item::Row(board)], found[0].len()))
}

/// The items of the object that `text` opens with, and its length. Parsed alone, each has a line.
pub(super) fn read_object(text: &str) -> (Vec<Item>, usize) {
    let gap = text.find(|c: char| !c.is_whitespace() && !"[],".contains(c)).unwrap_or(text.len());
    if gap > 0 {
        return (Vec::new(), gap);
    }
    let object = &text[..end_of_object(text)];
    let items = match (object.len() <= MOST_WORDS).then(|| json::from_str(object)) {
        Some(value) => items(&value.unwrap_or(Value::Null), false),
        None => Err(say!("too-many-words")),
    };
    (items.unwrap_or_else(|cause| vec![Item::Damaged(cause)]), object.len())
}

fn end_of_object(text: &str) -> usize {
    let (mut depth, mut in_string, mut is_escaped) = (0, false, false);
    let closes = |byte: u8| {
        in_string ^= byte == b'"' && !is_escaped;
        is_escaped = byte == b'\\' && !is_escaped;
        depth += i32::from(byte == b'{' && !in_string) - i32::from(byte == b'}' && !in_string);
        byte == b'}' && depth == 0
    };
    text.bytes().position(closes).map_or(text.len(), |at| at + 1)
}

fn items(value: &Value, is_nested: bool) -> Result<Vec<Item>, String> {
    let Value::Object(object) = value else { return Err(say!("not-json")) };
    let is_a_replay = !is_nested && object.contains_key("failures");
    if is_a_replay && let Some(Value::Array(results)) = object.get("results") {
        let boards = results.iter().map(|it| items(it, true)).collect::<Result<Vec<_>, _>>()?;
        return Ok(boards.into_iter().flatten().collect());
    }
    let board = object.get("board").or(object.get("grid")).map(json::to_string);
    let (board, _) = board.as_deref().and_then(square).ok_or_else(|| say!("no-board-field"))?;
    // Only our own reports have these, and their other fields are known.
    let is_report = object.contains_key("verdict") || object.contains_key("compared_moves");
    let (width, mut items) = (board.width(), vec![Item::Row(board)]);
    for (name, value) in object.iter().filter(|(name, _)| *name != "board" && *name != "grid") {
        let (key, text) = (|| format!("{name:?}"), json::to_string(value));
        let number = || whole(&text).ok_or_else(|| say!("field-not-whole", key = key()));
        items.push(match (name.as_str(), value) {
            (_, Value::Null) | ("id" | "case" | "seed" | "runs" | "line", _) => continue,
            ("n" | "N" | "size", _) if number()? as usize == width => continue,
            ("n" | "N" | "size", _) => return Err(say!("json-side", side = text, width)),
            ("moves", _) => moves(number()?),
            ("answer" | "expected" | "stated_answer", _) => Item::Answer(Label::Right, number()?),
            _ if is_report => continue,
            ("move" | "direction", Value::String(_)) => return Err(say!("one-move-problem")),
            (_, Value::Number(_)) => return Err(say!("unknown-field", key = key())),
            _ if text.contains(char::is_numeric) => Item::Unused(format!("{name}: {text}")),
            _ => continue,
        });
    }
    items.sort_by_key(|item| !matches!(item, Item::Moves(_)));
    Ok(items)
}
