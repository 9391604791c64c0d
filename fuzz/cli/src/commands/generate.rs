//! `diff2048 gen`.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use diff2048_core::words::{counted, shown};
use diff2048_harness::{Case, Generator};

use crate::exit::Exit;
use crate::output::Output;
use crate::{options, output, save};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diff2048 gen --count 100 --seed 7
  diff2048 gen --size 20 --moves 10 --out cases")]
pub(crate) struct Args {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 300)]
    count: usize,
    /// The same seed gives the same boards, within a version [default: random]
    #[arg(long, value_name = "X")]
    seed: Option<u64>,
    /// The move count that the boards are made for, 0 to 10
    #[arg(long, value_name = "K", default_value_t = Case::DEFAULT_MOVES, value_parser = options::move_count())]
    moves: usize,
    /// Only boards of this side, 1 to 20
    #[arg(long, value_name = "N", value_parser = options::side())]
    size: Option<usize>,
    /// Write each board to DIR/NAME.in, and its answer to DIR/NAME.out
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let seed = options::seed_or_random(args.seed);
    if args.seed.is_none() {
        output::note(format_args!("seed {seed}"));
    }
    let generator = Generator::new(seed).moves(args.moves)?;
    let generator = args.size.map_or(Ok(generator), |side| generator.side(side))?;
    let digits = args.count.to_string().len().max(3);

    let mut made = 0;
    for generated in generator.run().take(args.count) {
        made += 1;
        match &args.out {
            Some(folder) => {
                save::test_pair(&folder.join(format!("{made:0digits$}")), &generated.case)?
            }
            None => write!(out, "{}", generated.case.board())?,
        }
        if out.is_closed() {
            return Ok(Exit::Passed);
        }
    }
    if made < args.count {
        output::warning(format_args!(
            "the judge allows only {} of this size",
            counted(made, "board")
        ));
    }
    if let Some(folder) = &args.out {
        output::note(format_args!("Wrote {} to {}", counted(made, "board"), shown(folder)));
    }
    Ok(Exit::Passed)
}
