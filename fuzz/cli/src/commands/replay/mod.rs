//! `diff2048 replay`.

mod replayed;
mod results;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use diff2048_core::words::escaped;
use diff2048_files::{CaseFile, Format, Found, name_of};
use diff2048_harness::{Case, Oracle, Verdict};
use diff2048_solver::HAS_ASSERTIONS;
use indicatif::ProgressBar;
use rayon::prelude::*;

use self::replayed::{Replayed, Subject, Waiting};
use self::results::Results;
use crate::exit::Exit;
use crate::input::{self, Remarks};
use crate::options::{self, Jobs, OracleFlags};
use crate::output::Output;
use crate::progress;
use crate::report::presenter::{FormFlags, Presenter};

/// Cases for each thread that are checked together and then printed, which bounds the memory.
const CHUNK: usize = 64;
/// A lone file of up to this many boards is shown even when the engines agree.
const SHOWN_BOARDS: usize = 3;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diff2048 replay fuzz/artifacts/differential/crash-1a2b --shrink --save lost-merge
  diff2048 replay fuzz/artifacts --shrink
  diff2048 replay fuzz/corpus/differential tests/regressions")]
pub(crate) struct Args {
    /// Files or folders, or - for stdin. Each is text or the fuzzer's bytes, of boards or of calls
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    oracle: OracleFlags,
    /// Run the ports at each case's full move count, however long that takes
    #[arg(long)]
    full: bool,
    /// Shrink each finding, and report the smallest of each kind
    #[arg(long)]
    shrink: bool,
    /// Keep the first failure, or the only case, as tests/regressions/NAME.txt
    #[arg(long, value_name = "NAME", value_parser = regression_name)]
    save: Option<String>,
    /// Read every file in this format
    #[arg(long = "as", value_name = "F", value_parser = input::format())]
    format: Option<Format>,
    /// The move count, 0 to 10 [default: what each file states, or 5]
    #[arg(long, value_name = "K", value_parser = options::move_count())]
    moves: Option<usize>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    form: FormFlags,
}

fn regression_name(name: &str) -> Result<String, &'static str> {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    if is_plain && name.starts_with(char::is_alphanumeric) {
        Ok(name.to_owned())
    } else {
        Err("use letters, digits, - and _, starting with a letter or digit")
    }
}

struct Replay<'a> {
    args: &'a Args,
    oracle: Oracle,
    bar: ProgressBar,
    results: Results<'a>,
    waiting: Vec<Waiting>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let oracle = args.oracle.apply(if args.full { Oracle::new().full() } else { Oracle::new() });
    args.jobs.start()?;
    let results = Results::start(Presenter::new(&args.form, out)?, args.form.json)?;
    let (mut remarks, mut has_crash_file) = (Remarks::default(), false);
    args.paths.iter().for_each(|path| input::prompt_for_a_board(path));
    let files = diff2048_files::load(&args.paths, args.format);
    let bar = progress::bar("replaying", files.size_hint().1.map(|files| files as u64));
    let mut replay = Replay { args, oracle, bar, results, waiting: Vec::new() };
    let is_only_file = args.paths.len() == 1 && !args.paths[0].is_dir();
    let run_all = || {
        for found in files {
            if let Ok(Found::Calls(path, program)) = found {
                has_crash_file |= is_crash_file(&path);
                let (file, subject) = (name_of(&path).into(), Subject::Calls(program));
                replay.wait(Waiting {
                    file,
                    subject,
                    is_shown: is_only_file,
                    in_its_file: None,
                })?;
                continue;
            }
            match remarks.sift(found) {
                Ok(Some((file, count))) => {
                    has_crash_file |= is_crash_file(&file.path);
                    replay.queue(&file, count, is_only_file && count <= SHOWN_BOARDS)?;
                }
                Ok(None) => {}
                Err(error) => {
                    replay.check_waiting()?;
                    replay.bar.suspend(|| replay.results.error(&error));
                }
            }
        }
        replay.check_waiting()
    };
    let outcome = run_all();
    replay.bar.finish_and_clear();

    let mut results = replay.results;
    // What was found before the harness had to stop is still reported.
    outcome.unwrap_or_else(|error| results.error(&error));
    results.presenter.warnings(&remarks.warnings());
    if has_crash_file && !HAS_ASSERTIONS && results.failures == 0 {
        let advice = "this build lacks the solver's assertions. If the fuzzer stopped at one, use \
                      `cargo run -p diff2048 -- replay`";
        results.presenter.warnings(&[advice.into()]);
    }
    results.finish(args.save.as_deref(), &remarks.passed_over)
}

fn is_crash_file(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"crash-"))
}

impl Replay<'_> {
    fn queue(&mut self, file: &CaseFile, count: usize, is_shown: bool) -> Result<()> {
        // The bar began with one case for each file.
        self.bar.inc_length(count as u64 - 1);
        if let Some(engines) = file.outside_engines() {
            let name = escaped(&file.name);
            let warning =
                format!("{name} failed with {engines}, which is not among the engines run here");
            self.bar.suspend(|| self.results.presenter.warnings(&[warning]));
        }
        let name: Arc<str> = file.name.as_str().into();
        for part in file.parts(self.args.moves, diff2048_files::MOST_AT_ONCE) {
            let part = part?;
            // Nothing else runs meanwhile, since an engine's state may be the whole process's.
            let cases: Vec<Case> = part.iter().map(|loaded| loaded.case.clone()).collect();
            let mut found = self.oracle.check_as_one(&cases)?;
            for (index, loaded) in part.into_iter().enumerate() {
                let in_its_file = found.take_if(|(at, _)| *at == index).map(|(_, verdict)| verdict);
                let (file, subject) = (Arc::clone(&name), Subject::Case(loaded.into()));
                self.wait(Waiting { file, subject, is_shown, in_its_file })?;
            }
        }
        Ok(())
    }

    fn wait(&mut self, waiting: Waiting) -> Result<()> {
        self.waiting.push(waiting);
        let is_full = self.waiting.len() >= CHUNK * rayon::current_num_threads();
        if is_full { self.check_waiting() } else { Ok(()) }
    }

    fn check_waiting(&mut self) -> Result<()> {
        let (oracle, bar, shrinks) = (&self.oracle, &self.bar, self.args.shrink);
        let shrunk = |verdict: &Verdict| {
            (shrinks && !verdict.agrees()).then(|| oracle.shrink(verdict)).transpose()
        };
        let check = |mut from: Waiting| -> Result<Replayed> {
            let own = match &from.subject {
                Subject::Case(loaded) => oracle.check(&loaded.case)?,
                Subject::Calls(program) => oracle.check_calls(program)?,
            };
            let verdict = from.in_its_file.take().filter(|_| own.agrees()).unwrap_or(own);
            bar.inc(1);
            Ok(Replayed { from, shrunk: shrunk(&verdict)?, verdict })
        };
        let checked: Vec<_> = self.waiting.par_drain(..).with_max_len(1).map(check).collect();
        checked.into_iter().try_for_each(|replayed| bar.suspend(|| self.results.add(&replayed?)))
    }
}
