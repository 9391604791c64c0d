//! A fault in the move, as an engine that plays one move after another.

use std::collections::HashMap;

use crate::grid::Grid;
use diff2048_solver::Direction;

use super::Fault;
use super::model::{Mistake, Rules};

/// It keeps the state that its fault keeps.
pub struct FaultyPlayer {
    rules: Rules,
    /// For each side, the cells that earlier moves merged into.
    flags: HashMap<usize, Vec<bool>>,
}

impl FaultyPlayer {
    /// `None` unless the fault is in the move.
    pub fn of(Fault { rules, .. }: Fault) -> Option<Self> {
        matches!(rules.mistake, Mistake::Move(_)).then(|| Self { rules, flags: HashMap::new() })
    }

    /// The board that the fault makes.
    pub fn slide(&mut self, grid: &Grid, direction: Direction) -> Grid {
        self.rules.next_move(grid, direction, self.flags.entry(grid.side).or_default())
    }

    /// Forgets the earlier moves.
    pub fn restart(&mut self) {
        self.flags.clear();
    }
}
