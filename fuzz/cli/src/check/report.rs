//! The result of a check, for a person or as JSON.

use std::collections::BTreeMap;
use std::io::{self, Write};

use diff2048_harness::{Fault, draw_best_line};
use diff2048_solver::Direction;
use serde_json::{Value, json};

use super::Args;
use super::diagnose::Diagnosis;
use super::judge::{Trial, Verdict};
use super::program::Reply;
use crate::Exit;
use crate::output::{self, Output, bad, counted, good};
use crate::report::json::{moves, rows};

const COMPILER_LINES: usize = 40;
/// The best line on a larger board would not fit on a screen, so it is only spelled out.
const DRAWN_SIDE: usize = 10;

pub(super) struct Report<'a> {
    pub(super) args: &'a Args,
    pub(super) seed: u64,
    /// The kind of each board, up to and including the first failure.
    pub(super) kinds: Vec<&'static str>,
    pub(super) outcome: Outcome,
    pub(super) warnings: Vec<String>,
}

pub(super) enum Outcome {
    Pass,
    CompileError(String),
    Failure(Box<Failure>),
}

pub(super) struct Failure {
    pub(super) trial: Trial,
    /// A reason that has nothing to do with the puzzle.
    pub(super) cause: Option<String>,
    pub(super) diagnosis: Option<Diagnosis>,
    pub(super) budget_ran_out: bool,
}

impl Failure {
    pub(super) fn of(trial: Trial) -> Self {
        Self { trial, cause: None, diagnosis: None, budget_ran_out: false }
    }

    fn faults(&self) -> &[Fault] {
        self.diagnosis.as_ref().map_or(&[], |diagnosis| &diagnosis.faults)
    }

    /// What the program did, in a few words.
    fn got(&self) -> String {
        let mut replies: Vec<String> = Vec::new();
        for reply in &self.trial.replies {
            let reply = match reply {
                Reply::Number(number) => number.to_string(),
                Reply::Crash { how, .. } => format!("a crash ({how})"),
                Reply::Timeout { seconds } => {
                    format!("no answer within {seconds} s, even when run alone")
                }
                Reply::BadOutput { why, .. } => format!("bad output ({why})"),
            };
            if !replies.contains(&reply) {
                replies.push(reply);
            }
        }
        replies.join(", then ")
    }
}

