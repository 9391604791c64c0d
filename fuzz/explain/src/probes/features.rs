//! What all the boards that a subject gets wrong have in common.

use diff2048_core::Case;
use diff2048_core::grid::Grid;
use diff2048_wording::{message, say};

use super::chance::{CHANCE, luck};
use crate::subject::Trial;

const MOST_BOUNDS: usize = 2;

/// The ids of their messages, in the order of [`measure`].
const FEATURES: [&str; 9] = [
    "trait-side",
    "trait-tile",
    "trait-answer",
    "trait-tiles",
    "trait-moves",
    "trait-merges",
    "trait-gap",
    "trait-quiet",
    "trait-depth",
];

fn measure(case: &Case) -> [u32; 9] {
    let best = case.best_line();
    let mut grid = Grid::of(case.board());
    let (mut merges, mut gap, mut quiet) = (0, 0, 0);
    for &direction in best.moves() {
        let made = grid.merges(direction);
        let most = made.chunk_by(|a, b| a.line == b.line).map(<[_]>::len).max().unwrap_or(0) as u32;
        let widest = made.iter().map(|merge| merge.gap).max().unwrap_or(0);
        (merges, gap, quiet) = (merges.max(most), gap.max(widest), quiet + u32::from(most == 0));
        grid = grid.slide(direction);
    }
    let (side, top) = (grid.side, grid.max_rank());
    let depth =
        |cell: usize| [cell / side, cell % side].map(|at| at.min(side - 1 - at)).into_iter().min();
    let tops = grid.tiles().into_iter().filter(|&cell| grid.ranks[cell] == top);
    let inside = tops.filter_map(depth).min().unwrap_or(0);
    let (tiles, moves) = (case.tile_count() as u32, best.moves().len() as u32);
    [
        side as u32,
        case.board().max_tile(),
        best.tile(),
        tiles,
        moves,
        merges,
        gap,
        quiet,
        inside as u32,
    ]
}

/// The tightest bounds that hold every wrong answer of `all`, and leave out many right ones of a survey.
pub(super) fn bounds(trials: &[&Trial], all: &[Trial]) -> Vec<String> {
    let all_wrong: Vec<_> =
        all.iter().filter(|trial| trial.is_wrong()).map(|trial| measure(&trial.case)).collect();
    let measured: Vec<_> =
        trials.iter().map(|trial| (measure(&trial.case), trial.is_wrong())).collect();
    let wrong = measured.iter().filter(|(_, is_wrong)| *is_wrong).count();
    let mut rules: Vec<(String, usize)> = Vec::new();
    for (at, id) in FEATURES.into_iter().enumerate() {
        let of_wrong = all_wrong.iter().map(|values| values[at]);
        let Some((low, high)) = of_wrong.clone().min().zip(of_wrong.max()) else { break };
        let worded = |limit: String, value: u32| {
            message(id, &[("limit", limit), ("value", value.to_string())])
        };
        let count =
            |test: &dyn Fn(u32) -> bool| measured.iter().filter(|(v, _)| test(v[at])).count();
        rules.push((worded(say!("at-least"), low), count(&|value| value >= low)));
        rules.push((worded(say!("at-most"), high), count(&|value| value <= high)));
    }
    for (parity, words) in [(0, say!("even-side")), (1, say!("odd-side"))] {
        let inside = measured.iter().filter(|(values, _)| values[0] % 2 == parity);
        if all_wrong.iter().all(|values| values[0] % 2 == parity) {
            rules.push((words, inside.count()));
        }
    }
    // A bound that leaves out under a third of the boards narrows little down.
    rules.retain(|&(_, inside)| {
        3 * inside <= 2 * trials.len() && luck(wrong, inside, trials.len()) < CHANCE
    });
    rules.sort_by_key(|&(_, inside)| inside);
    let sentence = |(words, inside): (String, usize)| {
        let others = trials.len() - inside;
        say!("wrong-only-on", words, wrong, inside, others)
    };
    // Once a bound holds hardly any right answers, a looser one adds nothing.
    let is_tight = rules.first().is_some_and(|&(_, inside)| 10 * wrong >= 9 * inside);
    rules.into_iter().take(if is_tight { 1 } else { MOST_BOUNDS }).map(sentence).collect()
}
