//! A move that breaks the rules: its wrong lines, how far off it is, and the source line that made it.

use diff2048_wording::direction_name;
use diff2048_wording::say;
use std::collections::BTreeSet;

use diff2048_core::Case;
use diff2048_core::grid::{Grid, line_cells, oriented};
use diff2048_solver::Direction;

use crate::recording::{Origin, Recording, Row, Seen};

/// What a wrong line adds to the distance, beside its wrong cells, and what more if its sum is wrong.
const WRONG_LINE: usize = 2;
const WRONG_SUM: usize = 3;

/// A board that a program made, where a legal move makes another.
#[derive(Clone)]
pub struct IllegalMove {
    pub before: Grid,
    pub direction: Direction,
    /// Turned as `before` is.
    pub after: Vec<i64>,
    /// Whether the program holds `after` in another orientation.
    pub is_turned: bool,
    /// The source line that made it.
    pub line: Option<usize>,
    pub is_printed: bool,
    /// The input on which it was seen, unless that is the failure that is shown.
    pub other_input: Option<Case>,
}

/// One row or column, as it is read.
pub(super) struct Line {
    before: Vec<i64>,
    made: Vec<i64>,
    right: Vec<i64>,
    cells: Vec<usize>,
}

fn tiles(line: &[i64]) -> Vec<i64> {
    line.iter().copied().filter(|&tile| tile != 0).collect()
}

impl Line {
    pub(super) fn keeps_its_sum(&self) -> bool {
        self.made.iter().sum::<i64>() == self.before.iter().sum()
    }

    pub(super) fn has_the_right_tiles_backwards(&self) -> bool {
        tiles(&self.made).iter().rev().eq(&tiles(&self.right))
    }

    /// Whether it could be on its way: not yet copied, not yet merged, or not yet packed.
    pub(super) fn is_half_moved(&self) -> bool {
        [Vec::new(), tiles(&self.before), tiles(&self.right)].contains(&tiles(&self.made))
    }
}

impl IllegalMove {
    /// The move that would have made `board` from `before`, if that is turned to `orientation`.
    pub(super) fn new(
        recording: &Recording,
        before: &Grid,
        direction: Direction,
        board: usize,
        orientation: usize,
    ) -> Self {
        Self {
            before: before.clone(),
            direction,
            after: oriented(&recording.boards[board].cells, before.side, orientation),
            is_turned: orientation > 0,
            line: None,
            is_printed: recording.is_printed(),
            other_input: None,
        }
    }

    pub(super) fn with_its_line(self, recording: &Recording, board: usize) -> Self {
        Self {
            line: line_of_row(recording, &self).or_else(|| line_of_board(recording, board, &self)),
            ..self
        }
    }

    pub fn right(&self) -> Vec<i64> {
        self.before.slide(self.direction).cells()
    }

    pub(super) fn wrong_lines(&self) -> Vec<Line> {
        let (before, right) = (self.before.cells(), self.right());
        let line = |index| {
            let mut cells: Vec<usize> =
                line_cells(self.before.side, self.direction, index).collect();
            cells.sort_unstable();
            let of = |board: &[i64]| cells.iter().map(|&cell| board[cell]).collect();
            Line { before: of(&before), made: of(&self.after), right: of(&right), cells }
        };
        (0..self.before.side).map(line).filter(|line| line.made != line.right).collect()
    }

    /// The tiles of the wrong lines before and after, read from the wall. Turning leaves them the same.
    pub(super) fn mistake(&self) -> BTreeSet<[Vec<i64>; 2]> {
        let is_reversed = matches!(self.direction, Direction::Right | Direction::Down);
        let from_the_wall = |line: &[i64]| {
            let mut tiles = tiles(line);
            if is_reversed {
                tiles.reverse();
            }
            tiles
        };
        let of_line = |line: &Line| [from_the_wall(&line.before), from_the_wall(&line.made)];
        self.wrong_lines().iter().map(of_line).collect()
    }

    pub(super) fn distance(&self) -> usize {
        let of_line = |line: &Line| {
            let cells = line.made.iter().zip(&line.right).filter(|(made, right)| made != right);
            WRONG_LINE + cells.count() + if line.keeps_its_sum() { 0 } else { WRONG_SUM }
        };
        self.wrong_lines().iter().map(of_line).sum()
    }

    /// What happened to the first wrong line.
    pub fn summary(&self) -> String {
        let spelled = |line: &[i64]| {
            let cell = |&tile: &i64| if tile == 0 { ".".into() } else { tile.to_string() };
            line.iter().map(cell).collect::<Vec<_>>().join(" ")
        };
        let (direction, lines) = (self.direction, self.wrong_lines());
        let [before, made, right] =
            [&lines[0].before, &lines[0].made, &lines[0].right].map(|line| spelled(line));
        let column = match direction {
            Direction::Up | Direction::Down => format!(" {}", say!("as-a-column")),
            Direction::Left | Direction::Right => String::new(),
        };
        let direction = direction_name(direction);
        if self.is_printed {
            say!("printed-illegal-board", direction, before, made, right, column)
        } else {
            say!("made-illegal-move", direction, before, made, right, column)
        }
    }
}

/// Where a function returned the wrong row or column for the one before, read from either end.
fn line_of_row(recording: &Recording, illegal: &IllegalMove) -> Option<usize> {
    let Origin::Traced { rows, .. } = &recording.origin else { return None };
    let line = illegal.wrong_lines().into_iter().next()?;
    let (before, made) = (tiles(&line.before), tiles(&line.made));
    let is_it = |row: &&Row| {
        (row.given == before && row.made == made)
            || (row.given.iter().rev().eq(&before) && row.made.iter().rev().eq(&made))
    };
    rows.iter().find(is_it).map(|row| row.line).filter(|_| made != tiles(&line.right))
}

/// The line at which the wrong row or column came to be, which may be some steps before the move ends.
fn line_of_board(recording: &Recording, stray: usize, illegal: &IllegalMove) -> Option<usize> {
    let (stray, line) = (&recording.boards[stray], illegal.wrong_lines().into_iter().next()?);
    let has_wrong_tiles = !line.is_half_moved();
    let shows_it = |board: &&Seen| {
        let held: Vec<i64> = line.cells.iter().map(|&cell| board.cells[cell]).collect();
        held == line.made || (has_wrong_tiles && tiles(&held) == tiles(&line.made))
    };
    let before = illegal.before.cells();
    let steps = stray.recent.iter().map(|&board| &recording.boards[board]);
    let steps = steps.filter(|board| board.cells != before).take_while(shows_it);
    steps.last().filter(|_| line.made != line.before).unwrap_or(stray).line
}
