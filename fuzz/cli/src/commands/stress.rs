//! `diff2048 stress`.

use std::collections::{BTreeMap, HashSet};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Result;
use diff2048_harness::{Case, Generator, Oracle, Verdict};
use rayon::prelude::*;

use super::replay::shrunk;
use crate::options::{self, Jobs, PlantedFault};
use crate::output::{self, Output, bad, counted, good};
use crate::{Exit, progress, save};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// Cases for each thread between looks at the clock.
const CHUNK: usize = 32;
/// Repeats are skipped among this many cases, which bounds the memory of a run of days.
const REMEMBERED: usize = 20_000_000;

/// Run generated cases through the oracle at native speed; shrink and save a failure
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diff2048 stress --seconds 60
  diff2048 stress --fault triple-from-far-end:down --seed 7")]
pub(crate) struct Args {
    /// Stop after this long [default: 10, unless --cases is given]
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    seconds: Option<Duration>,
    /// Stop after this many cases
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    cases: Option<u64>,
    /// The same seed finds the same first failure, whatever --jobs is [default: random]
    #[arg(long, value_name = "X")]
    seed: Option<u64>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    fault: PlantedFault,
}

#[derive(Default)]
struct Tally {
    cases: usize,
    capped: usize,
    sides: BTreeMap<usize, usize>,
    moves: BTreeMap<usize, usize>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    args.jobs.start()?;
    progress::catch_interrupts()?;
    let (oracle, seed) = (args.fault.oracle(), options::seed_or_random(args.seed));
    let started = Instant::now();
    let mut tally = Tally::default();
    let failure = search(args, &oracle, Generator::new(seed), &mut tally)?;
    let seconds = started.elapsed().as_secs_f64();

    let mut saved = Ok(());
    if let Some(failure) = &failure {
        let small = shrunk(&oracle, failure)?;
        writeln!(out, "{} case {} (shrunk): {small}", bad("FAIL"), tally.cases)?;
        saved = keep(&small).and_then(|path| Ok(writeln!(out, "Saved {}", path.display())?));
    } else {
        let stopped = if progress::interrupted() { " until interrupted" } else { "" };
        writeln!(out, "{} all engines agreed{stopped}", good("ok"))?;
    }
    let (cases, rate) = (counted(tally.cases, "case"), tally.cases as f64 / seconds);
    writeln!(out, "seed {seed}: {cases} in {seconds:.1} s, {rate:.0} cases/s")?;
    for (label, spread) in [("sizes", &tally.sides), ("moves", &tally.moves)] {
        let spread: Vec<_> =
            spread.iter().map(|(value, count)| format!("{value}:{count}")).collect();
        writeln!(out, "{label} {}", spread.join(" "))?;
    }
    if tally.capped > 0 {
        writeln!(out, "{}", output::capped_note(tally.capped))?;
    }
    saved.map(|()| if failure.is_some() { Exit::Found } else { Exit::Passed })
}

/// Cases are made and checked in parallel, but judged in order.
fn search(
    args: &Args,
    oracle: &Oracle,
    generator: Generator,
    tally: &mut Tally,
) -> io::Result<Option<Verdict>> {
    let time = args.seconds.or(args.cases.is_none().then_some(DEFAULT_TIME));
    let deadline = time.map(|time| Instant::now() + time);
    let wanted = args.cases.unwrap_or(u64::MAX);
    let bar = progress::bar("stress", args.cases);
    let (mut seen, hasher) = (HashSet::new(), RandomState::new());
    let mut next = 0;
    while (tally.cases as u64) < wanted
        && !progress::interrupted()
        && deadline.is_none_or(|end| Instant::now() < end)
    {
        let length =
            (wanted - tally.cases as u64).min((CHUNK * rayon::current_num_threads()) as u64);
        let mut cases: Vec<Case> =
            (next..next + length).into_par_iter().map(|i| generator.draw(i).case).collect();
        next += length;
        if seen.len() > REMEMBERED {
            seen.clear();
        }
        cases.retain(|case| seen.insert(hasher.hash_one(case)));
        for verdict in
            cases.par_iter().map(|case| oracle.check(case)).collect::<io::Result<Vec<_>>>()?
        {
            let case = verdict.case();
            tally.cases += 1;
            tally.capped += usize::from(verdict.compared_moves() < case.moves());
            *tally.sides.entry(case.board().side()).or_default() += 1;
            *tally.moves.entry(case.moves()).or_default() += 1;
            if !verdict.agrees() {
                return Ok(Some(verdict));
            }
        }
        bar.set_position(tally.cases as u64);
    }
    Ok(None)
}

/// Saves a failure in the current folder, under a name that comes from its contents.
fn keep(verdict: &Verdict) -> Result<PathBuf> {
    let text = save::regression_text(verdict.case(), &verdict.summary())?;
    let path = PathBuf::from(format!("diff2048-failure-{}.txt", save::fingerprint(&text)));
    if std::fs::read(&path).ok().as_deref() != Some(text.as_bytes()) {
        save::new_file(&path, &text)?;
    }
    Ok(path)
}
