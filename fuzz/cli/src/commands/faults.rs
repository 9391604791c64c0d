//! `diff2048 faults`.

use std::io::Write;

use anyhow::{Context, Result};
use diff2048_harness::{Case, Fault, Generator, draw_best_line, shrink};
use diff2048_wording::say;

use crate::exit::Exit;
use crate::output::Output;
use crate::report::diagnosis::{explanation, hint};
use crate::report::json;

#[derive(clap::Args)]
#[command(after_help = format!("{}
  diff2048 faults
  diff2048 faults triple-from-far-end:down", say!("help-examples")))]
pub(crate) struct Args {
    #[arg(help = say!("help-fault-id"))]
    id: Option<Fault>,
    #[arg(help = say!("help-json-list"))]
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    if args.json {
        let faults = args.id.map_or_else(|| Fault::catalogue().collect(), |fault| vec![fault]);
        writeln!(
            out,
            "{}",
            json::text(&faults.into_iter().map(as_json).collect::<Result<Vec<_>>>()?)
        )?;
    } else if let Some(fault) = args.id {
        let case = example(fault)?;
        writeln!(out, "{fault}\n{}\n{}\n", explanation(fault), say!("fix", hint = hint(fault)))?;
        let (wrong, right) = (fault.predict(&case), case.answer());
        writeln!(out, "{}\n{}", say!("example-of-fault", wrong, right), case.board())?;
        writeln!(out, "{}\n{}", say!("best-line"), draw_best_line(&case))?;
        writeln!(out, "{} {}", say!("variants"), variants(fault).join(" "))?;
    } else {
        for fault in Fault::catalogue() {
            writeln!(out, "{fault:27} {}", explanation(fault))?;
        }
    }
    Ok(Exit::Passed)
}

fn variants(fault: Fault) -> Vec<String> {
    fault.variants().iter().map(Fault::to_string).collect()
}

/// The catalogue's example, or for a variant that gets it right, one from the generators.
fn example(fault: Fault) -> Result<Case> {
    let exposes =
        |case: &Case| case.moves() == Case::DEFAULT_MOVES && fault.predict(case) != case.answer();
    if exposes(&fault.example()) {
        return Ok(fault.example());
    }
    let mut cases = Generator::new(0).moves(Case::DEFAULT_MOVES)?.run().take(1000).map(|g| g.case);
    let found = cases.find(exposes).with_context(|| say!("no-example", fault))?;
    shrink(&found, |candidates| Ok(candidates.iter().position(exposes)))
}

fn as_json(fault: Fault) -> Result<json::CatalogueEntry> {
    let case = example(fault)?;
    let (board, expected, got) = (json::rows(case.board()), case.answer(), fault.predict(&case));
    Ok(json::CatalogueEntry {
        id: fault.id(),
        explanation: explanation(fault),
        hint: hint(fault),
        variants: variants(fault),
        example: json::Example { board, expected, got },
    })
}
