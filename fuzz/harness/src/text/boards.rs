//! From items to boards.

use std::collections::VecDeque;

use diff2048_solver::{Board, MAX_SIDE};

use super::items::{Content, Item, Items, Numbers};
use super::{Entry, Error};

pub(super) struct Boards<'a> {
    items: Items<'a>,
    /// What is left of a line that holds whole boards, and its number.
    inline: (VecDeque<u32>, usize),
    /// A `moves:` line holds for all boards after it.
    moves: Option<usize>,
    has_started: bool,
    has_failed: bool,
}

impl Iterator for Boards<'_> {
    type Item = Result<Entry, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_failed {
            return None;
        }
        let mut next = self.read_entry().transpose();
        if !std::mem::replace(&mut self.has_started, true) && next.is_none() {
            next = Some(Err(Error::new(self.items.last_line(), "no board in the text")));
        }
        self.has_failed = matches!(next, Some(Err(_)));
        next
    }
}

impl<'a> Boards<'a> {
    pub(super) fn new(items: Items<'a>) -> Self {
        let inline = (VecDeque::new(), 0);
        Self { items, inline, moves: None, has_started: false, has_failed: false }
    }

    fn read_entry(&mut self) -> Result<Option<Entry>, Error> {
        let Some((board, line)) = self.read_board()? else { return Ok(None) };
        let answer = if self.inline.0.is_empty() { self.read_answer()? } else { None };
        Ok(Some(Entry { board, line, moves: self.moves, answer }))
    }

    fn read_board(&mut self) -> Result<Option<(Board, usize)>, Error> {
        while self.inline.0.is_empty() {
            let Some(Item { line, content }) = self.items.next() else { return Ok(None) };
            match content {
                Content::Numbers(first) => {
                    if let Some(board) = self.read_from(first, line)? {
                        return Ok(Some((board, line)));
                    }
                }
                Content::Moves(moves) => self.moves = Some(moves),
                Content::Title(_) | Content::AnswerHeading => {}
                Content::Answer(_) => {
                    return Err(Error::new(line, "an answer with no board before it"));
                }
                Content::Damaged(cause) => return Err(Error::new(line, cause)),
            }
        }
        let (numbers, line) = &mut self.inline;
        let side = numbers.pop_front().unwrap_or(0) as usize;
        let cells: Vec<u32> = numbers.drain(..side * side).collect();
        Ok(Some((build(side, &cells, |_| *line)?, *line)))
    }

    /// Decides what the first numbers of a board are: N, a first row, or whole boards.
    fn read_from(&mut self, first: Numbers, line: usize) -> Result<Option<Board>, Error> {
        let values = &first.values;
        if values.len() == 1 && !first.is_row {
            let side = values[0] as usize;
            // `# 2` above a board that is not the same kind of comment numbers the board.
            let is_heading = first.comment.is_some()
                && !matches!(self.items.peek(0), Some(Content::Numbers(next)) if next.comment == first.comment);
            return if is_heading { Ok(None) } else { self.read_rows(side, None, line).map(Some) };
        }
        let side = values.len();
        if !first.is_row && is_whole_boards(values) {
            if !self.could_be_grid(values) {
                self.inline = (first.values.into(), line);
                return Ok(None);
            }
            if self.next_rows_all(side - 1, is_whole_boards) {
                let cause = format!(
                    "this could be one {side}×{side} board or a board on each line; \
                     put N on a line of its own"
                );
                return Err(Error::new(line, cause));
            }
        } else if !first.is_row && (side > MAX_SIDE || !self.next_rows_all(1, |_| true)) {
            let cause = format!(
                "a row is missing or the line is cut off: {side} numbers are neither a square \
                 grid nor N followed by N×N cells"
            );
            return Err(Error::new(line, cause));
        }
        self.read_rows(side, Some(first.values), line).map(Some)
    }

    fn could_be_grid(&mut self, first_row: &[u32]) -> bool {
        let side = first_row.len();
        side <= MAX_SIDE
            && is_cells(first_row)
            && self.next_rows_all(side - 1, |row| row.len() == side && is_cells(row))
    }

