//! The `differential` and `calls` targets without libFuzzer: their seeds, mutators and checks, with no
//! coverage feedback. It is a program of its own so that `.ci/mutation-score` can run it alone.

#[path = "../../fuzz/fuzz_targets/differential.rs"]
mod differential;

use std::path::Path;
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use std::{fs, thread};

use arbitrary::{Arbitrary, Unstructured};
use diff2048_core::{Finding, calls};
use diff2048_fuzz::Input;
use rand::prelude::*;

/// libFuzzer mutates an input from the corpus this many times in a row.
const MUTATIONS: usize = 5;
/// Far longer than any input takes on a busy machine.
const HANG: Duration = Duration::from_secs(60);

fn stream<I>(target: &str, chains: u32, check: fn(&I) -> Result<(), Finding>)
where
    I: Input + for<'a> Arbitrary<'a> + 'static,
{
    let seeds = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz/seeds").join(target);
    let seed = |entry: std::io::Result<fs::DirEntry>| fs::read(entry.unwrap().path()).unwrap();
    let mut seeds: Vec<_> = fs::read_dir(seeds).unwrap().map(seed).collect();
    seeds.sort();

    let (starts, started) = channel();
    let worker = thread::spawn(move || {
        let run = |file: &[u8]| {
            starts.send(file.to_vec()).unwrap();
            // This panics on a finding.
            diff2048_fuzz::run(&I::arbitrary(&mut Unstructured::new(file)).unwrap(), check);
        };
        seeds.iter().for_each(|seed| run(seed));
        let rng = &mut SmallRng::seed_from_u64(diff2048_tests::seed());
        for (chain, mut file) in seeds.into_iter().cycle().take(chains as usize).enumerate() {
            for _ in 0..MUTATIONS {
                file = I::mutated(&file, chain * MUTATIONS, rng.random());
                run(&file);
            }
        }
    });
    let mut latest = Vec::new();
    loop {
        match started.recv_timeout(HANG) {
            Ok(file) => latest = file,
            Err(RecvTimeoutError::Timeout) => panic!("{target} hangs on the bytes {latest:?}"),
            Err(RecvTimeoutError::Disconnected) => return worker.join().unwrap(),
        }
    }
}

#[test]
fn the_cases_of_differential_pass() {
    stream("differential", 2 * diff2048_tests::cases(), differential::check);
}

#[test]
fn the_programs_of_calls_pass() {
    stream("calls", diff2048_tests::cases(), calls::run);
}
