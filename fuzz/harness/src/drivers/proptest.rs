//! Running proptest against an oracle.

use diff2048_core::proptest::Cases;
use proptest::prelude::*;
use proptest::test_runner::{RngSeed, TestRunner};

use super::failure::Failure;
use super::property::PropertyRun;
use crate::oracle::Oracle;
use crate::tally::Tally;

impl Oracle {
    /// Runs proptest on this many cases, aimed at the limits of any added engines.
    ///
    /// # Errors
    /// If a case fails. It is shrunk, and saved under `fuzz/artifacts/proptest/`.
    pub fn proptest(&self, seed: u64, cases: u32) -> Result<Tally, Failure> {
        let strategy = Cases { aims: self.aims() };
        PropertyRun::new(self)?
            .proptest(seed, cases, &strategy, |run, case| run.answer(case).map(drop))
    }
}

impl PropertyRun {
    /// Runs any property that asks the oracle for its answers.
    pub fn proptest<S: Strategy>(
        self,
        seed: u64,
        cases: u32,
        strategy: &S,
        property: impl Fn(&Self, &S::Value) -> Result<(), String>,
    ) -> Result<Tally, Failure> {
        let config = ProptestConfig {
            cases,
            rng_seed: RngSeed::Fixed(seed),
            max_shrink_iters: 20_000,
            // A saved seed would change its meaning with the generators, so the case is saved instead.
            failure_persistence: None,
            ..ProptestConfig::default()
        };
        let outcome = TestRunner::new(config).run(strategy, |value| {
            self.judge(|| property(&self, &value)).map_err(TestCaseError::fail)
        });
        self.conclude("proptest", seed, outcome.map_err(|error| error.to_string()))
    }
}
