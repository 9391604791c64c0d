//! `diff2048 grade`.

mod report;

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;
use diff2048_core::faults;
use diff2048_core::words::shown;
use diff2048_explain::Grade;
use diff2048_files::{CaseFile, Format, Loaded};
use diff2048_harness::Case;
use diff2048_wording::say;
use rayon::prelude::*;

use crate::exit::Exit;
use crate::input::Remarks;
use crate::options::Jobs;
use crate::output::Output;
use crate::report::json;
use crate::report::presenter::{FormFlags, Presenter};
use crate::{input, options, output, progress, save};

#[derive(clap::Args)]
#[command(about = say!("help-grade"))]
#[command(after_help = format!("{}
  diff2048 grade my-tests/
  diff2048 grade my-tests/ --complete more-tests/
  diff2048 grade fuzz/corpus/differential --json", say!("help-examples")))]
pub(crate) struct Args {
    #[arg(help = say!("help-paths"))]
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[arg(help = say!("help-complete"))]
    #[arg(long, value_name = "DIR")]
    complete: Option<PathBuf>,
    #[arg(help = say!("help-format"))]
    #[arg(long = "as", value_name = "F", value_parser = input::format())]
    format: Option<Format>,
    #[arg(help = say!("help-stated-moves"))]
    #[arg(long, value_name = "K", value_parser = options::move_count())]
    moves: Option<usize>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    form: FormFlags,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    args.jobs.start()?;
    let (mut presenter, mut remarks) = (Presenter::new(&args.form, out)?, Remarks::default());
    let boards = read_all(args, &mut remarks);
    presenter.warnings(&remarks.warnings());
    // A grade of part of the set would mislead, so every bad file is named and nothing is graded.
    let Some(boards) = boards else { return Ok(Exit::Trouble) };
    let cases: Vec<Case> = boards.iter().map(|(_, loaded)| loaded.case.clone()).collect();

    let bar = progress::bar(say!("grading"), Some(faults::all_variants().len() as u64));
    let grade = Grade::of(&cases, || bar.inc(1));
    drop(bar);
    let written = args.complete.as_deref().map(|folder| complete(&grade, folder)).transpose()?;

    let misstatement = |(place, loaded): &(String, Loaded)| {
        loaded.stated?;
        Some(format!("{place}: {}", loaded.misstatement(loaded.case.answer())?))
    };
    let place = |index: usize| boards[index].0.clone();
    let variants = |wanted| {
        let chosen = grade.variants.iter().filter(|&&(_, is_caught)| is_caught == wanted);
        chosen.map(|(fault, _)| fault.to_string()).collect()
    };
    let graded = json::Graded {
        boards: cases.len(),
        caught: variants(true),
        missed: variants(false),
        sequences_pinned: grade.pinned.len(),
        sequences: grade.pinned.iter().map(ToString::to_string).collect(),
        shapes: report::shapes(&cases),
        wrong_answers: boards.par_iter().filter_map(misstatement).collect(),
        not_judge_legal: (0..cases.len())
            .filter(|&i| !cases[i].is_judge_legal())
            .map(place)
            .collect(),
        add_nothing: grade.idle.iter().copied().map(place).collect(),
        capped: grade.capped,
        written,
        passed_over: remarks.passed_over,
    };
    if args.form.json {
        writeln!(presenter.out, "{}", json::text(&graded))?;
    }
    presenter.conclude(&report::of(&grade, &graded))?;
    Ok(if graded.wrong_answers.is_empty() { Exit::Passed } else { Exit::Found })
}

/// Each board with its place, or `None` if any file was bad.
fn read_all(args: &Args, remarks: &mut Remarks) -> Option<Vec<(String, Loaded)>> {
    let read = |file: Result<(CaseFile, usize)>| -> Result<Vec<_>> {
        let (file, _) = file?;
        let placed = |loaded: Loaded| (loaded.place(&file.name), loaded);
        file.cases(args.moves).map(|loaded| Ok(placed(loaded?))).collect()
    };
    let files = input::load(&args.paths, args.format, remarks);
    let read: Vec<_> = files.map(|file| read(file).inspect_err(output::error).ok()).collect();
    Some(read.into_iter().collect::<Option<Vec<_>>>()?.into_iter().flatten().collect())
}

/// Writes the pairs under names that are free, and returns the `.in` files.
fn complete(grade: &Grade, folder: &Path) -> Result<Vec<String>> {
    let stems = (1..).map(|number| folder.join(format!("extra-{number:03}")));
    let is_taken = |file: PathBuf| file.symlink_metadata().is_ok();
    let free =
        stems.filter(|stem| !["in", "out", "ans"].iter().any(|e| is_taken(stem.with_extension(e))));
    let write = |(case, stem): (Case, PathBuf)| {
        save::test_pair(&stem, &case).map(|()| shown(&stem.with_extension("in")))
    };
    grade.completion().into_iter().zip(free).map(write).collect()
}
