//! Small pieces of sentences.

use std::path::Path;

use diff2048_solver::Direction;

/// Sentences and rows of boards wrap at this many characters.
pub const PAGE_WIDTH: usize = 98;

/// `1 board`, `2 boards`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// `up, left`, in English.
pub fn listed(sequence: &[Direction]) -> String {
    let names: Vec<String> = sequence.iter().map(Direction::to_string).collect();
    if names.is_empty() { "no move".into() } else { names.join(", ") }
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

/// The start of somebody's text, in quotes.
pub fn quoted(text: &str) -> String {
    format!("{:?}", excerpt(text))
}

/// The start of somebody's text.
pub fn excerpt(text: &str) -> String {
    cut_to(40, text)
}

pub(crate) fn cut_to(characters: usize, text: &str) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
