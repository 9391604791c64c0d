//! The boards in a program's debug output.

use std::collections::HashSet;

use diff2048_core::Case;

use super::lineage::Lineage;
use super::search::Search;
use super::{IllegalMove, STRAYS_TRIED, Shown, nearest};
use crate::recording::{Recording, Sighting};

impl Recording {
    /// Takes each run of rows that makes whole boards, and each board on one line. `None` if there is none.
    pub fn of_output(output: &str, side: usize) -> Option<Self> {
        let lines: Vec<Vec<i64>> =
            output.lines().map(|line| numbers(line).unwrap_or_default()).collect();
        let runs = lines.chunk_by(|one, next| one.len() == next.len());
        let is_boards = |run: &&[Vec<i64>]| {
            side > 1
                && (run[0].len() == side * side
                    || (run[0].len() == side && run.len().is_multiple_of(side)))
        };
        let cells: Vec<i64> = runs.filter(is_boards).flat_map(<[_]>::concat).collect();
        // No move makes a 1, but a flag or a counter often is one.
        let is_board = |board: &&[i64]| board.iter().any(|&cell| cell > 0) && !board.contains(&1);
        let mut met = HashSet::new();
        let boards = cells.chunks(side * side).filter(is_board).filter(|&board| met.insert(board));
        let boards: Vec<Vec<i64>> = boards.map(Into::into).collect();
        (!boards.is_empty()).then_some(Self { boards, trace: None })
    }
}

/// A program need not print every board, and may print a move that is half made.
pub(super) fn examine(lineage: &Lineage, case: &Case) -> Shown {
    let boards: Vec<Sighting> =
        (0..lineage.boards.len()).map(|board| Sighting { look: board, board }).collect();
    let Some(sorted) = lineage.finished(lineage.sorted(&boards)) else { return Shown::Unclear };
    let illegal = sorted.strays.iter().take(STRAYS_TRIED).find_map(|stray| {
        let earlier = sorted.explained.iter().filter(|it| it.look < stray.look);
        let earlier = earlier.filter_map(|it| lineage.grid(it.board));
        let inputs = [lineage.start.clone()].into_iter().chain(earlier).map(|grid| (grid, true));
        let was_made = |grid: &_| lineage.find(grid).is_some();
        nearest::illegal_move(lineage, stray.board, inputs, was_made, None, false, case)
    });
    match illegal {
        Some(illegal) => Shown::Illegal(IllegalMove { is_printed: true, ..illegal }.into()),
        None if sorted.strays.is_empty() => {
            Shown::Legal(Search::new(None, lineage, &sorted, &[], case.moves(), false))
        }
        None => Shown::Unclear,
    }
}

/// `None` if the line has words, other than a label before a bracket.
fn numbers(line: &str) -> Option<Vec<i64>> {
    let line = line.find('[').map_or(line, |bracket| &line[bracket..]);
    let words = line.split(|c: char| c.is_whitespace() || "[](){},|".contains(c));
    let number =
        |word: &str| if word == "." { Some(0) } else { word.parse::<i32>().ok().map(i64::from) };
    words.filter(|word| !word.is_empty()).map(number).collect()
}
