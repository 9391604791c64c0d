//! `diff2048 check`: somebody's own solution as the fourth engine.
//!
//! The source is built ([`build`]) into a [`program`], which the [`judge`] runs on boards. A
//! failure is made small ([`minimize`]), matched to a known fault ([`diagnose`]) and printed
//! ([`report`]).

mod args;
mod build;
mod deadline;
mod diagnose;
mod java;
mod judge;
mod language;
mod last_failure;
mod local_file;
mod minimize;
mod process;
mod program;
mod report;
mod source;
mod telling;

use std::io::Write;

use anyhow::{Result, ensure};
use diff2048_harness::{Case, Generator, Oracle, text};

pub(crate) use self::args::Args;
use self::build::Built;
use self::judge::{Judge, Trial, Verdict};
use self::last_failure::LastFailure;
use self::program::Program;
use self::report::{Failure, Outcome, Report};
use crate::input::{self, Input};
use crate::output::Output;
use crate::{Exit, options, progress};

/// A board to run, and the kind that it counts as.
type Planned = (&'static str, Case);

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    args.jobs.start()?;
    let seed = options::seed_or_random(args.seed);
    let mut warnings = Vec::new();
    let own = own_boards(args, &mut warnings)?;
    ensure!(args.runs > 0 || !own.is_empty(), "--runs 0 leaves no board to run without --cases");

    // From here on there are processes and temporary folders to clean up.
    progress::catch_every_ending()?;
    let (outcome, kinds) = match build::build(args, &mut warnings)? {
        Built::Refused(message) => (Outcome::CompileError(message), Vec::new()),
        Built::Ready(program) => examine(args, &program, own, seed, &mut warnings)?,
    };
    ensure!(!progress::interrupted(), "interrupted");
    let report = Report { args, seed, kinds, outcome, warnings };
    report.print(out)?;
    out.flush()?;
    Ok(report.exit())
}

/// The boards of `--board` and `--cases`.
fn own_boards(args: &Args, warnings: &mut Vec<String>) -> Result<Vec<Planned>> {
    let illegal = "the judge never sends this board: it needs a tile, and none over 1024";
    let mut boards = Vec::new();
    for entry in args.board.iter().flat_map(|board| text::read(board.as_bytes())) {
        let board = entry.map_err(|error| anyhow::anyhow!("--board: {error}"))?.board;
        let case = Case::new(board, args.moves)?;
        ensure!(case.is_judge_legal(), "--board: {illegal}");
        boards.push(("given", case));
    }
    for path in &args.cases {
        for file in input::files(path) {
            let input = Input::open_by_contents(&file?)?;
            for loaded in input.cases(Some(args.moves)) {
                let loaded = loaded?;
                let place = loaded.place(&input.name);
                ensure!(loaded.case.is_judge_legal(), "{place}: {illegal}");
                let problem = loaded.misstatement(loaded.case.answer());
                warnings.extend(problem.map(|problem| format!("{place}: {problem}")));
                boards.push(("given", loaded.case));
            }
        }
    }
    Ok(boards)
}

/// Runs the boards up to the first failure. Returns the kind of each one that was run.
fn examine(
    args: &Args,
    program: &Program,
    mut planned: Vec<Planned>,
    seed: u64,
    warnings: &mut Vec<String>,
) -> Result<(Outcome, Vec<&'static str>)> {
    let last_failure = LastFailure::of(args);
    let runs = if args.board.is_some() { 0 } else { args.runs };
    if args.seed.is_none() && runs > 0 {
        planned.extend(last_failure.load().map(|case| ("remembered", case)));
    }
    let generator = Generator::new(seed).moves(args.moves)?;
    let judge = Judge::new(
        program,
        progress::bar("checking", Some(planned.len().saturating_add(runs) as u64)),
    );

    let mut kinds = Vec::new();
    let generated = generator.run().take(runs).map(|generated| (generated.kind, generated.case));
    let cases = planned.into_iter().chain(generated).map(|(kind, case)| {
        kinds.push(kind);
        case
    });
    let Some((index, first)) =
        judge.find_first(cases, 1, |trial| trial.verdict() != Verdict::Pass)?
    else {
        return Ok((Outcome::Pass, kinds));
    };
    kinds.truncate(index + 1);
    drop(judge);

    let failure = explain(args, program, generator, first, warnings)?;
    let verdict = Oracle::new().check(&failure.trial.case)?;
    ensure!(
        verdict.agrees(),
        "our own engines disagree on the board, so it proves nothing: {verdict}"
    );
    if let Err(error) = last_failure.save(&failure.trial.case) {
        warnings.push(format!("the failure is not remembered for next time: {error:#}"));
    }
    Ok((Outcome::Failure(Box::new(failure)), kinds))
}

fn explain(
    args: &Args,
    program: &Program,
    generator: Generator,
    first: Trial,
    warnings: &mut Vec<String>,
) -> Result<Failure> {
    let judge = Judge::new(program, progress::bar("explaining, runs:", None));
    let mut failure = Failure::of(judge.confirm(first)?);
    if let Some(cause) = local_file::cause(program, &failure.trial)? {
        warnings.push(cause.clone());
        failure.cause = Some(cause);
        return Ok(failure);
    }

    let may_shrink = args.board.is_none();
    if may_shrink {
        (failure.trial, failure.budget_ran_out) =
            minimize::minimize(&judge, generator, failure.trial, args.shrink_seconds)?;
    }
    if failure.trial.verdict() == Verdict::WrongAnswer {
        failure.diagnosis = Some(diagnose::diagnose(&judge, generator, args.moves)?);
        if let Some(&fault) =
            failure.diagnosis.iter().flat_map(|d| &d.faults).next().filter(|_| may_shrink)
        {
            failure.trial = minimize::with_model(&judge, generator, failure.trial, fault)?;
        }
    }
    Ok(failure)
}
