//! What a reply must hold, given the board that the move should make.

use diff2048_core::grid::line_cells;
use diff2048_solver::Direction;

use super::breach::{Breach, Habit, Law, Value};
use super::game_engine::Played;
use super::request::Request;

/// What differs from one right engine to the next.
#[derive(Clone, Copy, Default)]
pub struct Rules {
    pub spawns: bool,
    /// The tile that does not merge. No request holds a larger one.
    pub ceiling: Option<u32>,
}

impl Rules {
    /// `right` is the board after the move, with no ceiling and no new tile. On a pass, this returns
    /// the laws that the reply could have broken.
    pub fn judge(
        self,
        request: &Request,
        mut right: Vec<i64>,
        played: &Played,
    ) -> Result<Vec<Law>, Box<Breach>> {
        let (side, before) = (request.grid.side, request.cells());
        if played.cells.len() != before.len() {
            let what = format!("its board has {} cells, not {}", played.cells.len(), before.len());
            return Err(Breach::unanswered(Law::Reply, right, what).into());
        }
        if let Some(ceiling) = self.ceiling {
            undo_merges_above(ceiling.into(), &mut right, side, request.direction);
        }
        let changed = right != before;
        let breach = |law, expected, got, habit| {
            let (board, may_spawn) = (Some(played.cells.clone()), self.spawns && changed);
            Box::new(Breach { law, expected, got, board, habit, may_spawn })
        };
        if let Some((law, habit)) = self.broken_by_the_board(&right, changed, &played.cells) {
            return Err(breach(
                law,
                Value::Board(right),
                Value::Board(played.cells.clone()),
                habit,
            ));
        }

        let legal = legal_moves(&played.cells, side, self.ceiling);
        // Some right engines look for the end only after a move that changed the board.
        let over = played.over.filter(|_| changed || !legal.is_empty());
        let score = growth(&right) - growth(&before);
        let is_sum = [&right, &played.cells].iter().any(|c| played.score == Some(c.iter().sum()));
        let claims = [
            (Law::Score, Value::Number(score), played.score.map(Value::Number)),
            (Law::Moved, Value::Truth(changed), played.moved.map(Value::Truth)),
            (Law::Legal, Value::Moves(legal.clone()), played.legal.clone().map(Value::Moves)),
            (Law::Over, Value::Truth(legal.is_empty()), over.map(Value::Truth)),
        ];
        let mut kept = if self.spawns { vec![Law::Move, Law::Spawn] } else { vec![Law::Move] };
        for (law, expected, got) in claims {
            match got {
                Some(got) if got != expected => {
                    let habit = (law == Law::Score && is_sum).then_some(Habit::ScoresTheSum);
                    return Err(breach(law, expected, got, habit));
                }
                Some(_) => kept.push(law),
                None => {}
            }
        }
        Ok(kept)
    }

    fn broken_by_the_board(
        self,
        right: &[i64],
        changed: bool,
        got: &[i64],
    ) -> Option<(Law, Option<Habit>)> {
        let is_spawn = |cell: usize| matches!(got[cell], 2 | 4);
        let differences: Vec<usize> = (0..got.len()).filter(|&at| got[at] != right[at]).collect();
        let adds_one = matches!(*differences, [cell] if right[cell] == 0 && is_spawn(cell));
        if !self.spawns {
            let habit = adds_one.then_some(Habit::Spawns);
            return (!differences.is_empty()).then_some((Law::Move, habit));
        }
        let is_right = if changed { adds_one } else { differences.is_empty() };
        // A new tile may also have been put on top of an old one.
        let slid_rightly =
            new_tiles(right, got).is_some() || matches!(*differences, [cell] if is_spawn(cell));
        (!is_right).then_some((if slid_rightly { Law::Spawn } else { Law::Move }, None))
    }
}

/// The empty cells of `slid` that `got` fills, or `None` if it differs elsewhere too.
pub fn new_tiles(slid: &[i64], got: &[i64]) -> Option<Vec<usize>> {
    let differences = (0..slid.len()).filter(|&cell| got[cell] != slid[cell]);
    differences.map(|cell| (slid[cell] == 0).then_some(cell)).collect()
}

/// A move changes a board if a tile has a gap or its equal right in front of it.
pub fn legal_moves(cells: &[i64], side: usize, ceiling: Option<u32>) -> Vec<Direction> {
    let merges = |tile| ceiling.is_none_or(|ceiling| tile < ceiling.into());
    let changes = |direction, line| {
        let line = line_cells(side, direction, line).map(|cell| cells[cell]);
        let mut pairs = line.clone().zip(line.skip(1));
        pairs.any(|(front, tile)| tile != 0 && (front == 0 || (front == tile && merges(tile))))
    };
    let is_legal = |&direction: &Direction| (0..side).any(|line| changes(direction, line));
    Direction::ALL.into_iter().filter(is_legal).collect()
}

/// Σ t·log₂t over the tiles. A merge raises it by exactly the tile that it makes.
fn growth(cells: &[i64]) -> i64 {
    cells.iter().map(|&tile| tile * i64::from(tile.checked_ilog2().unwrap_or(0))).sum()
}

/// A run of equal tiles merges whatever stands beside it, so its merges can be taken back alone.
fn undo_merges_above(ceiling: i64, cells: &mut [i64], side: usize, direction: Direction) {
    for line in 0..side {
        let places = line_cells(side, direction, line);
        let split = |tile: i64| if tile > ceiling { vec![tile / 2; 2] } else { vec![tile] };
        let tiles: Vec<i64> = places.clone().flat_map(|cell| split(cells[cell])).collect();
        places.zip(tiles).for_each(|(cell, tile)| cells[cell] = tile);
    }
}
