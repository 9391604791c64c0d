//! Checking a case: which laws run, and in which order.

use std::io;

use diff2048_core::engine::{
    Engine, affordable_moves, answers_of, majority_answer, within_reach_of_the_ports,
};
use diff2048_core::laws::{self, Claim};
use diff2048_core::limits::states_moves;
use diff2048_core::{Case, Finding};
use diff2048_solver::Direction;

use super::examination::Examination;
use super::guard::{Call, Watch};
use super::settings::{Effort, Oracle};
use super::verdict::{Nature, Needs, Verdict};

impl Effort {
    /// The move counts at which all engines answer, deepest first. Each effort has the counts of
    /// the ones below it.
    fn compared_moves(self, case: &Case) -> Vec<usize> {
        let quick = within_reach_of_the_ports(case).moves();
        let thorough = case.moves().min(affordable_moves(case.board().side()));
        let mut counts = match self {
            Self::Quick => vec![quick],
            Self::Thorough => vec![thorough, quick],
            Self::Full => vec![case.moves(), thorough, quick],
        };
        counts.dedup();
        counts
    }
}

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
        self.guarded_verdict(self.blank_verdict(case), Self::examine)
    }

    /// The verdict as `work` leaves it, or with the panic or the hang that ended the work.
    pub(super) fn guarded_verdict(
        &self,
        verdict: Verdict,
        work: impl FnOnce(&Self, &mut Verdict, &Watch) -> io::Result<()> + Send + 'static,
    ) -> io::Result<Verdict> {
        let mut copy = verdict.clone();
        let outcome =
            self.guarded(move |oracle, watch| work(oracle, &mut copy, watch).map(|()| copy))?;
        outcome.unwrap_or_else(|interruption| Ok(verdict.interrupted(interruption, &self.members)))
    }

    fn examine(&self, verdict: &mut Verdict, watch: &Watch) -> io::Result<()> {
        let (case, compared) =
            (&verdict.case.clone(), verdict.case.with_moves(verdict.compared_moves));
        let examination = Examination::new(self, case, watch);
        let beat =
            |solver| move |task| watch.begin(Call { member: None, solver, task, time_factor: 1 });
        let heartbeats: Vec<_> = self.solvers.iter().map(|&solver| beat(solver)).collect();
        let mut first_claim = None;
        for (&solver, heartbeat) in self.solvers.iter().zip(&heartbeats) {
            examination.solver.set(solver);
            let claim = Claim::timed(solver, case, heartbeat);
            let (answers, outcome) = examination.with_engines(|engines| {
                let first = first_claim.as_ref();
                (answers_of(&compared, engines), self.run_laws(&claim, first, engines))
            })?;
            if first_claim.is_none() || outcome.is_err() {
                (verdict.solver, verdict.answers) = (solver, answers);
                (verdict.answer, verdict.finding) = (Some(claim.solution.tile), outcome.err());
            }
            if !verdict.agrees() {
                return Ok(());
            }
            first_claim.get_or_insert(claim);
        }
        examination.check_games(verdict)
    }

    /// Stops at the first broken law, so those with the clearest findings come first. `first` is the
    /// first instruction set's claim, unless `claim` is that.
    fn run_laws(
        &self,
        claim: &Claim,
        first: Option<&Claim>,
        engines: &[&dyn Engine],
    ) -> Result<(), Finding> {
        let case = claim.case;
        laws::same_board_after_each_move(case, engines)?;
        laws::winning_moves_make_the_tile(claim, engines)?;
        for moves in self.effort.compared_moves(case) {
            laws::same_answer(&case.with_moves(moves), engines)?;
        }
        laws::answer_stays_or_doubles(claim)?;
        laws::answer_follows_from_one_move_fewer(claim)?;
        if self.effort != Effort::Quick {
            laws::turning_changes_nothing(claim)?;
            match first {
                None => laws::plain_search_agrees(claim)?,
                Some(first) => laws::same_claim(first, claim)?,
            }
        }
        // The solver has now passed, so it can judge the engines that go deeper than the ports.
        let members = self.members.iter().zip(&engines[1..]);
        let mut deep = members.filter(|(member, _)| states_moves(member.limits));
        deep.try_for_each(|(_, &engine)| laws::same_answer(case, &[engines[0], engine]))
    }

    /// Checks only one move of each case, for runs of billions. Returns the first objection.
    pub(crate) fn check_moves(&self, moves: [(Case, Direction); 4]) -> io::Result<Option<Verdict>> {
        let copy = moves.clone();
        let all_pass = self.guarded(move |oracle, watch| {
            copy.iter().all(|(case, direction)| {
                let examination = Examination::new(oracle, case, watch);
                oracle.solvers.iter().all(|&solver| {
                    examination.solver.set(solver);
                    let law = |engines: &[&dyn Engine]| {
                        laws::same_board(case.board(), &[*direction], engines)
                    };
                    matches!(examination.with_engines(law), Ok(Ok(())))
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
        majority_answer(|voter| {
            let case = case.clone();
            let outcome = Self::new().guarded(move |oracle, watch| {
                Examination::new(oracle, &case, watch)
                    .with_engines(|engines| engines[voter].answer(&case))
            })?;
            outcome.unwrap_or(Ok(None))
        })
    }

    pub(super) fn blank_verdict(&self, case: &Case) -> Verdict {
        let skipping = self.members.iter().filter(|member| !member.limits.takes(case));
        let fault = self.fault.map(|fault| fault.to_string());
        let outside =
            self.members[2..].iter().filter(|member| Some(&member.name) != fault.as_ref());
        Verdict {
            case: case.clone(),
            fault: self.fault,
            is_full: self.effort == Effort::Full,
            outside_engines: outside.map(|member| member.name.clone()).collect(),
            solver: self.solvers[0],
            solvers: self.solvers.to_vec(),
            skipped: skipping.map(|member| member.name.clone()).collect(),
            compared_moves: self.effort.compared_moves(case)[0],
            answers: Vec::new(),
            answer: None,
            finding: None,
            nature: Nature::Law,
            needs: Needs::Nothing,
        }
    }
}
