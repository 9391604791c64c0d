//! Prints, as Markdown, how many cases each driver needs to catch each fault.
//!
//! Each figure is the median over three seeds. Arguments choose faults or variants; the default is
//! the whole catalogue. The fuzzer's column needs cargo-fuzz.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use diff2048_harness::{Case, Fault, Generator, Oracle};
use diff2048_tests::games::{self, Game};
use diff2048_tests::{JUDGE_CELLS, random_board, strategies};
use proptest::strategy::{Strategy, ValueTree};
use proptest::test_runner::TestRunner;
use quickcheck::Arbitrary;
use rand::prelude::*;

const SEEDS: [u64; 3] = [1, 2, 3];
const LIMIT: usize = 2000;

/// The number of the case that caught the fault, or `None` after [`LIMIT`].
type Count = Option<usize>;

fn main() -> Result<()> {
    let mut faults =
        std::env::args().skip(1).map(|id| id.parse()).collect::<Result<Vec<Fault>, _>>()?;
    if faults.is_empty() {
        faults = Fault::catalogue().collect();
    }
    ensure!(
        cargo_fuzz().args(["build", "canary"]).status()?.success(),
        "cargo-fuzz is needed; `fuzz/run` installs it"
    );

    println!(
        "| Fault | Fuzzer | Stress | proptest | quickcheck | Uniform | `gen`, answers | Uniform, answers |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
    let mut fuzzer_seconds = Vec::new();
    for fault in faults {
        let oracle = Oracle::new().with_fault(fault);
        let disagrees = |case: Case| !oracle.check(&case).is_ok_and(|verdict| verdict.agrees());
        let answers_wrongly = |case: Case| fault.predict(&case) != case.answer();
        let mut fuzzed = [None; 3];
        for (count, seed) in fuzzed.iter_mut().zip(SEEDS) {
            let started = Instant::now();
            *count = fuzz(fault, seed)?;
            fuzzer_seconds.push((started.elapsed(), fault));
        }
        let columns = [
            fuzzed,
            SEEDS.map(|seed| count(generated(Generator::new(seed)), disagrees)),
            SEEDS.map(|seed| count(proptest_cases(seed), disagrees)),
            SEEDS.map(|seed| quickcheck_count(&oracle, seed)),
            SEEDS.map(|seed| count(uniform(seed), disagrees)),
            SEEDS
                .map(|seed| count(generated(Generator::new(seed).moves(5).ok()?), answers_wrongly)),
            SEEDS.map(|seed| count(uniform(seed), answers_wrongly)),
        ];
        println!("| `{fault}` | {} |", columns.map(median).join(" | "));
    }
    fuzzer_seconds.sort_by_key(|&(time, _)| time);
    let ((middle, _), (slowest, fault)) =
        (fuzzer_seconds[fuzzer_seconds.len() / 2], fuzzer_seconds[fuzzer_seconds.len() - 1]);
    println!(
        "\nThe fuzzer's median run took {middle:.1?}, and its slowest {slowest:.1?} (`{fault}`)."
    );
    Ok(())
}

fn median(mut counts: [Count; 3]) -> String {
    counts.sort_by_key(|count| count.unwrap_or(usize::MAX));
    counts[1].map_or("missed".into(), |count| count.to_string())
}

fn count(cases: impl Iterator<Item = Case>, catches: impl Fn(Case) -> bool) -> Count {
    cases.take(LIMIT).position(catches).map(|index| index + 1)
}

fn generated(generator: Generator) -> impl Iterator<Item = Case> {
    generator.run().map(|generated| generated.case)
}

/// The baseline: N from 1 to 20, and every cell value as likely as any other.
fn uniform(seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = SmallRng::seed_from_u64(seed);
    std::iter::from_fn(move || {
        Case::new(random_board(rng.random_range(1..=20), &JUDGE_CELLS, &mut rng), 5).ok()
    })
}

fn proptest_cases(seed: u64) -> impl Iterator<Item = Case> {
    let mut runner = TestRunner::new(strategies::config(seed, LIMIT as u32));
    std::iter::from_fn(move || Some(strategies::any_case().new_tree(&mut runner).ok()?.current()))
}

/// Counts whole games, each of which is several cases.
fn quickcheck_count(oracle: &Oracle, seed: u64) -> Count {
    let mut rng = games::rng(seed);
    (1..=LIMIT).find(|_| Game::arbitrary(&mut rng).agrees(oracle).is_failure())
}

fn cargo_fuzz() -> Command {
    let mut command = Command::new("cargo");
    command.arg("fuzz").current_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join(".."));
    command
}

/// Runs the canary with default flags from an empty corpus.
fn fuzz(fault: Fault, seed: u64) -> Result<Count> {
    let (corpus, crashes) = (tempfile::tempdir()?, tempfile::tempdir()?);
    let output = cargo_fuzz()
        .args(["run", "canary"])
        .arg(corpus.path())
        .args(["--", "-print_final_stats=1", "-max_total_time=120", &format!("-seed={seed}")])
        .arg(format!("-artifact_prefix={}/", crashes.path().display()))
        .env("DIFF2048_FAULT", fault.to_string())
        .env("RUST_BACKTRACE", "0")
        .output()?;
    let log = String::from_utf8_lossy(&output.stderr);
    let runs = log.lines().find_map(|line| line.strip_prefix("stat::number_of_executed_units:"));
    let runs = runs.with_context(|| format!("the fuzzer did not run:\n{log}"))?.trim().parse()?;
    Ok(log.contains("Reproduce:\necho").then_some(runs))
}
