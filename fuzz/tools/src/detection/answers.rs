//! Detection by the final answer alone, as `check` sees a program.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use diff2048_core::faults;
use diff2048_harness::{Case, Fault, Generator};
use rayon::prelude::*;

use super::counts::{Count, count, median, median_and_worst, uniform};

const BUDGETS: [usize; 3] = [100, 300, 1000];

/// A mistake's name, and its counts for each seed: with `gen`, and with uniform boards.
type Row = (String, [Vec<Count>; 2]);

fn measure(name: String, seeds: u64, is_wrong: impl Fn(&Case) -> Result<bool>) -> Result<Row> {
    ensure!(seeds > 0, "it takes at least one seed");
    let mut counts = [Vec::new(), Vec::new()];
    for seed in 0..seeds {
        let generated = Generator::new(seed).moves(5)?.run().map(|generated| generated.case);
        counts[0].push(count(generated.take(BUDGETS[2]), |case| is_wrong(&case))?);
        counts[1].push(count(uniform(seed).take(BUDGETS[2]), |case| is_wrong(&case))?);
    }
    Ok((name, counts))
}

pub(crate) fn of_variants(seeds: u64) -> Result<()> {
    let row = |fault: Fault| {
        measure(fault.to_string(), seeds, |case| Ok(fault.predict(case) != case.answer()))
    };
    print(&faults::all_variants().into_par_iter().map(row).collect::<Result<Vec<_>>>()?);
    Ok(())
}

pub(crate) fn of_programs(folder: &str, seeds: u64) -> Result<()> {
    let sources = fs::read_dir(folder).with_context(|| folder.to_owned())?;
    let mut sources = sources.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    sources.sort();
    let builds = tempfile::tempdir()?;
    let row = |source: &std::path::PathBuf| {
        let name = source.file_stem().unwrap_or_default();
        let program = builds.path().join(name);
        let built =
            Command::new("g++").args(["-O2", "-w", "-o"]).args([&program, source]).status()?;
        ensure!(built.success(), "{} does not compile", source.display());
        measure(name.display().to_string(), seeds, |case| is_wrong(&program, case))
    };
    print(&sources.par_iter().with_max_len(1).map(row).collect::<Result<Vec<_>>>()?);
    Ok(())
}

fn is_wrong(program: &Path, case: &Case) -> Result<bool> {
    let mut child = Command::new(program).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no stdin")?.write_all(case.board().to_string().as_bytes())?;
    let output = child.wait_with_output()?;
    Ok(!output.status.success()
        || output.stdout.trim_ascii() != case.answer().to_string().as_bytes())
}

fn print(rows: &[Row]) {
    println!(
        "| Runs that catch the mistake within | 100 boards | 300 | 1,000 |\n|---|--:|--:|--:|"
    );
    for (column, name) in ["`gen`", "Uniform boards"].into_iter().enumerate() {
        let counts: Vec<Count> =
            rows.iter().flat_map(|(_, counts)| counts[column].clone()).collect();
        let share = |budget| {
            let caught = counts.iter().flatten().filter(|&&count| count <= budget).count();
            format!(
                "{caught} of {} ({:.2}%)",
                counts.len(),
                100.0 * caught as f64 / counts.len() as f64
            )
        };
        println!("| {name} | {} |", BUDGETS.map(share).join(" | "));
    }
    let middle = |counts: &[Count]| median(counts).unwrap_or(usize::MAX);
    let wins = rows.iter().filter(|(_, [ours, theirs])| middle(theirs) < middle(ours)).count();
    println!("\nUniform boards have the lower median for {wins} of {} mistakes.", rows.len());

    let is_late = |count: &Count| count.is_none_or(|count| count > BUDGETS[0]);
    println!("\n| Missed by 100 boards for some seed | `gen` | Uniform |\n|---|--:|--:|");
    for (name, [ours, theirs]) in rows.iter().filter(|(_, counts)| counts[0].iter().any(is_late)) {
        println!("| `{name}` | {} | {} |", median_and_worst(ours), median_and_worst(theirs));
    }
}
