//! Whether new tiles fall as in the game: a tenth of them 4s, and on every empty cell alike.
//!
//! Each tally counts an event whose chance `p` is known before the tile falls, such as "on an edge". A
//! gambler who stakes on it at fair odds, multiplying the money by `e^(λ·hit) / (1 − p + p·e^λ)` each time,
//! expects to break even. So the money ever grows `e^26`-fold with a chance of `e^−26` at most
//! (Ville's inequality), however the boards are chosen and whenever the run ends. There are 20 values of λ
//! and under 2,900 tallies, so a fair engine fails less than once in three million runs.

use std::collections::BTreeMap;

use diff2048_core::grid::line_cells;
use diff2048_play::Request;

/// The logarithm of the winnings that a fair engine does not yield.
const PROOF: f64 = 26.0;
/// With fewer new tiles than this, an engine with no 4s at all could pass.
pub const ENOUGH_TILES: usize = 300;

/// Where two explain the same tiles about as well, the earlier one is told.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Event {
    Four,
    FourAfterFour,
    FirstGap,
    LastGap,
    SameGapAgain,
    SameCellAgain,
    FarWall,
    Edge,
    Vacated,
    /// After, before, under or above a tile. A line goes on in the next, as a scan of the board does.
    Beside(&'static str),
    /// In one of the rows with the fewest gaps, or of the columns.
    CrowdedLine {
        is_row: bool,
    },
    Cell {
        side: usize,
        cell: usize,
    },
}

#[derive(Clone, Copy, Default)]
struct Tally {
    tries: usize,
    hits: usize,
    due: f64,
}

impl Tally {
    /// The logarithm of the best gambler's winnings. With the mean chance in place of each `p`, it can
    /// only come out less, since the logarithm is concave.
    fn evidence(self) -> f64 {
        let chance = self.due / self.tries as f64;
        let winnings = |stake: f64| {
            let fair = (1.0 - chance + chance * stake.exp()).ln();
            stake * self.hits as f64 - fair * self.tries as f64
        };
        (-4..=5)
            .flat_map(|power| [1.0, -1.0].map(|sign| sign * 2f64.powi(power)))
            .map(winnings)
            .fold(0.0, f64::max)
    }
}

pub(super) struct Odds {
    share_of_fours: f64,
    tallies: BTreeMap<Event, Tally>,
    /// The cell and the value of the last new tile.
    last: Option<(usize, i64)>,
    /// By the number of gaps: which of them the last tile took.
    last_choice: BTreeMap<usize, usize>,
}

impl Odds {
    pub(super) fn new(share_of_fours: f64) -> Self {
        Self { share_of_fours, tallies: BTreeMap::new(), last: None, last_choice: BTreeMap::new() }
    }

    pub(super) fn tiles(&self) -> usize {
        self.tallies.get(&Event::Four).map_or(0, |tally| tally.tries)
    }

    /// Counts a new tile that fell on an empty `cell` of the right board.
    pub(super) fn add(&mut self, request: &Request, right: &[i64], cell: usize, tile: i64) {
        let (side, last) = (request.grid.side, self.last.replace((cell, tile)));
        self.count(Event::Four, self.share_of_fours, tile == 4);
        if matches!(last, Some((_, 4))) {
            self.count(Event::FourAfterFour, self.share_of_fours, tile == 4);
        }

        let gaps: Vec<usize> = (0..right.len()).filter(|&at| right[at] == 0).collect();
        let last_choice =
            self.last_choice.insert(gaps.len(), gaps.partition_point(|&at| at < cell));
        let mut among = |event, is_such: &dyn Fn(usize) -> bool| {
            let such = gaps.iter().filter(|&&at| is_such(at)).count();
            if (1..gaps.len()).contains(&such) {
                self.count(event, such as f64 / gaps.len() as f64, is_such(cell));
            }
        };
        among(Event::FirstGap, &|at| at == gaps[0]);
        among(Event::LastGap, &|at| at == gaps[gaps.len() - 1]);
        among(Event::SameGapAgain, &|at| last_choice.is_some_and(|choice| gaps[choice] == at));
        among(Event::SameCellAgain, &|at| last.is_some_and(|(cell, _)| cell == at));
        among(Event::Edge, &|at| [at / side, at % side].iter().any(|&n| n == 0 || n == side - 1));
        among(Event::Vacated, &|at| request.grid.ranks[at] != 0);
        let far_wall: Vec<usize> =
            (0..side).flat_map(|line| line_cells(side, request.direction, line).last()).collect();
        among(Event::FarWall, &|at| far_wall.contains(&at));
        let turned = |at: usize| at % side * side + at / side;
        let (forward, back) =
            (|at| (at + 1) % right.len(), |at| (at + right.len() - 1) % right.len());
        among(Event::Beside("after"), &|at| right[back(at)] != 0);
        among(Event::Beside("before"), &|at| right[forward(at)] != 0);
        among(Event::Beside("under"), &|at| right[turned(back(turned(at)))] != 0);
        among(Event::Beside("above"), &|at| right[turned(forward(turned(at)))] != 0);
        for is_row in [true, false] {
            let line_of = |at: usize| if is_row { at / side } else { at % side };
            let mut counts = vec![0; side];
            gaps.iter().for_each(|&at| counts[line_of(at)] += 1);
            let fewest = counts.iter().filter(|&&count| count > 0).min();
            among(Event::CrowdedLine { is_row }, &|at| Some(&counts[line_of(at)]) == fewest);
        }
        for &at in gaps.iter().filter(|_| gaps.len() > 1) {
            self.count(Event::Cell { side, cell: at }, 1.0 / gaps.len() as f64, at == cell);
        }
    }

