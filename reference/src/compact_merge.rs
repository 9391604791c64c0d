//! The C++ post, "[백준 12100] 2048(Easy)": four move routines. Each packs the tiles against the
//! wall, then merges neighbours and shifts the rest of the line up behind every merge.
//!
//! Deviations from the post:
//! - The move count is a parameter, and the globals live in [`Game`].
//! - Packing takes a tile out before it puts it back, which needs no case for a tile that stays.
//! - The post also "merges" two empty cells, and has a branch that pulls a tile into an empty
//!   cell. Neither can change a packed line, so both are left out.

const LIMIT: usize = 20;

/// A board.
#[derive(Clone, Debug)]
pub struct Game {
    n: usize,
    grid: [[i32; LIMIT]; LIMIT],
}

impl Game {
    /// Takes the cells row by row. `None` unless `n` is 1 to 20 and there are `n²` cells.
    pub fn new(n: usize, cells: &[i32]) -> Option<Self> {
        if !(1..=LIMIT).contains(&n) || cells.len() != n * n {
            return None;
        }
        let mut grid = [[0; LIMIT]; LIMIT];
        for (row, given) in grid.iter_mut().zip(cells.chunks(n)) {
            row[..n].copy_from_slice(given);
        }
        Some(Self { n, grid })
    }

    /// The rows, from the top.
    pub fn rows(&self) -> impl Iterator<Item = &[i32]> {
        self.grid.iter().take(self.n).map(|row| &row[..self.n])
    }

    /// The largest tile at the end of any of the `4^moves` sequences.
    pub fn largest_tile(mut self, moves: usize) -> i32 {
        let mut biggest = 0;
        self.play(moves, &mut biggest);
        biggest
    }

    fn play(&mut self, moves_left: usize, biggest: &mut i32) {
        if moves_left == 0 {
            for row in self.rows() {
                for &tile in row {
                    *biggest = tile.max(*biggest);
                }
            }
            return;
        }
        let backup = self.grid;
        for routine in [Self::move_left, Self::move_right, Self::move_up, Self::move_down] {
            routine(self);
            self.play(moves_left - 1, biggest);
            self.grid = backup;
        }
    }

    /// Moves toward the first column.
    pub fn move_left(&mut self) {
        let (n, grid) = (self.n, &mut self.grid);
        for row in &mut grid[..n] {
            let mut packed = 0;
            for column in 0..n {
                if row[column] != 0 {
                    row[packed] = std::mem::take(&mut row[column]);
                    packed += 1;
                }
            }
        }
        for row in &mut grid[..n] {
            for column in 0..n - 1 {
                if row[column] != 0 && row[column] == row[column + 1] {
                    row[column] *= 2;
                    for behind in column + 1..n - 1 {
                        row[behind] = row[behind + 1];
                    }
                    row[n - 1] = 0;
                }
            }
        }
    }

    /// Moves toward the last column.
    pub fn move_right(&mut self) {
        let (n, grid) = (self.n, &mut self.grid);
        for row in &mut grid[..n] {
            let mut packed = 0;
            for column in (0..n).rev() {
                if row[column] != 0 {
                    row[n - 1 - packed] = std::mem::take(&mut row[column]);
                    packed += 1;
                }
            }
        }
        for row in &mut grid[..n] {
            for column in (1..n).rev() {
                if row[column] != 0 && row[column] == row[column - 1] {
                    row[column] *= 2;
                    for behind in (1..column).rev() {
                        row[behind] = row[behind - 1];
                    }
                    row[0] = 0;
                }
            }
        }
    }

    /// Moves toward the first row.
    #[expect(clippy::needless_range_loop, reason = "a column is no slice")]
    pub fn move_up(&mut self) {
        let (n, grid) = (self.n, &mut self.grid);
        for column in 0..n {
            let mut packed = 0;
            for row in 0..n {
                if grid[row][column] != 0 {
                    grid[packed][column] = std::mem::take(&mut grid[row][column]);
                    packed += 1;
                }
            }
        }
        for column in 0..n {
            for row in 0..n - 1 {
                if grid[row][column] != 0 && grid[row][column] == grid[row + 1][column] {
                    grid[row][column] *= 2;
                    for behind in row + 1..n - 1 {
                        grid[behind][column] = grid[behind + 1][column];
                    }
                    grid[n - 1][column] = 0;
                }
            }
        }
    }

    /// Moves toward the last row.
    #[expect(clippy::needless_range_loop, reason = "a column is no slice")]
    pub fn move_down(&mut self) {
        let (n, grid) = (self.n, &mut self.grid);
        for column in 0..n {
            let mut packed = 0;
            for row in (0..n).rev() {
                if grid[row][column] != 0 {
                    grid[n - 1 - packed][column] = std::mem::take(&mut grid[row][column]);
                    packed += 1;
                }
            }
        }
        for column in 0..n {
            for row in (1..n).rev() {
                if grid[row][column] != 0 && grid[row][column] == grid[row - 1][column] {
                    grid[row][column] *= 2;
                    for behind in (1..row).rev() {
                        grid[behind][column] = grid[behind - 1][column];
                    }
                    grid[0][column] = 0;
                }
            }
        }
    }
}
