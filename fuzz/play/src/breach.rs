//! A broken law of play, and how a report tells it.

use std::fmt;

use diff2048_core::words::counted;
use diff2048_solver::Direction;
use diff2048_wording::report::{Block, Panel};
use diff2048_wording::spelled;

use super::laws::{legal_moves, new_tile, new_tiles};
use super::request::Request;

/// A report draws this many of the requests that must come first.
const MOST_EARLIER_DRAWN: usize = 8;

/// In the order in which a reply is charged with them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Law {
    Move,
    Spawn,
    Score,
    Moved,
    Legal,
    Over,
    Won,
    Crash,
    Hang,
    Reply,
}

impl fmt::Display for Law {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{self:?}").to_lowercase())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Board(Vec<i64>),
    Number(i64),
    Truth(bool),
    Moves(Vec<Direction>),
    /// What happened in place of a reply.
    Trouble(String),
    /// What is wrong with the run as a whole, of which the request is only a part.
    Pattern(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Breach {
    pub law: Law,
    /// A board here has no new tile.
    pub expected: Value,
    pub got: Value,
    /// The reply's board, if there is one.
    pub board: Option<Vec<i64>>,
    /// Whether a right reply has a new tile.
    pub may_spawn: bool,
}

impl Breach {
    pub fn unanswered(law: Law, right: Vec<i64>, what_happened: String) -> Self {
        let (expected, got) = (Value::Board(right), Value::Trouble(what_happened));
        Self { law, expected, got, board: None, may_spawn: false }
    }

    /// Whether the board would be right for an engine that adds tiles.
    pub fn is_just_a_new_tile(&self) -> bool {
        let (Value::Board(right), Value::Board(got)) = (&self.expected, &self.got) else {
            return false;
        };
        self.law == Law::Move && new_tile(right, got).is_some()
    }

    /// What is wrong, in a line.
    pub fn summary(&self, request: &Request) -> String {
        let moving = format!("moving {}", request.direction);
        match (self.law, &self.expected, &self.got) {
            (_, _, Value::Trouble(what)) => format!("on {moving}, {what}"),
            (_, _, Value::Pattern(what)) => what.clone(),
            (Law::Spawn, Value::Board(right), Value::Board(got)) => {
                format!("{moving} {}", wrong_spawn(request, right, got))
            }
            (_, Value::Number(right), Value::Number(got)) => {
                format!("it scores {got} for {moving}, but the merges make {right}")
            }
            (Law::Moved, Value::Truth(true), _) => {
                format!("{moving} changes the board, but it says that nothing moved")
            }
            (Law::Moved, ..) => format!("{moving} changes nothing, but it says that it moved"),
            (_, Value::Moves(right), Value::Moves(got)) => format!(
                "after {moving} it lists {}, but the board allows {}",
                spelled(got),
                spelled(right)
            ),
            (Law::Over, Value::Truth(true), _) => {
                format!("after {moving} nothing can move, but it says that the game goes on")
            }
            (Law::Over, ..) => {
                let board = self.board.as_deref().unwrap_or_default();
                let legal = spelled(&legal_moves(board, request.grid.side, None));
                format!(
                    "after {moving} it says that the game is over, but the board allows {legal}"
                )
            }
            (Law::Won, Value::Truth(true), _) => {
                format!("{moving} makes the goal tile, but it says that the game is not won")
            }
            (Law::Won, ..) => {
                format!(
                    "after {moving} no tile has reached the goal, but it says that the game is won"
                )
            }
            _ => format!("{moving} gives a wrong board"),
        }
    }

    /// The requests that must come first, the board, and what became of it.
    pub fn pictures(&self, earlier: &[Request], request: &Request) -> Vec<Block> {
        let mut blocks = Vec::new();
        if !earlier.is_empty() {
            let drawn = &earlier[earlier.len().saturating_sub(MOST_EARLIER_DRAWN)..];
            let which = if drawn.len() < earlier.len() { ", the last of which are" } else { "" };
            blocks.push(Block::Said(format!(
                "The engine keeps state: this passes alone, and fails after {}{which}:",
                counted(earlier.len(), "earlier request")
            )));
            let panel = |request: &Request| request.panel(&format!("move {}", request.direction));
            blocks.push(Block::Boards(drawn.iter().map(panel).collect()));
            blocks.push(Block::Said("Then:".into()));
        }
        let before = request.panel("before");
        blocks.extend(match (&self.expected, &self.board) {
            (Value::Board(right), Some(got)) => {
                let mut after = Panel::disputed(
                    before.side,
                    &[("got".into(), got.clone()), ("correct".into(), right.clone())],
                );
                // A new tile is no mistake, if it is clear which one it is.
                let is_new = |&cell: &usize| right[cell] == 0 && matches!(got[cell], 2 | 4);
                let new: Vec<usize> = (0..right.len()).filter(is_new).collect();
                let has_added_one =
                    |cell: usize| got.iter().sum::<i64>() - got[cell] == right.iter().sum();
                if let [cell] = new[..]
                    && self.may_spawn
                    && has_added_one(cell)
                {
                    after.iter_mut().for_each(|panel| panel.marked[cell] = false);
                }
                Block::boards([before].into_iter().chain(after).collect())
            }
            (_, Some(after)) => {
                let after = Panel::new("after", before.side, after, |_| false);
                vec![Block::Boards(vec![before, after])]
            }
            (_, None) => vec![Block::Boards(vec![before])],
        });
        blocks
    }
}

fn wrong_spawn(request: &Request, right: &[i64], got: &[i64]) -> String {
    match new_tiles(right, got).as_deref() {
        None => "puts the new tile on a cell that is taken".into(),
        Some(_) if right == request.cells() => "changes nothing, but a tile appears".into(),
        Some([]) => "changes the board, but no tile appears".into(),
        Some(&[cell]) if matches!(got[cell], 2 | 4) => format!("adds a {}", got[cell]),
        Some([cell]) => format!("adds a {}, which is no 2 or 4", got[*cell]),
        Some(cells) => format!("adds {} tiles, not one", cells.len()),
    }
}
