//! Which known fault a program behaves like.
//!
//! A wrong diagnosis is worse than none. So a fault must match every number that the program has
//! printed, and then predict several wrong answers on boards that the program has not yet seen.

use std::cmp::Ordering;
use std::collections::HashSet;
use std::io;
use std::time::{Duration, Instant};

use diff2048_harness::{Case, Fault, Generator};
use diff2048_solver::MAX_MOVES;
use rayon::prelude::*;

use super::judge::Judge;
use crate::progress;

/// The wrong answers that a fault must predict.
const PREDICTIONS: usize = 4;
/// New boards of each sort: those that part the suspects, that they get wrong, and the rest.
const BOARDS_OF_A_SORT: usize = 30;
const TIME: Duration = Duration::from_secs(20);
/// Keeps the new boards apart from all that were run before.
const FRESH: u64 = 2_000_000;

pub(super) struct Diagnosis {
    /// The variants that fit. No board was found that tells them apart.
    pub(super) faults: Vec<Fault>,
    /// How many boards were compared, and on how many the program was too low or too high.
    pub(super) boards: usize,
    pub(super) too_low: usize,
    pub(super) too_high: usize,
    /// Another move count at which all of the program's answers are right.
    pub(super) right_at: Option<usize>,
}

/// The model searches every line, so above five moves it can only afford a few small boards.
struct Reach {
    pool: u64,
    max_side: usize,
    deadline: Instant,
}

pub(super) fn diagnose(judge: &Judge, generator: Generator, moves: usize) -> io::Result<Diagnosis> {
    let is_deep = moves > Case::DEFAULT_MOVES;
    // This is the usual mistake in a deep search, and it is far cheaper to test than the catalogue.
    let right_at = if is_deep { other_move_count(judge, generator)? } else { None };
    let (pool, max_side) = if is_deep { (43, 4) } else { (500, usize::MAX) };
    let reach = Reach { pool, max_side, deadline: Instant::now() + TIME };
    let faults = match right_at {
        Some(count) if count.abs_diff(moves) > 1 => Vec::new(),
        _ => reach.proven_faults(judge, generator)?,
    };
    let right_at =
        if faults.is_empty() && !is_deep { other_move_count(judge, generator)? } else { right_at };

    let evidence =
        if faults.is_empty() { distinct(judge.answers()) } else { reach.evidence(judge) };
    let count = |order| {
        evidence.iter().filter(|(case, got)| got.cmp(&case.answer().into()) == order).count()
    };
    let (too_low, too_high) = (count(Ordering::Less), count(Ordering::Greater));
    Ok(Diagnosis { faults, boards: evidence.len(), too_low, too_high, right_at })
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
    fn proven_faults(&self, judge: &Judge, generator: Generator) -> io::Result<Vec<Fault>> {
        let before = self.evidence(judge);
        let all =
            Fault::catalogue().flat_map(Fault::variants).filter(|_| wrong_answers(&before) > 0);
        let suspects = self.fitting(all.collect(), &before);
        if suspects.is_empty() {
            return Ok(suspects);
        }
        let boards = self.telling_boards(&suspects, generator).into_iter();
        judge.find_first(boards.take_while(|_| !self.is_over()), 1, |_| false)?;

        let mut news = self.evidence(judge);
        news.retain(|answer| !before.contains(answer));
        if wrong_answers(&news) < PREDICTIONS {
            return Ok(Vec::new());
        }
        // The replies are in, so comparing them gets its own time.
        Ok(Self { deadline: Instant::now() + TIME, ..*self }.fitting(suspects, &news))
    }

    fn is_over(&self) -> bool {
        Instant::now() >= self.deadline || progress::interrupted()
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

    fn fitting(&self, suspects: Vec<Fault>, evidence: &[(Case, i64)]) -> Vec<Fault> {
        let fits = |fault: &Fault| {
            evidence
                .iter()
                .all(|(case, got)| !self.is_over() && i64::from(fault.predict(case)) == *got)
        };
        suspects.into_par_iter().filter(fits).collect()
    }

    /// Boards of every size: some that part the suspects, some that they get wrong, and some not.
    fn telling_boards(&self, suspects: &[Fault], generator: Generator) -> Vec<Case> {
        let cases = (FRESH..FRESH + self.pool).into_par_iter().filter(|_| !self.is_over());
        let predicted: Vec<(Case, Vec<u32>)> = cases
            .map(|index| generator.draw(index).case)
            .filter(|case| case.board().side() <= self.max_side)
            .map(|case| (case.clone(), suspects.iter().map(|fault| fault.predict(&case)).collect()))
            .collect();

        // Each way of parting the suspects is needed once.
        let mut partings = HashSet::new();
        let mut sorts: [Vec<Case>; 3] = Default::default();
        for (case, answers) in predicted {
            let parting: Vec<_> =
                answers.iter().map(|a| answers.iter().position(|b| a == b)).collect();
            let parts = answers.iter().any(|&answer| answer != answers[0]);
            let is_wrong = answers.iter().any(|&answer| answer != case.answer());
            let sort = if parts && partings.insert(parting) {
                0
            } else if is_wrong {
                1
            } else {
                2
            };
            sorts[sort].push(case);
        }
        let evenly = |sort: &[Case]| {
            sort.iter()
                .step_by(sort.len().div_ceil(BOARDS_OF_A_SORT).max(1))
                .cloned()
                .collect::<Vec<_>>()
        };
        let [parting, wrong, right] = sorts;
        let parting = parting.into_iter().take(2 * BOARDS_OF_A_SORT);
        parting.chain(evenly(&wrong)).chain(evenly(&right)).collect()
    }
}
