//! The flags of `engine`.

use std::ffi::OsString;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgGroup;
use diff2048_explain::play::Record;
use diff2048_play::{DEFAULT_GOAL, DEFAULT_SIDE, Rules};
use diff2048_solver::{MAX_SIDE, MAX_TILE};

use super::template::Template;
use crate::report::presenter::FormFlags;
use crate::{options, shell};

const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(5);
const DEFAULT_FOURS: f64 = 0.1;
/// A smaller goal could be a new tile.
const LEAST_GOAL: u32 = 8;
/// The flags that choose the requests.
const OF_A_RUN: [&str; 5] = ["size", "max_tile", "seed", "seconds", "cases"];

#[derive(clap::Args)]
#[command(group(ArgGroup::new("source").required(true).args(["command", "log", "template"])))]
#[command(
    after_help = r#"The engine reads one JSON object a line, and answers each with one. Only "board" is required:
  {"board": [[2, 2], [0, 4]], "move": "left"}
  {"board": [[4, 0], [4, 0]], "score": 4, "moved": true, "legal": ["up", "down", "right"], "over": false, "won": false}

It runs with your rights. This is not a sandbox.

Examples:
  diff2048 engine --template python > adapter.py
  diff2048 engine -- python3 adapter.py
  diff2048 engine --board '2 2 / 0 4' -- ./my-game
  diff2048 engine --log games.jsonl"#
)]
pub(crate) struct Args {
    /// The engine, with its arguments
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
    /// The side of the board, or a range such as 3-6, from 1 to 20 [default: 4]
    #[arg(long, value_name = "A[-B]", value_parser = sides)]
    size: Option<RangeInclusive<usize>>,
    /// The engine must add a 2 or a 4 after each move that changes the board [default: as its first replies show]
    #[arg(long)]
    spawns: bool,
    /// The engine must add no tiles
    #[arg(long, conflicts_with_all = ["spawns", "fours"])]
    no_spawns: bool,
    /// The share of new tiles that are 4s, if the game has a rule of its own [default: 0.1]
    #[arg(long, value_name = "SHARE", value_parser = share)]
    fours: Option<f64>,
    /// The tile that wins, at which the game may stop [default: 2048]
    #[arg(long, value_name = "T", value_parser = |text: &str| tile(text, LEAST_GOAL))]
    goal: Option<u32>,
    /// The largest tile to send [default: the largest that a game of the size can reach]
    #[arg(long, value_name = "T", value_parser = |text: &str| tile(text, 2))]
    pub(super) max_tile: Option<u32>,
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
    /// Try only this board, in all four directions: '2 2 / 0 4', or any form that `solve` reads
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true, conflicts_with_all = OF_A_RUN, conflicts_with_all = ["log", "template", "replay"])]
    pub(super) board: Option<String>,
    /// Send only the requests in this file, or try its boards in all four directions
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

    pub(super) fn blank_record(&self) -> Record {
        let (goal, fours) =
            (self.goal.unwrap_or(DEFAULT_GOAL), self.fours.unwrap_or(DEFAULT_FOURS));
        let rules = |spawns| Rules { spawns, goal, may_end: true, may_freeze: true, ceiling: None };
        if self.spawns || self.no_spawns || self.fours.is_some() {
            Record::new(rules(!self.no_spawns), fours)
        } else {
            // A game cannot go on for long without new tiles.
            Record::finding_out(rules(self.log.is_some()), fours)
        }
    }

    pub(super) fn time_limit(&self) -> Duration {
        self.time_limit.unwrap_or(DEFAULT_TIME_LIMIT)
    }

    /// The command that sends a saved file to the same engine, and holds it to the kind that it was.
    pub(super) fn replay_command(&self, file: &Path, spawns: bool) -> String {
        let kind = (!self.spawns && !self.no_spawns).then_some(if spawns {
            "--spawns"
        } else {
            "--no-spawns"
        });
        self.command_with(kind.map(Into::into).into_iter().chain(["--replay".into(), file.into()]))
    }

    /// The command that makes the same `requests` again, however long they take.
    pub(super) fn rerun_command(&self, seed: u64, requests: usize) -> String {
        let size = self.size.as_ref().map(|size| match (size.start(), size.end()) {
            (least, most) if least == most => format!("--size={least}"),
            (least, most) => format!("--size={least}-{most}"),
        });
        let tile = self.max_tile.map(|tile| format!("--max-tile={tile}"));
        let cases = self.cases.or(self.seconds.map(|_| requests));
        let flags = [size, tile, cases.map(|cases| format!("--cases={cases}"))];
        self.command_with(
            flags.into_iter().flatten().chain([format!("--seed={seed}")]).map(Into::into),
        )
    }

    fn command_with(&self, flags: impl IntoIterator<Item = OsString>) -> String {
        let mut words: Vec<OsString> = vec!["diff2048".into(), "engine".into()];
        words.extend(self.spawns.then(|| "--spawns".into()));
        words.extend(self.no_spawns.then(|| "--no-spawns".into()));
        words.extend(self.fours.map(|share| format!("--fours={share}").into()));
        words.extend(self.goal.map(|goal| format!("--goal={goal}").into()));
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

fn share(text: &str) -> Result<f64, String> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("expected a share from 0 to 1, such as 0.25".into())
}

fn tile(text: &str, least: u32) -> Result<u32, String> {
    let tile = text
        .parse()
        .ok()
        .filter(|tile: &u32| tile.is_power_of_two() && (least..=MAX_TILE).contains(tile));
    tile.ok_or(format!("expected a power of two from {least} to {MAX_TILE}"))
}
