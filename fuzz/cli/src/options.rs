//! Flags that several commands share.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use anyhow::{Context, Result};
use clap::builder::RangedU64ValueParser;
use diff2048_harness::{Fault, Oracle};
use diff2048_solver::{MAX_MOVES, MAX_SIDE};
use diff2048_wording::say;

pub(crate) fn move_count() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=MAX_MOVES as u64)
}

pub(crate) fn side() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=MAX_SIDE as u64)
}

pub(crate) fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|&seconds: &f64| seconds > 0.0 && seconds <= 1e9);
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, above 0 and up to 1e9".into())
}

/// The given seed, or a random one that is short enough to type.
pub(crate) fn seed_or_random(seed: Option<u64>) -> u64 {
    seed.unwrap_or_else(|| RandomState::new().hash_one(0) % 1_000_000_000)
}

#[derive(clap::Args)]
pub(crate) struct Jobs {
    #[arg(help = say!("help-jobs"))]
    #[arg(long, value_name = "J", value_parser = RangedU64ValueParser::<usize>::new().range(1..=1024))]
    jobs: Option<usize>,
}

impl Jobs {
    /// Sizes the thread pool that all parallel work runs on.
    pub(crate) fn start(&self) -> Result<()> {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(self.jobs.unwrap_or(0));
        pool.build_global().with_context(|| say!("cannot-start-threads"))
    }
}

#[derive(clap::Args)]
pub(crate) struct OracleFlags {
    /// Add a faulty engine from `diff2048 faults`
    #[arg(long, value_name = "ID")]
    fault: Option<Fault>,
    /// How long one call to an engine may run before it is a hang [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
}

impl OracleFlags {
    pub(crate) fn apply(&self, oracle: Oracle) -> Oracle {
        let oracle = self.time_limit.into_iter().fold(oracle, Oracle::time_limit);
        self.fault.into_iter().fold(oracle, Oracle::with_fault)
    }
}
