//! The protocol in files: a log of games, the requests that `--save` writes, and boards to try.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use diff2048_core::grid::Grid;
use diff2048_core::words::escaped;
use diff2048_explain::play::{Finding, Record};
use diff2048_files::{self as files, CaseFile, Format, Loaded, STDIN, decode_text};
use diff2048_play::{Law, Request, Value};
use diff2048_solver::{Direction, MAX_TILE};

use super::protocol::{self, Line, MAX_LINE_BYTES, Message};
use crate::input::{self, Remarks};
use crate::report::json;

pub(super) fn name_of(path: &Path) -> String {
    escaped(&files::name_of(path))
}

fn open(path: &Path) -> Result<Box<dyn Read>> {
    if path.as_os_str() == STDIN {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| name_of(path))?))
}

/// Gives each object to `take` with its line number, in constant memory. An error is a clause about it.
fn each_message(
    path: &Path,
    file: impl Read,
    mut take: impl FnMut(usize, &Message) -> Result<()>,
) -> Result<()> {
    let name = name_of(path);
    // PowerShell's `>` writes UTF-16.
    let mut input = BufReader::new(encoding_rs_io::DecodeReaderBytes::new(file));
    let mut line = Vec::new();
    for number in 1.. {
        let taken =
            match protocol::read_line(&mut input, &mut line).with_context(|| name.clone())? {
                Line::End => break,
                Line::Other => Ok(()),
                Line::TooLong => Err(anyhow!("it is longer than {} MiB", MAX_LINE_BYTES >> 20)),
                Line::Object => Message::parse(&line).and_then(|message| take(number, &message)),
            };
        taken.with_context(|| format!("{name}: line {number}"))?;
    }
    Ok(())
}

/// What a log holds beside its moves.
#[derive(Default)]
pub(super) struct LogCounts {
    /// Moves on a board that an earlier, wrong move had filled with what is no tile.
    pub(super) unchecked: usize,
    /// Those of the first move.
    pub(super) unknown_fields: Option<Vec<String>>,
}

/// Judges each move of a log. After an error, `record` holds all that came before it.
pub(super) fn read_log(path: &Path, record: &mut Record, counts: &mut LogCounts) -> Result<()> {
    let mut before = None;
    each_message(path, open(path)?, |number, message| {
        let Some(direction) = message.direction()? else {
            if let Some(name) = message.field_like_a_move() {
                bail!("it has no \"move\", but a direction in {name}");
            }
            let grid = message.grid()?;
            record.start_game(number, &grid, message.score().ok().flatten().unwrap_or(0));
            before = Some(Some(grid));
            return Ok(());
        };
        counts.unknown_fields.get_or_insert_with(|| message.unknown_fields());
        match before.take() {
            None => bail!(
                "it has a \"move\", but no board comes before it; start a game with a line that has none"
            ),
            Some(Some(grid)) => {
                let played = message.played(grid.side)?;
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
    let name = name_of(path);
    ensure!(record.requests > 0, "{name}: it holds no line with a \"board\" and a \"move\"");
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

/// A file of requests, or else of boards. Beside them come the reader's warnings.
pub(super) fn read_saved(path: &Path) -> Result<(Vec<Saved>, Vec<String>)> {
    if !path.is_dir() {
        let (mut head, mut rest, name) = (Vec::new(), open(path)?, name_of(path));
        rest.by_ref().take(MAX_LINE_BYTES as u64).read_to_end(&mut head).context(name.clone())?;
        if decode_text(&head).contains("\"move\"") {
            return Ok((read_requests(path, head.chain(rest))?, Vec::new()));
        } else if path.as_os_str() == STDIN || !path.is_file() {
            // The loader would find a pipe empty.
            ensure!(head.len() < MAX_LINE_BYTES, "{name}: over 1 MiB of boards must be in a file");
            return read_board(path, head);
        }
    }
    let (paths, mut remarks, mut saved) = ([path.into()], Remarks::default(), Vec::new());
    for file in input::load(&paths, None, &mut remarks) {
        add_boards(&mut saved, &file?.0)?;
    }
    Ok((with_a_tile(saved, path)?, remarks.warnings()))
}

pub(super) fn read_board(name: &Path, text: Vec<u8>) -> Result<(Vec<Saved>, Vec<String>)> {
    let (file, mut saved) = (CaseFile::new(name, text, Format::Text), Vec::new());
    add_boards(&mut saved, &file)?;
    Ok((with_a_tile(saved, name)?, file.warnings()))
}

/// Each board in all four directions. Engines differ on an empty one, so it is left out.
fn add_boards(saved: &mut Vec<Saved>, file: &CaseFile) -> Result<()> {
    for loaded in file.cases(None) {
        let Loaded { case, line, .. } = loaded?;
        ensure!(saved.len() < MOST_SAVED, "{} boards at most can be tried", MOST_SAVED / 4);
        let (grid, line) = (Grid::of(case.board()), line.unwrap_or(1));
        for direction in Direction::ALL.into_iter().filter(|_| grid.max_rank() > 0) {
            let request = Request { grid: grid.clone(), direction };
            saved.push(Saved { line, request, restarts: false });
        }
    }
    Ok(())
}

fn with_a_tile(saved: Vec<Saved>, path: &Path) -> Result<Vec<Saved>> {
    ensure!(!saved.is_empty(), "{}: it holds no request, and no board with a tile", name_of(path));
    Ok(saved)
}

fn read_requests(path: &Path, file: impl Read) -> Result<Vec<Saved>> {
    let mut saved = Vec::new();
    each_message(path, file, |line, message| {
        ensure!(saved.len() < MOST_SAVED, "a file may hold {MOST_SAVED} requests");
        let direction = message.direction()?.context("it has no \"move\"")?;
        let grid = message.grid()?;
        ensure!(grid.max_rank() > 0, "its board is empty, and engines differ on such a one");
        let request = Request { grid, direction };
        saved.push(Saved { line, request, restarts: message.wants_a_restart() });
        Ok(())
    })?;
    with_a_tile(saved, path)
}

/// A finding that takes earlier requests must have the engine's state to itself. Unfair odds show only
/// in many requests, so the `run` comes last, as far as there is room. False if no request shows a finding.
pub(super) fn save(
    path: &Path,
    findings: &[Finding],
    run: impl Iterator<Item = Request>,
) -> io::Result<bool> {
    let (stateful, others): (Vec<_>, Vec<_>) =
        findings.iter().partition(|finding| !finding.earlier.is_empty());
    let mut text = String::new();
    let is_of_one_request = |finding: &&Finding| !matches!(finding.breach.got, Value::Pattern(_));
    for finding in stateful.into_iter().chain(others).filter(is_of_one_request) {
        for (index, request) in finding.requests().iter().enumerate() {
            let restart = index == 0 && !finding.earlier.is_empty() && !text.is_empty();
            text += &(json::text(&json::Request { restart, ..json::Request::of(request) }) + "\n");
        }
    }
    let room = MOST_SAVED.saturating_sub(text.lines().count());
    text.extend(run.take(room).map(|request| protocol::request_line(&request)));
    if !text.is_empty() {
        files::create(path, &text)?;
    }
    Ok(!text.is_empty())
}
