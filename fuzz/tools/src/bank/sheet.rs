//! A rectangle of tiles to mine on, and what the solver says about it.
//!
//! Empty rows and columns change no move, so a rectangle plays as the square that it is padded to.

use diff2048_core::grid::{Grid, tile_of};
use diff2048_solver::{Board, Direction, MAX_MOVES, Solver};

/// Cells row by row, as ranks: `r` is the tile `2^r`, and 0 is empty.
#[derive(Clone, PartialEq)]
pub(crate) struct Sheet {
    pub(crate) width: usize,
    pub(crate) ranks: Vec<u8>,
}

/// The shortest sequences to a board's best tile.
pub(crate) struct Winners {
    pub(crate) tile: u32,
    /// One of them.
    pub(crate) sequence: Vec<Direction>,
    /// Two that differ only in the direction of the last move count as one.
    pub(crate) count: u32,
}

impl From<Grid> for Sheet {
    fn from(Grid { side, ranks }: Grid) -> Self {
        Self { width: side, ranks }
    }
}

impl Sheet {
    pub(crate) fn height(&self) -> usize {
        self.ranks.len() / self.width
    }

    pub(crate) fn side(&self) -> usize {
        self.width.max(self.height())
    }

    pub(crate) fn tiles(&self) -> Vec<usize> {
        (0..self.ranks.len()).filter(|&cell| self.ranks[cell] > 0).collect()
    }

    pub(crate) fn with(&self, cell: usize, rank: u8) -> Self {
        let mut changed = self.clone();
        changed.ranks[cell] = rank;
        changed
    }

    pub(crate) fn transposed(&self) -> Self {
        let columns = (0..self.width).map(|column| self.ranks[column..].iter().step_by(self.width));
        Self { width: self.height(), ranks: columns.flatten().copied().collect() }
    }

    /// As a square of this side, which must be no less than its own.
    pub(crate) fn padded(&self, side: usize) -> Grid {
        let mut grid = Grid::empty(side);
        for (row, ranks) in grid.ranks.chunks_mut(side).zip(self.ranks.chunks(self.width)) {
            row[..self.width].copy_from_slice(ranks);
        }
        grid
    }

    pub(crate) fn grid(&self) -> Grid {
        self.padded(self.side())
    }

    /// `moves` may be one more than the solver takes.
    pub(crate) fn best(&self, moves: usize) -> Winners {
        let shortest = |board: &Board| {
            let found = Solver::fastest().shortest(board, moves.min(MAX_MOVES));
            let (solution, count) = found.expect("the move count is capped");
            Winners { tile: solution.tile(), sequence: solution.moves().into(), count: count / 2 }
        };
        let board = self.grid().board();
        let mut best = shortest(&board);
        let within_ten = best.tile;
        for first in Direction::ALL.into_iter().filter(|_| moves > MAX_MOVES) {
            let mut after = shortest(&board.slide(first));
            if after.tile > within_ten {
                after.sequence.insert(0, first);
                after.count += if best.tile > within_ten { best.count } else { 0 };
                best = after;
            }
        }
        best
    }

    /// The board at the start, and after each move.
    pub(crate) fn play(&self, sequence: &[Direction]) -> impl Iterator<Item = Grid> {
        let mut moves = sequence.iter();
        std::iter::successors(Some(self.grid()), move |grid| Some(grid.slide(*moves.next()?)))
    }

    /// The board after a sequence.
    pub(crate) fn after(&self, sequence: &[Direction]) -> Grid {
        sequence.iter().fold(self.grid(), |grid, &direction| grid.slide(direction))
    }
}

/// A board for the bank.
#[derive(Clone)]
pub(crate) struct Mined {
    pub(crate) sheet: Sheet,
    pub(crate) moves: usize,
    /// The winning sequence to state, if it matters which.
    pub(crate) sequence: Option<Vec<Direction>>,
}

impl Mined {
    pub(crate) fn new(sheet: Sheet, moves: usize) -> Self {
        Self { sheet, moves, sequence: None }
    }

    pub(crate) fn paragraph(&self) -> String {
        let Winners { tile, sequence, .. } = self.sheet.best(self.moves);
        let sequence = self.sequence.clone().unwrap_or(sequence);
        let (moves, board) = (self.moves, self.sheet.grid().board());
        format!("# sequence: {}\nmoves: {moves}\n{board}answer: {tile}\n", initials(&sequence))
    }
}

/// The last move is spelled as its axis, `U` or `L`. No move at all is `-`.
pub(crate) fn initials(sequence: &[Direction]) -> String {
    let Some((&last, earlier)) = sequence.split_last() else { return "-".into() };
    let numbers = earlier.iter().map(|&way| way as usize).chain([last as usize & 2]);
    numbers.map(|number| ['U', 'D', 'L', 'R'][number]).collect()
}

/// The logarithm of how many sequences do as well as this one, so 0 for a pin.
pub(crate) fn rivalry(sheet: &Sheet, sequence: &[Direction]) -> f64 {
    let moves = sequence.len();
    let tops: Vec<u32> = sheet.play(sequence).map(|grid| tile_of(grid.max_rank())).collect();
    // Playing the sequence is cheap, and most sheets fail already here.
    if tops[moves] == tops[moves - 1] {
        return 30.0;
    }
    let best = sheet.best(moves);
    if best.tile > tops[moves] {
        return 20.0;
    }
    f64::from(best.count).log2() + 2.0 * (moves - best.sequence.len()) as f64
}