    fn next_rows_all(&mut self, count: usize, test: impl Fn(&[u32]) -> bool) -> bool {
        (0..count).all(|ahead| matches!(self.items.peek(ahead), Some(Content::Numbers(row)) if test(&row.values)))
    }

    /// Reads the rest of a board that starts on line `start`, with N or with its first row.
    fn read_rows(
        &mut self,
        side: usize,
        first_row: Option<Vec<u32>>,
        start: usize,
    ) -> Result<Board, Error> {
        if !(1..=MAX_SIDE).contains(&side) {
            return Err(Error::new(start, diff2048_solver::Error::Side(side)));
        }
        let mut lines = [start; MAX_SIDE];
        let mut cells = first_row.unwrap_or_else(|| Vec::with_capacity(side * side));
        while cells.len() < side * side {
            let rows = cells.len() / side;
            let missing = |line, found: &str| {
                let cause = format!(
                    "a row is missing: the board from line {start} has {rows} of {side} rows{found}"
                );
                Error::new(line, cause)
            };
            let problem = match self.items.next() {
                Some(Item { line, content: Content::Numbers(Numbers { values, is_row, .. }) }) => {
                    if values.len() == side || (values.len() == side * side && rows == 0 && !is_row)
                    {
                        lines[rows..].fill(line);
                        cells.extend(values);
                        continue;
                    }
                    let found = values.len();
                    Error::new(line, format!("the row should have {side} numbers, but has {found}"))
                }
                Some(Item { line, content: Content::Damaged(cause) }) => Error::new(line, cause),
                Some(Item { line, content: Content::Title(text) }) => {
                    missing(line, &format!(" before {text:?}"))
                }
                Some(Item { line, .. }) => missing(line, ""),
                None => missing(self.items.last_line(), ""),
            };
            // A bad tile further up is the first thing wrong.
            cells.resize(side * side, 0);
            return build(side, &cells, |row| lines[row]).and(Err(problem));
        }
        build(side, &cells, |row| lines[row])
    }

    /// Reads what is said about a board, up to the next one.
    fn read_answer(&mut self) -> Result<Option<u32>, Error> {
        let mut answer = None;
        let mut under_heading = false;
        loop {
            // Under a heading, a lone number is the answer, unless rows of that length follow.
            let next_length = match self.items.peek(usize::from(under_heading)) {
                Some(Content::Numbers(row)) if row.values.len() > 1 => row.values.len(),
                _ => usize::MAX,
            };
            let stated = match self.items.peek(0) {
                Some(Content::Answer(stated)) => Some(*stated),
                Some(Content::Numbers(row))
                    if under_heading
                        && row.values.len() == 1
                        && row.values[0] as usize != next_length =>
                {
                    Some(row.values[0])
                }
                Some(Content::Title(_) | Content::AnswerHeading) => None,
                _ => return Ok(answer),
            };
            let Some(Item { line, content }) = self.items.next() else { return Ok(answer) };
            under_heading = answer.is_none() && matches!(content, Content::AnswerHeading);
            if let (Some(first), Some(second)) = (answer, stated)
                && first != second
            {
                return Err(Error::new(
                    line,
                    format!("the board has two answers, {first} and {second}"),
                ));
            }
            answer = answer.or(stated);
        }
    }
}

/// Whether the numbers are N and N² cells, once or more.
fn is_whole_boards(mut numbers: &[u32]) -> bool {
    while let [side, rest @ ..] = numbers {
        let side = *side as usize;
        match (1..=MAX_SIDE).contains(&side).then(|| rest.get(side * side..)).flatten() {
            Some(rest) => numbers = rest,
            None => return false,
        }
    }
    true
}

fn is_cells(numbers: &[u32]) -> bool {
    numbers.iter().all(|&number| Board::new(1, &[number]).is_ok())
}

fn build(side: usize, cells: &[u32], line_of_row: impl Fn(usize) -> usize) -> Result<Board, Error> {
    Board::new(side, cells).map_err(|cause| {
        let culprit = cells.iter().position(|&cell| !is_cells(&[cell])).unwrap_or(0);
        Error::new(line_of_row(culprit / side.max(1)), cause)
    })
}
