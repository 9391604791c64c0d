//! The Java post, "[Algorithm/Java] 백준 12100 2048(Easy)": one move routine for all four
//! directions, steered by tables, with a read cursor and a write cursor.
//!
//! Deviations from the post:
//! - The move count is a parameter, and the static fields live in [`Game`].
//! - Boards are fixed 20×20 arrays, so saving one allocates nothing.
//! - `Option` stands where the post uses -1 for "no direction" and "no tile".
//! - The search stops at the last move. The post makes one more round of calls that return at once.

const CAPACITY: usize = 20;

const ROW_STEP: [isize; 4] = [-1, 1, 0, 0];
const COLUMN_STEP: [isize; 4] = [0, 0, -1, 1];
/// Tiles are read against the way that they travel.
const READ_DIRECTION: [usize; 4] = [1, 0, 3, 2];

/// A move, in the order of the post's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// Toward the first row.
    Up,
    /// Toward the last row.
    Down,
    /// Toward the first column.
    Left,
    /// Toward the last column.
    Right,
}

/// A board, and the largest tile that it has held.
#[derive(Clone, Debug)]
pub struct Game {
    side: usize,
    board: [[i32; CAPACITY]; CAPACITY],
    largest: i32,
}

impl Game {
    /// Takes the cells row by row. `None` unless `side` is 1 to 20 and there are `side²` cells.
    pub fn new(side: usize, cells: &[i32]) -> Option<Self> {
        if side == 0 || side > CAPACITY || cells.len() != side * side {
            return None;
        }
        let mut board = [[0; CAPACITY]; CAPACITY];
        let mut largest = 0;
        for (index, &tile) in cells.iter().enumerate() {
            board[index / side][index % side] = tile;
            largest = largest.max(tile);
        }
        Some(Self { side, board, largest })
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[i32]> {
        self.board[..self.side].iter().map(|row| &row[..self.side])
    }

    /// The largest tile in any of the `4^moves` sequences.
    pub fn largest_tile(mut self, moves: usize) -> i32 {
        self.search(None, 0, moves);
        self.largest
    }

    fn search(&mut self, arrived_by: Option<Direction>, made: usize, moves: usize) {
        if let Some(direction) = arrived_by {
            self.round(direction);
        }
        if made == moves {
            return;
        }
        for direction in [Direction::Up, Direction::Down, Direction::Left, Direction::Right] {
            let stored = self.board;
            self.search(Some(direction), made + 1, moves);
            self.board = stored;
        }
    }

    /// Makes one move.
    pub fn round(&mut self, direction: Direction) {
        let side = self.side as isize;
        let reading = READ_DIRECTION[direction as usize];
        let advance = |(row, column)| (row + ROW_STEP[reading], column + COLUMN_STEP[reading]);

        for line in 0..side {
            // Both cursors start just behind the wall.
            let mut read = match direction {
                Direction::Up => (-1, line),
                Direction::Down => (side, line),
                Direction::Left => (line, -1),
                Direction::Right => (line, side),
            };
            let mut write = read;
            // The tile under the write cursor, while it may still merge.
            let mut waiting = None;

            for _ in 0..side {
                read = advance(read);
                let tile = *self.cell(read);
                if tile == 0 {
                    continue;
                }
                if waiting == Some(tile) {
                    waiting = None;
                    *self.cell(write) = tile * 2;
                    self.largest = self.largest.max(tile * 2);
                } else {
                    write = advance(write);
                    waiting = Some(tile);
                    *self.cell(write) = tile;
                }
                if write != read {
                    *self.cell(read) = 0;
                }
            }
        }
    }

    fn cell(&mut self, (row, column): (isize, isize)) -> &mut i32 {
        &mut self.board[row as usize][column as usize]
    }
}
