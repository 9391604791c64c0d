//! The JSON that commands print. A field is promised for good: add, but never rename or remove.

use std::collections::BTreeMap;

use diff2048_core::grid::tile_of;
use diff2048_core::words::steers;
use diff2048_play as play;
use diff2048_solver::{Board, Solution};
use serde::Serialize;

pub(crate) type Rows = Vec<Vec<u32>>;

pub(crate) fn rows(board: &Board) -> Rows {
    board.cells().collect::<Vec<_>>().chunks(board.side()).map(<[u32]>::to_vec).collect()
}

pub(crate) fn moves(solution: &Solution) -> Vec<String> {
    solution.moves().iter().map(ToString::to_string).collect()
}

/// One line of JSON.
pub(crate) fn text(value: &impl Serialize) -> String {
    let text = serde_json::to_string(value).expect("every key is a string or a number");
    // serde_json escapes only what JSON requires, which leaves characters that steer a terminal.
    let escape = |c: char| if steers(c) { format!("\\u{:04x}", u32::from(c)) } else { c.into() };
    if text.contains(steers) { text.chars().map(escape).collect() } else { text }
}

#[derive(Serialize)]
pub(crate) struct Solved {
    pub(crate) answer: u32,
    pub(crate) moves: usize,
    pub(crate) best_moves: Vec<String>,
    pub(crate) board: Rows,
}

#[derive(Serialize)]
pub(crate) struct ReplayResult<'a> {
    pub(crate) file: &'a str,
    pub(crate) line: Option<usize>,
    pub(crate) ok: bool,
    pub(crate) problem: Option<String>,
    pub(crate) kind: Option<String>,
    #[serde(flatten)]
    pub(crate) input: ReplayInput,
    pub(crate) compared_moves: Option<usize>,
    pub(crate) answers: BTreeMap<&'a str, i32>,
    pub(crate) stated_answer: Option<u32>,
}

/// A case, or a program.
#[derive(Serialize)]
pub(crate) struct ReplayInput {
    pub(crate) board: Option<Rows>,
    pub(crate) moves: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) calls: Option<String>,
}

/// The fields that follow `results`.
#[derive(Serialize)]
pub(crate) struct ReplaySummary<'a> {
    pub(crate) cases: usize,
    pub(crate) failures: usize,
    pub(crate) capped: usize,
    pub(crate) errors: &'a [String],
    pub(crate) saved: Option<String>,
    pub(crate) groups: Vec<ReplayGroup<'a>>,
    pub(crate) passed_over: &'a [String],
}

#[derive(Serialize)]
pub(crate) struct ReplayGroup<'a> {
    pub(crate) kind: &'a str,
    pub(crate) count: usize,
    pub(crate) from: &'a str,
    pub(crate) problem: String,
    #[serde(flatten)]
    pub(crate) input: ReplayInput,
}

#[derive(Serialize)]
pub(crate) struct CatalogueEntry {
    pub(crate) id: &'static str,
    pub(crate) explanation: String,
    pub(crate) hint: String,
    pub(crate) variants: Vec<String>,
    pub(crate) example: Example,
}

#[derive(Serialize)]
pub(crate) struct Example {
    pub(crate) board: Rows,
    pub(crate) expected: u32,
    pub(crate) got: u32,
}

#[derive(Serialize)]
pub(crate) struct Graded {
    pub(crate) boards: usize,
    pub(crate) caught: Vec<String>,
    pub(crate) missed: Vec<String>,
    pub(crate) sequences_pinned: usize,
    pub(crate) sequences: Vec<String>,
    pub(crate) shapes: Vec<Shape>,
    pub(crate) wrong_answers: Vec<String>,
    pub(crate) not_judge_legal: Vec<String>,
    pub(crate) add_nothing: Vec<String>,
    /// How many entries those three lists leave out, being full.
    pub(crate) unlisted: usize,
    pub(crate) capped: usize,
    pub(crate) written: Option<Vec<String>>,
    pub(crate) passed_over: Vec<String>,
}

