//! Faulty engines. Each is a row of the catalogue over the one plain model.

mod catalogue;
mod lines;
mod model;
mod player;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

use crate::grid::{Grid, tile_of};
use diff2048_solver::{Board, Direction, MAX_MOVES};

use self::catalogue::{CATALOGUE, Row};
use self::lines::{LOST_LANE, MoveMistake};
use self::model::{Mistake, Rules};
pub use self::player::FaultyPlayer;
use crate::case::{Case, of_rows};
use crate::engine::Engine;

/// The explanations and hints, a line each. They are also part of the English Fluent catalogue.
pub const ENGLISH: &str = include_str!("english.ftl");

/// An engine with one known mistake.
///
/// It parses from, and prints as, an id with an optional variant: `merges-twice`,
/// `merges-twice:down`, `merges-twice:up+left`, or for a search order, `one-global-backup:lrud`.
#[derive(Clone, Copy, PartialEq)]
pub struct Fault {
    row: &'static Row,
    rules: Rules,
}

/// The text names no fault.
#[derive(Clone, Debug)]
pub struct UnknownFault(String);

impl fmt::Display for UnknownFault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let id = &self.0;
        write!(f, "there is no fault {id:?}; `diff2048 faults` lists the ids and their variants")
    }
}

impl std::error::Error for UnknownFault {}

impl Fault {
    /// One fault for each id, in its default variant.
    pub fn catalogue() -> impl Iterator<Item = Self> {
        CATALOGUE.iter().map(|row| Self { row, rules: Rules::with(row.mistake) })
    }

    /// Every variant of this fault's id, the default first.
    pub fn variants(self) -> Vec<Self> {
        let default = Rules::with(self.row.mistake);
        let mut all = vec![default];
        if self.row.mistake.varies_by_direction() {
            let sets = (1_u8..16).filter(|set| set.count_ones() <= 2);
            let sets = sets.map(|set| [0, 1, 2, 3].map(|bit| set >> bit & 1 == 1));
            all.extend(
                sets.map(|affected| Rules { affected, ..default }).filter(|r| *r != default),
            );
        }
        if self.row.mistake.varies_by_order() {
            let orders = (0..256).map(|n| [6, 4, 2, 0].map(|shift| Direction::ALL[n >> shift & 3]));
            let orders =
                orders.filter(|order| Direction::ALL.iter().all(|way| order.contains(way)));
            all.extend(orders.map(|order| Rules { order, ..default }).filter(|r| *r != default));
        }
        all.into_iter().map(|rules| Self { row: self.row, rules }).collect()
    }

    /// The id, without the variant.
    pub fn id(self) -> &'static str {
        self.row.id
    }

    /// What goes wrong.
    pub fn explanation(self) -> &'static str {
        self.in_english("fault")
    }

    /// How to fix it.
    pub fn hint(self) -> &'static str {
        self.in_english("hint")
    }

    /// The directions that have the fault. Empty if it belongs to no direction in particular.
    pub fn directions(self) -> Vec<Direction> {
        let some = self.rules.affected.contains(&false);
        Direction::ALL.into_iter().filter(|&way| some && self.rules.affects(way)).collect()
    }

    /// The order in which the search tries the moves, if the fault depends on it.
    pub fn order(self) -> Option<[Direction; 4]> {
        self.row.mistake.varies_by_order().then_some(self.rules.order)
    }

    /// A small case that the id's default variant answers wrongly.
    pub fn example(self) -> Case {
        let mut grid = Grid::of(of_rows(self.row.example, 0).board());
        if self.row.mistake == Mistake::Move(MoveMistake::LostLane) {
            let corner: Vec<usize> = (LOST_LANE + 1 - grid.side..=LOST_LANE).collect();
            grid = grid.spread(LOST_LANE + 1, &corner, &corner);
        }
        grid.case(Case::DEFAULT_MOVES)
    }

    /// What a program with this fault prints.
    pub fn predict(self, case: &Case) -> u32 {
        predict_knowing(self, case, None)
    }

    fn in_english(self, kind: &str) -> &'static str {
        let start = format!("{kind}-{} = ", self.row.id);
        ENGLISH.lines().find_map(|line| line.strip_prefix(&start)).expect("each id has its lines")
    }

    /// What follows the colon.
    fn variant(self) -> String {
        match self.order() {
            Some(order) => order.iter().filter_map(|way| way.to_string().chars().next()).collect(),
            None => {
                self.directions().iter().map(Direction::to_string).collect::<Vec<_>>().join("+")
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.rules == Rules::with(self.row.mistake) {
            f.pad(self.id())
        } else {
            f.pad(&format!("{}:{}", self.id(), self.variant()))
        }
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Fault {
    type Err = UnknownFault;

    fn from_str(text: &str) -> Result<Self, UnknownFault> {
        let (id, variant) = text.split_once(':').map_or((text, None), |(id, v)| (id, Some(v)));
        let either_way = |variant: &str, fault: Self| {
            let name = fault.variant();
            name == variant || name.rsplit('+').eq(variant.split('+'))
        };
        Self::catalogue()
            .filter(|fault| fault.id() == id)
            .flat_map(Self::variants)
            .find(|&fault| variant.is_none_or(|variant| either_way(variant, fault)))
            .ok_or_else(|| UnknownFault(text.to_owned()))
    }
}

impl Engine for Fault {
    fn name(&self) -> String {
        self.to_string()
    }

    fn answer(&self, case: &Case) -> Option<i32> {
        Some(self.predict(case).cast_signed())
    }

    fn slide(&self, board: &Board, direction: Direction) -> Option<Vec<i32>> {
        let moved = move_grid(*self, &Grid::of(board), direction);
        Some(moved.ranks.into_iter().map(|rank| tile_of(rank).cast_signed()).collect())
    }
}

/// Every variant of every id.
pub fn all_variants() -> Vec<Fault> {
    Fault::catalogue().flat_map(Fault::variants).collect()
}

/// [`Fault::predict`], and sooner if the right answer is given.
pub fn predict_knowing(fault: Fault, case: &Case, right: Option<u32>) -> u32 {
    if fault.row.mistake == Mistake::TenMoves {
        // It is right about another question, and the model would take seconds to say so.
        return case.with_moves(MAX_MOVES).answer();
    }
    let right = right.and_then(u32::checked_ilog2).map(|rank| rank as u8);
    tile_of(fault.rules.answer(&Grid::of(case.board()), case.moves(), right))
}

/// A fault's move, on a grid that may hold any rank.
pub fn move_grid(fault: Fault, grid: &Grid, direction: Direction) -> Grid {
    fault.rules.next_move(grid, direction, &mut Vec::new())
}
