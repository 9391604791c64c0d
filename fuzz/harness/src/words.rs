//! Small pieces of sentences.

use std::path::Path;

use diff2048_solver::Direction;
use diff2048_wording::say;
use unicode_width::UnicodeWidthStr;

/// Starts the line of a regression's header that names the engines that the command lacks.
pub(crate) const OUTSIDE_ENGINE: &str = "# It failed with an outside engine: ";
/// Sentences and rows of boards wrap at this many characters.
pub(crate) const PAGE_WIDTH: usize = 98;

/// `1 board`, `2 boards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn direction_name(direction: Direction) -> String {
    match direction {
        Direction::Up => say!("up"),
        Direction::Down => say!("down"),
        Direction::Left => say!("left"),
        Direction::Right => say!("right"),
    }
}

/// `up, left`.
pub fn spelled(sequence: &[Direction]) -> String {
    if sequence.is_empty() {
        return say!("no-move");
    }
    sequence.iter().map(|&direction| direction_name(direction)).collect::<Vec<_>>().join(", ")
}

/// Somebody's text on one line, with whatever a terminal would obey or reorder by spelled out.
pub fn escaped(text: &str) -> String {
    let spell = |c: char| if steers(c) { c.escape_default().to_string() } else { c.into() };
    text.chars().map(spell).collect()
}

/// Whether a character is a control code, or changes the direction of the text after it.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A path for a message.
pub fn shown(path: &Path) -> String {
    escaped(&path.to_string_lossy())
}

/// Joins words with spaces into lines that fit a page. The first starts with `lead`, and the others
/// with `indent`.
pub fn wrapped<'a>(words: impl Iterator<Item = &'a str>, lead: &str, indent: &str) -> String {
    let mut lines = vec![lead.to_owned()];
    for word in words {
        if lines[lines.len() - 1].width() + word.width() >= PAGE_WIDTH {
            lines.push(indent.to_owned());
        }
        lines.last_mut().into_iter().for_each(|line| *line += &format!(" {word}"));
    }
    lines.join("\n")
}

/// The start of somebody's text, in quotes.
pub(crate) fn quoted(text: &str) -> String {
    format!("{:?}", excerpt(text))
}

/// The start of somebody's text.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
