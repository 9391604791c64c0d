//! Prints, as Markdown, how many boards it takes to catch a mistake by the final answer alone, as `check`
//! sees a program. Uniform boards are the baseline throughout.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::{fs, io};

use anyhow::{Context, Result, ensure};
use diff2048_core::grid::{Grid, JUDGE_RANK};
use diff2048_core::{Case, Fault, Generator, faults};
use rand::prelude::*;
use rayon::prelude::*;

const BUDGETS: [usize; 3] = [100, 300, 1000];
/// The count of a run in which no board within the budgets caught the mistake.
const MISSED: usize = usize::MAX;

/// A mistake's name, and for each seed the boards that it took, sorted: with `gen`, and with uniform ones.
type Row = (String, [Vec<usize>; 2]);

/// An error is passed on, and never counts as a catch.
fn measure(name: String, seeds: u64, is_wrong: impl Fn(&Case) -> Result<bool>) -> Result<Row> {
    ensure!(seeds > 0, "it takes at least one seed");
    let count = |cases: &mut dyn Iterator<Item = Case>| {
        for (number, case) in (1..=BUDGETS[2]).zip(cases) {
            if is_wrong(&case)? {
                return Ok(number);
            }
        }
        anyhow::Ok(MISSED)
    };
    let mut counts = [Vec::new(), Vec::new()];
    for seed in 0..seeds {
        counts[0].push(count(&mut Generator::new(seed).moves(5)?.run().map(|it| it.case))?);
        counts[1].push(count(&mut uniform(seed))?);
    }
    counts.iter_mut().for_each(|counts| counts.sort_unstable());
    Ok((name, counts))
}

/// The baseline: N from 1 to 20, five moves, and every cell value as likely as any other.
fn uniform(seed: u64) -> impl Iterator<Item = Case> {
    let mut rng = SmallRng::seed_from_u64(seed);
    let draw = move || {
        Grid::from_fn(rng.random_range(1..=20), |_, _| rng.random_range(0..=JUDGE_RANK)).case(5)
    };
    std::iter::repeat_with(draw).filter(Case::is_judge_legal)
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
        let counts: Vec<usize> =
            rows.iter().flat_map(|(_, counts)| counts[column].clone()).collect();
        let share = |budget| {
            let (caught, all) =
                (counts.iter().filter(|&&count| count <= budget).count(), counts.len());
            format!("{caught} of {all} ({:.2}%)", 100.0 * caught as f64 / all as f64)
        };
        println!("| {name} | {} |", BUDGETS.map(share).join(" | "));
    }
    let median = |counts: &[usize]| counts[counts.len() / 2];
    let wins = rows.iter().filter(|(_, [ours, theirs])| median(theirs) < median(ours)).count();
    println!("\nUniform boards have the lower median for {wins} of {} mistakes.", rows.len());

    let worst = |counts: &[usize]| counts[counts.len() - 1];
    let spelled = |count: usize| if count == MISSED { "missed".into() } else { count.to_string() };
    let both = |counts: &[usize]| [median(counts), worst(counts)].map(spelled).join(" / ");
    println!("\n| Missed by 100 boards for some seed | `gen` | Uniform |\n|---|--:|--:|");
    for (name, [ours, theirs]) in rows.iter().filter(|(_, [ours, _])| worst(ours) > BUDGETS[0]) {
        println!("| `{name}` | {} | {} |", both(ours), both(theirs));
    }
}
