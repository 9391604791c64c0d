//! Running a program of calls behind the guard.

use std::collections::BTreeMap;
use std::io;

use diff2048_core::{Case, Program, calls};

use super::guard::Call;
use super::settings::{Effort, Oracle};
use super::verdict::{Needs, Verdict};

/// Each call gets the time limit once more for each so much of its program's work.
const WORK_FOR_EACH_LIMIT: usize = 1 << 24;
/// A race that a quick check met by luck should show on every replay. So a program with threads is
/// then run over and over, for about this much work.
const WORK_FOR_A_RACE: usize = 100_000_000;

impl Oracle {
    /// Runs a program of calls to the solver. It chooses its own instruction sets, and added engines
    /// take no part.
    ///
    /// ```
    /// let program = "calls\nboard 2 / 2 2 / 0 4\nslide left; solve 5".parse()?;
    /// assert!(diff2048_harness::Oracle::new().check_calls(&program)?.agrees());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Oracle::check`].
    pub fn check_calls(&self, program: &Program) -> io::Result<Verdict> {
        let case = calls::cases(program).next_back().unwrap_or_else(|| Case::from_bytes(&[]));
        let blank = Self::new().blank_verdict(&case);
        let verdict = Verdict { needs: Needs::Calls(program.clone()), ..blank };
        let (program, work) = (program.clone(), calls::work(program));
        let hunts_a_race = self.effort != Effort::Quick && calls::has_threads(&program);
        let tries = if hunts_a_race { WORK_FOR_A_RACE.div_ceil(work) } else { 1 };
        self.guarded_verdict(verdict, move |_, verdict, watch| {
            let (solver, time_factor) = (verdict.solver, 1 + (work / WORK_FOR_EACH_LIMIT) as u32);
            let heartbeat = |task| watch.begin(Call { member: None, solver, task, time_factor });
            verdict.finding = (0..tries).find_map(|_| calls::run_timed(&program, &heartbeat).err());
            Ok(())
        })
    }

    /// Solves the cases that share a move count in one call. A finding comes shrunk, with the index of
    /// the first such case.
    pub(super) fn check_together(&self, cases: &[Case]) -> io::Result<Option<(usize, Verdict)>> {
        let mut by_moves = BTreeMap::<usize, (usize, Vec<Case>)>::new();
        for (index, case) in cases.iter().enumerate() {
            by_moves.entry(case.moves()).or_insert((index, Vec::new())).1.push(case.clone());
        }
        for (first, alike) in by_moves.into_values() {
            let verdict = self.check_calls(&calls::solving_together(&alike, &self.solvers))?;
            if !verdict.agrees() {
                return Ok(Some((first, self.shrink(&verdict)?)));
            }
        }
        Ok(None)
    }
}
