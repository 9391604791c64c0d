//! The glue between libFuzzer and an oracle.

use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{env, io, process};

use diff2048_core::generate::{WARM_UP, mutate_file, shorter_file};
use diff2048_core::libfuzzer::Mutator;
use diff2048_core::{Case, Limits};
use diff2048_files::{Destination, save_failure};

use super::with_users_time_limit;
use crate::oracle::{History, Oracle, Verdict};
use crate::tally::Tally;

/// Defines a cargo-fuzz target for an [`Oracle`], with the mutator that edits boards, a crash file
/// for a hang, and shrinking under `cargo fuzz tmin`. The crate must depend on `libfuzzer-sys`.
///
/// A whole target is `#![no_main]` and
/// `diff2048_harness::fuzz_target!(Oracle::new().with_engine(MyEngine));`.
#[macro_export]
macro_rules! fuzz_target {
    ($oracle:expr) => {
        static DIFF2048_TARGET: ::std::sync::LazyLock<$crate::support::FuzzTarget> =
            ::std::sync::LazyLock::new(|| {
                $crate::support::FuzzTarget::or_exit($crate::support::FuzzTarget::new($oracle))
            });

        ::libfuzzer_sys::fuzz_target!(
            init: ::std::sync::LazyLock::force(&DIFF2048_TARGET),
            |case: $crate::Case| {
                if let Some(status) = $crate::support::FuzzTarget::or_exit(DIFF2048_TARGET.run(&case)) {
                    ::std::eprint!("{status}");
                }
            }
        );

        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            $crate::support::FuzzTarget::or_exit(DIFF2048_TARGET.mutate(data, size, max_size, seed))
        });
    };
}

/// Instrumented code is many times slower, but a hang must still be saved within a minute.
const INSTRUMENTED_TIME_LIMIT: Duration = Duration::from_secs(30);

/// A run in which an engine has skipped this many cases, and taken none, ends with an error.
const MOST_SKIPPED: usize = 1000;

/// The state behind [`fuzz_target!`](crate::fuzz_target).
pub struct FuzzTarget {
    oracle: Oracle,
    aims: Vec<Limits>,
    mutator: Mutator,
    /// Whether libFuzzer only runs saved files.
    is_replaying: bool,
    /// What the names of its crash files start with.
    artifact_prefix: String,
    progress: Mutex<Progress>,
}

#[derive(Default)]
struct Progress {
    tally: Tally,
    history: History,
    mutations: usize,
}

impl FuzzTarget {
    /// Reads what libFuzzer was asked to do.
    pub fn new(oracle: Oracle) -> io::Result<Self> {
        let mut oracle =
            with_users_time_limit(oracle.quick().default_time_limit(INSTRUMENTED_TIME_LIMIT))?;
        if cfg!(fuzzing) {
            oracle = oracle.rerunning_this_program();
        }
        let words: Vec<String> =
            env::args_os().skip(1).map(|word| word.to_string_lossy().into()).collect();
        let value = |flag: &str| words.iter().rev().find_map(|word| word.strip_prefix(flag));
        let is_file = |word: &String| !word.starts_with('-') && Path::new(word).is_file();
        Ok(Self {
            aims: oracle.aims(),
            oracle,
            mutator: Mutator::new(env::args_os()),
            is_replaying: value("-runs=") == Some("0") || words.iter().any(is_file),
            artifact_prefix: value("-artifact_prefix=").unwrap_or_default().into(),
            progress: Mutex::default(),
        })
    }

    /// Panics on a finding. Now and then it returns the tally, to be shown.
    pub fn run(&self, case: &Case) -> io::Result<Option<String>> {
        let verdict = self.oracle.check(case).expect("the harness could not run an engine");
        let Progress { tally, history, .. } = &mut *self.progress();
        if !verdict.agrees() {
            let report = self.report(verdict.clone(), history.cases());
            let report = report.unwrap_or_else(|error| format!("{verdict}\nerror: {error}"));
            panic!("\nFound: {report}");
        }
        history.push(case);
        tally.add(&verdict);
        if self.is_replaying {
            refuse_to_skip_all(tally)?;
        }
        let is_due = tally.cases().is_power_of_two()
            && (tally.cases() >= 1024 || tally.all_skipped().is_some());
        Ok(is_due.then(|| tally.to_string()))
    }

    /// libFuzzer's crash file holds one case, so a finding that takes more is saved beside it.
    fn report(&self, verdict: Verdict, earlier: &[Case]) -> io::Result<String> {
        let verdict = self.oracle.isolate(verdict, earlier)?;
        if verdict.cases().len() == 1 || !cfg!(fuzzing) {
            return Ok(verdict.to_string());
        }
        let file =
            save_failure(Destination::Prefixed(&self.artifact_prefix), &verdict.regression()?)?;
        Ok(format!("{verdict}\nAll the boards that it takes are saved in {}", file.display()))
    }

    /// libFuzzer's mutator.
    pub fn mutate(
        &self,
        data: &mut [u8],
        size: usize,
        max_size: usize,
        seed: u32,
    ) -> io::Result<usize> {
        let Progress { tally, mutations, .. } = &mut *self.progress();
        *mutations += 1;
        // A corpus may lie outside an engine's limits, but what is mutated is aimed at them.
        if *mutations > WARM_UP && !self.mutator.is_minimizing {
            refuse_to_skip_all(tally)?;
        }
        let limits = self.aims[seed as usize % self.aims.len()];
        Ok(self.mutator.replace(
            (data, size, max_size),
            |crash| shorter_file(crash, seed.into()),
            |file| mutate_file(file, limits, tally.cases(), seed.into()),
        ))
    }

    fn progress(&self) -> MutexGuard<'_, Progress> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A panic would pass for a finding.
    pub fn or_exit<T>(result: io::Result<T>) -> T {
        result.unwrap_or_else(|error| {
            eprintln!("error: {error}");
            process::exit(2)
        })
    }
}

fn refuse_to_skip_all(tally: &Tally) -> io::Result<()> {
    let refusal = tally.all_skipped().filter(|_| tally.cases() >= MOST_SKIPPED);
    refusal.map_or(Ok(()), |refusal| Err(io::Error::other(refusal)))
}
