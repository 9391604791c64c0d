//! `diff2048 check`: somebody's own solution under investigation.
//!
//! The source is built ([`toolchain`]) into a program, which [`mod@run`] makes the subject of the
//! harness's investigation. What is particular to real programs is added here: the line of a crash,
//! and causes that have nothing to do with the puzzle.

mod args;
mod io_style;
mod last_failure;
mod locate;
pub(crate) mod outcome;
mod private;
mod report;
mod run;
mod toolchain;
mod watch;

use std::collections::HashSet;
use std::io::{self, IsTerminal};
use std::thread;

use anyhow::{Result, ensure};
use diff2048_core::grid::Grid;
use diff2048_explain::{Budget, Explanation, Investigation, Trial};
use diff2048_files::STDIN;
use diff2048_harness::{Case, Generator, Oracle, text};
use diff2048_solver::MAX_SIDE;
use diff2048_wording::report::Report;
use diff2048_wording::say;

pub(crate) use self::args::Args;
use self::last_failure::LastFailure;
use self::locate::locate;
use self::outcome::{Checked, Outcome, ProgramFailure};
use self::run::prepare::{Built, prepare};
use self::run::program::Program;
use self::run::{io_cause, sanitizer};
use self::toolchain::build::Text;
use self::toolchain::language::JUDGE_MIB;
use crate::exit::Exit;
use crate::input::Remarks;
use crate::output::Output;
use crate::process::leftovers;
use crate::report::presenter::Presenter;
use crate::{input, options, output, progress};

/// How many of a person's own boards are run. Past half of this, only those that are new count.
const MOST_OWN_BOARDS: usize = 200_000;
/// Of wrong stated answers.
const MOST_WARNINGS: usize = 1000;

/// Beside the largest and the smallest, so many boards are run under the sanitizers after a pass.
const LUCK_BOARDS: usize = 3;

/// A board to run, and the kind that it counts as.
type Planned = (&'static str, Case);

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    args.jobs.start()?;
    let mut presenter = Presenter::new(&args.form, out)?;
    let seed = options::seed_or_random(args.seed);
    let mut warnings = Vec::new();
    let readers = args.source.iter().chain(&args.cases).filter(|path| path.as_os_str() == STDIN);
    ensure!(readers.count() <= 1, say!("stdin-twice"));
    let own = own_boards(args, &mut warnings)?;
    ensure!(args.runs > 0 || !own.is_empty(), say!("no-runs"));
    let text = args.source.as_deref().map(|path| Text::read(args, path)).transpose()?;

    // From here on there are processes and temporary folders to clean up.
    progress::catch_every_ending()?;
    let _leftovers = leftovers::Guard::new();
    let mask = private::Mask::new();
    let (outcome, kinds) = match prepare(args, text, &mut warnings)? {
        Built::Refused(message) => (Outcome::CompileError(message), Vec::new()),
        Built::Ready(program) => examine(args, *program, own, seed, &mut warnings)?,
    };
    drop(mask);
    ensure!(!progress::interrupted(), say!("interrupted"));
    let checked = Checked { name: args.name(), seed, moves: args.moves, kinds, outcome, warnings };
    presenter.warnings(&checked.warnings);
    presenter.json(&report::as_json(&checked))?;
    let report = report::of(&checked);
    if let Outcome::CompileError(_) = checked.outcome {
        // It is no result, so it goes to stderr.
        let text = Report { verdict: String::new(), ..report.clone() }.to_string();
        output::error(&anyhow::anyhow!("{}", text.trim_end()));
        presenter.write_page(&report)?;
    } else {
        presenter.conclude(&report)?;
    }
    Ok(match checked.outcome {
        Outcome::Pass { .. } => Exit::Passed,
        Outcome::Failure(_) => Exit::Found,
        Outcome::CompileError(_) => Exit::Trouble,
    })
}

