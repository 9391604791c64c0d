//! All engines give the same answer.
//!
//! The ports try every sequence, so they are asked only as deep as they can afford. That is the
//! base on which the laws of [`super::depth`] stand.

use std::io;

use diff2048_solver::Solver;

use super::examination::{Examination, Stop};
use super::finding::Finding;
use super::settings::{Effort, Oracle};
use diff2048_core::case::Case;
use diff2048_core::engine::{PORT_BUDGET, affordable_moves, port_cost};

/// A quick check of a deeper case stops here. Five moves would cost sixteen times as much, and
/// show nothing that the five-move cases do not.
const SHALLOW: usize = 3;

/// How many times the time limit a port gets. It is more than once only far beyond the budget.
fn time_factor(case: &Case) -> u32 {
    (port_cost(case.board().side(), case.moves()) / PORT_BUDGET / 16).max(1) as u32
}

impl Effort {
    /// The move counts at which all engines answer, deepest first. Each effort has the counts of
    /// the ones below it.
    pub(super) fn compared_moves(self, case: &Case) -> Vec<usize> {
        let moves = case.moves();
        let quick = if moves > Case::DEFAULT_MOVES { SHALLOW } else { moves };
        let thorough = moves.min(affordable_moves(case.board().side()));
        let mut counts = match self {
            Self::Quick => vec![quick],
            Self::Thorough => vec![thorough, quick],
            Self::Full => vec![moves, thorough, quick],
        };
        counts.dedup();
        counts
    }
}

/// What the members answer at one move count.
pub(super) struct Replies {
    pub(super) moves: usize,
    members: Vec<(String, i32)>,
}

impl Replies {
    /// Every engine's name and answer, given the solver's at each move count.
    pub(super) fn with_solver(&self, answers: &[u32]) -> Vec<(String, i32)> {
        let solver = answers.get(self.moves).map(|tile| ("solver".into(), tile.cast_signed()));
        solver.into_iter().chain(self.members.iter().cloned()).collect()
    }
}

impl Examination<'_> {
    /// The members' answers do not depend on the instruction set, so they are asked once.
    pub(super) fn ask_members(&self) -> io::Result<Vec<Replies>> {
        let ask_all = |moves| {
            let mut members = Vec::new();
            for (index, member) in self.oracle.members.iter().enumerate() {
                let at_own_count = moves == self.case.moves()
                    || !diff2048_core::limits::states_moves(member.limits);
                if member.answers(self.case) && at_own_count {
                    members.push((member.name.clone(), self.ask(index, &self.case.capped(moves))?));
                }
            }
            Ok(Replies { moves, members })
        };
        self.oracle.effort.compared_moves(self.case).into_iter().map(ask_all).collect()
    }

    fn ask(&self, index: usize, case: &Case) -> io::Result<i32> {
        let engine = self.oracle.members[index].engine.as_ref().expect("it answers cases");
        self.in_member(index, "solving", time_factor(case), || engine.answer(case))
    }

    pub(super) fn compare_answers(&self, all: &[Replies], answers: &[u32]) -> Result<(), Finding> {
        let differ = |replies: &&Replies| {
            replies.members.iter().any(|&(_, got)| got != answers[replies.moves].cast_signed())
        };
        all.iter().find(differ).map_or(Ok(()), |replies| {
            Err(Finding::Answers { moves: replies.moves, answers: replies.with_solver(answers) })
        })
    }

    /// Holds the engines that go deeper than the ports to the solver's answer, which by now has
    /// passed its laws.
    pub(super) fn compare_deep_answers(&self, answer: u32) -> Result<(), Stop> {
        let moves = self.case.moves();
        if self.oracle.effort.compared_moves(self.case)[0] == moves {
            return Ok(());
        }
        for (index, member) in self.oracle.members.iter().enumerate() {
            if diff2048_core::limits::states_moves(member.limits) && member.answers(self.case) {
                let (right, got) = (answer.cast_signed(), self.ask(index, self.case)?);
                if got != right {
                    let answers = vec![("solver".into(), right), (member.name.clone(), got)];
                    return Err(Finding::Answers { moves, answers }.into());
                }
            }
        }
        Ok(())
    }
}

/// See [`Oracle::majority_answer`].
pub(super) fn vote(case: &Case) -> io::Result<Option<i32>> {
    let answer_of = |member: Option<usize>| {
        let (oracle, case) = (Oracle::on(Solver::fastest()), case.clone());
        let outcome = oracle.guarded(move |oracle, watch| {
            let examination = Examination::new(oracle, &case, Solver::fastest(), watch);
            let Some(index) = member else {
                let solution = examination.solve(case.board(), case.moves());
                return Ok(solution.ok().map(|solution| solution.tile().cast_signed()));
            };
            examination.ask(index, &case).map(Some)
        })?;
        outcome.unwrap_or(Ok(None))
    };
    let ports = [answer_of(Some(0))?, answer_of(Some(1))?];
    // The solver only breaks a tie, so that saving a hang does not wait for it once more.
    if ports[0].is_some() && ports[0] == ports[1] {
        return Ok(ports[0]);
    }
    Ok(answer_of(None)?.filter(|&answer| ports.contains(&Some(answer))))
}

/// The value that more than half of the values equal.
pub(crate) fn majority<T: PartialEq>(values: &[T]) -> Option<&T> {
    values
        .iter()
        .find(|&value| 2 * values.iter().filter(|&other| other == value).count() > values.len())
}
