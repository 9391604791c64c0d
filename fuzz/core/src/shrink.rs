//! The shrinker. It knows boards and an ordering, and nothing of who failed or how.

use std::collections::HashSet;

use crate::grid::Grid;
use diff2048_solver::Direction;

use crate::case::Case;

/// Passes that try pairs of tiles wait until a board has this few.
const FEW_TILES: usize = 14;

/// What [`fewest`] and [`shrink_each`] may spend: the cases in all of the lists that they try.
const LIST_BUDGET: usize = 60_000;

/// From the boldest cut to the finest.
const PASSES: [fn(&Grid) -> Vec<Grid>; 9] = [
    drop_empty_lines,
    clear_a_value,
    clear_a_run,
    drop_row_and_column,
    make_a_move,
    fuse_two_tiles,
    clear_two_tiles,
    lower_values,
    lower_one_tile,
];

/// Smaller is easier to read.
pub fn size(case: &Case) -> impl Ord + use<> {
    (case.tile_count(), case.board().side(), case.moves(), case.board().cells().sum::<u32>())
}

/// Shrinks a failing case until no smaller case that it can think of still fails.
///
/// `first_failing` gets candidates, best first, and returns the index of one that fails. It may
/// test them in parallel, and may return `None` from some point on to set a budget. If `case` is
/// judge-legal, so is every candidate.
///
/// # Errors
/// The first error from `first_failing`.
pub fn shrink<E>(
    case: &Case,
    mut first_failing: impl FnMut(&[Case]) -> Result<Option<usize>, E>,
) -> Result<Case, E> {
    let mut best = case.clone();
    let mut passed = HashSet::new();
    loop {
        let before = best.clone();
        for pass in 0..=PASSES.len() {
            // After a success a pass goes on from where it was: what just passed would pass again.
            let mut resume = 0;
            loop {
                let mut untried = candidates(&best, pass);
                resume = resume.min(untried.len());
                untried.drain(..resume);
                untried.retain(|candidate| !passed.contains(candidate));
                let found = first_failing(&untried)?.filter(|&index| index < untried.len());
                passed.extend(untried.drain(..found.unwrap_or(untried.len())));
                let Some(index) = found else { break };
                best = untried.swap_remove(0);
                resume += index;
            }
        }
        if best == before {
            return Ok(best);
        }
    }
}

/// Drops runs of items, from half of them down to one, while the rest still fail. One item stays.
pub fn fewest<T: Clone, E>(
    mut items: Vec<T>,
    mut fails: impl FnMut(&[T]) -> Result<bool, E>,
) -> Result<Vec<T>, E> {
    let (mut length, mut budget) = (items.len().div_ceil(2), LIST_BUDGET + 4 * items.len());
    while length > 0 {
        let (before, mut end) = (items.len(), items.len());
        while end > 0 && budget > items.len() {
            let start = end.saturating_sub(length);
            let rest = [&items[..start], &items[end..]].concat();
            budget -= rest.len();
            if !rest.is_empty() && fails(&rest)? {
                items = rest;
            }
            end = start;
        }
        // Single items are tried until none can go.
        length = if length == 1 && items.len() < before { 1 } else { length / 2 };
    }
    Ok(items)
}

/// Shrinks a list of cases that fails as a whole: its length, its move counts, and then each case.
pub fn shrink_each<E>(
    cases: Vec<Case>,
    mut fails: impl FnMut(&[Case]) -> Result<bool, E>,
) -> Result<Vec<Case>, E> {
    let mut cases = fewest(cases, &mut fails)?;
    for moves in 0..cases.iter().map(Case::moves).max().unwrap_or(0) {
        let shallower: Vec<Case> = cases.iter().map(|case| case.capped(moves)).collect();
        if fails(&shallower)? {
            cases = shallower;
            break;
        }
    }
    let mut tries = LIST_BUDGET / cases.len().max(16);
    for index in (0..cases.len()).rev() {
        let mut changed = cases.clone();
        cases[index] = shrink(&cases[index], |candidates| {
            for (at, candidate) in candidates.iter().enumerate().take(tries) {
                tries -= 1;
                changed[index] = candidate.clone();
                if fails(&changed)? {
                    return Ok(Some(at));
                }
            }
            Ok(None)
        })?;
    }
    fewest(cases, fails)
}

/// Every case that [`shrink`] would try next. Each is strictly smaller, so a chain of them ends.
pub fn smaller_cases(case: &Case) -> impl Iterator<Item = Case> + use<> {
    let case = case.clone();
    (0..=PASSES.len()).flat_map(move |pass| candidates(&case, pass))
}

