//! From items to boards. A refusal is about the item that was taken last.

use crate::Cause;
use diff2048_solver::{Board, MAX_SIDE};

use crate::item::{Item, Row};
use crate::items::Items;
use crate::numbers::{check_tiles, is_whole_boards};
use crate::patterns::DIRECTION;
use crate::plain::PlainBoards;
use crate::{Entry, Error, answers, tables};

#[derive(Default)]
struct Boards<'a> {
    items: Items<'a>,
    /// What is left of a line that holds whole boards.
    inline: std::vec::IntoIter<u32>,
    /// The move count for all boards from here on.
    moves: Option<usize>,
    /// The line of the number of tests that the text began with, and that number.
    test_count: Option<(usize, usize)>,
    boards: usize,
    /// Whether boards have titles such as `A` or `Left`, so that a `D` or an `Up` is no move.
    has_lettered_titles: bool,
}

/// Reads the boards of a file in any supported encoding, in time proportional to its size.
///
/// It yields at least one item, since a text with no board is an error, and none after an error.
pub fn read(bytes: &[u8]) -> impl Iterator<Item = Result<Entry, Error>> {
    let (mut plain, mut rest) = (PlainBoards::new(bytes), None);
    std::iter::from_fn(move || match plain.next() {
        Some(entry) => Some(Ok(entry)),
        None if plain.is_done() => None,
        None => {
            rest.get_or_insert_with(|| entries(Items::after(bytes, &plain), plain.boards)).next()
        }
    })
}

/// What [`read`] must equal.
pub fn read_with_no_shortcut(bytes: &[u8]) -> impl Iterator<Item = Result<Entry, Error>> {
    entries(Items::new(bytes), 0)
}

/// The entries that follow so many `boards`.
fn entries(items: Items, boards: usize) -> impl Iterator<Item = Result<Entry, Error>> {
    let mut boards = Some(Boards { items, boards, ..Boards::default() });
    std::iter::from_fn(move || {
        let next = boards.as_mut()?.read_entry().transpose()?;
        let Items { line, .. } = boards.as_ref()?.items;
        let text = boards.take_if(|_| next.is_err()).map(|failed| failed.items.quote());
        Some(next.map_err(|cause| Error { line, text: text.unwrap_or_default(), cause }))
    })
}

