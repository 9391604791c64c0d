//! Must crash: the same oracle, plus the faulty engine named in `DIFF2048_FAULT`, from no seeds.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(
    init: diff2048_fuzz::plant_fault(),
    |case: diff2048_harness::Case| diff2048_fuzz::canary(&case)
);

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    diff2048_fuzz::mutate(data, size, max_size, seed)
});

#[cfg(not(fuzzing))]
fn main() {}
