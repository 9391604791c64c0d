//! A bracketed square of numbers, as programs print one and as code spells one.

use crate::grammar::read_line;
use crate::item::{Item, Row};
use crate::items::{MOST_WORDS, first_line};
use crate::numbers::{is_a_separator, unused, whole};
use crate::patterns::{ASSIGNMENT, CERTAIN, DIRECTION, MARKED, NAMES_A_DIRECTION, OBJECT, REMARK};

const OPENERS: [char; 3] = ['[', '{', '('];

/// The square that `text` opens with, and its length. Its lines may wrap anywhere.
///
/// An attempt ends at four open brackets or 100 rows, so trying each bracket is linear and small.
pub(crate) fn square(text: &str) -> Option<(Row, usize)> {
    let (mut rows, mut row, mut depth, mut length) = (Vec::new(), Vec::new(), 1, 1);
    let mut pieces = text.strip_prefix(OPENERS)?.split_inclusive(is_a_separator);
    while depth > 0 {
        let piece = pieces.next().filter(|_| depth < 4 && rows.len() < 100)?;
        let (word, opens) = (piece.trim_end_matches(is_a_separator), piece.ends_with(OPENERS));
        // A name may wrap a row or a cell: `vec![2, 0]`, `new List<int> {2, 0}`, `np.int64(2)`.
        let is_a_name = opens || word == "new" || word.ends_with('>') || word.starts_with("dtype=");
        match word {
            // A second list within a row makes this a list of boards.
            _ if opens && !row.is_empty() && !word.ends_with(char::is_numeric) => return None,
            "" if matches!(piece, "'" | "\"") && text[..length].ends_with(piece) => row.push(0),
            "" | "#" | ">" | "*" | "&" => {}
            _ if piece.ends_with(')') && text[..length].ends_with("32Array(") => {}
            _ if is_a_name && whole(word).is_none() && unused(word, &[]).is_none() => {}
            _ => row.push(whole(word).filter(|_| depth > 1)?),
        }
        depth += i32::from(opens) - i32::from(piece.ends_with([']', '}', ')']));
        length += piece.len();
        rows.extend((depth == 1 && !row.is_empty()).then(|| std::mem::take(&mut row)));
    }
    // `a[b[2]]` and `f([2])` are no boards.
    let may_be_one = text[1..].trim_start().starts_with(&text[..1]) && !text.starts_with('(');
    let side = Some(rows.len()).filter(|&side| side > 1 || (side == 1 && may_be_one))?;
    rows.iter().all(|row| row.len() == side).then(|| (Row::square(side, rows.concat()), length))
}

/// The first square that opens on the first line, unless in a remark: its start, its end and its cells.
fn find(text: &str) -> Option<(usize, usize, Row)> {
    let mut line = text.char_indices().take_while(|&(_, c)| c != '\n' && c != '\r');
    let (at, (row, length)) = line.find_map(|(at, _)| Some((at, square(&text[at..])?)))?;
    (at == 0 || !REMARK.is_match(&text[..at])).then_some((at, at + length, row))
}

/// The first square with the statements beside it, and their length. Other numbers there get a warning.
/// `None` if there is no square, or a comment or an answer only mentions one.
pub(crate) fn read(text: &str) -> Option<(Vec<Item>, usize)> {
    // An object counts as one line, so that all its fields are beside its square.
    let object = OBJECT.find(text).map(|object| object.as_str().replace(['\n', '\r'], " "));
    let text = object.as_deref().unwrap_or(text);
    let (open, close, square) = find(text)?;
    let (before, rest) = (&text[..open], &text[close..]);
    // What stands between two squares is the first one's, up to another object or statement.
    let next = find(&text[close - 1..]).map(|(start, ..)| &rest[..start - 1]);
    let end = next.map(|gap| gap.rfind(['{', ';']).unwrap_or(gap.len()));
    let end = end.unwrap_or_else(|| first_line(rest).1);
    let after = (end <= MOST_WORDS).then(|| &rest[..end])?;
    let label = CERTAIN.replace_all(before.rsplit('{').next()?.trim_start(), " ");
    let mut items = read_line(label.trim_start_matches(['#', '/', '*']), "");
    let statements = read_line(after.trim_start_matches([']', '}', ')', ',', ';']).trim(), "");
    let is_prose = |item: &Item| item.is_prose() || matches!(item, Item::Heading(..));
    let is_an_answer = |item: &Item| matches!(item, Item::Answer(..));
    let has_prose = statements.iter().any(Item::is_prose)
        || (items.iter().any(is_prose) && !ASSIGNMENT.is_match(&label));
    let is_in_an_answer = items.iter().any(is_an_answer) && !label.trim().ends_with([':', '=']);
    if is_in_an_answer || MARKED.is_match(before) && (has_prose || next.is_some()) {
        return None;
    } else if object.is_some() && next.is_some() {
        return Some((vec![Item::Damaged(cause!("two-grids"))], text.len()));
    } else if DIRECTION.is_match(after.trim_matches(|c: char| !c.is_alphanumeric()))
        || [before, after].iter().any(|text| NAMES_A_DIRECTION.is_match(text))
    {
        return Some((vec![Item::Damaged(cause!("one-move-problem"))], close + end));
    }
    // After the square, one row is a tuple's other fields, and several are a damaged board.
    let is_a_tuple = statements.iter().filter(|item| item.is_row()).count() == 1;
    items.retain(|item| !is_prose(item));
    let place = items.iter().position(is_an_answer).unwrap_or(items.len());
    items.extend(statements.into_iter().filter(|it| !(it.is_prose() || is_a_tuple && it.is_row())));
    // As a word, the square keeps a number beside it from passing for numbering.
    items.extend(unused(&format!("{before}[[rows]]{after}"), &items));
    items.insert(place, Item::Row(square));
    Some((items, close + end))
}