impl Boards<'_> {
    fn read_entry(&mut self) -> Result<Option<Entry>, Cause> {
        // Each is a line and a move count. On a line with a board, a count is that board's own.
        let (mut own, mut all) = (None, None);
        let (board, line) = loop {
            let side = self.inline.next().map(|side| side as usize);
            let inline = side.map(|side| Row::square(side, self.inline.by_ref().take(side * side)));
            match (inline.map(Item::Row).or_else(|| self.items.next()), self.items.line) {
                (Some(Item::Row(first)), line) => {
                    let (is_board, is_n) = (first.is_board, first.width() == 1);
                    let Some(board) = self.read_from(first)? else { continue };
                    if !is_board {
                        let gaps = board.side() - usize::from(!is_n);
                        self.refuse_more_rows(
                            board.side(),
                            (self.items.line - line) / gaps.max(1),
                        )?;
                    }
                    break (board, line);
                }
                (Some(Item::Moves(count)), line) => {
                    let slot = if line == self.items.line_of_row { &mut own } else { &mut all };
                    let lost = slot.replace((line, count)).filter(|earlier| earlier.1 != count);
                    lost.into_iter().for_each(|(line, count)| self.items.pass_over(line, count));
                }
                (Some(Item::Heading(_, Some(number))), line) => self.items.pass_over(line, number),
                (Some(Item::Answer(..)), _) => return Err(cause!("answer-without-board")),
                (Some(Item::Damaged(cause)), _) => return Err(cause),
                (Some(Item::Title(text)), _) if text.len() == 1 || DIRECTION.is_match(&text) => {
                    self.has_lettered_titles = true;
                }
                (Some(_), _) => {}
                (None, _) => return self.at_the_end(all).map(|()| None),
            }
        };
        (self.boards, self.moves) = (self.boards + 1, all.unzip().1.or(self.moves));
        let (moves, mut answer, mut passed_over) = (own.unzip().1.or(self.moves), None, Vec::new());
        let is_a_move = |item: &Item| matches!(item, Item::Title(text) if DIRECTION.is_match(text));
        // Several directions are somebody's winning sequence.
        if !self.has_lettered_titles && self.items.count_ahead(2, is_a_move) == 1 {
            self.items.next();
            return Err(cause!("one-move-problem"));
        } else if self.inline.len() == 0 {
            answer = answers::read(&mut self.items)?;
            passed_over = self.items.take_passed_over(moves.is_some() && answer.is_some());
        }
        // A count holds for the boards after it. But right under one that has none, it may be that one's.
        let is_a_count = matches!(self.items.peek_within(1), Some(Item::Moves(_)));
        if is_a_count && moves.is_none() && self.items.has_no_row_beside_the_next() {
            self.items.next();
            return Err(cause!("unused-moves"));
        }
        Ok(Some(Entry { board, line, moves, answer, passed_over }))
    }

    /// One rectangle of numbers is one board. So no row may follow a board as closely as its own rows
    /// follow each other, which is `spacing` lines apart.
    fn refuse_more_rows(&mut self, side: usize, spacing: usize) -> Result<(), Cause> {
        let goes_on = |row: &Row| {
            let is_a_row = !row.is_board && (side > 1 || row.known_width.is_some());
            is_a_row && row.width() == side && check_tiles(&row.cells).is_ok()
        };
        match self.items.peek_within(spacing) {
            Some(Item::Row(row)) if goes_on(row) => {
                self.items.next().map_or(Ok(()), |_| Err(cause!("not-square", side)))
            }
            _ => Ok(()),
        }
    }

    fn at_the_end(&mut self, unused_moves: Option<(usize, usize)>) -> Result<(), Cause> {
        let (boards, miscount) = (self.boards, self.test_count.filter(|it| it.1 != self.boards));
        let (line, cause) = match (unused_moves, miscount) {
            _ if boards == 0 => (self.items.line, cause!("no-board")),
            (Some((line, _)), _) => (line, cause!("unused-moves")),
            (_, Some((line, count))) => (line, cause!("test-count-differs", count, boards)),
            _ => return Ok(()),
        };
        self.items.line = line;
        Err(cause)
    }

    /// Decides what several numbers are: a table's header, a first row, or whole boards.
    fn read_from(&mut self, mut first: Row) -> Result<Option<Board>, Cause> {
        if first.known_width.is_some() {
            return self.read_rows(first.width(), first, false).map(Some);
        } else if first.width() == 1 {
            // A number in a comment may be no N.
            let side = first.comment.is_none().then_some(first.cells[0] as usize);
            let plain = side.and_then(|side| self.items.plain_board(side));
            return if plain.is_some() { Ok(plain) } else { self.read_from_size(first) };
        }
        let mut below = self.items.rows(MAX_SIDE.min(first.width() - 1));
        if tables::is_a_header(&first, &below) {
            return Ok(None);
        }
        tables::drop_index(&mut first, &mut below);
        let (side, is_boards) = (first.width(), is_whole_boards(&first));
        let fits = |row: &Row| row.cells.len() == side && check_tiles(&row.cells).is_ok();
        let fitting = below.iter().filter(|row| fits(row)).count() + usize::from(fits(&first));
        if first.comment == Some('#') && side == 2 && first.cells[0] == 1 {
            Err(cause!("answer-or-board"))
        } else if is_boards && (fitting < side || side > MAX_SIDE) {
            self.inline = first.cells.into_iter();
            Ok(None)
        } else if is_boards && below.iter().all(|row| is_whole_boards(row)) {
            Err(cause!("one-board-or-many", side))
        } else if side > MAX_SIDE || below.is_empty() {
            Err(cause!("cut-off", side))
        } else {
            self.read_rows(side, first, false).map(Some)
        }
    }

    /// Decides what a lone number is: N, a test count, or numbering.
    fn read_from_size(&mut self, first: Row) -> Result<Option<Board>, Cause> {
        let (side, is_first, line) = (first.cells[0] as usize, self.boards == 0, self.items.line);
        let below = self.items.rows(if is_first { 2 } else { 1 });
        let is_n = |n: &Row, row: &Row| n.known_width.is_none() && n.cells == [row.width() as u32];
        // `# 2` above a board that is not the same kind of comment numbers the board.
        if first.comment.is_some() && below.first().and_then(|row| row.comment) != first.comment {
            Ok(None)
        } else if self.test_count.is_none() && below.len() > 1 && is_n(below[0], below[1]) {
            self.test_count = Some((line, side));
            Ok(None)
        } else if !is_first && side <= 4 && below.is_empty() {
            Err(cause!("lone-digit", side))
        } else {
            self.read_rows(side, first, true).map(Some)
        }
    }

    /// Reads the rest of a board whose `first` line is N, or else its first row.
    fn read_rows(&mut self, side: usize, first: Row, is_n: bool) -> Result<Board, Cause> {
        let (start, mut cells) = (self.items.line, Vec::new());
        let mut has_a_blank = tables::blanks(&first, side.min(MAX_SIDE), is_n);
        let mut first = (!is_n).then_some(Item::Row(first));
        while side <= MAX_SIDE && cells.len() < side * side {
            let rows = cells.len() / side;
            let row = match first.take().or_else(|| self.items.next()) {
                Some(Item::Row(row)) if rows == 0 || row.cells.len() == row.width() => row,
                Some(Item::Damaged(cause)) => return Err(cause),
                Some(Item::Title(it)) if DIRECTION.is_match(&it) => {
                    Err(cause!("one-move-problem"))?
                }
                Some(Item::Title(text)) => Err(cause!("row-is-a-title", start, rows, side, text))?,
                _ => return Err(cause!("row-missing", start, rows, side)),
            };
            let found = row.width();
            match found == side || (rows == 0 && [found, row.cells.len()] == [side * side; 2]) {
                _ if has_a_blank(&row) => return Err(cause!("blank-cell")),
                false if is_n => return Err(cause!("row-length-under-n", side, found)),
                false => return Err(cause!("row-length", side, found)),
                true => check_tiles(&row.cells).map(|()| cells.extend(row.cells))?,
            }
        }
        Board::new(side, &cells).map_err(|_| cause!("bad-side", side, most = MAX_SIDE))
    }
}
