//! What one line of text means. It is cut into clauses, and the first rule that fits a clause wins.
//! `docs/formats.md` has the grammar.

use crate::Cause;

use crate::item::{Item, Label, Row};
use crate::numbers::{cell, is_tile, moves, words};
use crate::patterns::*;
use crate::tables;
use diff2048_core::words::{excerpt, quoted};
use unicode_normalization::UnicodeNormalization;

/// `title` is the last one, so that `Output 2` after `Input 2` is a heading.
pub(crate) fn read_line(line: &str, title: &str) -> Vec<Item> {
    // A circled number counts boards, and would be a bare one once it is normalized.
    let marked = line.chars().flat_map(|c| [Some(c), matches!(c, '①'..='⑳').then_some(')')]);
    let normal: String = marked.flatten().nfkc().collect();
    let tidy = normal.strip_prefix("> ").unwrap_or(&normal);
    let tidy = tidy.replace(['│', '┃', '║', '┆'], "|").replace("(index)", "");
    let has_underscores_for_borders = tidy.contains("_|") || tidy.contains("|_");
    let tidy = if has_underscores_for_borders { tidy.replace('_', " ") } else { tidy };
    // An undecodable byte between numbers was most likely a Western non-breaking space.
    let is_space = |c: char| c.is_whitespace() || "\u{feff}\u{200b}\u{1a}\u{fffd}".contains(c);
    let tidy = tidy.replace(|c| is_space(c) && c != '\t', " ");
    if let Some(found) = WORD_AS_CELL.captures(&tidy).filter(|_| !MARKED.is_match(&tidy)) {
        let word = found.iter().flatten().last().map_or("", |word| word.as_str());
        return vec![Item::Damaged(cause!("not-a-number", text = quoted(word)))];
    }
    // Most lines of a large table or list are only this, and need none of the patterns.
    let is_plain = tidy.chars().all(|c| c.is_ascii_digit() || " \t,;|[]".contains(c));
    if is_plain && words(&tidy).count() > usize::from(tidy.contains(['[', ']'])) {
        return rows(&tidy, None).unwrap_or_else(|cause| vec![Item::Damaged(cause)]);
    } else if line.contains('\0') {
        return vec![Item::Damaged(cause!("nul-byte"))];
    }
    let body = tidy.trim_start_matches(['/', '#', '*', ' ']);
    let mark = tidy[..tidy.len() - body.len()].trim();
    // The judge's page has a button beside each heading, whose label is copied with it.
    let ends = ["*/", " 복사", " copy", " Copy"].into_iter();
    let body = ends.fold(body, |rest, end| rest.strip_suffix(end).unwrap_or(rest).trim_end());
    // The lines of a block comment after its first need no mark.
    let opens_block = mark.starts_with("/*") && !tidy.trim_end().ends_with("*/");
    let comment = mark.chars().next().filter(|_| !opens_block);
    let cut = body.contains(['/', '#']).then(|| REMARK.find(body)).flatten();
    let (body, remark) = cut.map_or((body, ""), |at| (&body[..=at.start()], &body[at.end()..]));
    let clauses = BOUNDARY.replace_all(body, "$1$3\n$2$4");
    let items = Vec::from_iter(clauses.lines().flat_map(|it| read_clause(it, comment, title)));
    let has_prose = items.iter().any(Item::is_prose);
    // A marked line counts only if it has no prose; otherwise it is a comment.
    if !mark.is_empty() && (has_prose || COUNTS_THINGS.is_match(body)) {
        return vec![Item::Title(excerpt(body))];
    } else if has_prose && line.contains('\u{fffd}') && STATES_A_TILE.is_match(body) {
        return vec![Item::Damaged(cause!("mixed-encodings"))];
    }
    let answer = cut.and_then(|_| read_answer(remark.trim(), ""));
    items.into_iter().chain(answer.filter(|item| matches!(item, Item::Answer(..)))).collect()
}

fn read_clause(clause: &str, comment: Option<char>, title: &str) -> Vec<Item> {
    let text = clause.trim();
    let has_cell = text.contains(char::is_numeric) || words(text).filter(|&w| w == ".").count() > 1;
    vec![if !text.contains(char::is_alphabetic) && !has_cell {
        return Vec::new();
    } else if MOVES.is_match(text) {
        cell(MOVES.replace(text, "$1$2").trim_end_matches('.')).map_or_else(Item::Damaged, moves)
    } else if let Some(answer) = read_answer(text, title) {
        answer
    } else if !has_cell || NUMBERING.is_match(text) {
        Item::Title(excerpt(text))
    } else if let Some(rows) = read_rows(clause, comment) {
        return rows;
    } else if is_title(text) {
        Item::Title(excerpt(text))
    } else {
        let culprit = words(text).find_map(|word| cell(word).err());
        Item::Damaged(culprit.unwrap_or_else(|| cause!("not-a-row", text = quoted(text))))
    }]
}

