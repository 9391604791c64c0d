//! Making a program's failure small, within a budget, with the same verdict.
//!
//! Shrinking alone sticks on a subtle bug, since most cuts lose the one line that shows it. So
//! while the board is still large, fresh boards with few tiles are tried, and shrunk in turn.

use std::io;
use std::time::Duration;

use diff2048_harness::{Case, Fault, Generator, shrink};
use rayon::prelude::*;

use super::deadline::Deadline;
use super::judge::{Judge, REPEATS, Trial, Verdict};

/// A board with this few tiles can be followed by hand.
const SMALL_ENOUGH: usize = 6;
/// A first failure with more tiles is set aside while smaller boards are tried.
const WORTH_SHRINKING: usize = 16;
/// The most tiles on a fresh board, round by round. `None` is the boards of `gen`.
const TILE_CAPS: [Option<usize>; 4] = [Some(6), Some(8), Some(11), None];
const BOARDS_PER_ROUND: u64 = 100;
const ROUNDS: u64 = 24;
/// Keeps fresh boards apart from the ones that the check began with.
const FRESH: u64 = 1_000_000;

struct Search<'a> {
    judge: &'a Judge<'a>,
    verdict: Verdict,
    moves: usize,
    deadline: Deadline,
}

/// Returns the smallest failure found, and whether the time ran out first.
pub(super) fn minimize(
    judge: &Judge,
    generator: Generator,
    first: Trial,
    time: Duration,
) -> io::Result<(Trial, bool)> {
    let (verdict, moves) = (first.verdict(), first.case.moves());
    let search = Search { judge, verdict, moves, deadline: Deadline::after(time) };
    let mut best = first;
    if best.case.tile_count() > WORTH_SHRINKING && verdict == Verdict::WrongAnswer {
        let briefly = Search { deadline: Deadline::after(time / 5), ..search };
        best = briefly.find(fresh_boards(generator, 1))?.map_or(best, |(_, trial)| trial);
    }
    best = search.shrink(best)?;
    for round in 0..ROUNDS {
        if best.case.tile_count() <= SMALL_ENOUGH || search.deadline.is_over() {
            break;
        }
        if let Some((_, other)) = search.find(fresh_boards(generator, round))? {
            best =
                std::cmp::min_by_key(best, search.shrink(other)?, |trial| trial.case.tile_count());
        }
    }
    let ran_out = search.deadline.is_over();
    Ok((judge.confirm(best)?, ran_out))
}

fn fresh_boards(generator: Generator, round: u64) -> impl Iterator<Item = Case> + Send {
    let cap = TILE_CAPS[round as usize % TILE_CAPS.len()];
    let generator = cap.map_or(generator, |tiles| generator.max_tiles(tiles));
    let start = FRESH + round * BOARDS_PER_ROUND;
    (start..start + BOARDS_PER_ROUND).map(move |index| generator.draw(index).case)
}

impl Search<'_> {
    fn find(&self, cases: impl Iterator<Item = Case> + Send) -> io::Result<Option<(usize, Trial)>> {
        let repeats = if self.verdict == Verdict::Flaky { REPEATS } else { 1 };
        let in_time = cases.take_while(|_| !self.deadline.is_over());
        self.judge.find_first(in_time, repeats, |trial| trial.verdict() == self.verdict)
    }

    fn shrink(&self, mut best: Trial) -> io::Result<Trial> {
        shrink(&best.case.clone(), |candidates| {
            // The move count is written into the program.
            let usable: Vec<usize> =
                (0..candidates.len()).filter(|&i| candidates[i].moves() == self.moves).collect();
            let found = self.find(usable.iter().map(|&index| candidates[index].clone()))?;
            Ok::<_, io::Error>(found.map(|(index, trial)| {
                best = trial;
                usable[index]
            }))
        })?;
        Ok(best)
    }
}

/// Once the fault is known, its model can try far more boards than a slow program could. The
/// program still has the last word on the result.
pub(super) fn with_model(
    judge: &Judge,
    generator: Generator,
    best: Trial,
    fault: Fault,
) -> io::Result<Trial> {
    let moves = best.case.moves();
    if best.case.tile_count() <= SMALL_ENOUGH || moves > Case::DEFAULT_MOVES {
        return Ok(best);
    }
    let exposes = |case: &Case| case.moves() == moves && fault.predict(case) != case.answer();
    let rounds = (ROUNDS..2 * ROUNDS).into_par_iter().filter_map(|round| {
        let found = fresh_boards(generator, round)
            .take_while(|case| case.board().side() <= 8)
            .find(exposes)?;
        shrink(&found, |candidates| Ok::<_, ()>(candidates.iter().position(exposes))).ok()
    });
    let smaller = rounds
        .min_by_key(Case::tile_count)
        .filter(|case| case.tile_count() < best.case.tile_count());
    let confirmed = judge.find_first(smaller.into_iter(), REPEATS, |trial| {
        trial.verdict() == Verdict::WrongAnswer
    })?;
    Ok(confirmed.map_or(best, |(_, trial)| trial))
}
