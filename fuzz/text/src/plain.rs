//! The shortcut for the judge's own form: N on a line, then N lines of N tiles with one space between them.
//!
//! It refuses nothing. Whatever else it meets is left to the general reader, and the `parse` target holds
//! the two equal.

use diff2048_solver::{Board, MAX_SIDE, MAX_TILE};

use crate::Entry;

/// A text is read eight bytes at a time, which hold any tile and what follows it.
const WORD: usize = 8;
/// Holds the rows of any plain board.
const WINDOW: usize = (MAX_SIDE * (MAX_SIDE * WORD + 2)).next_power_of_two();

/// A tile's digits and a space, as the low bytes of a word.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Spelling {
    word: u64,
    mask: u64,
    length: u32,
    tile: u32,
}

/// By [`slot`]. An unused one matches no word.
static SPELLINGS: [Spelling; 256] = {
    let (mut all, mut tile) = ([Spelling { word: 1, mask: 0, length: 0, tile: 0 }; 256], 0);
    while tile <= MAX_TILE {
        let (mut word, mut length, mut rest) = (b' ' as u64, 1, tile);
        while length == 1 || rest > 0 {
            (word, length, rest) = (word << 8 | 0x30 | (rest % 10) as u64, length + 1, rest / 10);
        }
        all[slot(word)] = Spelling { word, mask: u64::MAX >> (64 - 8 * length), length, tile };
        tile = if tile == 0 { 2 } else { 2 * tile };
    }
    all
};

/// No two tiles have the same length and first digit. A processor cannot predict the length, so it is
/// found with no branch: every digit has bit 4, and no space or line break does.
const fn slot(word: u64) -> usize {
    let ends = !word & u64::from_le_bytes([0x10; WORD]);
    2 * ends.trailing_zeros() as usize + word as usize % 16
}

/// The plain boards at the start of a text.
pub(crate) struct PlainBoards<'a> {
    bytes: &'a [u8],
    /// Where the boards that were given out end, and how many lines and boards that is.
    pub(crate) offset: usize,
    pub(crate) lines: usize,
    pub(crate) boards: usize,
    /// What follows a board may be about it, so a board waits here until the next one has been read.
    ahead: Option<Ahead>,
}

struct Ahead {
    board: Board,
    blank_lines: usize,
    end: usize,
}

impl<'a> PlainBoards<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, offset: 0, lines: 0, boards: 0, ahead: board_at(bytes, 0) }
    }

    /// Whether the whole text was plain, and has been read.
    pub(crate) fn is_done(&self) -> bool {
        self.boards > 0 && self.offset == self.bytes.len()
    }
}

impl Iterator for PlainBoards<'_> {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        let Ahead { board, blank_lines, end } = self.ahead.take()?;
        self.ahead = board_at(self.bytes, end);
        if self.ahead.is_none() && end < self.bytes.len() {
            return None;
        }
        let line = self.lines + blank_lines + 1;
        (self.offset, self.lines, self.boards) = (end, line + board.side(), self.boards + 1);
        Some(Entry { board, line, moves: None, answer: None, passed_over: Vec::new() })
    }
}

fn board_at(bytes: &[u8], mut at: usize) -> Option<Ahead> {
    let mut blank_lines = 0;
    while let Some(next) = line_end(bytes, at) {
        (at, blank_lines) = (next, blank_lines + 1);
    }
    let (side, digits) = match bytes[at..] {
        [tens @ b'1'..=b'2', units @ b'0'..=b'9', ..] => (10 * (tens - b'0') + units - b'0', 2),
        [units @ b'0'..=b'9', ..] => (units - b'0', 1),
        _ => return None,
    };
    let (board, end) = rows_at(bytes, line_end(bytes, at + digits)?, side.into())?;
    Some(Ahead { board, blank_lines, end })
}

/// The board whose rows start here, and where they end. A lone number may mean much, so N is 2 or more.
pub(crate) fn rows_at(bytes: &[u8], at: usize, side: usize) -> Option<(Board, usize)> {
    let rest = (2..=MAX_SIDE).contains(&side).then(|| &bytes[at..])?;
    let (board, length) = match rest.first_chunk() {
        Some(window) => rows(window, side),
        None => {
            let mut window = [b'\n'; WINDOW + WORD];
            window[..rest.len()].copy_from_slice(rest);
            rows(&window, side)
        }
    }?;
    Some((board, at + length.min(rest.len())))
}

fn rows(bytes: &[u8; WINDOW + WORD], side: usize) -> Option<(Board, usize)> {
    let mut rows = [(0, [0; MAX_SIDE]); MAX_SIDE];
    let (rows, mut breaks) = (&mut rows[..side], memchr::memchr_iter(b'\n', &bytes[..WINDOW]));
    for (cursor, _) in &mut rows[1..] {
        *cursor = breaks.next()? as u32 + 1;
    }
    // The remainder spares a check. It changes a cursor only after a row that is too long to be plain.
    let spelling_at = |at: u32| {
        let word = u64::from_le_bytes(*bytes[at as usize % WINDOW..].first_chunk()?);
        Some((word, &SPELLINGS[slot(word)]))
    };

    // A tile starts where the one before it ends. Going down the columns, the processor need not wait for that.
    for column in 0..side - 1 {
        for (cursor, row) in &mut *rows {
            let (word, spelling) = spelling_at(*cursor)?;
            (word & spelling.mask == spelling.word).then_some(())?;
            (row[column], *cursor) = (spelling.tile, *cursor + spelling.length);
        }
    }
    let (mut cells, mut end) = ([0; MAX_SIDE * MAX_SIDE], 0);
    for (index, (cursor, row)) in rows.iter().enumerate() {
        let (word, spelling) = spelling_at(*cursor)?;
        let has_digits = spelling.length > 0 && (word ^ spelling.word) & spelling.mask >> 8 == 0;
        cells[index * side..][..MAX_SIDE].copy_from_slice(row);
        cells[index * side + side - 1] = has_digits.then_some(spelling.tile)?;
        end = line_end(bytes, (cursor + spelling.length - 1) as usize)?;
    }
    Some((Board::new(side, &cells[..side * side]).ok()?, end))
}

/// Where the next line starts, if this one ends here or after a space.
fn line_end(bytes: &[u8], at: usize) -> Option<usize> {
    match bytes.get(at..)? {
        [b'\n', ..] => Some(at + 1),
        [b'\r' | b' ', b'\n', ..] => Some(at + 2),
        [b' ', b'\r', b'\n', ..] => Some(at + 3),
        _ => None,
    }
}
