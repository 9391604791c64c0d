//! The solver and both ports agree on every case.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
diff2048_harness::fuzz_target!(diff2048_fuzz::differential());

#[cfg(not(fuzzing))]
fn main() {}
