//! The line protocol: one JSON object a line, each way.

use std::io::{self, BufRead, Read};

use anyhow::{Context, Result, anyhow, bail, ensure};
use diff2048_core::grid::Grid;
use diff2048_core::words::{counted, escaped, excerpt};
use diff2048_harness::Played;
use diff2048_play::Request;
use diff2048_solver::{Board, Direction, MAX_SIDE, MAX_TILE};
use serde_json::{Map, Value};

use crate::report::json;

/// A 20×20 board of the longest numbers takes a hundredth of this.
pub(super) const MAX_LINE_BYTES: usize = 1 << 20;

pub(super) const EXPONENTS: &str = "Are the cells exponents, such as 3 for a tile of 8? Each must be the tile's own value, both ways.";

pub(super) enum Line {
    Object,
    /// It does not start with `{`.
    Other,
    TooLong,
    End,
}

/// Reads the next line into `bytes`.
pub(super) fn read_line(input: &mut impl BufRead, bytes: &mut Vec<u8>) -> io::Result<Line> {
    bytes.clear();
    Ok(match input.take(MAX_LINE_BYTES as u64 + 1).read_until(b'\n', bytes)? {
        0 => Line::End,
        length if length > MAX_LINE_BYTES => Line::TooLong,
        _ => {
            // A game that draws on a terminal clears it, or sets colours, wherever its output goes.
            if bytes.contains(&0x1b) {
                *bytes = strip_ansi_escapes::strip(&bytes);
            }
            if starts_an_object(bytes) { Line::Object } else { Line::Other }
        }
    })
}

pub(super) fn starts_an_object(line: &[u8]) -> bool {
    trimmed(line).starts_with(b"{")
}

/// .NET starts its output with a byte order mark.
fn trimmed(line: &[u8]) -> &[u8] {
    line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii()
}

pub(super) fn request_line(request: &Request) -> String {
    json::text(&json::Request::of(request)) + "\n"
}

/// A request, a reply or a line of a log. Each error is a clause about "its" fields.
pub(super) struct Message(Map<String, Value>);

impl Message {
    pub(super) fn parse(line: &[u8]) -> Result<Self> {
        serde_json::from_slice(trimmed(line)).map(Self).map_err(|error| {
            if error.is_eof() {
                anyhow!("its JSON is cut off; an object must be whole, and on one line")
            } else {
                anyhow!("it is no JSON from column {} on", error.column())
            }
        })
    }

    /// A field that is `null` is left out.
    fn field<T>(
        &self,
        name: &str,
        kind: &str,
        read: impl Fn(&Value) -> Option<T>,
    ) -> Result<Option<T>> {
        let Some(value) = self.0.get(name).filter(|value| !value.is_null()) else {
            return Ok(None);
        };
        let misfit = || format!("its \"{name}\" is {}, not {kind}", quoted(value));
        read(value).map(Some).with_context(misfit)
    }

    pub(super) fn direction(&self) -> Result<Option<Direction>> {
        self.field("move", "one of \"up\", \"down\", \"left\" and \"right\"", direction)
    }

    /// A field that holds a direction, quoted.
    pub(super) fn field_like_a_move(&self) -> Option<String> {
        let (name, _) = self.0.iter().find(|(_, value)| direction(value).is_some())?;
        Some(quoted(&name.as_str().into()))
    }

    pub(super) fn has_a_board(&self) -> bool {
        self.0.contains_key("board")
    }

    /// The first few, quoted.
    pub(super) fn unknown_fields(&self) -> Vec<String> {
        let known = ["board", "move", "score", "moved", "legal", "over", "won"];
        let unknown = self.0.keys().filter(|name| !known.contains(&name.as_str()));
        unknown.take(known.len()).map(|name| quoted(&name.as_str().into())).collect()
    }

    pub(super) fn wants_a_restart(&self) -> bool {
        self.0.get("restart") == Some(&Value::Bool(true))
    }

    /// The side of its board, and the cells.
    fn board(&self) -> Result<(usize, Vec<i64>)> {
        let board = self.0.get("board").context("it has no \"board\"")?;
        let rows = board.as_array().and_then(|rows| rows.iter().map(Value::as_array).collect());
        let rows: Vec<&Vec<Value>> = rows
            .with_context(|| format!("its \"board\" is {}, not a list of rows", quoted(board)))?;
        if let Some((number, row)) = (1..).zip(&rows).find(|(_, row)| row.len() != rows.len()) {
            let is_ragged = rows.iter().any(|other| other.len() != row.len());
            let fault = if is_ragged { "ragged" } else { "not square" };
            let (height, width) = (counted(rows.len(), "row"), counted(row.len(), "cell"));
            bail!("its board is {fault}: it has {height}, and row {number} has {width}");
        }
        let cell = |cell| {
            whole(cell).with_context(|| {
                format!("its board holds {}, not a whole number; an empty cell is 0", quoted(cell))
            })
        };
        Ok((rows.len(), rows.iter().copied().flatten().map(cell).collect::<Result<_>>()?))
    }

    /// Its board, which must be one of the game's.
    pub(super) fn grid(&self) -> Result<Grid> {
        let (side, cells) = self.board()?;
        ensure!((1..=MAX_SIDE).contains(&side), "its board has {side} rows, not 1 to {MAX_SIDE}");
        let tiles: Option<Vec<u32>> = cells.iter().map(|&cell| cell.try_into().ok()).collect();
        if let Some(board) = tiles.and_then(|tiles| Board::new(side, &tiles).ok()) {
            return Ok(Grid::of(&board));
        }
        let are_exponents = cells.iter().all(|cell| (0..=MAX_TILE.ilog2().into()).contains(cell));
        let hint = if are_exponents { format!(". {EXPONENTS}") } else { String::new() };
        bail!("its board holds what is neither 0 nor a power of two from 2 to {MAX_TILE}{hint}")
    }

    pub(super) fn score(&self) -> Result<Option<i64>> {
        self.field("score", "a whole number", whole)
    }

    pub(super) fn played(&self, side: usize) -> Result<Played> {
        let (rows, cells) = self.board()?;
        ensure!(rows == side, "its board is {rows}×{rows}, not {side}×{side}");
        let flag = |name| self.field(name, "true or false", truth);
        let legal = self.field("legal", "a list of moves such as \"up\"", directions);
        let played = self.score()?.into_iter().fold(Played::new(cells), Played::score);
        let played = flag("moved")?.into_iter().fold(played, Played::moved);
        let played = legal?.into_iter().fold(played, Played::legal);
        let played = flag("won")?.into_iter().fold(played, Played::won);
        Ok(flag("over")?.into_iter().fold(played, Played::over))
    }
}

fn whole(value: &Value) -> Option<i64> {
    let is_exact = |number: &f64| number.fract() == 0.0 && number.abs() < 2e18;
    value.as_i64().or_else(|| value.as_f64().filter(is_exact).map(|number| number as i64))
}

/// C prints 0 and 1.
fn truth(value: &Value) -> Option<bool> {
    value.as_bool().or_else(|| whole(value).filter(|n| matches!(n, 0 | 1)).map(|n| n == 1))
}

fn direction(value: &Value) -> Option<Direction> {
    let name = value.as_str()?;
    Direction::ALL.into_iter().find(|direction| name.eq_ignore_ascii_case(&direction.to_string()))
}

fn directions(value: &Value) -> Option<Vec<Direction>> {
    value.as_array()?.iter().map(direction).collect()
}

fn quoted(value: &Value) -> String {
    escaped(&excerpt(&value.to_string()))
}
