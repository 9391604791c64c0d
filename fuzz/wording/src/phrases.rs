//! Pieces of sentences in the chosen language.

use diff2048_core::words::PAGE_WIDTH;
use diff2048_solver::Direction;
use unicode_width::UnicodeWidthStr;

use crate::say;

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
