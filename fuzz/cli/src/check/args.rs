//! The flags of `check`.

use std::ffi::OsString;
use std::path::{Component, PathBuf};
use std::time::Duration;

use diff2048_harness::Case;

use crate::options::{self, Jobs};

const DEFAULT_MEMORY_MIB: u64 = 1024;

/// Find the bug in a solution, shrink the board that shows it, and explain it
#[derive(clap::Args)]
#[command(after_help = "\
The program runs with your rights. This is not a sandbox.

Examples:
  diff2048 check my.cpp
  diff2048 check Main.java --moves 10
  diff2048 check my.py --pypy --cases counterexamples.txt
  diff2048 check -- ruby my.rb")]
pub(crate) struct Args {
    /// A C, C++, Java, Python, JavaScript or Rust source file
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub(super) source: Option<PathBuf>,
    /// Any other program, with its arguments
    #[arg(last = true, conflicts_with_all = ["compiler", "flags", "pypy"])]
    pub(super) command: Vec<OsString>,
    /// The move count: 5 for problem 12100, and 10 for problem 12094
    #[arg(long, value_name = "K", default_value_t = Case::DEFAULT_MOVES, value_parser = options::move_count())]
    pub(super) moves: usize,
    /// How many generated boards to run
    #[arg(long, value_name = "N", default_value_t = 300)]
    pub(super) runs: usize,
    /// Fixes the boards, and skips the failure remembered from last time [default: random]
    #[arg(long, value_name = "X")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) jobs: Jobs,
    /// For one board [default: 2 for C, C++ and Rust, 5 for Java and JavaScript, else 10; ten
    /// times that above five moves]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    pub(super) time_limit: Option<Duration>,
    /// For one board, in MiB
    #[arg(long, value_name = "MIB", default_value_t = DEFAULT_MEMORY_MIB, value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    pub(super) memory_limit: u64,
    /// A file or folder of your own boards, to run first
    #[arg(long, value_name = "PATH")]
    pub(super) cases: Vec<PathBuf>,
    /// Run only this board, such as "2 / 2 2 / 4 0", and do not shrink it
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["cases", "runs"])]
    pub(super) board: Option<String>,
    /// Also supply each board as a file of this name, for a program that opens one
    #[arg(long, value_name = "NAME", value_parser = local_name)]
    pub(super) input_file: Option<PathBuf>,
    /// The compiler or interpreter to use
    #[arg(long, value_name = "PROGRAM")]
    pub(super) compiler: Option<PathBuf>,
    /// Its flags, in place of the default ones
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    pub(super) flags: Option<String>,
    /// Run Python with PyPy
    #[arg(long, conflicts_with = "compiler")]
    pub(super) pypy: bool,
    /// The time that shrinking may take
    #[arg(long, value_name = "SECONDS", default_value = "25", value_parser = options::seconds)]
    pub(super) shrink_seconds: Duration,
    /// Print one JSON object
    #[arg(long)]
    pub(super) json: bool,
}

/// A file name that stays inside the folder that the program runs in.
pub(super) fn local_name(name: &str) -> Result<PathBuf, &'static str> {
    let path = PathBuf::from(name);
    let stays =
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if stays && path.file_name().is_some() {
        Ok(path)
    } else {
        Err("the program runs in a temporary folder, so the name must be relative and have no ..")
    }
}

impl Args {
    /// The program as the user named it.
    pub(super) fn words(&self) -> Vec<String> {
        let source = self.source.iter().map(|source| source.as_os_str());
        source
            .chain(self.command.iter().map(OsString::as_os_str))
            .map(|w| w.to_string_lossy().into())
            .collect()
    }

    /// The command that runs one board again, with the flags that bear on the program.
    pub(super) fn rerun(&self, case: &Case) -> String {
        let mut words: Vec<String> = vec!["diff2048".into(), "check".into()];
        if self.source.is_some() {
            words.extend(self.words());
        }
        let path = |path: &PathBuf| path.display().to_string();
        let flags = [
            ("--board", Some(format!("{} / {:?}", case.board().side(), case.board()))),
            ("--moves", (self.moves != Case::DEFAULT_MOVES).then(|| self.moves.to_string())),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string())),
            (
                "--memory-limit",
                (self.memory_limit != DEFAULT_MEMORY_MIB).then(|| self.memory_limit.to_string()),
            ),
            ("--input-file", self.input_file.as_ref().map(path)),
            ("--compiler", self.compiler.as_ref().map(path)),
            ("--flags", self.flags.clone()),
        ];
        words.extend(
            flags.into_iter().filter_map(|(flag, value)| Some([flag.into(), value?])).flatten(),
        );
        words.extend(self.pypy.then(|| "--pypy".into()));
        if self.source.is_none() {
            words.push("--".into());
            words.extend(self.words());
        }
        shlex::try_join(words.iter().map(String::as_str)).unwrap_or_else(|_| words.join(" "))
    }
}
