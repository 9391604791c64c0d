//! From a text to items, a line at a time: rows of numbers, statements and titles.

use std::borrow::Cow;
use std::collections::VecDeque;

use diff2048_solver::MAX_SIDE;

use super::grammar;

/// A line of whole boards may be any length. One with words in it is not that long, and the limit
/// keeps a file that is no text from taking minutes.
const LONGEST_WORDED_LINE: usize = 1 << 20;

pub(super) struct Item {
    pub(super) line: usize,
    pub(super) content: Content,
}

pub(super) enum Content {
    Numbers(Numbers),
    Answer(u32),
    /// The answer, or what somebody's program printed, is on the next line.
    AnswerHeading {
        is_theirs: bool,
    },
    /// It holds for all boards after it.
    Moves(usize),
    MovesOfOneBoard(usize),
    /// Skipped between boards, and an error inside one.
    Title(String),
    /// An error anywhere, with its cause.
    Damaged(String),
}

#[derive(Default)]
pub(super) struct Numbers {
    pub(super) values: Vec<u32>,
    /// Brackets or a row separator say that this is exactly one row.
    pub(super) is_row: bool,
    /// The character that makes the line a comment.
    pub(super) comment: Option<char>,
    /// In a table, the fields that hold the values, and whether tabs part them.
    pub(super) columns: Option<(Vec<usize>, bool)>,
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
        // ASCII text that was saved as UTF-16 with no mark has a NUL beside each character.
        let has_padding = text.contains('\0') && text.is_ascii() && !text.contains("\0\0");
        let text = if has_padding { text.replace('\0', "").into() } else { text };
        Self { text, offset: 0, queue: Queue::default() }
    }

    pub(super) fn text(&self) -> &str {
        &self.text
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
            } else if !values.is_empty() {
                self.queue.push(Content::Numbers(Numbers { values, ..Numbers::default() }));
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

    fn read_line(&mut self, line: &str) {
        if line.contains('\0') {
            let cause = "a NUL byte: this is not text, or is UTF-16 with no byte order mark; save it as UTF-8";
            return self.push(Content::Damaged(cause.into()));
        } else if line.len() > LONGEST_WORDED_LINE {
            return self.push(Content::Damaged("the line is over 1 MiB long".into()));
        }
        for content in grammar::read_line(line, &self.sample) {
            if let Content::Title(text) = &content {
                let last_word = text.trim_end_matches(':').rsplit([' ', '#']).next();
                self.sample = last_word.unwrap_or_default().to_owned();
            }
            self.push(content);
        }
    }
}
