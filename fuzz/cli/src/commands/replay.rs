//! `diff2048 replay`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use diff2048_harness::{Oracle, Verdict, shrink};
use serde_json::{Map, Value, json};

use crate::input::{self, Format, Input, Loaded};
use crate::options::{self, PlantedFault};
use crate::output::{self, Output, bad, board_json, counted, good};
use crate::{Exit, save};

/// Failures after this many get one line each.
const FULL_REPORTS: usize = 3;

/// Put saved cases through the oracle: crash files, corpus folders or text boards
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  diff2048 replay fuzz/artifacts/differential/crash-1a2b --shrink --save lost-merge
  diff2048 replay fuzz/corpus/differential tests/regressions")]
pub(crate) struct Args {
    /// Files or folders, or - for stdin. .txt, .in and stdin are text, and all else is bytes
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    fault: PlantedFault,
    /// Shrink each disagreement before reporting it
    #[arg(long)]
    shrink: bool,
    /// Keep the first failure, or the only case, as tests/regressions/NAME.txt
    #[arg(long, value_name = "NAME", value_parser = regression_name)]
    save: Option<String>,
    /// Read every file in this format
    #[arg(long = "as", value_name = "F")]
    format: Option<Format>,
    /// The move count, 0 to 10 [default: what each file states, or 5]
    #[arg(long, value_name = "K", value_parser = options::move_count())]
    moves: Option<usize>,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

fn regression_name(name: &str) -> Result<String, &'static str> {
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c));
    if is_plain && name.starts_with(char::is_alphanumeric) {
        Ok(name.to_owned())
    } else {
        Err("use letters, digits, - and _, starting with a letter or digit")
    }
}

/// Shrinks a disagreement, and gives the verdict on the smallest case.
pub(crate) fn shrunk(oracle: &Oracle, verdict: &Verdict) -> io::Result<Verdict> {
    oracle.check(&shrink(verdict.case(), |candidates| {
        for (index, candidate) in candidates.iter().enumerate() {
            if !oracle.check(candidate)?.agrees() {
                return Ok(Some(index));
            }
        }
        Ok::<_, io::Error>(None)
    })?)
}

struct Replay<'a> {
    args: &'a Args,
    oracle: Oracle,
    cases: usize,
    capped: usize,
    failures: usize,
    errors: Vec<String>,
    results: Vec<Value>,
    /// The first failure, or else the first case, and what was wrong with it.
    to_save: Option<(Verdict, String)>,
}

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    let files: Vec<_> = args.paths.iter().flat_map(|path| input::files(path)).collect();
    let is_only_file = files.len() == 1 && !args.paths[0].is_dir();
    let mut replay = Replay {
        args,
        oracle: args.fault.oracle(),
        cases: 0,
        capped: 0,
        failures: 0,
        errors: Vec::new(),
        results: Vec::new(),
        to_save: None,
    };
    for file in files {
        let opened = file.and_then(|file| open(&file, args.format));
        match opened {
            Ok((input, count)) => {
                for loaded in input.cases(args.moves) {
                    replay.case(&input, &loaded?, is_only_file && count <= FULL_REPORTS, out)?;
                }
            }
            Err(error) => replay.bad_input(&error),
        }
    }
    let saved = args
        .save
        .as_ref()
        .and_then(|name| replay.save(name).map_err(|error| replay.bad_input(&error)).ok());
    replay.summarize(saved.as_deref(), out)?;
    Ok(match (replay.errors.len(), replay.failures) {
        (0, 0) => Exit::Passed,
        (0, _) => Exit::Found,
        _ => Exit::Trouble,
    })
}

fn open(file: &Path, format: Option<Format>) -> Result<(Input, usize)> {
    let input = Input::open(file, format)?;
    let count = input.validate()?;
    Ok((input, count))
}

impl Replay<'_> {
    fn bad_input(&mut self, error: &anyhow::Error) {
        output::error(error);
        self.errors.push(format!("{error:#}"));
    }

    fn case(&mut self, input: &Input, loaded: &Loaded, draw: bool, out: &mut Output) -> Result<()> {
        let mut verdict = self.oracle.check(&loaded.case)?;
        self.cases += 1;
        self.capped += usize::from(verdict.compared_moves() < loaded.case.moves());
        let answer = loaded.case.answer();
        let misstated = loaded.stated.filter(|&stated| stated != answer);
        if self.args.shrink && !verdict.agrees() {
            verdict = shrunk(&self.oracle, &verdict)?;
        }
        let problem = match misstated {
            _ if !verdict.agrees() => Some(verdict.summary()),
            Some(stated) => {
                Some(format!("the stated answer is {stated}, but the right one is {answer}"))
            }
            None => None,
        };
        self.failures += usize::from(problem.is_some());

        let place = input.place(loaded);
        if self.args.json {
            let answers: Map<_, _> =
                verdict.answers().map(|(name, a)| (name.into(), a.into())).collect();
            self.results.push(json!({
                "file": input.name,
                "line": loaded.line,
                "ok": problem.is_none(),
                "problem": problem,
                "board": board_json(verdict.case().board()),
                "moves": verdict.case().moves(),
                "compared_moves": verdict.compared_moves(),
                "answers": answers,
                "stated_answer": loaded.stated,
            }));
        } else if let Some(problem) = &problem {
            if verdict.agrees() || self.failures > FULL_REPORTS {
                writeln!(out, "{} {place}: {problem}", bad("FAIL"))?;
            } else {
                let shrunk = if self.args.shrink { " (shrunk)" } else { "" };
                writeln!(out, "{} {place}{shrunk}: {verdict}", bad("FAIL"))?;
            }
        } else if draw {
            writeln!(out, "{} {place}: {verdict}", good("ok"))?;
        }

        if self.to_save.is_none() || (problem.is_some() && self.failures == 1) {
            self.to_save = Some((verdict, problem.unwrap_or("a case worth keeping".into())));
        }
        Ok(())
    }

    fn save(&self, name: &str) -> Result<PathBuf> {
        let chosen = self.to_save.as_ref().filter(|_| self.failures > 0 || self.cases == 1);
        let Some((verdict, problem)) = chosen else {
            bail!(
                "--save needs a failure or exactly one case, but found {}",
                counted(self.cases, "passing case")
            );
        };
        let path = save::regression_path(name)?;
        save::new_file(&path, &save::regression_text(verdict.case(), problem)?)?;
        Ok(path)
    }

    fn summarize(&self, saved: Option<&Path>, out: &mut Output) -> Result<()> {
        if self.args.json {
            let summary = json!({
                "cases": self.cases,
                "failures": self.failures,
                "capped": self.capped,
                "errors": self.errors,
                "saved": saved.map(|path| path.display().to_string()),
                "results": self.results,
            });
            return Ok(writeln!(out, "{summary}")?);
        }
        if self.cases > 0 {
            let errors = counted(self.errors.len(), "error");
            writeln!(out, "{}: {} failed, {errors}", counted(self.cases, "case"), self.failures)?;
        }
        if self.capped > 0 {
            writeln!(out, "{}", output::capped_note(self.capped))?;
        }
        if let Some(path) = saved {
            writeln!(out, "Saved {}", path.display())?;
        }
        Ok(())
    }
}
