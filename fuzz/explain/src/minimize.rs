//! Making a failure small, and keeping its kind.
//!
//! Shrinking alone sticks on a subtle bug, since most cuts lose the one sequence that shows it. So
//! it starts from the smallest failure in the log, and while the board is still large, fresh boards
//! with few tiles are tried and shrunk in turn.

use std::io;
use std::time::Duration;

use diff2048_core::shrink::{shrink, size};
use diff2048_core::{Case, Fault, Generator};
use rayon::prelude::*;

use crate::allowance::Allowance;
use crate::evidence::REPEATS;
use crate::investigation::{Investigation, STEP_TIME};
use crate::subject::{Ruling, Trial};
use crate::watch::IllegalMove;

/// A board with this few tiles can be followed by hand.
pub(crate) const SMALL_ENOUGH: usize = 6;
/// One with more is worth the budget for hard shrinking.
pub(crate) const TOO_LARGE: usize = 12;
/// The most tiles on a fresh board, round by round.
const TILE_CAPS: [usize; 3] = [6, 8, 11];
const BOARDS_PER_ROUND: u64 = 60;
const ROUNDS: u64 = 12;
/// Keeps fresh boards apart from the ones that the check began with.
const FRESH: u64 = 1_000_000;

fn fresh_boards(generator: Generator, round: u64) -> impl Iterator<Item = Case> + Send {
    let generator = generator.max_tiles(TILE_CAPS[round as usize % TILE_CAPS.len()]);
    let start = FRESH + round * BOARDS_PER_ROUND;
    (start..start + BOARDS_PER_ROUND).map(move |index| generator.draw(index).case)
}

fn is_alike(trial: &Trial, like: &Trial, must_reach_the_start: bool) -> bool {
    trial.kind() == like.kind() && !(must_reach_the_start && trial.is_below_the_start())
}

impl Investigation<'_> {
    /// Returns the smallest failure found, and whether the runs or the time ran out first. The log
    /// remembers what has been tried, so a second call goes on where this one stopped.
    pub(crate) fn minimize(
        &mut self,
        first: Trial,
        runs: usize,
        time: Duration,
    ) -> io::Result<(Trial, bool)> {
        let mut allowance = self.evidence.allowance(runs, time);
        let (mut best, mut ran_out) = self.shrink_and_restart(&first, &mut allowance)?;
        let mut hard = self.budget.hard_shrinking;
        while best.case.tile_count() > TOO_LARGE && hard > 0 && allowance.runs == 0 {
            allowance.runs = hard.min(self.budget.shrinking);
            hard -= allowance.runs;
            (best, ran_out) = self.shrink_and_restart(&best, &mut allowance)?;
        }
        Ok((self.evidence.confirm(best)?, ran_out))
    }

    fn shrink_and_restart(
        &mut self,
        first: &Trial,
        allowance: &mut Allowance,
    ) -> io::Result<(Trial, bool)> {
        let mut best = self.shrink(self.smallest_like(first), allowance)?;
        let ran_out = allowance.is_spent();
        for round in 0..ROUNDS {
            if best.case.tile_count() <= SMALL_ENOUGH || allowance.is_spent() {
                break;
            }
            if let Some((_, other)) =
                self.find(fresh_boards(self.generator, round), first, allowance)?
            {
                let other = self.shrink(other, allowance)?;
                best = std::cmp::min_by_key(best, other, |trial| size(&trial.case));
            }
        }
        Ok((best, ran_out))
    }

    fn smallest_like(&self, first: &Trial) -> Trial {
        let alike = self
            .evidence
            .trials()
            .iter()
            .filter(|trial| is_alike(trial, first, self.hides_behind_the_start));
        alike.min_by_key(|trial| size(&trial.case)).unwrap_or(first).clone()
    }

    fn find(
        &mut self,
        cases: impl Iterator<Item = Case> + Send,
        like: &Trial,
        allowance: &mut Allowance,
    ) -> io::Result<Option<(usize, Trial)>> {
        let repeats = if like.ruling() == Ruling::Flaky { REPEATS } else { 1 };
        let hides = self.hides_behind_the_start;
        self.evidence.find_first(cases, repeats, allowance, |trial| is_alike(trial, like, hides))
    }

    /// Runs boards that hold little but an illegal move, so that shrinking can start from one that fails.
    pub(crate) fn try_witnesses(&mut self, illegal: &IllegalMove, like: &Trial) -> io::Result<()> {
        let moves = self.evidence.moves;
        let cases = illegal.witnesses().into_iter().filter_map(move |grid| grid.try_case(moves));
        let mut allowance = self.evidence.allowance(self.budget.first_shrinking / 4, STEP_TIME);
        self.find(cases.filter(Case::is_judge_legal), like, &mut allowance).map(drop)
    }

    fn shrink(&mut self, mut best: Trial, allowance: &mut Allowance) -> io::Result<Trial> {
        let (first, moves) = (best.clone(), self.evidence.moves);
        shrink(&first.case, |candidates| {
            // The move count is written into the subject.
            let usable: Vec<usize> =
                (0..candidates.len()).filter(|&i| candidates[i].moves() == moves).collect();
            let found =
                self.find(usable.iter().map(|&i| candidates[i].clone()), &first, allowance)?;
            Ok::<_, io::Error>(found.map(|(index, trial)| {
                best = trial;
                usable[index]
            }))
        })?;
        Ok(best)
    }

    /// Once the fault is known, its model can try far more boards than a slow subject could. The
    /// subject has the last word on the result, and `None` means that it or the model would not do.
    pub(crate) fn minimize_by_model(
        &mut self,
        first: &Trial,
        fault: Fault,
    ) -> io::Result<Option<Trial>> {
        let moves = self.evidence.moves;
        if moves > Case::DEFAULT_MOVES {
            return Ok(None);
        }
        let exposes = |case: &Case| case.moves() == moves && fault.predict(case) != case.answer();
        let shrunk = |start: &Case| {
            shrink(start, |candidates| {
                self.evidence.go_on().map(|()| candidates.iter().position(exposes))
            })
        };
        let mut best = shrunk(&self.smallest_like(first).case)?;
        if best.tile_count() > SMALL_ENOUGH {
            let restart =
                |round| fresh_boards(self.generator, round).find(exposes).map(|case| shrunk(&case));
            let others: Vec<_> =
                (0..ROUNDS).into_par_iter().filter_map(restart).collect::<io::Result<_>>()?;
            best = others.into_iter().fold(best, |a, b| std::cmp::min_by_key(a, b, size));
        }
        let found = self.find([best].into_iter(), first, &mut self.evidence.unlimited())?;
        found.map(|(_, trial)| self.evidence.confirm(trial)).transpose()
    }
}
