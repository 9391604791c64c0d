//! Must crash: the same oracle, plus the faulty engine named in `DIFF2048_FAULT`, from no seeds.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
diff2048_harness::fuzz_target!(diff2048_fuzz::canary());

#[cfg(not(fuzzing))]
fn main() {}