/// `=> 16`, `답: 64`, `expected output 8`, or a heading such as `output` with the number below.
fn read_answer(text: &str, title: &str) -> Option<Item> {
    let found = ANSWER.captures(text).filter(|found| NAMES_AN_ANSWER.is_match(&found["label"]))?;
    let group = |name| found.name(name).map_or("", |group| group.as_str());
    let [name, count, tile, rest] = ["label", "count", "tile", "rest"].map(group);
    let label = if IS_RIGHT.is_match(name) { Label::Right } else { Label::Output };
    let is_theirs = IS_THEIRS.is_match(name) || (label != Label::Right && IS_ACTUAL.is_match(name));
    let label = if is_theirs { Label::NoAnswer } else { label };
    let is_bare = count.is_empty() && rest.is_empty() && !name.contains([':', '=', '>']);
    let is_numbered = title.trim_end_matches(':').rsplit([' ', '#']).next() == Some(tile);
    Some(if tile.is_empty() || (is_bare && (IS_SAMPLE.is_match(name) || is_numbered)) {
        Item::Heading(label, [count, tile].concat().parse().ok())
    } else if COUNTS_OR_DESCRIBES.is_match(rest) {
        return None;
    } else if is_theirs {
        Item::Title(excerpt(text))
    } else if SECOND_NUMBER.is_match(rest) {
        Item::Damaged(cause!("not-one-answer", text = quoted(text)))
    } else {
        cell(tile.trim_end_matches('.')).map_or_else(Item::Damaged, |n| Item::Answer(label, n))
    })
}

/// `[label] rows [answer]`.
fn read_rows(clause: &str, comment: Option<char>) -> Option<Vec<Item>> {
    let (_, [label, text, tail]) = ROWS.captures(clause.trim_matches(' '))?.extract();
    let (is_long, is_tile) = (words(text).count() > 1, |it: &str| it.parse().is_ok_and(is_tile));
    // `Case: 2` is a title, and so is any labelled row in a comment.
    let is_row = text.trim_start().starts_with(['[', '{'])
        || (is_long && words(text).take(1).all(|word| is_tile(word) || word.len() <= 2));
    let is_a_label = comment.is_none() && words(label).filter(|word| is_tile(word)).count() <= 2;
    (label.is_empty() || SIZE_LABEL.is_match(label) || (is_row && is_a_label)).then_some(())?;
    let is_stated = |item: &Item| is_long && !matches!(item, Item::Heading(..));
    let is_arrow = !tail.starts_with(char::is_alphabetic);
    let answer = read_answer(tail, "").filter(|item| is_arrow || is_stated(item));
    (tail.is_empty() || answer.is_some()).then_some(())?;
    match rows(text, comment) {
        Ok(rows) => Some(rows.into_iter().chain(answer).collect()),
        Err(_) if !label.is_empty() || is_title(clause) => None,
        Err(cause) => Some(vec![Item::Damaged(cause)]),
    }
}

fn rows(text: &str, comment: Option<char>) -> Result<Vec<Item>, Cause> {
    let mut parts: Vec<&str> = text.split([']', '}', ')', ';', '/']).collect();
    parts.retain(|part| words(part).next().is_some());
    // In `2;0;2` these characters part cells, and in `2 0; 4 4` they part rows.
    let parts = if parts.iter().any(|part| words(part).count() > 1) { parts } else { vec![text] };
    let is_bracketed = text.contains([']', '}']);
    let row = |part: &&str| {
        let cells = words(part).map(cell).collect::<Result<Vec<_>, _>>()?;
        // In `2 / 2 2 / 4 4` the lone number is N, and in `[[2]]` it is a row.
        let known_width = Some(cells.len()).filter(|&n| is_bracketed || n.min(parts.len()) > 1);
        let columns = tables::columns(part).filter(|_| parts.len() == 1 && !is_bracketed);
        Ok(Item::Row(Row { cells, known_width, comment, columns, is_board: false }))
    };
    parts.iter().map(row).collect()
}

/// Whether words make a line plainly a title. If it could be a damaged row, they do not.
fn is_title(text: &str) -> bool {
    let tiles: Vec<bool> = words(text).map(|word| word.parse().is_ok_and(is_tile)).collect();
    let runs = || tiles.split(|&is_tile| !is_tile).map(<[bool]>::len);
    let (longest, count) = (runs().max().unwrap_or(0), runs().sum::<usize>());
    let real_words = words(text).filter(|word| REAL_WORD.is_match(word)).count();
    let allowed = if longest > 1 { real_words } else { real_words.max(2) };
    let has_few_tiles = real_words > 0 && count <= allowed && longest <= 3;
    let has_no_tile = count == 0 && text.contains(char::is_alphabetic);
    !text.contains(char::is_numeric)
        || (text.contains('=') && text.contains(['*', '+', '^', '×']))
        || ((has_few_tiles || has_no_tile) && !text.contains("\\n"))
}
