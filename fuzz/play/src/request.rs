//! A board and a move to make on it.

use std::io;

use diff2048_core::engine::{CompactMerge, DirTable, Engine};
use diff2048_core::grid::{Grid, tile_of};
use diff2048_solver::{Direction, Solver};
use diff2048_wording::report::Panel;

const LARGE_TILE: u32 = 128;

/// Its side and tiles are within what a case may hold.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Request {
    pub grid: Grid,
    pub direction: Direction,
}

impl Request {
    pub fn cells(&self) -> Vec<i64> {
        self.grid.cells()
    }

    /// The board after the move, as the solver and both ports have it.
    pub fn agreed_move(&self) -> io::Result<Vec<i64>> {
        let (board, solver) = (self.grid.board(), Solver::fastest());
        let right = Engine::slide(&solver, &board, self.direction);
        if DirTable.slide(&board, self.direction) != right
            || CompactMerge.slide(&board, self.direction) != right
        {
            let direction = self.direction;
            return Err(io::Error::other(format!(
                "our own engines disagree on moving {direction} on {board:?}, so it proves nothing"
            )));
        }
        Ok(right.into_iter().flatten().map(i64::from).collect())
    }

    /// Its largest tile, if that is one at which some engines stop.
    pub fn large_tile(&self) -> Option<u32> {
        Some(tile_of(self.grid.max_rank())).filter(|&tile| tile >= LARGE_TILE)
    }

    /// Smaller is easier to read. A large tile counts first, so that a finding names the least one.
    pub fn size(&self) -> impl Ord + use<> {
        let tiles = self.grid.ranks.iter().filter(|&&rank| rank > 0).map(|&rank| tile_of(rank));
        (self.large_tile(), tiles.clone().count(), self.grid.side, tiles.sum::<u32>())
    }

    pub fn panel(&self, title: &str) -> Panel {
        Panel::new(title, self.grid.side, &self.cells(), |_| false)
    }
}