/// The boards of `--board` and `--cases`.
fn own_boards(args: &Args, warnings: &mut Vec<String>) -> Result<Vec<Planned>> {
    let illegal = say!("board-not-for-the-judge");
    let mut boards = Vec::new();
    for entry in args.board.iter().flat_map(|board| text::read(board.as_bytes())) {
        let entry = entry.map_err(|error| anyhow::anyhow!("--board: {error}"))?;
        warnings.extend(entry.passed_over.first().map(|note| format!("--board: {}", note.warning)));
        let case = Case::new(entry.board, args.moves)?;
        ensure!(case.is_judge_legal(), "--board: {illegal}");
        boards.push(("given", case));
    }
    let (mut remarks, mut seen) = (Remarks::default(), HashSet::new());
    for file in input::load(&args.cases, None, &mut remarks) {
        let (file, _) = file?;
        for loaded in file.cases(Some(args.moves)) {
            let loaded = loaded?;
            let place = || loaded.place(&file.name);
            ensure!(loaded.case.is_judge_legal(), "{}: {illegal}", place());
            if loaded.stated.is_some() && warnings.len() < MOST_WARNINGS {
                let problem = loaded.misstatement(loaded.case.answer());
                warnings.extend(problem.map(|problem| format!("{}: {problem}", place())));
            }
            if seen.insert(loaded.case.to_bytes()) || boards.len() < MOST_OWN_BOARDS / 2 {
                ensure!(
                    boards.len() < MOST_OWN_BOARDS,
                    say!("too-many-boards", most = MOST_OWN_BOARDS)
                );
                boards.push(("given", loaded.case));
            }
        }
    }
    warnings.extend(remarks.warnings());
    Ok(boards)
}

/// Runs the boards up to the first failure. Returns the kind of each one that was run.
fn examine(
    args: &Args,
    mut program: Program,
    mut planned: Vec<Planned>,
    seed: u64,
    warnings: &mut Vec<String>,
) -> Result<(Outcome, Vec<&'static str>)> {
    let last_failure = LastFailure::of(args);
    let runs = if args.board.is_some() { 0 } else { args.runs };
    if args.seed.is_none() && runs > 0 {
        planned.extend(last_failure.load().map(|case| ("remembered", case)));
    }
    let is_quick = program.source.as_ref().is_some_and(|source| source.language.is_quick);
    let budget = if is_quick { Budget::AMPLE } else { Budget::THRIFTY };
    let generator = Generator::new(seed).moves(args.moves)?;

    // It starts again each time that the program turns out to need another of the user's files.
    loop {
        program.bar =
            progress::bar(say!("checking"), Some(planned.len().saturating_add(runs) as u64));
        let mut investigation = Investigation::new(&program, args.moves, seed, budget)?;
        let mut kinds = Vec::new();
        let generated =
            generator.run().take(runs).map(|generated| (generated.kind, generated.case));
        let cases = planned.iter().cloned().chain(generated).map(|(kind, case)| {
            kinds.push(kind);
            case
        });
        let Some((index, first)) = investigation.first_failure(cases)? else {
            warnings.extend(not_for_the_judge(&program));
            let luck = locate::luck(&program, &luck_boards(args, &planned, generator))?;
            warnings.extend(luck.as_deref().and_then(|(_, found)| report::luck(found)));
            let (pinned, slowest) = (investigation.sequences_pinned(), program.seen().slowest);
            let limit = program.source.as_ref().map(|source| source.language.judge_seconds);
            let is_too_slow = limit.is_some_and(|limit| slowest.as_secs_f64() > limit as f64);
            return Ok((Outcome::Pass { pinned, slowest, is_too_slow, luck }, kinds));
        };
        kinds.truncate(index + 1);

        let Some(import) = program.missing_import(first.reply()) else {
            let failure = explain(args, &program, &mut investigation, first)?;
            let case = &failure.explanation.trial.case;
            let verdict = Oracle::new().check(case)?;
            ensure!(verdict.agrees(), say!("engines-disagree", verdict));
            warnings.extend(failure.cause.clone());
            if let Err(error) = last_failure.save(case) {
                warnings.push(say!("not-remembered", error = format!("{error:#}")));
            }
            return Ok((Outcome::Failure(Box::new(failure)), kinds));
        };
        drop(investigation);
        program.supply_import(&import)?;
        warnings.push(say!("imports-a-file", import));
    }
}

