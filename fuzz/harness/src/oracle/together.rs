//! A board that is solved together with others gets the answer that it gets alone.
//!
//! Such boards share vectors and queues, so one could spoil another's cells, take its target or
//! crowd it out. The boards come from a file, or are a case's [relatives](diff2048_core::generate::Group).
//! Most relatives are copies of a few originals, so only those few are solved alone. A copy's answer
//! follows from its original's, which also checks that scaling and spreading a board change nothing.

use std::collections::BTreeMap;
use std::io;
use std::sync::Arc;

use super::examination::{Examination, refusal};
use super::finding::{DepthFinding, Finding, Needs};
use super::settings::{Effort, Oracle};
use super::turns::{InstructionSets, is_costly};
use super::verdict::Verdict;
use diff2048_core::case::Case;
use diff2048_core::generate::Group;
use diff2048_core::shrink::fewest;

/// A call gets the time limit once for each so many boards.
const BOARDS_FOR_EACH_LIMIT: usize = 32;

impl Oracle {
    /// `verdict` has passed the other laws.
    pub(super) fn check_relatives_together(&self, verdict: Verdict) -> io::Result<Verdict> {
        let case = verdict.case.clone();
        let on_its_own =
            (self.effort != Effort::Quick).then(|| Group::of(std::slice::from_ref(&case)));
        let mut groups = Group::around(&case, is_costly(&case)).into_iter().chain(on_its_own);
        groups.try_fold(verdict, |verdict, group| {
            if verdict.agrees() { self.check_group(verdict, group) } else { Ok(verdict) }
        })
    }

    /// Solves the cases that share a move count in one call. A finding comes with its board's index.
    pub(super) fn check_together(&self, cases: &[Case]) -> io::Result<Option<(usize, Verdict)>> {
        let mut by_moves = BTreeMap::<usize, Vec<Case>>::new();
        cases.iter().for_each(|case| by_moves.entry(case.moves()).or_default().push(case.clone()));
        let oracle = self.clone().on_every_set();
        for alike in by_moves.values() {
            let mut verdict =
                oracle.check_group(oracle.blank_verdict(&alike[0]), Group::of(alike))?;
            if !verdict.agrees() {
                verdict.case = verdict.blamed_case();
                let index = cases.iter().position(|case| *case == verdict.case);
                return Ok(Some((index.unwrap_or(0), verdict)));
            }
        }
        Ok(None)
    }

    /// Adds the group's finding to a verdict, with as few of the boards as still show it.
    fn check_group(&self, verdict: Verdict, group: Group) -> io::Result<Verdict> {
        let mut smallest = self.solve_group(verdict, group)?;
        // Each try at a hang would wait out the limit.
        if let Needs::Group(cases) = smallest.needs.clone()
            && !smallest.is_hang()
        {
            fewest(cases, |fewer| self.group_fails_like(&mut smallest, fewer))?;
        }
        Ok(smallest)
    }

    /// If these boards fail together as `model` did, their verdict takes its place.
    pub(super) fn group_fails_like(&self, model: &mut Verdict, cases: &[Case]) -> io::Result<bool> {
        let oracle = Self { sets: InstructionSets::only(model.solver), ..self.clone() };
        let blank = Verdict { finding: None, needs: Needs::Nothing, ..model.clone() };
        let verdict = oracle.solve_group(blank, Group::of(cases))?;
        let fails = verdict.kind() == model.kind();
        if fails {
            *model = verdict;
        }
        Ok(fails)
    }

    fn solve_group(&self, verdict: Verdict, group: Group) -> io::Result<Verdict> {
        let group = Arc::new(group);
        let shared = Arc::clone(&group);
        let mut verdict = self.filled(verdict, move |oracle, verdict, watch| {
            for &solver in oracle.sets.due_for(&verdict.case) {
                let examination = Examination::new(oracle, &verdict.case, solver, watch);
                if let Err(finding) = examination.compare_with_alone(&shared) {
                    (verdict.solver, verdict.finding) = (solver, Some(finding));
                    break;
                }
            }
            Ok(())
        })?;
        // A copy that does not fit its original is wrong alone too, and the case leads to it again.
        // So it does to a group that is too large to be replayed as one.
        if !matches!(verdict.finding, None | Some(Finding::Depth(_)))
            && group.boards.len() <= diff2048_files::MOST_AT_ONCE
        {
            verdict.needs = Needs::Group(group.cases());
        }
        Ok(verdict)
    }
}

impl Verdict {
    /// Of [`Verdict::cases`], the one that got a wrong answer in a group, or else the last.
    pub(crate) fn blamed_case(&self) -> Case {
        let cases = self.cases();
        let is_blamed = |case: &&Case| matches!(&self.finding, Some(Finding::Together { board, .. }) if **board == *case.board());
        cases.iter().find(is_blamed).unwrap_or(&cases[cases.len() - 1]).clone()
    }
}

impl Examination<'_> {
    pub(super) fn compare_with_alone(&self, group: &Group) -> Result<(), Finding> {
        let Group { moves, originals, boards, sources } = group;
        let solve = |board| self.solve(board, *moves).map(|solution| solution.tile());
        let known = originals.iter().map(solve).collect::<Result<Vec<_>, _>>()?;

        let time_factor = boards.len().div_ceil(BOARDS_FOR_EACH_LIMIT).max(1) as u32;
        let call = || self.solver.largest_tiles(boards, *moves);
        let answers = self.in_solver_for(time_factor, "solving boards together", call);
        let answers = answers.map_err(refusal)?;

        for (index, (board, source)) in boards.iter().zip(sources).enumerate() {
            let (original, answer) = (&originals[source.original], known[source.original]);
            let together = answers.get(index).copied().filter(|_| answers.len() == boards.len());
            if together == Some(source.answer(answer)) {
                continue;
            }
            let alone = if board == original { answer } else { solve(board)? };
            return Err(if together == Some(alone) {
                let boards = Box::new([original.clone(), board.clone()]);
                Finding::Depth(DepthFinding::Copy {
                    boards,
                    moves: *moves,
                    answers: [answer, alone],
                })
            } else {
                let (board, others) = (Box::new(board.clone()), boards.len() - 1);
                Finding::Together { board, moves: *moves, others, alone, together }
            });
        }
        Ok(())
    }
}
