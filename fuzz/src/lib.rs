//! The glue between libFuzzer and a target's check. libFuzzer itself catches panics and hangs.

mod input;
mod start;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{LazyLock, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs};

use diff2048_core::Finding;
use diff2048_core::libfuzzer::Mutator;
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

/// libFuzzer's mutator.
pub fn mutate<I: Input>(data: &mut [u8], size: usize, most: usize, seed: u32) -> usize {
    static MUTATIONS: AtomicUsize = AtomicUsize::new(0);
    static MUTATOR: LazyLock<Mutator> = LazyLock::new(|| Mutator::new(env::args_os()));
    MUTATOR.replace(
        (data, size, most),
        |crash| I::shorter(crash, seed.into()),
        |file| I::mutated(file, MUTATIONS.fetch_add(1, Ordering::Relaxed), seed.into()),
    )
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
