//! The two kinds of input: a case, and a program of calls.

use std::fmt::Debug;

use diff2048_core::case::one_line;
use diff2048_core::reach::Reach;
use diff2048_core::{Case, Limits, Program, generate};

use crate::start::{is_canary, planted_fault};

const REPLAY: &str = if cfg!(debug_assertions) {
    "cargo run -p diff2048 -- replay"
} else {
    "cargo run --release -p diff2048 -- replay"
};

/// What a target takes. Its `Debug` is the text that `diff2048 replay` reads.
pub trait Input: Debug {
    /// The file of an input near this file's, or of a new one, after so many `earlier` mutations.
    fn mutated(file: &[u8], earlier: usize, seed: u64) -> Vec<u8>;

    /// The file of a smaller input.
    fn shorter(file: &[u8], seed: u64) -> Vec<u8>;

    /// A command that checks it again with no fuzzer.
    fn command(&self) -> String;

    /// Notes what it covers.
    fn add_to(&self, reach: &mut Reach);
}

impl Input for Case {
    fn mutated(file: &[u8], earlier: usize, seed: u64) -> Vec<u8> {
        generate::mutate_file(file, Limits::new(), earlier, seed)
    }

    fn shorter(file: &[u8], seed: u64) -> Vec<u8> {
        generate::shorter_file(file, seed)
    }

    fn command(&self) -> String {
        let fault =
            if is_canary() { format!(" --fault {}", planted_fault()) } else { String::new() };
        format!("echo \"{}\" | {REPLAY} - --moves {}{fault}", one_line(self), self.moves())
    }

    fn add_to(&self, reach: &mut Reach) {
        reach.add_case(self);
    }
}

impl Input for Program {
    fn mutated(file: &[u8], _: usize, seed: u64) -> Vec<u8> {
        generate::mutate_program(file, seed).to_bytes()
    }

    fn shorter(file: &[u8], seed: u64) -> Vec<u8> {
        generate::shorter_program(file, seed).to_bytes()
    }

    fn command(&self) -> String {
        format!("{REPLAY} --shrink FILE   # the crash file that is named below")
    }

    fn add_to(&self, reach: &mut Reach) {
        reach.add_program(self);
    }
}
