//! Which known fault a program behaves like.
//!
//! A wrong diagnosis is worse than none. So a fault must match every number that the program has
//! printed, and then predict several wrong answers on boards that the program has not yet seen.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::io;
use std::time::Duration;

use diff2048_harness::{Case, Fault, Generator};
use diff2048_solver::{MAX_MOVES, MAX_SIDE};
use rayon::prelude::*;

use super::deadline::Deadline;
use super::judge::Judge;
use super::telling::TellingBoards;

/// The wrong answers that a fault must predict.
const PREDICTIONS: usize = 4;
// Each step has its own time, so that a slow one cannot starve the next.
const THINNING_TIME: Duration = Duration::from_secs(5);
const ASKING_TIME: Duration = Duration::from_secs(12);
const COMPARING_TIME: Duration = Duration::from_secs(20);
/// The largest side that is compared above five moves.
const DEEP_SIDE: usize = 4;
/// Keeps the new boards apart from all that were run before.
const FRESH: u64 = 2_000_000;

pub(super) struct Diagnosis {
    /// The variants that fit. No board was found that tells them apart.
    pub(super) faults: Vec<Fault>,
    /// With no variant named: whether all were ruled out, rather than left unproven.
    pub(super) is_settled: bool,
    /// How many boards were compared, and on how many the program was too low or too high.
    pub(super) boards: usize,
    pub(super) too_low: usize,
    pub(super) too_high: usize,
    /// Another move count at which all of the program's answers are right.
    pub(super) right_at: Option<usize>,
}

/// The model searches every line, so above five moves it can only afford small boards.
struct Reach {
    generator: Generator,
    pool: u64,
    max_side: usize,
}

pub(super) fn diagnose(judge: &Judge, generator: Generator, moves: usize) -> io::Result<Diagnosis> {
    let is_deep = moves > Case::DEFAULT_MOVES;
    // This is the usual mistake in a deep search, and it is far cheaper to test than the catalogue.
    let right_at = if is_deep { other_move_count(judge, generator)? } else { None };
    let reach = if is_deep {
        let generator = generator.side(DEEP_SIDE).map_err(io::Error::other)?;
        Reach { generator, pool: 250, max_side: DEEP_SIDE }
    } else {
        Reach { generator, pool: 500, max_side: MAX_SIDE }
    };
    let proven = match right_at {
        Some(count) if count.abs_diff(moves) > 1 => Some(Vec::new()),
        _ => reach.proven_faults(judge)?,
    };
    let (is_settled, faults) = (proven.is_some(), proven.unwrap_or_default());
    let right_at =
        if faults.is_empty() && !is_deep { other_move_count(judge, generator)? } else { right_at };

    let evidence =
        if faults.is_empty() { distinct(judge.answers()) } else { reach.evidence(judge) };
    let count = |order| {
        evidence.iter().filter(|(case, got)| got.cmp(&case.answer().into()) == order).count()
    };
    let (too_low, too_high) = (count(Ordering::Less), count(Ordering::Greater));
    Ok(Diagnosis { faults, is_settled, boards: evidence.len(), too_low, too_high, right_at })
}

/// Spots a solution of the other problem. Easy boards fit many counts, so sharp ones decide.
fn other_move_count(judge: &Judge, generator: Generator) -> io::Result<Option<usize>> {
    let fits = |moves: usize| {
        let is_right = |(case, got): &(Case, i64)| {
            Case::new(case.board().clone(), moves)
                .is_ok_and(|case| i64::from(case.answer()) == *got)
        };
        judge.answers().iter().all(is_right)
    };
    if !(1..=MAX_MOVES).any(fits) {
        return Ok(None);
    }
    let generator = generator.moves(Case::DEFAULT_MOVES).map_err(io::Error::other)?;
    judge.find_first((0..40).map(|index| generator.draw(FRESH + index).case), 1, |_| false)?;
    let fitting: Vec<usize> = (1..=MAX_MOVES).filter(|&moves| fits(moves)).collect();
    Ok(fitting.first().copied().filter(|_| fitting.len() == 1))
}

fn distinct(mut answers: Vec<(Case, i64)>) -> Vec<(Case, i64)> {
    let mut seen = HashSet::new();
    answers.retain(|answer| seen.insert(answer.clone()));
    answers
}

fn wrong_answers(evidence: &[(Case, i64)]) -> usize {
    evidence.iter().filter(|(case, got)| *got != i64::from(case.answer())).count()
}

impl Reach {
    /// The variants that fit, or `None` if time or evidence ran short with some still standing.
    fn proven_faults(&self, judge: &Judge) -> io::Result<Option<Vec<Fault>>> {
        let before = self.evidence(judge);
        if wrong_answers(&before) == 0 {
            return Ok(None);
        }
        let news = || {
            let mut news = self.evidence(judge);
            news.retain(|answer| !before.contains(answer));
            news
        };
        let ask = |boards: Vec<Case>, time| {
            let deadline = Deadline::after(time);
            judge.find_first(boards.into_iter().take_while(|_| !deadline.is_over()), 1, |_| false)
        };
        let choose = |suspects: &[Fault], pool| {
            TellingBoards::choose(suspects, self.generator, FRESH..FRESH + pool)
        };

        let all = Fault::catalogue().flat_map(Fault::variants).collect();
        let Some(suspects) = fitting(all, &before) else { return Ok(None) };
        // Choosing costs a search for each suspect and board, so a small pool thins them out first.
        if suspects.len() > 1 {
            ask(choose(&suspects, self.pool / 5).parting, THINNING_TIME)?;
        }
        let Some(suspects) = fitting(suspects, &news()) else { return Ok(None) };
        if suspects.is_empty() {
            return Ok(Some(suspects));
        }
        let TellingBoards { parting, wrong, right } = choose(&suspects, self.pool);
        ask([parting, wrong, right].concat(), ASKING_TIME)?;

        let news = news();
        let is_settled = |left: &Vec<Fault>| left.is_empty() || wrong_answers(&news) >= PREDICTIONS;
        Ok(fitting(suspects, &news).filter(is_settled))
    }

    /// Small wrong answers come first, since they rule out the most for the least work.
    fn evidence(&self, judge: &Judge) -> Vec<(Case, i64)> {
        let mut evidence = distinct(judge.answers());
        evidence.retain(|(case, _)| case.board().side() <= self.max_side);
        evidence.sort_by_cached_key(|(case, got)| {
            (*got == i64::from(case.answer()), case.board().side())
        });
        evidence
    }
}

/// The suspects that give every answer in the evidence, or `None` if time ran out.
fn fitting(suspects: Vec<Fault>, evidence: &[(Case, i64)]) -> Option<Vec<Fault>> {
    let deadline = Deadline::after(COMPARING_TIME);
    let fits = |fault: &Fault| {
        evidence
            .iter()
            .all(|(case, got)| !deadline.is_over() && i64::from(fault.predict(case)) == *got)
    };
    let fitting: Vec<Fault> = suspects.into_par_iter().filter(fits).collect();
    (!deadline.is_over()).then_some(fitting)
}
