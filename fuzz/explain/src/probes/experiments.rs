//! Changing one thing about the failing board that cannot change its winning sequences, to see
//! whether the subject's mistake goes away.

use diff2048_wording::direction_name;
use diff2048_wording::{message, say};
use std::collections::HashSet;
use std::io;

use diff2048_core::Case;
use diff2048_core::grid::{Grid, JUDGE_RANK, tile_of};
use diff2048_solver::Direction::{self, Down, Left, Right, Up};
use diff2048_solver::MAX_SIDE;

use crate::allowance::Allowance;
use crate::investigation::{Investigation, STEP_TIME};
use crate::subject::Trial;

/// Where line `index` of `count` goes on a board of `side`.
type Placing = fn(usize, usize, usize) -> usize;

/// Each with the id of its message.
const PLACINGS: [(&str, Placing); 3] = [
    ("in-the-top-left", |index, _, _| index),
    ("in-the-bottom-right", |index, count, side| side - count + index),
    ("pulled-apart", |index, count, side| index * (side - 1) / (count - 1).max(1)),
];

/// The values at which the subject was wrong, and those at which it was right.
type Split = (Vec<usize>, Vec<usize>);

impl Investigation<'_> {
    pub(super) fn experiment(&mut self, failure: &Trial) -> io::Result<Vec<String>> {
        let allowance = &mut self.evidence.allowance(self.budget.experiments, STEP_TIME);
        let grid = Grid::of(failure.case.board());
        let mut observations = Vec::new();

        let mut seen = HashSet::new();
        let turns =
            (0..8).map(|way| (way, grid.oriented(way))).filter(|(_, g)| seen.insert(g.clone()));
        let split = self.try_each(turns.collect(), allowance)?;
        observations.extend(split.map(|split| about_turns(split, &failure.case)));

        let span = grid.max_rank() - grid.min_rank();
        let scaled = |top: u8| (top.into(), grid.map_tiles(|rank| rank + top - grid.max_rank()));
        let split = self.try_each((span + 1..=JUDGE_RANK).map(scaled).collect(), allowance)?;
        observations.extend(split.map(|(wrong, right)| {
            let growth = failure.expected / failure.case.board().max_tile();
            let tile = |rank: usize| tile_of(rank as u8) as usize;
            let (wrong_tiles, right_tiles) = (listed(&wrong, tile), listed(&right, tile));
            let answers = listed(&wrong, |rank| growth as usize * tile(rank));
            say!("by-tile", wrong_tiles, answers, right_tiles)
        }));

        for (id, placing) in PLACINGS {
            let Some((wrong, right)) = self.try_each(self.resized(&grid, placing), allowance)?
            else {
                continue;
            };
            let placed = message(id, &[]);
            let (wrong, right) = (listed(&wrong, |side| side), listed(&right, |side| side));
            observations.push(say!("by-side", placed, wrong, right));
            break;
        }
        Ok(observations)
    }

    /// `None` unless the subject is wrong on some of the boards and right on others.
    fn try_each(
        &mut self,
        boards: Vec<(usize, Grid)>,
        allowance: &mut Allowance,
    ) -> io::Result<Option<Split>> {
        let cases: Vec<Case> =
            boards.iter().map(|(_, grid)| grid.case(self.evidence.moves)).collect();
        self.evidence.ask(&cases, allowance)?;
        let (mut wrong, mut right) = (Vec::new(), Vec::new());
        for ((value, _), case) in boards.iter().zip(&cases) {
            match self.evidence.trial(case.board()).filter(|trial| trial.number().is_some()) {
                Some(trial) if trial.is_wrong() => wrong.push(*value),
                Some(_) => right.push(*value),
                None => {}
            }
        }
        Ok((!wrong.is_empty() && !right.is_empty()).then_some((wrong, right)))
    }

    /// The board's occupied lines, placed on each side that holds them and that the budget allows.
    fn resized(&self, grid: &Grid, placing: Placing) -> Vec<(usize, Grid)> {
        let [rows, columns] = grid.occupied_lines();
        let least = rows.len().max(columns.len());
        let is_ample =
            self.budget.experiments >= 3 * MAX_SIDE && self.evidence.moves <= Case::DEFAULT_MOVES;
        let is_tried =
            |&side: &usize| is_ample || side <= least + 2 || side.abs_diff(grid.side) <= 1;
        let placed = |side: usize| {
            let mut larger = Grid::empty(side);
            for (r, &row) in rows.iter().enumerate() {
                for (c, &column) in columns.iter().enumerate() {
                    let cell =
                        placing(r, rows.len(), side) * side + placing(c, columns.len(), side);
                    larger.ranks[cell] = grid.at(row, column);
                }
            }
            (side, larger)
        };
        (least..=MAX_SIDE).filter(is_tried).map(placed).collect()
    }
}

fn about_turns((wrong, right): Split, case: &Case) -> String {
    let best = case.best_line();
    let mirrored = |mirror: &str, axis: [Direction; 2]| {
        let used: Vec<_> = axis.iter().filter(|way| best.moves().contains(way)).collect();
        let hint = match used.as_slice() {
            [only] => format!(" {}", say!("mirror-keeps", direction = direction_name(**only))),
            _ => String::new(),
        };
        let others = right.len();
        say!("wrong-on-a-mirror", mirror, others, hint)
    };
    // Orientation 1 transposes, 2 mirrors top to bottom, and 4 left to right.
    match wrong.as_slice() {
        [0, 4] if right.contains(&2) => mirrored(&say!("left-right"), [Up, Down]),
        [0, 2] if right.contains(&4) => mirrored(&say!("top-bottom"), [Left, Right]),
        _ if wrong.iter().all(|way| way % 2 == 0) && right.iter().all(|way| way % 2 == 1) => {
            say!("wrong-on-all-mirrors")
        }
        _ => {
            let all = wrong.len() + right.len();
            say!("wrong-on-some-turns", wrong = wrong.len(), all)
        }
    }
}

/// `3 to 7 or 9`, with each step shown as `show` has it.
fn listed(steps: &[usize], show: impl Fn(usize) -> usize) -> String {
    let mut parts = Vec::new();
    for run in steps.chunk_by(|a, b| a + 1 == *b) {
        match *run {
            [first, _, .., last] => {
                parts.push(say!("range", first = show(first), last = show(last)))
            }
            _ => parts.extend(run.iter().map(|&step| show(step).to_string())),
        }
    }
    match parts.split_last() {
        Some((last, earlier)) if !earlier.is_empty() => {
            say!("or", first = earlier.join(", "), second = last)
        }
        _ => parts.concat(),
    }
}
