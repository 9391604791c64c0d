//! Checking a case: the order that the laws run in.

use std::io;

use diff2048_solver::Direction;

use super::answers::Replies;
use super::examination::{Examination, Stop};
use super::finding::Needs;
use super::settings::{Effort, Oracle};
use super::verdict::Verdict;
use super::{answers, guard};
use diff2048_core::case::Case;

impl Oracle {
    /// Runs every check on a case.
    ///
    /// An engine that hangs cannot be stopped. Its thread is left behind, at the lowest priority
    /// on Linux, until the process ends.
    ///
    /// # Errors
    /// If an engine could not be run, or 128 threads have been left behind. A disagreement, a panic
    /// or a hang is a [`Verdict`].
    pub fn check(&self, case: &Case) -> io::Result<Verdict> {
        let verdict = self.filled(self.blank_verdict(case), Self::examine)?;
        if verdict.agrees() { self.check_relatives_together(verdict) } else { Ok(verdict) }
    }

    /// The verdict as `work` leaves it, or with the panic or the hang that ended the work.
    pub(super) fn filled(
        &self,
        verdict: Verdict,
        work: impl FnOnce(&Self, &mut Verdict, &guard::Watch) -> io::Result<()> + Send + 'static,
    ) -> io::Result<Verdict> {
        let mut copy = verdict.clone();
        let outcome =
            self.guarded(move |oracle, watch| work(oracle, &mut copy, watch).map(|()| copy))?;
        outcome.unwrap_or_else(|interruption| Ok(verdict.interrupted(interruption, &self.members)))
    }

    fn examine(&self, verdict: &mut Verdict, watch: &guard::Watch) -> io::Result<()> {
        let case = verdict.case.clone();
        let solvers = verdict.solvers.clone();
        let mut examination = Examination::new(self, &case, solvers[0], watch);
        let replies = examination.ask_members()?;
        for (turn, &solver) in solvers.iter().enumerate() {
            examination.solver = solver;
            let mut answers = Vec::new();
            let result = examination.run(&replies, &mut answers);
            if turn == 0 || result.is_err() {
                verdict.record(solver, &answers, &replies[0]);
            }
            verdict.finding = Stop::finding(result)?;
            if verdict.finding.is_some() {
                return Ok(());
            }
        }
        verdict.finding = Stop::finding(examination.check_games())?;
        Ok(())
    }

    /// Checks only one move of each case, for runs of billions. Returns the first objection.
    pub(crate) fn check_moves(&self, moves: [(Case, Direction); 4]) -> io::Result<Option<Verdict>> {
        let copy = moves.clone();
        let all_pass = self.guarded(move |oracle, watch| {
            copy.iter().all(|(case, direction)| {
                oracle.sets.due_for(case).iter().all(|&solver| {
                    let examination = Examination::new(oracle, case, solver, watch);
                    examination.checked_move(case.board(), &[], *direction).is_ok()
                })
            })
        })?;
        if all_pass.is_ok_and(|all_pass| all_pass) {
            return Ok(None);
        }
        for (case, _) in &moves {
            let verdict = self.check(case)?;
            if !verdict.agrees() {
                return Ok(Some(verdict));
            }
        }
        Err(io::Error::other("a move failed once, and passed when it was made again"))
    }

    /// The answer that most of the three engines give at the case's full move count, whatever that
    /// costs the ports, or `None` if no answer has a majority. A planted fault has no vote, and
    /// neither has an engine that panics or hangs.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn majority_answer(case: &Case) -> io::Result<Option<i32>> {
        answers::vote(case)
    }

    pub(super) fn blank_verdict(&self, case: &Case) -> Verdict {
        let skipping = self.members.iter().filter(|member| !member.limits.takes(case));
        let fault = self.fault.map(|fault| fault.to_string());
        let outside =
            self.members[2..].iter().filter(|member| Some(&member.name) != fault.as_ref());
        let solvers = self.sets.due_for(case);
        Verdict {
            case: case.clone(),
            fault: self.fault,
            is_full: self.effort == Effort::Full,
            outside_engines: outside.map(|member| member.name.clone()).collect(),
            solver: solvers[0],
            solvers: solvers.to_vec(),
            skipped: skipping.map(|member| member.name.clone()).collect(),
            compared_moves: self.effort.compared_moves(case)[0],
            answers: Vec::new(),
            answer: None,
            finding: None,
            backtrace: None,
            needs: Needs::Nothing,
        }
    }
}

impl Examination<'_> {
    /// Runs the laws, from the one whose finding is easiest to follow. `answers` gets the solver's
    /// answer at each move count from 0 up.
    fn run(&self, replies: &[Replies], answers: &mut Vec<u32>) -> Result<(), Stop> {
        let (board, moves) = (self.case.board(), self.case.moves());
        for fewer in 0..moves {
            answers.push(self.solve(board, fewer)?.tile());
        }
        let solution = self.solve(board, moves)?;
        answers.push(solution.tile());

        let next_boards = self.checked_moves(board, &[])?;
        let last_board = self.check_sequence(&solution)?;
        self.compare_answers(replies, answers)?;
        self.check_depth(&solution, answers, &next_boards)?;
        self.compare_deep_answers(solution.tile())?;
        self.check_on_another_set(&solution)?;
        self.check_on_two_threads(&solution)?;
        Ok(self.check_interface(&solution, &next_boards, &last_board)?)
    }
}