/// Pass 0 lowers the move count, also by making the first move, and the others are [`PASSES`].
fn candidates(case: &Case, pass: usize) -> Vec<Case> {
    let Some(pass) = pass.checked_sub(1) else {
        let moved = make_a_move(&Grid::of(case.board())).into_iter();
        let moved = moved.filter_map(|grid| grid.try_case(case.moves().checked_sub(1)?));
        let moved = moved.filter(|moved| moved.is_judge_legal() || !case.is_judge_legal());
        return (0..case.moves()).map(|moves| case.capped(moves)).chain(moved).collect();
    };
    let (limit, must_be_legal) = (size(case), case.is_judge_legal());
    let mut seen = HashSet::new();
    PASSES[pass](&Grid::of(case.board()))
        .iter()
        .filter_map(|grid| grid.try_case(case.moves()))
        .filter(|smaller| size(smaller) < limit && (smaller.is_judge_legal() || !must_be_legal))
        .filter(|smaller| seen.insert(smaller.clone()))
        .collect()
}

/// Rows and columns, each from the emptiest to the fullest, with their tile counts.
fn lines_by_fullness(grid: &Grid) -> [Vec<(usize, usize)>; 2] {
    [grid.clone(), grid.oriented(1)].map(|view| {
        let counts = view.ranks.chunks(view.side).map(|row| row.iter().filter(|&&r| r > 0).count());
        let mut lines: Vec<_> = counts.zip(0..).collect();
        lines.sort_unstable();
        lines
    })
}

fn drop_empty_lines(grid: &Grid) -> Vec<Grid> {
    let lines = lines_by_fullness(grid);
    let [rows, columns] =
        lines.each_ref().map(|l| l.iter().filter(|(tiles, _)| *tiles == 0).count());
    let [rows, columns] = lines.map(|lines| {
        let mut kept: Vec<_> = lines[rows.min(columns)..].iter().map(|&(_, line)| line).collect();
        kept.sort_unstable();
        kept
    });
    vec![grid.select(&rows, &columns)]
}

fn drop_row_and_column(grid: &Grid) -> Vec<Grid> {
    let [rows, columns] = lines_by_fullness(grid);
    let mut smaller = Vec::new();
    for (i, &(_, row)) in rows.iter().enumerate() {
        for (j, &(_, column)) in columns.iter().enumerate() {
            // On a large board, a line is only paired with the emptiest of the other kind.
            if grid.side <= 5 || i == 0 || j == 0 {
                smaller.push(grid.without(row, column));
            }
        }
    }
    smaller
}

fn clear_a_value(grid: &Grid) -> Vec<Grid> {
    let ranks = 1..=grid.max_rank();
    let below = ranks.clone().rev().map(|cut| grid.map_tiles(|r| if r < cut { 0 } else { r }));
    let equal = ranks.map(|gone| grid.map_tiles(|r| if r == gone { 0 } else { r }));
    below.chain(equal).collect()
}

/// Clears half of the tiles, then a quarter, and so on down to one.
fn clear_a_run(grid: &Grid) -> Vec<Grid> {
    let tiles = grid.tiles();
    let lengths = std::iter::successors(Some(tiles.len().div_ceil(2).max(1)), |&length| {
        (length > 1).then_some(length / 2)
    });
    let clear = |run: &[usize]| run.iter().fold(grid.clone(), |s, &cell| s.with(cell, 0));
    lengths.flat_map(|length| tiles.chunks(length).map(clear)).collect()
}

fn make_a_move(grid: &Grid) -> Vec<Grid> {
    Direction::ALL.map(|direction| grid.slide(direction)).to_vec()
}

fn pairs_of_tiles(grid: &Grid) -> Vec<(usize, usize)> {
    let tiles = Some(grid.tiles()).filter(|tiles| tiles.len() <= FEW_TILES).unwrap_or_default();
    let pairs = tiles.iter().flat_map(|&a| tiles.iter().map(move |&b| (a, b)));
    pairs.filter(|(a, b)| a != b).collect()
}

fn fuse_two_tiles(grid: &Grid) -> Vec<Grid> {
    let equal = pairs_of_tiles(grid).into_iter().filter(|&(a, b)| grid.ranks[a] == grid.ranks[b]);
    equal.map(|(a, b)| grid.clone().with(a, grid.ranks[a] + 1).with(b, 0)).collect()
}

fn clear_two_tiles(grid: &Grid) -> Vec<Grid> {
    pairs_of_tiles(grid).into_iter().map(|(a, b)| grid.clone().with(a, 0).with(b, 0)).collect()
}

/// Lowers all tiles as far as they go, then all from some value up by one step.
fn lower_values(grid: &Grid) -> Vec<Grid> {
    let lowest = grid.map_tiles(|rank| rank + 1 - grid.min_rank());
    let stepped = (2..=grid.max_rank())
        .map(|from| grid.map_tiles(|rank| if rank >= from { rank - 1 } else { rank }));
    std::iter::once(lowest).chain(stepped).collect()
}

fn lower_one_tile(grid: &Grid) -> Vec<Grid> {
    grid.tiles().into_iter().map(|cell| grid.clone().with(cell, 1)).collect()
}
