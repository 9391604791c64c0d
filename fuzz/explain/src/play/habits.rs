//! What right engines differ in, and how an engine's replies show which kind it is.

use diff2048_core::grid::Grid;
use diff2048_play::{Played, Request, Rules, legal_moves};
use diff2048_solver::Direction;

/// Whether a reply speaks for an engine that adds tiles, or against. Only the sum of the tiles counts, so
/// most wrong moves leave the vote as it is.
pub(super) fn shows_a_new_tile(before: &[i64], right: &[i64], got: &[i64]) -> Option<bool> {
    let sum = |cells: &[i64]| cells.iter().map(|&cell| i128::from(cell)).sum::<i128>();
    let may_be_left_behind = (0..got.len()).all(|at| [before[at], right[at]].contains(&got[at]));
    match sum(got) - sum(before) {
        0 if got != before => Some(false),
        2 | 4 if !may_be_left_behind => Some(true),
        _ => None,
    }
}

/// Whether the engine stops at the goal. It may until it is seen to go on, since then to stop is a
/// mistake: two tiles of 32768 that stay as they are, say.
#[derive(Default)]
pub(super) struct Stopping {
    has_ended: bool,
    has_frozen: bool,
}

impl Stopping {
    pub(super) fn add(
        &mut self,
        rules: &mut Rules,
        request: &Request,
        right: &[i64],
        played: &Played,
    ) {
        let (before, got, goal) = (request.cells(), played.cells(), i64::from(rules.goal));
        // Some engines look for the goal itself, and go on with a larger tile.
        let has_just_the_goal = |cells: &[i64]| cells.iter().max() == Some(&goal);
        if has_just_the_goal(&before) {
            self.has_frozen |= got == before && right != before;
            rules.may_freeze &= got == before;
        } else if has_just_the_goal(right) {
            let passes =
                |may_end| Rules { may_end, ..*rules }.judge(request, right.into(), played).is_ok();
            let (goes_on, may_end) = (passes(false), passes(true));
            self.has_ended |= may_end && !goes_on;
            rules.may_end &= !goes_on || legal_moves(got, request.grid.side, None).is_empty();
        }
    }

    pub(super) fn stops(&self, rules: Rules) -> bool {
        (self.has_ended && rules.may_end) || (self.has_frozen && rules.may_freeze)
    }
}

/// Requests that show an engine's kind, where those to be judged may be too few or too odd for that.
pub fn introductions(side: usize, rules: Rules, largest_tile: u32) -> Vec<Request> {
    let request = |ranks: &[u8], direction| {
        let mut grid = Grid::empty(side);
        grid.ranks[..2].copy_from_slice(ranks);
        Request { grid: grid.facing(direction), direction }
    };
    let goal = rules.goal.ilog2() as u8;
    let lone_tiles = Direction::ALL.into_iter().map(|way| ([0, 3.min(goal - 1)], way));
    let wins = [[goal - 1; 2], [0, goal]].map(|ranks| (ranks, Direction::Left));
    let lines = lone_tiles.chain(wins.into_iter().filter(|_| 2 * largest_tile >= rules.goal));
    lines.filter(|_| side > 1).map(|(ranks, direction)| request(&ranks, direction)).collect()
}
