//! Telling a table's header, index and blank cells from its tiles.

use crate::item::Row;
use crate::numbers::{is_whole_boards, words};
use crate::patterns::DASHED_ROW;

/// A `-` or a `__` is an empty cell if a neighbouring line is a row of the same length.
pub(crate) fn has_dashes_for_cells(line: &str, neighbours: [&str; 2]) -> bool {
    let width = |row: &str| DASHED_ROW.is_match(row).then(|| row.split_whitespace().count());
    width(line).is_some() && neighbours.iter().any(|row| width(row) == width(line))
}

pub(crate) fn columns(row: &str) -> Option<(char, String)> {
    let separator = [',', ';', '|', '\t'].into_iter().find(|&separator| row.contains(separator))?;
    let inner = row.trim().strip_prefix('|').and_then(|row| row.strip_suffix('|')).unwrap_or(row);
    let marks = inner.split(separator).map(|field| [' ', 'x'].get(words(field).count()));
    Some((separator, marks.collect::<Option<_>>()?))
}

/// A test for each row of a board. Without its blank cells a table would pass for a smaller board.
pub(crate) fn blanks(first: &Row, side: usize, is_n: bool) -> impl FnMut(&Row) -> bool + use<> {
    // An N in a table may be the one tile of its first row, so the rows must start right under it.
    let n = first.columns.clone().filter(|_| is_n);
    let mut filled = n.as_ref().map(|(_, own)| own.trim_end().replace('x', &"x".repeat(side)));
    // A spreadsheet often has an empty column to spare, and a drawn table has none.
    let has_spare = matches!(&n, Some(('|', own)) if own.len() == side + 1);
    move |row| {
        // Under a typed N, uneven tabs only line the numbers up.
        let columns = row.columns.as_ref().filter(|it| !is_n || n.is_some() || it.0 != '\t');
        let Some((_, own)) = columns else { return false };
        let fits = own.starts_with(&*filled.get_or_insert_with(|| own.trim_end().to_owned()));
        // With no N to say otherwise, any blank may be a cell. A separator may end each row.
        has_spare || !fits || (!is_n && own.strip_suffix(' ').unwrap_or(own).contains(' '))
    }
}

/// Whether the numbers count a table's columns. They then hold a 1, which is no tile.
pub(crate) fn is_a_header(first: &Row, below: &[&mut Row]) -> bool {
    let Some(next) = below.first().filter(|_| counts(&first.cells)) else { return false };
    let is_tabled = first.columns.is_some() && next.columns.is_some() && !is_whole_boards(next);
    let is_a_board = first.cells == [1, 2] && !is_tabled && !matches!(next.cells[..], [1, _, _]);
    !is_a_board && next.width().wrapping_sub(first.width()) <= 1
}

/// Takes out the first number of each row, if they count the rows.
pub(crate) fn drop_index(first: &mut Row, below: &mut [&mut Row]) {
    let side = first.width() - 1;
    let rows = [first].into_iter().chain(below.iter_mut().map(|row| &mut **row)).take(side);
    let rows: Vec<&mut Row> = rows.filter(|row| row.width() == side + 1).collect();
    let index: Vec<u32> = rows.iter().map(|row| row.cells[0]).collect();
    if index.len() == side && counts(&index) {
        rows.into_iter().for_each(|row| {
            *row = Row { is_board: false, ..Row::square(side, row.cells.drain(1..)) }
        });
    }
}

fn counts(numbers: &[u32]) -> bool {
    matches!(*numbers, [from @ (0 | 1), _, ..] if numbers.iter().zip(from..).all(|(&a, b)| a == b))
}
