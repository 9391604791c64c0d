//! The flags of `engine`.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgGroup;
use diff2048_play::{DEFAULT_MAX_TILE, DEFAULT_SIDE, Rules};
use diff2048_solver::{MAX_SIDE, MAX_TILE};

use super::template::Template;
use crate::report::presenter::FormFlags;
use crate::{options, shell};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
/// The flags that choose the requests.
const OF_A_RUN: [&str; 5] = ["size", "max_tile", "seed", "seconds", "cases"];

/// Test a 2048 engine in any language: its moves, new tiles, score, legal moves and game over
#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").required(true).args(["command", "log", "template"])))]
#[command(
    after_help = r#"The engine reads one JSON object a line, and answers each with one. Only "board" is required:
  {"board": [[2, 2], [0, 4]], "move": "left"}
  {"board": [[4, 0], [4, 0]], "score": 4, "moved": true, "legal": ["up", "down", "right"], "over": false}

It runs with your rights. This is not a sandbox.

Examples:
  diff2048 engine --template python > adapter.py
  diff2048 engine --spawns -- python3 adapter.py
  diff2048 engine --spawns --log games.jsonl"#
)]
pub(crate) struct Args {
    /// The engine, with its arguments
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
    /// The side of the board, or a range such as 3-6, from 1 to 20 [default: 4]
    #[arg(long, value_name = "A[-B]", value_parser = sides)]
    size: Option<RangeInclusive<usize>>,
    /// The engine adds a 2 or a 4 after each move that changes the board
    #[arg(long)]
    pub(super) spawns: bool,
    /// The largest tile to send
    #[arg(long, value_name = "T", default_value_t = DEFAULT_MAX_TILE, value_parser = tile)]
    pub(super) max_tile: u32,
    /// Fixes the requests [default: random]
    #[arg(long, value_name = "X")]
    pub(super) seed: Option<u64>,
    /// Stop after this long
    #[arg(long, value_name = "S", value_parser = options::seconds)]
    pub(super) seconds: Option<Duration>,
    /// Stop after this many requests [default: 20000, or 6000 above size 8, unless --seconds is given]
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    pub(super) cases: Option<usize>,
    /// How long one reply may take before it is a hang [default: 5]
    #[arg(long, value_name = "SECONDS", value_parser = options::seconds)]
    time_limit: Option<Duration>,
    /// Write the requests of the findings to a new file
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    /// Send only the requests in this file
    #[arg(long, value_name = "FILE", conflicts_with_all = OF_A_RUN, conflicts_with_all = ["log", "template", "save"])]
    pub(super) replay: Option<PathBuf>,
    /// Check games that were played, from a file or stdin (-): a reply a line, each with its "move"
    #[arg(long, value_name = "FILE", conflicts_with_all = OF_A_RUN, conflicts_with = "time_limit")]
    pub(super) log: Option<PathBuf>,
    /// Print an adapter, with one place to call your engine
    #[arg(long, value_name = "LANGUAGE", exclusive = true)]
    pub(super) template: Option<Template>,
    #[command(flatten)]
    pub(super) form: FormFlags,
}

impl Args {
    pub(super) fn sides(&self) -> RangeInclusive<usize> {
        self.size.clone().unwrap_or(DEFAULT_SIDE..=DEFAULT_SIDE)
    }

    pub(super) fn rules(&self) -> Rules {
        Rules { spawns: self.spawns, ceiling: None }
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(DEFAULT_TIME_LIMIT)
    }

    /// The command that sends a saved file to the same engine.
    pub(super) fn replay_command(&self, file: &Path) -> String {
        self.command_with(["--replay".into(), file.into()])
    }

    /// The command that makes the same `requests` again, however long they take.
    pub(super) fn rerun_command(&self, seed: u64, requests: usize) -> String {
        let size = self.size.as_ref().map(|size| match (size.start(), size.end()) {
            (least, most) if least == most => format!("--size={least}"),
            (least, most) => format!("--size={least}-{most}"),
        });
        let tile =
            (self.max_tile != DEFAULT_MAX_TILE).then(|| format!("--max-tile={}", self.max_tile));
        let cases = self.cases.or(self.seconds.map(|_| requests));
        let flags = [size, tile, cases.map(|cases| format!("--cases={cases}"))];
        self.command_with(
            flags.into_iter().flatten().chain([format!("--seed={seed}")]).map(Into::into),
        )
    }

    fn command_with(&self, flags: impl IntoIterator<Item = OsString>) -> String {
        let mut words: Vec<OsString> = vec!["diff2048".into(), "engine".into()];
        words.extend(self.spawns.then(|| "--spawns".into()));
        words.extend(
            self.time_limit.map(|limit| format!("--time-limit={}", limit.as_secs_f64()).into()),
        );
        words.extend(flags.into_iter().chain(["--".into()]).chain(self.command.iter().cloned()));
        shell::command_line(&words)
    }
}

fn sides(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (least, most) = text.split_once('-').unwrap_or((text, text));
    match (least.parse(), most.parse()) {
        (Ok(least @ 1..), Ok(most @ ..=MAX_SIDE)) if least <= most => Ok(least..=most),
        _ => Err(format!("expected a side from 1 to {MAX_SIDE}, or a range such as 3-6")),
    }
}

fn tile(text: &str) -> Result<u32, String> {
    let tile = text
        .parse()
        .ok()
        .filter(|tile: &u32| tile.is_power_of_two() && (2..=MAX_TILE).contains(tile));
    tile.ok_or(format!("expected a power of two from 2 to {MAX_TILE}"))
}
