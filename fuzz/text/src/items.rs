//! From a text to items, a line or a structure at a time, with lookahead.

use std::borrow::Cow;
use std::collections::VecDeque;

use diff2048_core::words::excerpt;
use diff2048_solver::Board;

use crate::item::{Item, Row};
use crate::numbers::{read_plain, unused};
use crate::patterns::{ASIDE, DASHES, DECIMAL_COMMAS, JSON};
use crate::plain::{self, PlainBoards};
use crate::{PassedOver, grammar, printed, squares, tables};

/// The most bytes in a line with words, in a JSON object, and between two boards. Those are slow to read.
pub(crate) const MOST_WORDS: usize = 1 << 20;

#[derive(Default)]
pub(crate) struct Items<'a> {
    text: Cow<'a, str>,
    is_json: bool,
    is_report: bool,
    takes_shortcuts: bool,
    /// Where the unread text starts, and how many lines end before that.
    offset: usize,
    lines: usize,
    /// Items that were read and not yet taken, with their lines.
    queue: VecDeque<(usize, Item)>,
    /// The line that a refusal names, which is that of the item taken last.
    pub(crate) line: usize,
    /// The line of the last row that was read, and where that row ends.
    pub(crate) line_of_row: usize,
    end_of_row: usize,
    last_title: String,
    passed_over: Vec<PassedOver>,
}

/// The first line, and its length with its line break.
pub(crate) fn first_line(text: &str) -> (&str, usize) {
    let end = memchr::memchr2(b'\n', b'\r', text.as_bytes()).unwrap_or(text.len());
    (&text[..end], text.len().min(end + if text[end..].starts_with("\r\n") { 2 } else { 1 }))
}

