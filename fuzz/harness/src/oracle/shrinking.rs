//! Shrinking a finding, with the oracle as the judge.

use std::io;
use std::sync::atomic::Ordering;

use diff2048_core::shrink::{shrink, shrink_each};
use diff2048_core::{Case, Program, calls};

use super::guard;
use super::settings::{Effort, Oracle};
use super::verdict::{Needs, Verdict};

/// Each step in shrinking a hang waits out the time limit. So it is first tried with these
/// fractions of the limit, and the full limit then has the last word on the result.
const LIMIT_DIVISORS: [u32; 2] = [100, 10];

impl Oracle {
    /// The verdict on the smallest case found that fails in the same way: with the same
    /// [`Verdict::kind`]. If the finding takes [several cases](Verdict::cases), each is shrunk, and
    /// so is a program. A verdict with no finding comes back as it is.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn shrink(&self, verdict: &Verdict) -> io::Result<Verdict> {
        // The other instruction sets would only cost time. The first is what they are held to.
        let mut solvers = vec![self.solvers[0], verdict.solver];
        solvers.dedup_by_key(|solver| solver.to_string());
        let oracle = Self { solvers: solvers.into(), ..self.clone() };
        let smallest = match &verdict.needs {
            Needs::Nothing => oracle.shrink_case(verdict)?,
            Needs::Calls(program) => return self.shrink_calls(verdict, program),
            Needs::Earlier(_) if !verdict.is_hang() => self.shrink_in_order(verdict)?,
            Needs::Earlier(_) | Needs::Unknown { .. } => return Ok(verdict.clone()),
        };
        // A candidate may have failed only for what the one before it left behind.
        let is_sound =
            verdict.agrees() || verdict.is_hang() || oracle.fails_afresh(&smallest.cases())?;
        Ok(if is_sound { smallest } else { verdict.clone() })
    }

    fn shrink_case(&self, verdict: &Verdict) -> io::Result<Verdict> {
        if !verdict.is_hang() {
            return self.descend(verdict);
        }
        // A slow step of a thorough check could pass for the hang under a short limit.
        let hasty = Self { effort: Effort::Quick, ..self.clone() };
        for divisor in LIMIT_DIVISORS {
            let smallest = hasty.clone().time_limit(self.limit() / divisor).descend(verdict)?;
            if smallest.case == verdict.case {
                break;
            }
            if let Some(confirmed) = self.fails_like(verdict, &smallest.case)? {
                return Ok(confirmed);
            }
        }
        Ok(verdict.clone())
    }

    fn descend(&self, verdict: &Verdict) -> io::Result<Verdict> {
        let mut smallest = verdict.clone();
        if !verdict.agrees() {
            shrink(&verdict.case, |candidates| {
                for (index, candidate) in
                    candidates.iter().take_while(|_| self.can_hang()).enumerate()
                {
                    if let Some(smaller) = self.fails_like(verdict, candidate)? {
                        smallest = smaller;
                        return Ok(Some(index));
                    }
                }
                Ok::<_, io::Error>(None)
            })?;
        }
        Ok(smallest)
    }

    fn shrink_calls(&self, verdict: &Verdict, program: &Program) -> io::Result<Verdict> {
        let divisor = if verdict.is_hang() { LIMIT_DIVISORS[0] } else { 1 };
        let hasty = self.clone().quick().time_limit(self.limit() / divisor);
        let smallest = calls::shrink(program, |smaller| {
            let is_worth_a_try = !verdict.agrees() && self.can_hang();
            Ok::<_, io::Error>(
                is_worth_a_try && hasty.check_calls(smaller)?.kind() == verdict.kind(),
            )
        })?;
        let confirmed = self.check_calls(&smallest)?;
        Ok(if confirmed.kind() == verdict.kind() { confirmed } else { verdict.clone() })
    }

    fn shrink_in_order(&self, verdict: &Verdict) -> io::Result<Verdict> {
        let cases = shrink_each(verdict.cases(), |cases| self.fails_afresh(cases))?;
        Ok(match self.first_failure(&cases)? {
            Some((index, last)) if index > 0 && index + 1 == cases.len() => {
                Verdict { needs: Needs::Earlier(cases[..index].to_vec()), ..last }
            }
            _ => verdict.clone(),
        })
    }

    /// Each candidate that hangs leaves a thread behind, and shrinking may use up half of those.
    fn can_hang(&self) -> bool {
        self.hung_threads.load(Ordering::Relaxed) < guard::MOST_HUNG_THREADS / 2
    }

    fn fails_like(&self, model: &Verdict, case: &Case) -> io::Result<Option<Verdict>> {
        Ok(Some(self.check(case)?).filter(|verdict| verdict.kind() == model.kind()))
    }
}
