//! Shrinking a finding, with the oracle as the judge.

use std::io;

use super::{Effort, Oracle, Verdict};
use crate::{Case, shrink};

/// Each step in shrinking a hang waits out the time limit. So it is first tried with these
/// fractions of the limit, and the full limit then has the last word on the result.
const IMPATIENCE: [u32; 2] = [100, 10];

impl Oracle {
    /// The verdict on the smallest case found that fails in the same way: with the same
    /// [`Verdict::kind`]. A verdict with no finding comes back as it is.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn shrink(&self, verdict: &Verdict) -> io::Result<Verdict> {
        // The other instruction sets would only cost time.
        Self { solvers: [verdict.solver].into(), ..self.clone() }.shrink_on_all_sets(verdict)
    }

    pub(crate) fn shrink_on_all_sets(&self, verdict: &Verdict) -> io::Result<Verdict> {
        if !verdict.is_hang() {
            return self.descend(verdict);
        }
        // A slow step of a thorough check could pass for the hang under a short limit.
        let hasty = Self { effort: Effort::Quick, ..self.clone() };
        for divisor in IMPATIENCE {
            let smallest = hasty.clone().time_limit(self.time_limit / divisor).descend(verdict)?;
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
                for (index, candidate) in candidates.iter().enumerate() {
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

    fn fails_like(&self, model: &Verdict, case: &Case) -> io::Result<Option<Verdict>> {
        Ok(Some(self.check(case)?).filter(|verdict| verdict.kind() == model.kind()))
    }
}
