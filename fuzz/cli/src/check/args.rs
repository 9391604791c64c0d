//! The flags of `check`.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use diff2048_core::words::{escaped, shown};
use diff2048_files::STDIN;
use diff2048_harness::Case;
use diff2048_wording::say;

use super::io_style::IoStyle;
use super::toolchain::language::{JUDGE_MIB, Language};
use crate::options::Jobs;
use crate::report::presenter::FormFlags;
use crate::{options, shell};

/// How much more than the judge allows a program may use before it is stopped.
const SPARE_MIB: u64 = 512;

#[derive(clap::Args)]
#[command(after_help = format!("{}\n\n{}
  diff2048 check my.cpp
  diff2048 check - --as py
  diff2048 check Main.java --moves 10
  diff2048 check my.py --pypy --cases counterexamples.txt
  diff2048 check -- lua my.lua", say!("help-no-sandbox"), say!("help-examples")))]
pub(crate) struct Args {
    #[arg(help = say!("help-source"))]
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    pub(super) source: Option<PathBuf>,
    #[arg(help = say!("help-as"))]
    #[arg(long = "as", value_name = "EXTENSION", conflicts_with = "command")]
    language: Option<String>,
    #[arg(help = say!("help-command"))]
    #[arg(last = true, conflicts_with_all = ["compiler", "flags", "pypy"])]
    pub(super) command: Vec<OsString>,
    #[arg(help = say!("help-moves"))]
    #[arg(long, value_name = "K", default_value_t = Case::DEFAULT_MOVES, value_parser = options::move_count())]
    pub(super) moves: usize,
    #[arg(help = say!("help-runs"))]
    #[arg(long, value_name = "N", default_value_t = 300)]
    pub(super) runs: usize,
    #[arg(help = say!("help-seed"))]
    #[arg(long, value_name = "X")]
    pub(super) seed: Option<u64>,
    #[command(flatten)]
    pub(super) jobs: Jobs,
    #[arg(help = say!("help-time-limit"))]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    pub(super) time_limit: Option<Duration>,
    #[arg(help = say!("help-memory-limit"))]
    #[arg(long, value_name = "MIB", value_parser = clap::value_parser!(u64).range(16..=1 << 20))]
    memory_limit: Option<u64>,
    #[arg(help = say!("help-cases"))]
    #[arg(long, value_name = "PATH")]
    pub(super) cases: Vec<PathBuf>,
    #[arg(help = say!("help-board"))]
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["cases", "runs"])]
    pub(super) board: Option<String>,
    #[command(flatten)]
    pub(super) io_style: IoStyle,
    #[arg(help = say!("help-compiler"))]
    #[arg(long, value_name = "PROGRAM")]
    pub(super) compiler: Option<PathBuf>,
    #[arg(help = say!("help-flags"))]
    #[arg(long, value_name = "FLAGS", allow_hyphen_values = true)]
    pub(super) flags: Option<String>,
    #[arg(help = say!("help-pypy"))]
    #[arg(long, conflicts_with = "compiler")]
    pub(super) pypy: bool,
    #[arg(help = say!("help-shrink-seconds"))]
    #[arg(long, value_name = "SECONDS", default_value = "25", value_parser = options::seconds)]
    pub(super) shrink_seconds: Duration,
    #[command(flatten)]
    pub(super) form: FormFlags,
}

impl Args {
    /// The program as the user named it, safe to show.
    pub(super) fn name(&self) -> String {
        if self.source.as_ref().is_some_and(|source| source.as_os_str() == STDIN) {
            return escaped(&format!("stdin.{}", self.extension()));
        }
        let words = self.source.iter().map(AsRef::as_ref).chain(self.command.iter().map(Path::new));
        words.map(shown).collect::<Vec<_>>().join(" ")
    }

    /// The one that stands for the source's language.
    pub(super) fn extension(&self) -> String {
        let own = self.source.as_ref().and_then(|source| source.extension()).unwrap_or_default();
        self.language
            .as_ref()
            .map_or(own.to_string_lossy().into(), |given| given.trim_start_matches('.').into())
    }

    /// The limit for a source in this language, or for a command.
    pub(super) fn memory_mib(&self, language: Option<&Language>) -> u64 {
        self.memory_limit.unwrap_or(language.map_or(JUDGE_MIB, |it| it.judge_mib) + SPARE_MIB)
    }

    /// The command that runs one board again, with the flags that bear on the program.
    pub(super) fn rerun(&self, case: &Case) -> String {
        let mut words: Vec<OsString> = vec!["diff2048".into(), "check".into()];
        let is_like_a_flag =
            |word: &OsStr| word.as_encoded_bytes().starts_with(b"-") && word != STDIN;
        words.extend(self.source.iter().map(|source| match is_like_a_flag(source.as_os_str()) {
            true => Path::new(".").join(source).into(),
            false => source.into(),
        }));
        let flags: [(&str, Option<OsString>); 9] = [
            ("--as", self.language.clone().map(Into::into)),
            ("--board", Some(format!("{} / {:?}", case.board().side(), case.board()).into())),
            ("--moves", (self.moves != Case::DEFAULT_MOVES).then(|| self.moves.to_string().into())),
            ("--time-limit", self.time_limit.map(|limit| limit.as_secs_f64().to_string().into())),
            ("--memory-limit", self.memory_limit.map(|limit| limit.to_string().into())),
            ("--input-file", self.io_style.input_file.clone().map(Into::into)),
            ("--output-file", self.io_style.output_file.clone().map(Into::into)),
            ("--compiler", self.compiler.clone().map(Into::into)),
            ("--flags", self.flags.clone().map(Into::into)),
        ];
        for (flag, value) in flags.into_iter().filter_map(|(flag, value)| Some((flag, value?))) {
            words.extend(match is_like_a_flag(&value) && flag != "--flags" {
                true => {
                    vec![[flag.as_ref(), "=".as_ref(), value.as_os_str()].into_iter().collect()]
                }
                false => vec![flag.into(), value],
            });
        }
        let switches = [
            ("--pypy", self.pypy),
            ("--last-line", self.io_style.last_line),
            ("--test-count", self.io_style.test_count),
        ];
        words.extend(switches.into_iter().filter(|&(_, is_on)| is_on).map(|(flag, _)| flag.into()));
        if self.source.is_none() {
            words.push("--".into());
            words.extend(self.command.iter().cloned());
        }
        shell::command_line(&words)
    }
}
