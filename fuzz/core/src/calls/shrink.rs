//! Smaller programs: fewer calls, lower numbers, and smaller boards and texts.

use std::iter::successors;
use std::ops::Range;

use super::{Call, Program, Runs, Step, work};
use crate::grid::Grid;
use crate::shrink::smaller_cases;

/// The work of all the programs that [`shrink`] tries, which is about half a minute.
const BUDGET: usize = 3_000_000_000;

/// Shrinks a failing program until no smaller one that it can think of still fails.
pub fn shrink<E>(
    program: &Program,
    mut fails: impl FnMut(&Program) -> Result<bool, E>,
) -> Result<Program, E> {
    let (mut best, mut budget) = (program.clone(), BUDGET);
    // After a success the search goes on from the same place: what just passed would pass again.
    let mut start = 0;
    loop {
        let mut found = None;
        for (place, candidate) in smaller_programs(&best).enumerate().skip(start) {
            // A costly candidate is passed over, so that some of the budget is left for cheap ones.
            let cost = Some(work(&candidate)).filter(|&cost| cost <= budget / 8);
            let Some(left) = budget.checked_sub(cost.unwrap_or(100 * best.steps.len())) else {
                break;
            };
            budget = left;
            if cost.is_some() && fails(&candidate)? {
                found = Some((place, candidate));
                break;
            }
        }
        match found {
            Some(smaller) => (start, best) = smaller,
            None if start > 0 => start = 0,
            None => return Ok(best),
        }
    }
}

/// From the boldest cut to the finest. Each is strictly smaller, so a chain of them ends.
pub(crate) fn smaller_programs(Program { steps }: &Program) -> impl Iterator<Item = Program> {
    let changed = steps.iter().enumerate().flat_map(move |(place, step)| {
        smaller_steps(step).map(move |step| replaced(steps, place..place + 1, Some(step)))
    });
    with_gaps(steps).chain(changed).map(|steps| Program { steps })
}

fn smaller_steps(step: &Step) -> impl Iterator<Item = Step> {
    let fewer_threads = (1..step.threads.min(3)).map(|threads| Step { threads, ..step.clone() });
    let numbers: Vec<usize> = step.clone().numbers().into_iter().map(|number| *number).collect();
    let lower = numbers.into_iter().enumerate().flat_map(move |(place, number)| {
        halves(number).map(move |cut| {
            let mut step = step.clone();
            *step.numbers()[place] -= cut;
            step
        })
    });
    let changed = step.calls.iter().enumerate().flat_map(move |(place, call)| {
        let calls = smaller_calls(call).into_iter();
        calls.map(move |call| replaced(&step.calls, place..place + 1, Some(call)))
    });
    let calls = with_gaps(&step.calls).filter(|calls| !calls.is_empty()).chain(changed);
    fewer_threads.chain(lower).chain(calls.map(|calls| Step { calls, ..*step }))
}

fn smaller_calls(call: &Call) -> Vec<Call> {
    match call {
        Call::Board(grid) => {
            smaller_cases(&grid.case(0)).map(|case| Call::Board(Grid::of(case.board()))).collect()
        }
        Call::New { side, cells } => {
            with_gaps(cells).map(|cells| Call::New { side: *side, cells }).collect()
        }
        Call::Parse(text) => with_gaps(text).chain(shorter_pieces(text)).map(Call::Parse).collect(),
        _ => Vec::new(),
    }
}

fn shorter_pieces(text: &Runs<String>) -> Vec<Runs<String>> {
    let mut texts = Vec::new();
    for (place, (count, piece)) in text.iter().enumerate() {
        // Cutting a long piece one character at a time would take too many tries.
        for shorter in with_gaps(&piece.chars().collect::<Vec<_>>()).take(64) {
            texts.push(replaced(
                text,
                place..place + 1,
                Some((*count, String::from_iter(shorter))),
            ));
        }
    }
    texts
}

/// The number, its half, its quarter, and so on down to 1.
fn halves(number: usize) -> impl Iterator<Item = usize> {
    successors(Some(number), |number| Some(number / 2)).take_while(|&number| number > 0)
}

/// The list without a run of its items: without all of them, each half, and so on down to each one.
fn with_gaps<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    halves(items.len()).flat_map(move |length| {
        let starts = (0..items.len()).step_by(length);
        starts.map(move |start| replaced(items, start..items.len().min(start + length), None))
    })
}

fn replaced<T: Clone>(items: &[T], gap: Range<usize>, item: Option<T>) -> Vec<T> {
    [&items[..gap.start], item.as_slice(), &items[gap.end..]].concat()
}