/// The boards on which a pass is checked for luck: the largest and the smallest, or the user's own.
fn luck_boards(args: &Args, own: &[Planned], generator: Generator) -> Vec<Case> {
    let own = own.iter().take(LUCK_BOARDS).map(|(_, case)| case.clone());
    if args.board.is_some() || args.runs == 0 {
        return own.collect();
    }
    let full = |side| Grid::from_fn(side, |row, column| 1 + ((row * 3 + column / 2) % 5) as u8);
    let corners = |side: usize| {
        let is_edge = |at: usize| at == 0 || at == side - 1;
        Grid::from_fn(side, |row, column| u8::from(is_edge(row) && is_edge(column)))
    };
    // Ten moves on a large board would take the sanitizers minutes.
    let is_deep = args.moves > Case::DEFAULT_MOVES;
    let largest = if is_deep { 3 } else { MAX_SIDE };
    let fixed = [full(1), full(2), full(largest), corners(largest)];
    let generated = generator.run().take(args.runs).map(|made| made.case);
    let small = generated.filter(|case| !is_deep && case.board().side() <= 6);
    fixed.iter().map(|grid| grid.case(args.moves)).chain(small.take(LUCK_BOARDS)).collect()
}

fn explain(
    args: &Args,
    program: &Program,
    investigation: &mut Investigation,
    first: Trial,
) -> Result<ProgramFailure> {
    let is_only_board = args.board.is_some();
    if io::stdout().is_terminal() && !args.form.json && !is_only_board {
        program.bar.suspend(|| output::note(report::first_sight(&first)));
    }
    progress::count_on(&program.bar, say!("explaining"));
    let easy = ["2  2 2  0 0", "2  8 8  0 0"].iter().filter(|_| !is_only_board);
    let easy: Vec<Case> =
        easy.map(|board| Case::new(board.parse()?, args.moves)).collect::<Result<_, _>>()?;

    let (cause, explanation, has_sanitizer) = thread::scope(|scope| -> Result<_> {
        let sanitized = scope.spawn(|| sanitizer::build(program));
        let cause = io_cause::cause(program, &first, &easy)?;
        let explanation = if cause.is_some() {
            Explanation {
                observations: Vec::new(),
                obvious: Vec::new(),
                ..Investigation::describe(first)
            }
        } else if is_only_board {
            investigation.explain_alone(first)?
        } else {
            investigation.explain(first, args.shrink_seconds)?
        };
        Ok((cause, explanation, sanitized.join().unwrap_or(false)))
    })?;
    let in_source = locate(&explanation, program, has_sanitizer)?;
    Ok(ProgramFailure { rerun: args.rerun(&explanation.trial.case), explanation, cause, in_source })
}

/// What would fail a right program on the judge, or nearly.
fn not_for_the_judge(program: &Program) -> impl Iterator<Item = String> {
    let seen = program.seen();
    let (used, seconds) = (seen.peak_memory_mib, seen.slowest.as_secs_f64());
    let allowed = program.source.as_ref().map_or(JUDGE_MIB, |source| source.language.judge_mib);
    let memory = (used > allowed).then(|| say!("near-memory-limit", used, allowed));
    let space = seen.has_leading_space.then(|| say!("space-before-the-answer"));
    let limit = program.source.as_ref().map(|source| source.language.judge_seconds);
    let time = limit
        .filter(|&limit| 2.0 * seconds > limit as f64)
        .map(|limit| say!("near-time-limit", seconds = format!("{seconds:.2}"), limit));
    [memory, time, space].into_iter().flatten()
}
