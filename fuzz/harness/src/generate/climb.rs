//! Hill-climbing toward boards whose answer hangs on the move count and on every move.

use std::cmp::Reverse;

use diff2048_solver::{Direction, MAX_MOVES, Solver};
use rand::prelude::*;

use super::{Dice, swarm};
use crate::grid::Grid;

/// The last merge works in both directions of its axis, so no board has fewer winning lines.
const FEWEST_LINES: u32 = 2;

/// The shortest lines to a board's best tile.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Outlook {
    pub(super) length: usize,
    pub(super) lines: u32,
}

impl Outlook {
    /// `moves` may be one more than the solver takes.
    pub(super) fn of(grid: &Grid, moves: usize) -> Self {
        let case = grid.case(moves.min(MAX_MOVES));
        let (best, lines) = case.shortest_lines();
        if moves > MAX_MOVES {
            let after = |way| Solver::fastest().shortest(&case.board().slide(way), MAX_MOVES).ok();
            let better = Direction::ALL.into_iter().filter_map(after);
            let lines =
                better.filter(|(s, _)| s.tile() > best.tile()).map(|(_, lines)| lines).sum();
            if lines > 0 {
                return Self { length: moves, lines };
            }
        }
        Self { length: best.moves().len(), lines }
    }

    /// Greater for longer lines, and then for fewer of them.
    pub(super) fn sharpness(self) -> (usize, Reverse<u32>) {
        (self.length, Reverse(self.lines))
    }

    pub(super) fn is_sharpest(self, moves: usize) -> bool {
        self.length == moves && self.lines <= FEWEST_LINES
    }
}

/// How many boards of this size a generator may solve. Deep searches of large boards get few.
pub(super) fn effort(side: usize, moves: usize) -> usize {
    let cost = (side * side).max(16) * if moves > 7 { side } else { 1 };
    (if moves > 7 { 100_000 } else { 16_000 } / cost).clamp(6, 1500)
}

/// A board that needs all its moves, and wins by as few lines as possible.
pub(super) fn sharp(side: usize, moves: usize, max_tiles: usize, dice: &mut Dice) -> Grid {
    Climb::new(side, moves, max_tiles, dice).sharpen(moves, dice)
}

/// A board where one more move would win, by as many lines as possible. Any extra merge along one
/// of them then wins in time.
pub(super) fn near_miss(side: usize, moves: usize, max_tiles: usize, dice: &mut Dice) -> Grid {
    let climb = Climb::new(side, moves, max_tiles, dice);
    let steps = effort(side, moves + 1) / 3;
    climb.run(moves + 1, steps, |outlook| (outlook.length, outlook.lines), |_| false, dice)
}

pub(super) struct Climb {
    pub(super) grid: Grid,
    /// New tiles get ranks from 1 to this.
    pub(super) colours: u8,
    pub(super) max_tiles: usize,
}

impl Climb {
    fn new(side: usize, moves: usize, max_tiles: usize, dice: &mut Dice) -> Self {
        let colours = dice.random_range(3..=(moves as u8).clamp(4, 8) + 1);
        let palette: Vec<u8> = (1..=colours).collect();
        let mut grid = swarm::filled(side, &palette, dice.random_range(0.4..1.0), dice);
        swarm::thin_out(&mut grid, max_tiles, dice);
        Self { grid, colours, max_tiles }
    }

    pub(super) fn sharpen(self, moves: usize, dice: &mut Dice) -> Grid {
        let steps = effort(self.grid.side, moves);
        self.run(moves, steps, Outlook::sharpness, |outlook| outlook.is_sharpest(moves), dice)
    }

    fn run<Score: Ord>(
        mut self,
        moves: usize,
        steps: usize,
        score: impl Fn(Outlook) -> Score,
        done: impl Fn(Outlook) -> bool,
        dice: &mut Dice,
    ) -> Grid {
        let mut outlook = Outlook::of(&self.grid, moves);
        // A 2×2 board settles in three moves, so a long climb would find nothing more.
        for _ in 0..if self.grid.side > 2 { steps } else { steps.min(30) } {
            if done(outlook) {
                break;
            }
            let next = self.neighbour(dice);
            let next_outlook = Outlook::of(&next, moves);
            // Equal scores are accepted, to cross the wide plateaus.
            if score(next_outlook) >= score(outlook) {
                (self.grid, outlook) = (next, next_outlook);
            }
        }
        self.grid
    }

    fn neighbour(&self, dice: &mut Dice) -> Grid {
        let mut next = self.grid.clone();
        let any_cell = dice.random_range(0..next.ranks.len());
        let tile = next.tiles().choose(dice).copied().unwrap_or(any_cell);
        match dice.random_range(0..4) {
            0 => next.ranks.swap(tile, any_cell),
            1 => next.ranks[tile] = dice.random_range(0..=self.colours),
            // Splitting a tile keeps the sum, and adds a merge to the way there.
            2 if next.ranks[tile] > 1 => {
                next.ranks[tile] -= 1;
                next.ranks[any_cell] = next.ranks[tile];
            }
            _ => next.ranks[any_cell] = dice.random_range(0..=self.colours),
        }
        swarm::thin_out(&mut next, self.max_tiles, dice);
        next
    }
}
