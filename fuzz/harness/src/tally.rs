//! What a run of cases covered, and what it left out.

use std::collections::BTreeMap;
use std::fmt;

use crate::oracle::Verdict;

/// Counts of the cases that went through the oracle. It prints a line for each of sizes, move
/// counts and instruction sets, and one for each file that was no case and each engine that skipped cases.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    cases: usize,
    capped: usize,
    sides: BTreeMap<usize, usize>,
    moves: BTreeMap<usize, usize>,
    instruction_sets: BTreeMap<String, usize>,
    skipped: BTreeMap<String, usize>,
    pub(crate) passed_over: Vec<String>,
    pub(crate) warnings: Vec<String>,
}

impl Tally {
    /// Counts one case. A program of calls is one, of no size.
    pub fn add(&mut self, verdict: &Verdict) {
        let case = verdict.case();
        self.cases += 1;
        if verdict.calls().is_some() {
            return;
        }
        self.capped += usize::from(verdict.compared_moves() < case.moves());
        *self.sides.entry(case.board().side()).or_default() += 1;
        *self.moves.entry(case.moves()).or_default() += 1;
        for solver in &verdict.solvers {
            *self.instruction_sets.entry(solver.to_string()).or_default() += 1;
        }
        for engine in &verdict.skipped {
            *self.skipped.entry(engine.clone()).or_default() += 1;
        }
    }

    /// How many cases ran.
    pub fn cases(&self) -> usize {
        self.cases
    }

    /// How many of them the ports answered at fewer moves than the case's own.
    pub fn capped(&self) -> usize {
        self.capped
    }

    /// Each engine whose limits left cases out, and how many.
    pub fn skipped(&self) -> impl Iterator<Item = (&str, usize)> {
        self.skipped.iter().map(|(engine, &count)| (engine.as_str(), count))
    }

    /// Why the run must not pass, if an engine took none of its cases.
    pub(crate) fn all_skipped(&self) -> Option<String> {
        let (engine, cases) = self.skipped().find(|&(_, cases)| cases == self.cases)?;
        Some(format!("the limits of {engine} leave out all {cases} cases"))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fn spread(counts: &BTreeMap<impl fmt::Display, usize>) -> String {
            counts.iter().map(|(value, count)| format!(" {value}:{count}")).collect()
        }
        writeln!(f, "sizes{}\nmoves{}", spread(&self.sides), spread(&self.moves))?;
        writeln!(f, "instructions{}", spread(&self.instruction_sets))?;
        self.passed_over.iter().try_for_each(|why| writeln!(f, "passed over {why}"))?;
        self.warnings.iter().try_for_each(|warning| writeln!(f, "warning: {warning}"))?;
        self.skipped().try_for_each(|(engine, count)| {
            writeln!(f, "{engine} skipped {count} of {} cases, outside its limits", self.cases)
        })
    }
}