#[derive(Serialize)]
pub(crate) struct Shape {
    pub(crate) size: usize,
    pub(crate) moves: usize,
    pub(crate) boards: usize,
}

#[derive(Serialize)]
pub(crate) struct Location {
    pub(crate) file: String,
    pub(crate) line: usize,
}

#[derive(Default, Serialize)]
pub(crate) struct CheckResult<'a> {
    pub(crate) verdict: &'static str,
    pub(crate) seed: u64,
    pub(crate) moves: usize,
    pub(crate) runs: usize,
    pub(crate) board: Option<Rows>,
    pub(crate) expected: Option<u32>,
    pub(crate) got: Option<String>,
    pub(crate) best_moves: Vec<String>,
    pub(crate) diagnosis: Vec<&'static str>,
    pub(crate) warnings: &'a [String],
    pub(crate) variants: Vec<String>,
    pub(crate) message: Option<String>,
    pub(crate) kinds: BTreeMap<&'static str, usize>,
    pub(crate) shrink_ran_out: bool,
    pub(crate) rerun: Option<&'a str>,
    pub(crate) sequences_pinned: Option<usize>,
    pub(crate) observations: Vec<String>,
    pub(crate) missed_sequences: Vec<String>,
    pub(crate) location: Option<&'a Location>,
    pub(crate) sanitizer: Option<&'a str>,
    pub(crate) compiler_warnings: &'a [String],
    pub(crate) mistake_in: Option<&'static str>,
    pub(crate) illegal_move: Option<IllegalMove>,
    pub(crate) output_file: Option<&'a str>,
    pub(crate) slowest_seconds: Option<f64>,
}

#[derive(Serialize)]
pub(crate) struct IllegalMove {
    pub(crate) before: Vec<Vec<i64>>,
    pub(crate) after: Vec<Vec<i64>>,
    pub(crate) line: Option<usize>,
    #[serde(rename = "move")]
    pub(crate) direction: String,
    pub(crate) expected: Vec<Vec<i64>>,
    pub(crate) message: String,
}

/// A line of the engines' protocol.
#[derive(Serialize)]
pub(crate) struct Request {
    pub(crate) board: Rows,
    #[serde(rename = "move")]
    pub(crate) direction: String,
    /// Only in a saved file.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub(crate) restart: bool,
}

impl Request {
    pub(crate) fn of(request: &play::Request) -> Self {
        let rows = request.grid.ranks.chunks(request.grid.side);
        let board = rows.map(|row| row.iter().copied().map(tile_of).collect()).collect();
        Self { board, direction: request.direction.to_string(), restart: false }
    }
}

#[derive(Serialize)]
pub(crate) struct EngineResult<'a> {
    pub(crate) verdict: &'static str,
    pub(crate) seed: Option<u64>,
    pub(crate) requests: usize,
    pub(crate) findings: Vec<EngineFinding>,
    pub(crate) sizes: Vec<usize>,
    pub(crate) max_tile: u32,
    pub(crate) laws: Vec<String>,
    pub(crate) spawns: bool,
    pub(crate) stops_at: Option<u32>,
    pub(crate) warnings: &'a [String],
}

#[derive(Serialize)]
pub(crate) struct EngineFinding {
    pub(crate) law: String,
    #[serde(flatten)]
    pub(crate) request: Request,
    pub(crate) expected: serde_json::Value,
    pub(crate) got: serde_json::Value,
    pub(crate) earlier: Vec<Request>,
    pub(crate) count: usize,
    pub(crate) diagnosis: Vec<&'static str>,
    pub(crate) variants: Vec<String>,
    pub(crate) message: String,
    pub(crate) advice: Vec<String>,
    pub(crate) printed: String,
    pub(crate) repeats: usize,
    pub(crate) confirmed: bool,
    pub(crate) line: Option<usize>,
}