    fn count(&mut self, event: Event, chance: f64, is_hit: bool) {
        let tally = self.tallies.entry(event).or_default();
        tally.tries += 1;
        tally.hits += usize::from(is_hit);
        tally.due += chance;
    }

    /// Whether a house rule for the share of 4s could explain all that is unfair.
    pub(super) fn has_only_odd_fours(&self) -> bool {
        let is_odd = self.tallies.get(&Event::Four).is_some_and(|tally| tally.evidence() >= PROOF);
        is_odd && self.unfair().len() == 1
    }

    /// What is surely unfair about the choice of cell, and about the value: the clearest sign of each.
    pub(super) fn unfair(&self) -> Vec<String> {
        let (of_value, of_cell): (Vec<_>, Vec<_>) =
            self.tallies.iter().partition(|(event, _)| **event <= Event::FourAfterFour);
        let clearest = |tallies: Vec<(&Event, &Tally)>| {
            let most = tallies.iter().map(|(_, tally)| tally.evidence()).fold(0.0, f64::max);
            let is_clear = |tally: &Tally| tally.evidence() >= PROOF.max(0.8 * most);
            let (event, tally) = tallies.into_iter().find(|(_, tally)| is_clear(tally))?;
            Some(self.worded(*event, *tally))
        };
        clearest(of_cell).into_iter().chain(clearest(of_value)).collect()
    }

    fn worded(&self, event: Event, Tally { tries, hits, due }: Tally) -> String {
        let is_favoured = hits as f64 > due;
        let fours = |which| {
            let (share, fair) = (100.0 * hits as f64 / tries as f64, 100.0 * self.share_of_fours);
            format!(
                "{hits} of {tries} new tiles{which} were 4s, which is {share:.0}% and not {fair:.0}%"
            )
        };
        let cells = match event {
            Event::Four => return fours(""),
            Event::FourAfterFour => return fours(" that came after a 4"),
            Event::FirstGap => "the first empty cell is".into(),
            Event::LastGap => "the last empty cell is".into(),
            Event::SameGapAgain | Event::SameCellAgain => "the same choice as last time is".into(),
            Event::FarWall => "cells on the wall behind the move are".into(),
            Event::Edge => "edge cells are".into(),
            Event::Vacated => "cells that the move has just emptied are".into(),
            Event::Beside(place) => format!("cells right {place} a tile are"),
            Event::CrowdedLine { is_row: true } => "cells in the fullest rows are".into(),
            Event::CrowdedLine { is_row: false } => "cells in the fullest columns are".into(),
            Event::Cell { side, cell } => {
                format!("on {side}×{side}, row {}, column {} is", cell / side + 1, cell % side + 1)
            }
        };
        let repeats = matches!(event, Event::SameGapAgain | Event::SameCellAgain) && is_favoured;
        format!(
            "the new tile's cell is not drawn evenly: {cells} {}, with {hits} of {tries} tiles where about {due:.0} are due{}",
            if is_favoured { "favoured" } else { "avoided" },
            if repeats { ", as when a generator is seeded again for each move" } else { "" }
        )
    }
}

#[cfg(test)]
mod tests;