impl<'a> Items<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        let text = crate::decode::decode_text(bytes);
        // ASCII text that was saved as UTF-16 with no mark has a NUL beside each character.
        let is_wide = bytes.contains(&0) && text.is_ascii() && !text.contains("\0\0");
        let text = if is_wide { text.replace('\0', "").into() } else { text };
        let (is_json, is_report) = (JSON.is_match(&text), printed::is_report(&text));
        Self { text, is_json, is_report, line: 1, ..Self::default() }
    }

    /// The items after the plain boards. Those are ASCII, so they are as long in any encoding.
    pub(crate) fn after(bytes: &'a [u8], &PlainBoards { offset, lines, .. }: &PlainBoards) -> Self {
        Self { takes_shortcuts: true, offset, end_of_row: offset, lines, ..Self::new(bytes) }
    }

    pub(crate) fn peek(&mut self, ahead: usize) -> Option<&Item> {
        while self.queue.len() <= ahead && self.offset < self.text.len() {
            let (items, length) = self.read_part();
            self.queue_up(items, length);
        }
        self.queue.get(ahead).map(|(_, item)| item)
    }

    /// The next item, if it is at most so many lines after the last one.
    pub(crate) fn peek_within(&mut self, lines: usize) -> Option<&Item> {
        self.peek(0)?;
        self.queue.front().filter(|(line, _)| *line <= self.line + lines).map(|(_, item)| item)
    }

    pub(crate) fn has_no_row_beside_the_next(&self) -> bool {
        self.queue.front().is_some_and(|&(line, _)| line != self.line_of_row)
    }

    /// The start of the line that a refusal names.
    pub(crate) fn quote(&self) -> String {
        let mut rest = &*self.text;
        (1..self.line).for_each(|_| rest = &rest[first_line(rest).1..]);
        excerpt(first_line(rest).0.trim())
    }

    pub(crate) fn next(&mut self) -> Option<Item> {
        self.peek(0)?;
        self.queue.pop_front().inspect(|&(line, _)| self.line = line).map(|(_, item)| item)
    }

    /// How many of the next items in a row pass `test`, up to `most`.
    pub(crate) fn count_ahead(&mut self, most: usize, test: impl Fn(&Item) -> bool) -> usize {
        (0..most).take_while(|&ahead| self.peek(ahead).is_some_and(&test)).count()
    }

    /// The rows that come next with nothing between them, up to `most`.
    pub(crate) fn rows(&mut self, most: usize) -> Vec<&mut Row> {
        let count = self.count_ahead(most, Item::is_row);
        let items = self.queue.iter_mut().take(count).map(|(_, item)| item);
        items.filter_map(|item| if let Item::Row(row) = item { Some(row) } else { None }).collect()
    }

    pub(crate) fn pass_over(&mut self, line: usize, number: impl ToString) {
        self.passed_over.push(PassedOver::new(line, &number.to_string(), false));
    }

    /// The warnings about the board just read. Titles after it are the next one's, if there is one.
    pub(crate) fn take_passed_over(&mut self, is_regression: bool) -> Vec<PassedOver> {
        let titles = self.count_ahead(usize::MAX, |item| matches!(item, Item::Title(_)));
        let own_end = if self.peek(titles).is_some() { self.line } else { usize::MAX };
        // A number in a comment may be numbering that no board follows, so nothing waits for it.
        let is_unsure = matches!(self.peek(titles), Some(Item::Row(Row { comment: Some(_), .. })));
        let notes = self.passed_over.extract_if(.., |note| note.line <= own_end || is_unsure);
        notes.filter(|note| !(is_regression && note.is_comment && note.line <= own_end)).collect()
    }

    /// A shortcut for the judge's format. It reads nothing unless `side` plain rows of tiles come next.
    pub(crate) fn plain_board(&mut self, side: usize) -> Option<Board> {
        let start = (self.takes_shortcuts && self.queue.is_empty()).then_some(self.offset)?;
        let (board, end) = plain::rows_at(self.text.as_bytes(), start, side)?;
        (self.offset, self.end_of_row, self.lines) = (end, end, self.lines + side);
        self.line = self.lines;
        Some(board)
    }

    /// The items of the next line or structure, and its length.
    fn read_part(&self) -> (Vec<Item>, usize) {
        let (read, rest) = self.text.split_at(self.offset);
        // A part ends within a line only if another square follows.
        let is_within_a_line = !read.is_empty() && !read.ends_with(['\n', '\r']);
        let square = || is_within_a_line.then(|| squares::read(rest)).flatten();
        let picture = || self.is_report.then(|| printed::read_picture(rest)).flatten();
        let object = self.is_json.then(|| printed::read_object(rest));
        object.or_else(square).or_else(picture).unwrap_or_else(|| self.read_line(read, rest))
    }

    fn read_line(&self, read: &str, rest: &str) -> (Vec<Item>, usize) {
        let ((line, length), mut cells) = (first_line(rest), Vec::new());
        let is_plain = line.is_ascii() && read_plain(line, &mut cells);
        let above = || read.rsplit(['\n', '\r']).nth(1 + usize::from(read.ends_with("\r\n")));
        let neighbours = || [above().unwrap_or_default(), first_line(&rest[length..]).0];
        let mut items = if self.is_report && ASIDE.is_match(line) {
            Vec::new()
        } else if is_plain && cells.len() == 1 && line.trim_start().starts_with("00") {
            vec![Item::Damaged(cause!("cells-run-together"))]
        } else if is_plain {
            let row = (!cells.is_empty()).then(|| Item::Row(Row { cells, ..Row::default() }));
            return (Vec::from_iter(row), length);
        } else if self.offset + length > self.end_of_row + MOST_WORDS {
            return (vec![Item::Damaged(cause!("too-many-words"))], rest.len());
        } else if line.contains(",0") && DECIMAL_COMMAS.is_match(line) {
            vec![Item::Damaged(cause!("decimal-commas"))]
        } else if let Some(part) = squares::read(rest) {
            return part;
        } else if line.contains(['-', '_']) && tables::has_dashes_for_cells(line, neighbours()) {
            return (grammar::read_line(&DASHES.replace_all(line, "."), ""), length);
        } else {
            grammar::read_line(line, &self.last_title)
        };
        items.retain(|item| !(self.is_report && item.is_prose()));
        items.extend(unused(line, &items));
        (items, length)
    }

    fn queue_up(&mut self, mut items: Vec<Item>, length: usize) {
        let (line, is_title) = (self.lines + 1, items.iter().all(Item::is_prose));
        let text = &self.text[self.offset..][..length];
        self.lines += text.matches('\n').count().max(text.matches('\r').count());
        self.offset += length;
        // A move count holds for the board on its line, wherever it stands.
        items.sort_by_key(|item| self.is_json || !matches!(item, Item::Moves(_)));
        for item in items {
            match &item {
                Item::Row(_) => (self.line_of_row, self.end_of_row) = (line, self.offset),
                Item::Title(text) => self.last_title.clone_from(text),
                Item::Unused(text) => self.passed_over.push(PassedOver::new(line, text, is_title)),
                _ => {}
            }
            self.queue.extend((!matches!(item, Item::Unused(_))).then_some((line, item)));
        }
    }
}
