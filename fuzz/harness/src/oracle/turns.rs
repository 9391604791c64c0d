//! Which instruction sets get a case.

use std::sync::Arc;

use diff2048_solver::Solver;

use diff2048_core::case::Case;

/// Each set's share of the cheap cases, and of the costly ones. Under the fuzzer's instrumentation
/// the scalar set is ten times as slow as the fastest, so it gets fewer.
///
/// The table is the same on every machine. The fastest set stands in for one that a machine lacks.
const SHARES: [(&str, [u32; 2]); 5] = [
    ("avx512", [4, 16]),
    ("avx2", [5, 16]),
    ("sse4.2", [4, 4]),
    ("sse2", [3, 3]),
    ("scalar", [1, 1]),
];

#[derive(Clone)]
pub(super) struct InstructionSets {
    /// Fastest first.
    solvers: Arc<[Solver]>,
    /// For each row of [`SHARES`], the index of the solver that takes its turns.
    stand_ins: [usize; SHARES.len()],
    takes_turns: bool,
}

impl InstructionSets {
    pub(super) fn all() -> Self {
        Self::of(Solver::available().into_iter().rev().collect())
    }

    pub(super) fn only(solver: Solver) -> Self {
        Self::of([solver].into())
    }

    fn of(solvers: Arc<[Solver]>) -> Self {
        let named = |name| solvers.iter().position(|solver| solver.to_string() == name);
        let stand_ins = SHARES.map(|(name, _)| named(name).unwrap_or(0));
        Self { solvers, stand_ins, takes_turns: false }
    }

    pub(super) fn taking_turns(&self, takes_turns: bool) -> Self {
        Self { takes_turns, ..self.clone() }
    }

    pub(super) fn due_for(&self, case: &Case) -> &[Solver] {
        if self.takes_turns {
            std::slice::from_ref(&self.solvers[self.stand_ins[whose_turn(case)]])
        } else {
            &self.solvers
        }
    }
}

/// A row of [`SHARES`].
fn whose_turn(case: &Case) -> usize {
    let shares = SHARES.map(|(_, shares)| shares[usize::from(is_costly(case))]);
    let (ticket, mut sum) = (case.fingerprint() % shares.iter().sum::<u32>(), 0);
    let is_passed = |share: &&u32| {
        sum += **share;
        sum <= ticket
    };
    shares.iter().take_while(is_passed).count()
}

/// A pruned search about doubles its work with each move.
pub(super) fn is_costly(case: &Case) -> bool {
    case.board().side().pow(2) << case.moves() > 4000
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_case_goes_to_the_same_set_on_every_machine_that_has_the_set() {
        let all = InstructionSets::all().taking_turns(true);
        let name = |sets: &InstructionSets, case: &Case| sets.due_for(case)[0].to_string();
        for lacking in 1..all.solvers.len() {
            let older = InstructionSets::of(all.solvers[lacking..].into()).taking_turns(true);
            for case in (0..200).map(|n| Case::from_bytes(&[n % 21, n % 11, n, 1])) {
                let has_it = older.solvers.iter().any(|set| set.to_string() == name(&all, &case));
                let due = if has_it { name(&all, &case) } else { older.solvers[0].to_string() };
                assert_eq!(name(&older, &case), due);
            }
        }
    }
}
