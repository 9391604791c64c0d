//! Somebody's program as an engine that only answers.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use diff2048_harness::{Case, Engine};
use tempfile::TempDir;

use super::language::Language;
use super::process::{self, End, Limits, printable};

const SHOWN_LINES: usize = 8;
const SHOWN_WIDTH: usize = 200;

pub(super) struct Program {
    pub(super) command: Vec<OsString>,
    pub(super) limits: Limits,
    pub(super) input_file: Option<PathBuf>,
    /// `None` for a command.
    pub(super) language: Option<Language>,
    /// Files that the source seems to open.
    pub(super) file_names: Vec<String>,
    /// Holds the build, and a folder for each run.
    pub(super) folder: TempDir,
}

/// What a program did with one board. The texts are safe to show.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reply {
    Number(i64),
    Crash { how: String, stderr: String },
    Timeout { seconds: f64 },
    BadOutput { why: &'static str, printed: String },
}

impl Engine for Program {
    type Answer = Reply;

    fn name(&self) -> String {
        self.command[0].display().to_string()
    }

    fn answer(&self, case: &Case) -> io::Result<Reply> {
        self.run(case, self.input_file.as_deref())
    }
}

impl Program {
    /// Runs one board, which is also supplied as `input_file`.
    pub(super) fn run(&self, case: &Case, input_file: Option<&Path>) -> io::Result<Reply> {
        let scratch = tempfile::tempdir_in(self.folder.path())?;
        let (stdin, folder) = (scratch.path().join("stdin"), scratch.path().join("run"));
        let board = case.board().to_string();
        fs::write(&stdin, &board)?;
        fs::create_dir(&folder)?;
        let mut command = self.command.clone();
        if let Some(file) = input_file.map(|name| folder.join(name)) {
            fs::create_dir_all(file.parent().unwrap_or(&folder))?;
            fs::write(file, &board)?;
            // A script may look for the file beside itself.
            if let (Some(Language::Python | Language::JavaScript), Some(script)) =
                (self.language, command.last_mut())
            {
                let copy = folder.join(Path::new(script).file_name().unwrap_or_default());
                fs::copy(&script, &copy)?;
                *script = copy.into();
            }
        }

        let run = process::run(&command, &folder, Some(File::open(stdin)?), self.limits)?;
        let crash = |how| Reply::Crash { how, stderr: self.last_words(&run.stderr_end) };
        let bad_output = |why| Reply::BadOutput { why, printed: clipped(&printable(&run.stdout)) };
        Ok(match run.end {
            End::Timeout => Reply::Timeout { seconds: self.limits.time.as_secs_f64() },
            End::OutOfMemory => {
                crash(format!("over the memory limit of {} MiB", self.limits.memory_mib))
            }
            End::OutputFlood => bad_output("it printed without end"),
            End::Exited(status) if !status.success() => {
                let was_right = status.code().is_some()
                    && number(run.stdout.trim_ascii()) == Some(case.answer().into());
                let advice =
                    if was_right { ", after the right answer: main must return 0" } else { "" };
                crash(format!("{status}{advice}"))
            }
            End::Exited(_) => match run.stdout.trim_ascii() {
                [] if input_file.is_none()
                    && fs::read_dir(&folder).is_ok_and(|mut files| files.next().is_some()) =>
                {
                    bad_output("it wrote to a file, but the judge reads only stdout")
                }
                [] => bad_output("it printed nothing"),
                output if output.contains(&0x1b) => bad_output("it printed terminal escapes"),
                output => number(output).map_or_else(
                    || bad_output("the judge takes one number and nothing else"),
                    Reply::Number,
                ),
            },
        })
    }

    /// The end of stderr, without the repeated and built-in stack frames that would hide the error.
    fn last_words(&self, stderr: &[u8]) -> String {
        let stderr = printable(stderr).replace(&format!("{}/", self.folder.path().display()), "");
        let mut seen = HashSet::new();
        let is_news = |line: &&str| {
            !line.is_empty() && !line.contains("node:internal") && seen.insert(line.to_string())
        };
        let lines: Vec<_> = stderr.lines().filter(is_news).collect();
        clipped(&lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n"))
    }
}

impl Reply {
    /// The same number, or the same way of giving none. Messages may hold addresses or timings.
    pub(super) fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }
}

/// A whole number, spelled as the judge's answer would be: `016` and `+16` are not.
fn number(output: &[u8]) -> Option<i64> {
    let text = str::from_utf8(output).ok()?;
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}

fn clipped(text: &str) -> String {
    let clip = |line: &str| line.chars().take(SHOWN_WIDTH).collect::<String>();
    let mut lines: Vec<String> = text.lines().take(SHOWN_LINES).map(clip).collect();
    if lines.join("\n") != text {
        lines.push("...".into());
    }
    lines.join("\n")
}