impl Report<'_> {
    pub(super) fn exit(&self) -> Exit {
        match self.outcome {
            Outcome::Pass => Exit::Passed,
            Outcome::Failure(_) => Exit::Found,
            Outcome::CompileError(_) => Exit::Trouble,
        }
    }

    fn verdict(&self) -> &'static str {
        match &self.outcome {
            Outcome::CompileError(_) => "compile-error",
            Outcome::Pass => "pass",
            Outcome::Failure(failure) => match failure.trial.verdict() {
                Verdict::Pass => "pass",
                Verdict::WrongAnswer => "wrong-answer",
                Verdict::Crash => "crash",
                Verdict::Timeout => "timeout",
                Verdict::BadOutput => "bad-output",
                Verdict::Flaky => "flaky",
            },
        }
    }

    fn kind_counts(&self) -> BTreeMap<&'static str, usize> {
        let mut counts = BTreeMap::new();
        self.kinds.iter().for_each(|&kind| *counts.entry(kind).or_default() += 1);
        counts
    }

    pub(super) fn print(&self, out: &mut Output) -> io::Result<()> {
        self.warnings.iter().for_each(output::warning);
        let name = self.args.words().join(" ");
        if let Outcome::CompileError(message) = &self.outcome {
            let lines: Vec<_> = message.lines().take(COMPILER_LINES).collect();
            output::error(&anyhow::anyhow!("{name} does not compile:\n{}", lines.join("\n")));
        }
        match &self.outcome {
            _ if self.args.json => writeln!(out, "{}", self.json()),
            Outcome::CompileError(_) => Ok(()),
            Outcome::Pass => {
                let kinds: Vec<_> =
                    self.kind_counts().iter().map(|(kind, n)| format!("{n} {kind}")).collect();
                let boards = counted(self.kinds.len(), "board");
                writeln!(
                    out,
                    "{}: {name} got {boards} right, at {} moves",
                    good("pass"),
                    self.args.moves
                )?;
                writeln!(out, "Boards: {}", kinds.join(", "))?;
                writeln!(
                    out,
                    "Seed {}. A pass is not a proof, and says nothing of the judge's time limit.",
                    self.seed
                )
            }
            Outcome::Failure(failure) => {
                writeln!(
                    out,
                    "{}: {name} failed on board {}\n",
                    bad(self.verdict()),
                    self.kinds.len()
                )?;
                self.print_failure(failure, out)
            }
        }
    }

    fn print_failure(&self, failure: &Failure, out: &mut Output) -> io::Result<()> {
        let Trial { case, expected, replies } = &failure.trial;
        writeln!(out, "Input:\n{}\nExpected {expected}, got {}\n", case.board(), failure.got())?;
        let shown = match &replies[0] {
            Reply::Crash { stderr, .. } => Some(("The end of its stderr", stderr)),
            Reply::BadOutput { printed, .. } => Some(("It printed", printed)),
            _ => None,
        };
        if let Some((heading, text)) = shown.filter(|(_, text)| !text.is_empty()) {
            writeln!(out, "{heading}:\n  {}\n", text.replace('\n', "\n  "))?;
        }

        let best = case.best_line();
        if let Some(cause) = &failure.cause {
            writeln!(out, "Cause: {cause}\n")?;
        } else if best.moves().is_empty() {
            writeln!(out, "Best line: no move beats the {expected} that is already there.\n")?;
        } else if case.board().side() > DRAWN_SIDE {
            writeln!(
                out,
                "Best line: {} (`diff2048 solve --explain` draws it)\n",
                listed(best.moves(), ", ")
            )?;
        } else {
            writeln!(out, "Best line:\n{}", draw_best_line(case))?;
        }
        if failure.trial.verdict() == Verdict::Flaky {
            writeln!(
                out,
                "The same board gets different replies: look for memory read before it is set.\n"
            )?;
        }
        if let Some(diagnosis) = &failure.diagnosis {
            print_diagnosis(diagnosis, out)?;
        }
        if failure.budget_ran_out {
            writeln!(
                out,
                "Shrinking ran out of time, so a smaller board may fail too; see --shrink-seconds."
            )?;
        }
        writeln!(out, "Seed {}. Run this board again:\n{}", self.seed, self.args.rerun(case))
    }

    fn json(&self) -> Value {
        let failure = match &self.outcome {
            Outcome::Failure(failure) => Some(failure),
            _ => None,
        };
        let trial = failure.map(|failure| &failure.trial);
        let (got, message) = match (&self.outcome, trial.map(|trial| &trial.replies[0])) {
            (Outcome::CompileError(message), _) => (None, Some(message.clone())),
            (_, Some(Reply::Number(number))) => {
                (Some(number.to_string()), failure.map(|f| f.got()))
            }
            (_, Some(Reply::BadOutput { printed, .. })) => {
                (Some(printed.clone()), failure.map(|f| f.got()))
            }
            (_, Some(Reply::Crash { stderr, .. })) => {
                (None, failure.map(|f| format!("{}\n{stderr}", f.got())))
            }
            _ => (None, failure.map(|f| f.got())),
        };
        let faults = failure.map_or(&[][..], |failure| failure.faults());
        let mut ids: Vec<_> = faults.iter().map(|fault| fault.id()).collect();
        ids.dedup();
        json!({
            "verdict": self.verdict(),
            "seed": self.seed,
            "moves": self.args.moves,
            "runs": self.kinds.len(),
            "board": trial.map(|trial| rows(trial.case.board())),
            "expected": trial.map(|trial| trial.expected),
            "got": got,
            "best_moves": trial.map_or(json!([]), |trial| json!(moves(&trial.case.best_line()))),
            "diagnosis": ids,
            "warnings": self.warnings,
            "variants": faults.iter().map(Fault::to_string).collect::<Value>(),
            "message": message,
            "kinds": self.kind_counts(),
            "shrink_ran_out": failure.is_some_and(|failure| failure.budget_ran_out),
            "rerun": trial.map(|trial| self.args.rerun(&trial.case)),
        })
    }
}

fn print_diagnosis(diagnosis: &Diagnosis, out: &mut Output) -> io::Result<()> {
    let Diagnosis { faults, is_settled, boards, too_low, too_high, right_at } = diagnosis;
    if faults.is_empty() {
        if *is_settled {
            writeln!(out, "No known fault fits, so there may be several, or a new one.")?;
        } else {
            writeln!(
                out,
                "No known fault could be confirmed on the boards that there was time for."
            )?;
        }
        let boards = counted(*boards, "board");
        writeln!(out, "Of {boards}, it answered too low on {too_low} and too high on {too_high}.")?;
        if let Some(moves) = right_at {
            writeln!(
                out,
                "All of its answers are the right ones for {}.",
                counted(*moves, "move")
            )?;
        }
    }
    for (index, variants) in faults.chunk_by(|a, b| a.id() == b.id()).enumerate() {
        let fault = variants[0];
        let lead = if index == 0 { "Behaves like" } else { "Or like" };
        let wrong = too_low + too_high;
        writeln!(out, "{lead} {}{}", fault.id(), circumstances(variants))?;
        writeln!(out, "  Same answer on {boards} of {boards} boards, {wrong} of them wrong.")?;
        writeln!(out, "  {}\n  Fix: {}", fault.explanation(), fault.hint())?;
    }
    writeln!(out)
}

/// The directions of the variants that fit, or their search order if only one does.
fn circumstances(variants: &[Fault]) -> String {
    let directions: Vec<String> =
        variants.iter().map(|fault| listed(&fault.directions(), " and ")).collect();
    match (variants.len(), variants[0].order()) {
        (1, Some(order)) => format!(", trying {}", listed(&order, ", ")),
        _ if directions.iter().any(String::is_empty) => String::new(),
        _ => format!(", for {}", directions.join(", or ")),
    }
}

fn listed(directions: &[Direction], separator: &str) -> String {
    directions.iter().map(Direction::to_string).collect::<Vec<_>>().join(separator)
}
