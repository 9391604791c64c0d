//! The text reader never panics, and printing a board then reading it gives the same board.
#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(
    init: diff2048_fuzz::copy_seeds("parse"),
    |bytes: &[u8]| diff2048_fuzz::parse(bytes)
);

#[cfg(not(fuzzing))]
fn main() {}
