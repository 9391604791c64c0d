//! Shrinking a finding, with the oracle as the judge.

use std::io;
use std::sync::atomic::Ordering;

use super::finding::Needs;
use super::guard;
use super::settings::{Effort, Oracle};
use super::turns::InstructionSets;
use super::verdict::Verdict;
use diff2048_core::case::Case;
use diff2048_core::shrink::{shrink, shrink_each};

/// Each step in shrinking a hang waits out the time limit. So it is first tried with these
/// fractions of the limit, and the full limit then has the last word on the result.
const LIMIT_DIVISORS: [u32; 2] = [100, 10];

impl Oracle {
    /// The verdict on the smallest case found that fails in the same way: with the same
    /// [`Verdict::kind`]. If the finding takes [several cases](Verdict::cases), each is shrunk. A
    /// verdict with no finding comes back as it is.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn shrink(&self, verdict: &Verdict) -> io::Result<Verdict> {
        let smallest = match &verdict.needs {
            Needs::Nothing => {
                // The other instruction sets would only cost time.
                let sets = InstructionSets::only(verdict.solver);
                Self { sets, ..self.clone() }.shrink_on_all_sets(verdict)?
            }
            Needs::Group(cases) => self.shrink_group(verdict, cases)?,
            Needs::Earlier(_) if !verdict.is_hang() => self.shrink_in_order(verdict)?,
            Needs::Earlier(_) | Needs::Unknown { .. } => return Ok(verdict.clone()),
        };
        // A candidate may have failed only for what the one before it left behind.
        let oracle = self.clone().on_every_set();
        let is_sound =
            verdict.agrees() || verdict.is_hang() || oracle.fails_afresh(&smallest.cases())?;
        Ok(if is_sound { smallest } else { verdict.clone() })
    }

    pub(crate) fn shrink_on_all_sets(&self, verdict: &Verdict) -> io::Result<Verdict> {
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

    fn shrink_group(&self, verdict: &Verdict, cases: &[Case]) -> io::Result<Verdict> {
        let mut smallest = verdict.clone();
        let divisor = if verdict.is_hang() { LIMIT_DIVISORS[0] } else { 1 };
        let oracle = self.clone().time_limit(self.limit() / divisor);
        let cases = shrink_each(cases.to_vec(), |cases| {
            let is_group = cases.iter().all(|case| case.moves() == cases[0].moves());
            Ok::<_, io::Error>(
                is_group && self.can_hang() && oracle.group_fails_like(&mut smallest, cases)?,
            )
        })?;
        if verdict.is_hang() && !self.group_fails_like(&mut smallest, &cases)? {
            return Ok(verdict.clone());
        }
        // A lone board that also fails by itself needs no group.
        if let [case] = cases.as_slice()
            && !verdict.is_hang()
            && let Some(own) =
                self.fails_like(verdict, case)?.filter(|own| own.needs == Needs::Nothing)
        {
            return self.shrink(&own);
        }
        // The answers were those of the case that the group was made from.
        let blank = self.blank_verdict(&smallest.blamed_case());
        let Verdict { solver, finding, backtrace, needs, .. } = smallest;
        Ok(Verdict { solver, finding, backtrace, needs, ..blank })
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
