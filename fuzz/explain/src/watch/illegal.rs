//! A move that breaks the rules: its wrong lines, and how far off it is.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use diff2048_core::Case;
use diff2048_core::grid::{Grid, line_cells, oriented};
use diff2048_solver::Direction;
use diff2048_wording::{direction_name, say};

/// What a wrong line adds to the distance, and what more for each tile that its own tiles cannot make.
const WRONG_LINE: usize = 2;
const FOREIGN_TILE: usize = 3;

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
    /// The input on which it was seen.
    pub input: Case,
}

/// One row or column, as it is read.
pub(super) struct Line {
    pub(super) before: Vec<i64>,
    pub(super) made: Vec<i64>,
    pub(super) right: Vec<i64>,
    pub(super) cells: Vec<usize>,
}

pub(super) fn tiles(line: &[i64]) -> Vec<i64> {
    line.iter().copied().filter(|&tile| tile != 0).collect()
}

impl Line {
    pub(super) fn keeps_its_sum(&self) -> bool {
        self.made.iter().sum::<i64>() == self.before.iter().sum()
    }

    pub(super) fn foreign_tiles(&self) -> usize {
        let (mut pool, mut made) = (tiles(&self.before), tiles(&self.made));
        pool.sort_by_key(|&tile| Reverse(tile));
        made.sort_by_key(|&tile| Reverse(tile));
        let mut foreign = 0;
        for mut rest in made {
            let mut left = pool.clone();
            left.retain(|&tile| {
                let fits = tile <= rest;
                rest -= if fits { tile } else { 0 };
                !fits
            });
            if rest == 0 { pool = left } else { foreign += 1 }
        }
        foreign
    }

    /// Whether each tile of the right line is in its cell, whatever stands behind them.
    pub(super) fn covers_the_right_one(&self) -> bool {
        self.made.iter().zip(&self.right).all(|(made, &right)| right == 0 || *made == right)
    }

    /// Whether it could be on its way: not yet copied, not yet merged, or not yet packed.
    pub(super) fn is_half_moved(&self) -> bool {
        [Vec::new(), tiles(&self.before), tiles(&self.right)].contains(&tiles(&self.made))
    }
}

impl IllegalMove {
    /// The move that would have made `after` from `before`, both as they stand.
    pub(super) fn new(before: Grid, direction: Direction, after: Vec<i64>, input: &Case) -> Self {
        let input = input.clone();
        Self { before, direction, after, is_turned: false, line: None, is_printed: false, input }
    }

    /// The same with `after` in each orientation, its own first.
    pub(super) fn turns(self) -> impl Iterator<Item = Self> {
        (0..8).map(move |turn| {
            let after = oriented(&self.after, self.before.side, turn);
            Self { after, is_turned: turn > 0, ..self.clone() }
        })
    }

    /// Boards on which the same mistake may give a wrong answer, and that have few tiles: its first wrong
    /// line alone, and with one more tile for what comes of it to merge with.
    pub(crate) fn witnesses(&self) -> Vec<Grid> {
        let (side, line) = (self.before.side, &self.wrong_lines()[0]);
        let mut alone = Grid::empty(side);
        line.cells.iter().for_each(|&cell| alone.ranks[cell] = self.before.ranks[cell]);
        let results = line.made.iter().chain(&line.right).filter_map(|tile| tile.checked_ilog2());
        let ranks: BTreeSet<u8> = results.map(|rank| rank as u8).collect();
        let corners = [0, side - 1, side * side - side, side * side - 1]
            .into_iter()
            .filter(|cell| !line.cells.contains(cell));
        let helped = corners.flat_map(|cell| ranks.iter().rev().map(move |&rank| (cell, rank)));
        let helped: Vec<Grid> = helped.map(|(cell, rank)| alone.clone().with(cell, rank)).collect();
        [vec![alone], helped].concat()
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
            let is_misplaced = |(made, right): (&i64, &i64)| *made != 0 && *right == 0;
            let misplaced =
                line.made.iter().zip(&line.right).filter(|&pair| is_misplaced(pair)).count();
            let slips = usize::from(tiles(&line.made) != tiles(&line.right))
                + usize::from(!line.keeps_its_sum());
            // Tiles that were left behind the right ones are one mistake, however many they are.
            let foreign = if line.covers_the_right_one() { 0 } else { line.foreign_tiles() };
            WRONG_LINE + misplaced + slips + FOREIGN_TILE * foreign
        };
        self.wrong_lines().iter().map(of_line).sum()
    }

    /// What happened to the first wrong line.
    pub fn summary(&self) -> String {
        let spelled = |line: &[i64]| {
            let cell = |&tile: &i64| if tile == 0 { ".".into() } else { tile.to_string() };
            line.iter().map(cell).collect::<Vec<_>>().join(" ")
        };
        let (direction, mut lines) = (self.direction, self.wrong_lines());
        // A line that had tiles says more than one that only got some.
        lines.sort_by_key(|line| tiles(&line.before).is_empty());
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
