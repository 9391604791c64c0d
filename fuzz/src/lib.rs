//! The glue between libFuzzer and a target's check. libFuzzer itself catches panics and hangs.

mod input;
mod start;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, fs};

use diff2048_core::Finding;
use diff2048_core::reach::Reach;

pub use self::input::Input;
pub use self::start::{planted_fault, seeds_for, start};

/// Makes a fuzz target of a check on one kind of [`Input`]. Outside `cargo fuzz` it is a program that
/// does nothing, so that `cargo test --all-targets` ends.
#[macro_export]
macro_rules! fuzz {
    ($input:ty, $check:path) => {
        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_target!(init: $crate::start(env!("CARGO_BIN_NAME")), |input: $input| {
            $crate::run(&input, $check)
        });

        #[cfg(fuzzing)]
        libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
            $crate::mutate::<$input>(data, size, most, seed)
        });

        #[cfg(not(fuzzing))]
        fn main() {
            let _: fn(&$input) -> _ = $check;
        }
    };
}

/// Checks one input.
///
/// # Panics
/// On a finding, which makes libFuzzer save the input.
pub fn run<I: Input>(input: &I, check: fn(&I) -> Result<(), Finding>) {
    if let Err(finding) = check(input) {
        panic!("\nFound: {finding}\nInput:\n{input:?}\nReproduce:\n{}\n", input.command());
    }
    if let Some(status) = &*STATUS {
        status.lock().expect("a panic ends the process").count(input);
    }
}

/// Replaces the `size` bytes of an input with at most `most` bytes of another, and says how many.
pub fn mutate<I: Input>(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    static MUTATIONS: AtomicUsize = AtomicUsize::new(0);
    static IS_MINIMIZING: LazyLock<bool> =
        LazyLock::new(|| env::args_os().any(|flag| flag == "-minimize_crash_internal_step=1"));
    // Under `cargo fuzz tmin`, only the first mutation gets the crash file unchanged.
    static CRASH: OnceLock<Vec<u8>> = OnceLock::new();

    let next = if *IS_MINIMIZING {
        I::shorter(CRASH.get_or_init(|| data[..size].to_vec()), seed.into())
    } else {
        I::mutated(&data[..size], MUTATIONS.fetch_add(1, Ordering::Relaxed), seed.into())
    };
    let size = next.len().min(most);
    data[..size].copy_from_slice(&next[..size]);
    size
}

/// `fuzz/run` names a file in `DIFF2048_STATUS`, and adds up what each worker has written there.
static STATUS: LazyLock<Option<Mutex<Status>>> = LazyLock::new(|| {
    let file = env::var_os("DIFF2048_STATUS")?.into();
    Some(Mutex::new(Status { file, reach: Reach::default(), due: Instant::now() }))
});

struct Status {
    file: PathBuf,
    reach: Reach,
    due: Instant,
}

impl Status {
    fn count(&mut self, input: &impl Input) {
        input.add_to(&mut self.reach);
        if self.due <= Instant::now() {
            self.due = Instant::now() + Duration::from_millis(250);
            // The counts are only for show, so a run goes on without them.
            let _ = fs::write(&self.file, self.reach.to_string());
        }
    }
}
