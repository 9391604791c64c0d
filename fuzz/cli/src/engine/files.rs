//! The protocol in files: a log of games, and the requests that `--save` writes.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use diff2048_core::words::shown;
use diff2048_explain::play::{Finding, Record};
use diff2048_files::{self as files, STDIN};
use diff2048_play::{Law, Request};
use diff2048_solver::MAX_TILE;

use super::protocol::{self, Line, MAX_LINE_BYTES, Message};
use crate::report::json;

pub(super) fn name_of(path: &Path) -> String {
    if path.as_os_str() == STDIN { "stdin".into() } else { shown(path) }
}

/// Gives each object to `take` with its line number, in constant memory. An error is a clause about it.
fn each_message(path: &Path, mut take: impl FnMut(usize, &Message) -> Result<()>) -> Result<()> {
    let name = name_of(path);
    let file: Box<dyn Read> = if path.as_os_str() == STDIN {
        Box::new(io::stdin())
    } else {
        Box::new(File::open(path).with_context(|| name.clone())?)
    };
    // PowerShell's `>` writes UTF-16.
    let mut input = BufReader::new(encoding_rs_io::DecodeReaderBytes::new(file));
    let mut line = Vec::new();
    for number in 1.. {
        let taken =
            match protocol::read_line(&mut input, &mut line).with_context(|| name.clone())? {
                Line::End => break,
                Line::Other => Ok(()),
                Line::TooLong => Err(anyhow!("it is longer than {} MiB", MAX_LINE_BYTES >> 20)),
                Line::Object => {
                    clause(Message::parse(&line)).and_then(|message| take(number, &message))
                }
            };
        taken.with_context(|| format!("{name}: line {number}"))?;
    }
    Ok(())
}

fn clause<T>(result: Result<T, String>) -> Result<T> {
    result.map_err(anyhow::Error::msg)
}

/// What a log holds beside its moves.
#[derive(Default)]
pub(super) struct LogCounts {
    pub(super) games: usize,
    /// Moves on a board that an earlier, wrong move had filled with what is no tile.
    pub(super) unchecked: usize,
    /// Those of the first move.
    pub(super) unknown_fields: Option<Vec<String>>,
}

/// Judges each move of a log. After an error, `record` holds all that came before it.
pub(super) fn read_log(path: &Path, record: &mut Record, counts: &mut LogCounts) -> Result<()> {
    let mut before = None;
    each_message(path, |number, message| {
        let Some(direction) = clause(message.direction())? else {
            before = Some(Some(clause(message.grid())?));
            counts.games += 1;
            record.restart();
            return Ok(());
        };
        counts.unknown_fields.get_or_insert_with(|| message.unknown_fields());
        match before.take() {
            None => bail!(
                "it has a \"move\", but no board comes before it; start a game with a line that has none"
            ),
            Some(Some(grid)) => {
                let played = clause(message.played(grid.side))?;
                record.add(number, &Request { grid, direction }, &Ok(played))?;
            }
            Some(None) if record.count(Law::Move) + record.count(Law::Spawn) > 0 => {
                counts.unchecked += 1
            }
            Some(None) => bail!("the board before it holds a tile over {}", MAX_TILE),
        }
        before = Some(message.grid().ok());
        Ok(())
    })?;
    ensure!(
        record.requests > 0,
        "{}: it holds no line with a \"board\" and a \"move\"",
        name_of(path)
    );
    Ok(())
}

/// A request of a saved file.
pub(super) struct Saved {
    pub(super) line: usize,
    pub(super) request: Request,
    /// Whether it must go to a fresh process.
    pub(super) restarts: bool,
}

/// More than any run saves, and about 100 MiB of memory.
const MOST_SAVED: usize = 200_000;

pub(super) fn read_saved(path: &Path) -> Result<Vec<Saved>> {
    let mut saved = Vec::new();
    each_message(path, |line, message| {
        ensure!(saved.len() < MOST_SAVED, "a file may hold {MOST_SAVED} requests");
        let direction = clause(message.direction())?.context("it has no \"move\"")?;
        let request = Request { grid: clause(message.grid())?, direction };
        ensure!(
            request.grid.max_rank() > 0,
            "its board is empty, and engines differ on such a one"
        );
        saved.push(Saved { line, request, restarts: message.wants_a_restart() });
        Ok(())
    })?;
    ensure!(!saved.is_empty(), "{}: it holds no request", name_of(path));
    Ok(saved)
}

/// A finding that takes earlier requests must have the engine's state to itself.
pub(super) fn save(path: &Path, findings: &[Finding]) -> io::Result<()> {
    let (stateful, others): (Vec<_>, Vec<_>) =
        findings.iter().partition(|finding| !finding.earlier.is_empty());
    let mut text = String::new();
    for finding in stateful.into_iter().chain(others) {
        for (index, request) in finding.requests().iter().enumerate() {
            let restart = index == 0 && !finding.earlier.is_empty() && !text.is_empty();
            text += &(json::text(&json::Request { restart, ..json::Request::of(request) }) + "\n");
        }
    }
    files::create(path, &text)
}
