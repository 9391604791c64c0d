//! From lines of text to items: rows of numbers, statements and titles.

use std::borrow::Cow;
use std::collections::VecDeque;

use diff2048_solver::{MAX_MOVES, MAX_SIDE};

use super::labels::{self, ARROWS, Statement, is_separator, words};

pub(super) struct Item {
    pub(super) line: usize,
    pub(super) content: Content,
}

pub(super) enum Content {
    Numbers(Numbers),
    Answer(u32),
    AnswerHeading,
    Moves(usize),
    /// Skipped between boards, and an error inside one.
    Title(String),
    /// An error anywhere, with its cause.
    Damaged(String),
}

pub(super) struct Numbers {
    pub(super) values: Vec<u32>,
    /// Brackets or a row separator say that this is exactly one row.
    pub(super) is_row: bool,
    /// The character that makes the line a comment.
    pub(super) comment: Option<char>,
}

/// The items of a text, read a line at a time, with lookahead.
pub(super) struct Items<'a> {
    text: Cow<'a, str>,
    offset: usize,
    queue: Queue,
}

#[derive(Default)]
struct Queue {
    items: VecDeque<Item>,
    /// The number of the last line read.
    line: usize,
    /// The number that ended the last title.
    sample: String,
}

impl<'a> Items<'a> {
    pub(super) fn new(text: Cow<'a, str>) -> Self {
        Self { text, offset: 0, queue: Queue::default() }
    }

    pub(super) fn last_line(&self) -> usize {
        self.queue.line.max(1)
    }

    pub(super) fn peek(&mut self, ahead: usize) -> Option<&Content> {
        while self.queue.items.len() <= ahead && self.offset < self.text.len() {
            let rest = &self.text[self.offset..];
            let mut values = Vec::with_capacity(MAX_SIDE);
            let plain = read_plain_numbers(rest.as_bytes(), &mut values);
            let end = plain
                + rest[plain..]
                    .bytes()
                    .position(|byte| byte == b'\n' || byte == b'\r')
                    .unwrap_or(rest.len() - plain);
            self.queue.line += 1;
            if plain < end {
                self.queue.read_line(&rest[..end]);
            } else {
                self.queue.push_numbers(values, false, None);
            }
            self.offset += end + if rest[end..].starts_with("\r\n") { 2 } else { 1 };
        }
        self.queue.items.get(ahead).map(|item| &item.content)
    }

    pub(super) fn next(&mut self) -> Option<Item> {
        self.peek(0);
        self.queue.items.pop_front()
    }
}

/// The fast path, for digits and spaces. Returns how many bytes it read.
fn read_plain_numbers(bytes: &[u8], values: &mut Vec<u32>) -> usize {
    let mut at = 0;
    loop {
        let (start, mut value) = (at, 0);
        while let Some(digit @ b'0'..=b'9') = bytes.get(at) {
            if at - start == 9 {
                return start;
            }
            value = value * 10 + u32::from(digit - b'0');
            at += 1;
        }
        if at > start {
            values.push(value);
        }
        if bytes.get(at) != Some(&b' ') {
            return at;
        }
        at += 1;
    }
}

impl Queue {
    fn push(&mut self, content: Content) {
        self.items.push_back(Item { line: self.line, content });
    }

    fn push_numbers(&mut self, values: Vec<u32>, is_row: bool, comment: Option<char>) {
        if !values.is_empty() {
            self.push(Content::Numbers(Numbers { values, is_row, comment }));
        }
    }

    fn read_line(&mut self, line: &str) {
        if line.contains('\0') {
            return self.push(Content::Damaged("a NUL byte: this is not a text file".into()));
        }
        // What went wrong may quote any numbers, as a panic's message does.
        if line.starts_with("# Found: ") {
            return self.push(Content::Title(excerpt(line)));
        }
        let is_padding = |c: char| c.is_whitespace() || c == '\u{feff}' || c == '\u{200b}';
        let line = line.trim_matches(is_padding);
        let text = line
            .trim_start_matches(['/', '#', '*'])
            .trim_end_matches("*/")
            .trim_matches(is_padding);
        // The lines of a block comment after its first need no mark.
        let opens_block = line.starts_with("/*") && !line.ends_with("*/");
        let comment = line.chars().next().filter(|&c| "/#*".contains(c) && !opens_block);
        if !text.contains(char::is_alphanumeric) || self.read_statement(text) {
            return;
        }

        let (rows, tail) = split_tail(text);
        let rows = without_list_number(labels::after_label(rows).unwrap_or(rows));
        if is_numbers(rows) && !is_list_number(text) {
            self.read_rows(rows, comment);
            let stated = self.read_statement(tail.trim_start_matches(['/', '#', '*']));
            let has_arrow = ARROWS.iter().any(|arrow| tail.starts_with(arrow));
            if !stated && has_arrow && words(rows).next().is_some() {
                self.push(Content::Damaged(format!("{:?} is not an answer", excerpt(tail))));
            }
        } else if is_list_number(text) || labels::is_title(text) {
            let last_word = text.trim_end_matches(':').rsplit([' ', '#']).next();
            self.sample = excerpt(last_word.unwrap_or_default());
            self.push(Content::Title(excerpt(text)));
        } else {
            let culprit = words(rows).find(|word| !is_numbers(word));
            self.push(Content::Damaged(number(culprit.unwrap_or(text)).err().unwrap_or_default()));
        }
    }

