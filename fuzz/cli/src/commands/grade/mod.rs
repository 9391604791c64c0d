//! `diff2048 grade`.

mod report;
mod sheet;

use std::path::{Path, PathBuf};

use anyhow::Result;
use diff2048_core::words::shown;
use diff2048_explain::Grade;
use diff2048_files::{CaseFile, Format};
use diff2048_harness::Case;
use diff2048_wording::say;

use self::sheet::Sheet;
use crate::exit::Exit;
use crate::input::Remarks;
use crate::options::Jobs;
use crate::output::Output;
use crate::report::json;
use crate::report::presenter::{FormFlags, Presenter};
use crate::{input, options, output, progress, save};

#[derive(clap::Args)]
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
    let sheet = read_all(args, &mut remarks);
    presenter.warnings(&remarks.warnings());
    // A grade of part of the set would mislead, so every bad file is named and nothing is graded.
    let Some(sheet) = sheet else { return Ok(Exit::Trouble) };
    let grade = &sheet.grade;
    let written = args.complete.as_deref().map(|folder| complete(grade, folder)).transpose()?;
    let shape = |(&(size, moves), &boards)| json::Shape { size, moves, boards };
    let variants = |wanted| {
        let chosen = grade.variants.iter().filter(|&&(_, is_caught)| is_caught == wanted);
        chosen.map(|(fault, _)| fault.to_string()).collect()
    };
    let graded = json::Graded {
        boards: sheet.shapes.values().sum(),
        caught: variants(true),
        missed: variants(false),
        sequences_pinned: grade.pinned.len(),
        sequences: grade.pinned.iter().map(ToString::to_string).collect(),
        shapes: sheet.shapes.iter().map(shape).collect(),
        wrong_answers: sheet.wrong_answers.places.clone(),
        not_judge_legal: sheet.not_judge_legal.places.clone(),
        add_nothing: sheet.add_nothing.places.clone(),
        unlisted: [&sheet.wrong_answers, &sheet.not_judge_legal, &sheet.add_nothing]
            .iter()
            .map(|list| list.count - list.places.len())
            .sum(),
        capped: grade.capped,
        written,
        passed_over: remarks.passed_over,
    };
    presenter.json(&graded)?;
    presenter.conclude(&report::of(&sheet, &graded))?;
    Ok(if graded.wrong_answers.is_empty() { Exit::Passed } else { Exit::Found })
}

/// `None` if any file was bad.
fn read_all(args: &Args, remarks: &mut Remarks) -> Option<Sheet> {
    let (mut sheet, bar) = (Some(Sheet::default()), progress::bar(say!("grading"), None));
    let read = |file: Result<(CaseFile, usize)>, sheet: &mut Option<Sheet>| -> Result<()> {
        let (file, _) = file?;
        let Some(sheet) = sheet else { return Ok(()) };
        let name = file.name.as_str().into();
        bar.wrap_iter(file.cases(args.moves))
            .try_for_each(|loaded| loaded.map(|it| sheet.add(&name, it)))?;
        Ok(())
    };
    for file in input::load(&args.paths, args.format, remarks) {
        if let Err(error) = read(file, &mut sheet) {
            bar.suspend(|| output::error(&error));
            sheet = None;
        }
    }
    sheet.iter_mut().for_each(Sheet::grade_waiting);
    sheet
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
