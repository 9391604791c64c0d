//! What rewrites the project's own data, and what makes the figures in its docs.

mod bank;
mod detection;
mod seeds;
mod worst_case;

use anyhow::{Result, bail};

const USAGE: &str = "\
usage: cargo run --release -p diff2048-tools TOOL
  bank [FILE...]           mine the bank of boards again
  seeds                    rewrite the seeds of the differential target
  variants [SEEDS]         boards of `gen` that it takes to catch every variant by its answer
  programs FOLDER [SEEDS]  the same for each C++ program in a folder; it needs g++
  worst-case               climb toward the boards that take the solver longest";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let seeds = |given: &[String], default| given.first().map_or(Ok(default), |text| text.parse());
    match arguments.split_first().map(|(first, rest)| (first.as_str(), rest)) {
        Some(("bank", files)) => bank::mine(files),
        Some(("seeds", [])) => seeds::write(),
        Some(("variants", rest)) => detection::of_variants(seeds(rest, 50)?),
        Some(("programs", [folder, rest @ ..])) => detection::of_programs(folder, seeds(rest, 5)?),
        Some(("worst-case", [])) => worst_case::climb(),
        _ => bail!(USAGE),
    }
}