    /// Reads a stated answer or move count. Returns whether the text is one.
    fn read_statement(&mut self, text: &str) -> bool {
        let content = if let Some(count) = labels::move_count(text) {
            number(count).and_then(|moves| match moves as usize {
                moves @ 0..=MAX_MOVES => Ok(Content::Moves(moves)),
                moves => Err(diff2048_solver::Error::Moves(moves).to_string()),
            })
        } else {
            match labels::answer_statement(text, &self.sample) {
                None => return false,
                Some(Statement::AnswerHeading) => Ok(Content::AnswerHeading),
                Some(Statement::Answer(rest)) => stated_number(rest).map(Content::Answer),
            }
        };
        self.push(content.unwrap_or_else(Content::Damaged));
        true
    }

    fn read_rows(&mut self, text: &str, comment: Option<char>) {
        let parts =
            || text.split([']', '}', ')', ';', '/']).filter(|part| !part.chars().all(is_separator));
        // In `2;0;2` these characters part cells, and in `2 0; 4 4` they part rows.
        let parts_rows = parts().any(|part| words(part).nth(1).is_some());
        let is_bracketed = text.contains([']', '}']);
        let has_several_rows = parts_rows && parts().nth(1).is_some();
        let rows: Vec<&str> = if parts_rows { parts().collect() } else { vec![text] };
        for row in rows {
            match words(row).map(number).collect::<Result<Vec<_>, _>>() {
                Ok(values) => {
                    // In `2 / 2 2 / 4 4` the lone number is N, and in `[[2]]` it is a row.
                    let is_row = is_bracketed || (has_several_rows && values.len() > 1);
                    self.push_numbers(values, is_row, comment);
                }
                Err(cause) => return self.push(Content::Damaged(cause)),
            }
        }
    }
}

fn is_numbers(text: &str) -> bool {
    words(text).all(|word| word.bytes().all(|byte| byte.is_ascii_digit()))
}

/// Parts a row from the answer or the comment that follows it.
fn split_tail(text: &str) -> (&str, &str) {
    let marks = ARROWS.iter().chain(&["//", "/*", "#"]).filter_map(|mark| text.find(mark));
    let worded = text.find(char::is_alphabetic).filter(|&at| {
        let (before, after) = text.split_at(at);
        words(before).nth(1).is_some()
            && matches!(labels::answer_statement(after, ""), Some(Statement::Answer(_)))
    });
    text.split_at(marks.chain(worded).min().unwrap_or(text.len()))
}

/// Drops the `1)` before a board.
fn without_list_number(text: &str) -> &str {
    labels::split_digits(text).1.strip_prefix(") ").unwrap_or(text)
}

/// `1)`, `(1)` or `[1]`.
fn is_list_number(text: &str) -> bool {
    let text = text.trim_end();
    let inner = text.strip_prefix(['(', '[']).unwrap_or(text).strip_suffix([')', ']']);
    inner.is_some_and(|digits| digits.parse::<u32>().is_ok())
}

/// The number that starts `text`. Words may follow it, as in `64입니다`, but no second number may.
fn stated_number(text: &str) -> Result<u32, String> {
    let text = text.trim_end_matches(['.', '*', '!']);
    let (first, rest) =
        text.split_at(text.find(|c: char| is_separator(c) || !c.is_ascii()).unwrap_or(text.len()));
    if rest.trim_start_matches([' ', ',']).starts_with(|c: char| c.is_ascii_digit()) {
        return Err(format!("{:?} is not one answer", excerpt(text)));
    }
    number(first)
}

fn number(word: &str) -> Result<u32, String> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    if is_digits(word) {
        word.parse().map_err(|_| format!("{} is too large", excerpt(word)))
    } else if word.strip_prefix(['-', '−']).is_some_and(is_digits) {
        Err(format!("{} is negative", excerpt(word)))
    } else {
        Err(format!("{:?} is not a number", excerpt(word)))
    }
}

fn excerpt(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}
