//! The glue between libFuzzer and an oracle.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};
use std::{env, io};

use super::with_users_time_limit;
use crate::generate::mutate_within;
use crate::grid::Grid;
use crate::{Case, Limits, Oracle, Tally, bytes};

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
                // A panic this early would pass for a crash.
                $crate::support::FuzzTarget::new($oracle).unwrap_or_else(|error| {
                    ::std::eprintln!("error: {error}");
                    ::std::process::exit(2)
                })
            });

        ::libfuzzer_sys::fuzz_target!(
            init: ::std::sync::LazyLock::force(&DIFF2048_TARGET),
            |case: $crate::Case| {
                if let Some(status) = DIFF2048_TARGET.run(&case) {
                    ::std::eprint!("{status}");
                }
            }
        );

        ::libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
            DIFF2048_TARGET.mutate(data, size, max_size, seed)
        });
    };
}

/// Instrumented code is many times slower, but a hang must still be saved within a minute.
const INSTRUMENTED_TIME_LIMIT: Duration = Duration::from_secs(30);

/// This many first cases are small, so that a blunt bug leaves a crash file that is easy to read.
const WARM_UP: usize = 24;
const WARM_UP_SIDE: usize = 5;

/// How often the tally is shown if `DIFF2048_STATUS` is set, as `fuzz/run` does.
const STATUS_PERIOD: Duration = Duration::from_millis(250);

/// The state behind [`fuzz_target!`](crate::fuzz_target).
#[doc(hidden)]
pub struct FuzzTarget {
    oracle: Oracle,
    aims: Vec<Limits>,
    /// The tally, and when it was last shown if it is shown by the clock.
    progress: Mutex<(Tally, Option<Instant>)>,
    /// Set under `cargo fuzz tmin`. It holds the shrunk crash file.
    minimized: Option<OnceLock<Vec<u8>>>,
}

#[doc(hidden)]
impl FuzzTarget {
    pub fn new(oracle: Oracle) -> io::Result<Self> {
        let oracle = oracle.quick().default_time_limit(INSTRUMENTED_TIME_LIMIT);
        let is_minimizing = env::args_os().any(|flag| flag == "-minimize_crash_internal_step=1");
        let shown = env::var_os("DIFF2048_STATUS").map(|_| Instant::now());
        Ok(Self {
            aims: oracle.aims(),
            oracle: with_users_time_limit(oracle)?,
            progress: Mutex::new((Tally::default(), shown)),
            minimized: is_minimizing.then(OnceLock::new),
        })
    }

    /// Panics on a finding. Now and then it returns the tally, to be shown.
    pub fn run(&self, case: &Case) -> Option<String> {
        let verdict = self.oracle.check(case).expect("the harness could not run an engine");
        assert!(verdict.agrees(), "\nFound: {verdict}");
        let (tally, shown) = &mut *self.progress();
        tally.add(&verdict);
        let is_due = match shown {
            Some(last) if last.elapsed() < STATUS_PERIOD => false,
            Some(last) => {
                *last = Instant::now();
                true
            }
            None => {
                let is_all_skipped = tally.skipped().any(|(_, count)| count == tally.cases());
                tally.cases().is_power_of_two() && (tally.cases() >= 1024 || is_all_skipped)
            }
        };
        is_due.then(|| tally.to_string())
    }

    /// It works on bytes, so not even the solver's `Board` is built outside the target.
    pub fn mutate(&self, data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
        let next = if let Some(minimized) = &self.minimized {
            minimized.get_or_init(|| self.minimize(&data[..size], max_size)).clone()
        } else {
            let mut limits = self.aims[seed as usize % self.aims.len()];
            if limits == Limits::new() && self.progress().0.cases() < WARM_UP {
                limits = limits.sides(3..=WARM_UP_SIDE);
            }
            let (grid, moves) = bytes::decode(&data[..size]);
            let (grid, moves) = mutate_within(grid, moves, limits, seed.into());
            bytes::encode(&grid, moves)
        };
        // A case that is cut short still decodes.
        let size = next.len().min(max_size);
        data[..size].copy_from_slice(&next[..size]);
        size
    }

    /// libFuzzer takes only a file that is shorter. So the board is shrunk, and then turned to end
    /// on as many empty cells as possible, which need no bytes.
    pub fn minimize(&self, crash: &[u8], max_size: usize) -> Vec<u8> {
        let shortest = || -> io::Result<Option<Vec<u8>>> {
            let verdict = self.oracle.check(&Case::from_bytes(crash))?;
            let smallest = self.oracle.shrink_on_all_sets(&verdict)?;
            let (grid, moves) = (Grid::of(smallest.case().board()), smallest.case().moves());
            let file = |orientation| {
                let mut file = bytes::encode(&grid.oriented(orientation), moves);
                file.truncate(
                    file.iter().rposition(|&byte| byte > 0).map_or(2, |at| 2.max(at + 1)),
                );
                file
            };
            let mut files: Vec<_> =
                (0..8).map(file).filter(|file| file.len() <= max_size).collect();
            files.sort_by_key(Vec::len);
            for file in files {
                if self.oracle.check(&Case::from_bytes(&file))?.kind() == verdict.kind() {
                    return Ok(Some(file));
                }
            }
            Ok(None)
        };
        // An empty 1×1 board passes, which tells libFuzzer that there is nothing shorter.
        shortest().expect("the harness could not run an engine").unwrap_or(vec![1])
    }

    fn progress(&self) -> MutexGuard<'_, (Tally, Option<Instant>)> {
        self.progress.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
