//! `diff2048 exhaust`.

use std::io::Write;
use std::time::Instant;

use anyhow::{Result, ensure};
use diff2048_harness::{LinePatterns, Oracle};
use diff2048_solver::Solver;
use diff2048_wording::report::{Report, Tone};
use rayon::prelude::*;

use crate::exit::Exit;
use crate::options::{Jobs, OracleFlags};
use crate::output::Output;
use crate::{options, progress};

/// Boards between looks at Ctrl-C.
const CHUNK: u64 = 20_000;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  diff2048 exhaust --length 16")]
pub(crate) struct Args {
    /// The longest line, 1 to 20. Each step up takes three times as long
    #[arg(long, value_name = "L", default_value_t = 12, value_parser = options::side())]
    length: usize,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    oracle: OracleFlags,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    args.jobs.start()?;
    progress::catch_interrupts()?;
    let oracle = args.oracle.apply(Oracle::on(Solver::fastest()));
    let (started, mut total) = (Instant::now(), 0);
    for length in 1..=args.length {
        let patterns = LinePatterns::new(length)?;
        let bar = progress::bar("boards", Some(patterns.boards()));
        for first in (0..patterns.boards()).step_by(CHUNK as usize) {
            ensure!(!progress::interrupted(), "interrupted during length {length}");
            let boards = (first..patterns.boards().min(first + CHUNK)).into_par_iter();
            let failure =
                boards.find_map_first(|board| patterns.check_board(&oracle, board).transpose());
            if let Some(verdict) = failure.transpose()? {
                let report = Report::from(&oracle.shrink(&verdict)?);
                out.report(&report.about("FAIL", &format!("length {length} (shrunk)")), false)?;
                return Ok(Exit::Found);
            }
            bar.inc(CHUNK);
        }
        drop(bar);
        total += patterns.count();
        writeln!(out, "length {length:2}: {} patterns agree", patterns.count())?;
        out.flush()?;
    }
    let seconds = started.elapsed().as_secs_f64();
    let title = format!("{total} patterns in four directions, in {seconds:.1} s");
    out.report(&Report::new(Tone::Good, "ok", title), false)?;
    Ok(Exit::Passed)
}
