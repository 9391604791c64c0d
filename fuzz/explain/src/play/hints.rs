//! Habits and slips of an adapter that would explain a broken law. One is told only if it fits every reply.

use diff2048_play::{Law, Played, Request, new_tile, score, stated_score};

#[derive(Clone, Copy, PartialEq)]
pub enum Hint {
    /// Some replies have one new 2 or 4, and nothing else is ever wrong.
    AddsATile,
    AddsNoTile,
    /// It replies with 3 for a tile of 8.
    RepliesInExponents,
    /// It takes two tiles of 8 for two of 256, and merges them into 9.
    MergesExponents,
    ScoresTheSum,
    ScoresTheTotal,
}

impl Hint {
    fn explains(self, law: Law) -> bool {
        match self {
            Self::AddsNoTile => law == Law::Spawn,
            Self::AddsATile | Self::RepliesInExponents | Self::MergesExponents => law <= Law::Spawn,
            Self::ScoresTheSum | Self::ScoresTheTotal => law == Law::Score,
        }
    }
}

pub(super) struct Hints {
    fitting: Vec<Hint>,
    /// The score of the reply before, or of the game's start.
    pub(super) total: i64,
}

impl Hints {
    pub(super) fn new(spawns: bool) -> Self {
        use Hint::*;
        let tile = if spawns { AddsNoTile } else { AddsATile };
        let fitting = vec![tile, RepliesInExponents, MergesExponents, ScoresTheSum, ScoresTheTotal];
        Self { fitting, total: 0 }
    }

    pub(super) fn add(&mut self, request: &Request, right: &[i64], played: &Played) {
        let got = played.cells();
        let is_right = got == right || new_tile(right, got).is_some();
        // A wrong board says nothing of how the score is meant.
        let stated = stated_score(played).filter(|_| is_right);
        let is_but_for_a_new_exponent = |cells: Vec<i64>| {
            let mut differences = cells.iter().zip(got).filter(|(cell, got)| cell != got);
            matches!((differences.next(), differences.next()), (None | Some((0, 1 | 2)), None))
        };
        self.fitting.retain(|hint| match hint {
            Hint::AddsATile => is_right,
            Hint::AddsNoTile => got == right,
            Hint::RepliesInExponents => is_but_for_a_new_exponent(
                right.iter().map(|tile| tile.checked_ilog2().unwrap_or(0).into()).collect(),
            ),
            Hint::MergesExponents => {
                let (mut cells, merges) = (right.to_vec(), request.grid.merges(request.direction));
                merges.iter().for_each(|merge| cells[merge.cell] = right[merge.cell] / 2 + 1);
                is_but_for_a_new_exponent(cells)
            }
            Hint::ScoresTheSum => {
                stated.is_none_or(|stated| [right, got].iter().any(|c| stated == c.iter().sum()))
            }
            Hint::ScoresTheTotal => stated.is_none_or(|stated| {
                stated == self.total.saturating_add(score(&request.cells(), right))
            }),
        });
        self.total = stated_score(played).unwrap_or(self.total);
    }

    pub(super) fn on(&self, law: Law) -> Option<Hint> {
        self.fitting.iter().copied().find(|hint| hint.explains(law))
    }
}
