//! What a reply must hold, given the board that the move should make.

use diff2048_core::grid::line_cells;
use diff2048_solver::Direction;

use super::breach::{Breach, Law, Value};
use super::game_engine::{DEFAULT_GOAL, Played};
use super::request::Request;

/// What differs from one right engine to the next.
#[derive(Clone, Copy)]
pub struct Rules {
    pub spawns: bool,
    /// The tile that does not merge. No request holds a larger one.
    pub ceiling: Option<u32>,
    /// The tile that wins.
    pub goal: u32,
    /// With the goal on its board, a reply may be over, list no move, and lack its new tile.
    pub may_end: bool,
    /// With the goal on a request's board, the reply may leave the board as it is.
    pub may_freeze: bool,
}

impl Rules {
    /// For an engine that adds no tiles and never stops.
    pub const PLAIN: Self = Self {
        spawns: false,
        ceiling: None,
        goal: DEFAULT_GOAL,
        may_end: false,
        may_freeze: false,
    };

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
        let is_frozen = self.is_frozen(&before, &played.cells);
        if is_frozen {
            right.clone_from(&before);
        } else if let Some(ceiling) = self.ceiling {
            undo_merges_above(ceiling.into(), &mut right, side, request.direction);
        }
        let changed = right != before;
        let may_end = is_frozen || (self.may_end && self.has_the_goal(&right));
        let wins = changed && self.is_won_by(request, &right);
        // Only a game that has ended may leave out its new tile.
        let has_ended = is_frozen
            || played.over == Some(true)
            || played.legal.as_ref().is_some_and(Vec::is_empty)
            || (wins && played.won.unwrap_or(played.over.is_none()));
        let spawns = self.spawns && !(may_end && has_ended && played.cells == right);
        let breach = |law, expected, got| {
            let (board, may_spawn) = (Some(played.cells.clone()), spawns && changed);
            Box::new(Breach { law, expected, got, board, may_spawn })
        };
        if let Some(law) = broken_by_the_board(&right, spawns, changed, &played.cells) {
            return Err(breach(law, Value::Board(right), Value::Board(played.cells.clone())));
        }

        let legal = legal_moves(&played.cells, side, self.ceiling);
        let listed = played.legal.clone().filter(|listed| !(may_end && listed.is_empty()));
        // Some right engines look for the end only after a move that changed the board.
        let over = played.over.filter(|&over| (changed || !legal.is_empty()) && !(may_end && over));
        // Once a game has been won, some engines go on saying so, and others do not.
        let won = played.won.filter(|_| wins || !self.has_the_goal(&right));
        let claims = [
            (Law::Score, Value::Number(score(&before, &right)), played.score.map(Value::Number)),
            (Law::Moved, Value::Truth(changed), played.moved.map(Value::Truth)),
            (Law::Legal, Value::Moves(legal.clone()), listed.map(Value::Moves)),
            (Law::Over, Value::Truth(legal.is_empty()), over.map(Value::Truth)),
            (Law::Won, Value::Truth(wins), won.map(Value::Truth)),
        ];
        let mut kept = vec![Law::Move];
        kept.extend((spawns && changed).then_some(Law::Spawn));
        for (law, expected, got) in claims {
            match got {
                Some(got) if got != expected => return Err(breach(law, expected, got)),
                Some(_) => kept.push(law),
                None => {}
            }
        }
        Ok(kept)
    }

    /// Whether the engine has rightly refused to go on with a game that is won.
    pub fn is_frozen(self, before: &[i64], got: &[i64]) -> bool {
        self.may_freeze && self.has_the_goal(before) && got == before
    }

    /// Whether one of the move's merges makes the goal.
    pub fn is_won_by(self, request: &Request, right: &[i64]) -> bool {
        let has_merged = |cell: usize| right[cell] == self.goal.into();
        self.ceiling.is_none_or(|ceiling| ceiling >= self.goal)
            && right.contains(&self.goal.into())
            && request.grid.merges(request.direction).iter().any(|merge| has_merged(merge.cell))
    }

    fn has_the_goal(self, cells: &[i64]) -> bool {
        cells.iter().any(|&tile| tile >= self.goal.into())
    }
}

fn broken_by_the_board(right: &[i64], spawns: bool, changed: bool, got: &[i64]) -> Option<Law> {
    if !spawns {
        return (got != right).then_some(Law::Move);
    }
    let is_right = if changed { new_tile(right, got).is_some() } else { got == right };
    // A new tile may also have been put on top of an old one.
    let differences: Vec<i64> =
        got.iter().zip(right).filter(|(a, b)| a != b).map(|(&a, _)| a).collect();
    let slid_rightly = new_tiles(right, got).is_some() || matches!(*differences, [2 | 4]);
    (!is_right).then_some(if slid_rightly { Law::Spawn } else { Law::Move })
}

/// The cell of the one new 2 or 4 that is all the difference, if that is so.
pub fn new_tile(slid: &[i64], got: &[i64]) -> Option<usize> {
    match *new_tiles(slid, got)? {
        [cell] if matches!(got[cell], 2 | 4) => Some(cell),
        _ => None,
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

/// The sum of the tiles that a move's merges made. Each raises Σ t·log₂t by exactly its tile.
pub fn score(before: &[i64], after: &[i64]) -> i64 {
    let weight = |&tile: &i64| tile * i64::from(tile.checked_ilog2().unwrap_or(0));
    after.iter().map(weight).sum::<i64>() - before.iter().map(weight).sum::<i64>()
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
