//! `diff2048 stress`.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::Result;
use diff2048_core::words::counted;
use diff2048_files::{Destination, save_failure};
use diff2048_harness::{Case, Generator, Limits, Oracle, Tally, Verdict};
use diff2048_solver::Solver;
use diff2048_wording::report::{Report, Tone};
use rayon::prelude::*;

use crate::exit::Exit;
use crate::options::{Jobs, OracleFlags};
use crate::output::Output;
use crate::{options, output, progress};

const DEFAULT_TIME: Duration = Duration::from_secs(10);
/// Cases for each thread between looks at the clock.
const CHUNK: usize = 32;
/// Repeats are skipped among this many cases, which bounds the memory of a run of days.
const REMEMBERED: usize = 20_000_000;
/// After this many repeats in a row, a narrow run has seen all that there is to draw.
const MOST_REPEATS: usize = 100_000;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diff2048 stress --seconds 60
  diff2048 stress --moves 10 --size 20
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
    /// Only this move count, 0 to 10
    #[arg(long, value_name = "K", value_parser = options::move_count())]
    moves: Option<usize>,
    /// Only boards of this side, 1 to 20
    #[arg(long, value_name = "N", value_parser = options::side())]
    size: Option<usize>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    oracle: OracleFlags,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    args.jobs.start()?;
    progress::catch_interrupts()?;
    let seed = options::seed_or_random(args.seed);
    let on = |solver| args.oracle.apply(Oracle::on(solver).quick());
    let oracles: Vec<Oracle> = Solver::available().into_iter().rev().map(on).collect();
    let limits = args.moves.map_or(Limits::new(), |moves| Limits::new().moves(moves..=moves));
    let limits = args.size.map_or(limits, |side| limits.sides(side..=side));
    let started = Instant::now();
    let mut tally = Tally::default();
    let failure = search(args, &oracles, Generator::new(seed).whole_range(limits), &mut tally)?;
    let seconds = started.elapsed().as_secs_f64();

    let mut saved = Ok(());
    if let Some(failure) = &failure {
        let small = oracles[0].shrink(failure)?;
        out.report(
            &Report::from(&small).about("FAIL", &format!("case {} (shrunk)", tally.cases())),
            true,
        )?;
        let file = save_failure(Destination::Prefixed("diff2048-"), &small.regression()?);
        saved = file.and_then(|file| writeln!(out, "Saved {}", file.display()));
    } else {
        let stopped = if progress::interrupted() { " until interrupted" } else { "" };
        out.report(&Report::new(Tone::Good, "ok", format!("all engines agreed{stopped}")), false)?;
    }
    let (cases, rate) = (counted(tally.cases(), "case"), tally.cases() as f64 / seconds);
    writeln!(out, "seed {seed}: {cases} in {seconds:.1} s, {rate:.0} cases/s")?;
    write!(out, "{tally}")?;
    if tally.capped() > 0 {
        writeln!(out, "{}", output::capped_note(tally.capped()))?;
    }
    saved?;
    Ok(if failure.is_some() { Exit::Found } else { Exit::Passed })
}

/// Cases are made and checked in parallel, but judged in order.
fn search(
    args: &Args,
    oracles: &[Oracle],
    generator: Generator,
    tally: &mut Tally,
) -> io::Result<Option<Verdict>> {
    let time = args.seconds.or(args.cases.is_none().then_some(DEFAULT_TIME));
    let deadline = time.map(|time| Instant::now() + time);
    let wanted = args.cases.unwrap_or(u64::MAX);
    let bar = progress::bar("stress", args.cases);
    let (mut seen, hasher) = (HashSet::new(), RandomState::new());
    let (mut next, mut repeats) = (0, 0);
    while (tally.cases() as u64) < wanted
        && repeats < MOST_REPEATS
        && !progress::interrupted()
        && deadline.is_none_or(|end| Instant::now() < end)
    {
        let length =
            (wanted - tally.cases() as u64).min((CHUNK * rayon::current_num_threads()) as u64);
        let mut cases: Vec<Case> =
            (next..next + length).into_par_iter().map(|i| generator.draw(i).case).collect();
        next += length;
        if seen.len() > REMEMBERED {
            seen.clear();
        }
        cases.retain(|case| seen.insert(hasher.hash_one(case)));
        repeats = if cases.is_empty() { repeats + length as usize } else { 0 };
        for verdict in check_up_to_a_failure(oracles, tally.cases(), &cases)? {
            tally.add(&verdict);
            if !verdict.agrees() {
                return Ok(Some(verdict));
            }
        }
        bar.set_position(tally.cases() as u64);
    }
    Ok(None)
}

/// Cases after a failure are left out, since each one that hangs would take the whole time limit.
fn check_up_to_a_failure(
    oracles: &[Oracle],
    earlier: usize,
    cases: &[Case],
) -> io::Result<Vec<Verdict>> {
    let first_failure = AtomicUsize::new(usize::MAX);
    let matters = |&(index, _): &(usize, &Case)| index < first_failure.load(Ordering::Relaxed);
    let check = |(index, case)| {
        // Every other case goes to the fastest instruction set, and the rest to each in turn.
        let number: usize = earlier + index;
        let verdict = oracles[number % 2 * (number / 2 % oracles.len())].check(case)?;
        if !verdict.agrees() {
            first_failure.fetch_min(index, Ordering::Relaxed);
        }
        Ok(verdict)
    };
    cases.par_iter().enumerate().with_max_len(1).filter(matters).map(check).collect()
}
