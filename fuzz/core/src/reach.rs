//! What a run's inputs covered. A generator that stops reaching its goal would fail in silence, so
//! `fuzz/run` prints this, and a test asserts it.

use std::collections::BTreeMap;
use std::fmt;

use diff2048_solver::{MAX_SIDE, Solver};

use crate::calls::{Call, INSTRUCTION_SETS, Program};
use crate::case::Case;
use crate::grid::Grid;

/// By topic, how often each small value came up, and the largest one.
#[derive(Default)]
pub struct Reach(pub BTreeMap<&'static str, BTreeMap<usize, usize>>);

impl Reach {
    fn add(&mut self, topic: &'static str, value: usize) {
        let counts = self.0.entry(topic).or_default();
        if value <= MAX_SIDE || counts.last_key_value().is_none_or(|(&most, _)| value > most) {
            *counts.entry(value).or_default() += 1;
        }
    }

    pub fn add_case(&mut self, case: &Case) {
        let grid = Grid::of(case.board());
        self.add("sizes", grid.side);
        self.add("moves", case.moves());
        self.add(
            "as judged",
            ((grid.side, case.moves()) == (MAX_SIDE, Case::DEFAULT_MOVES)).into(),
        );
        self.add("tiles on a board", case.tile_count());
        self.add(
            "doublings from its smallest tile to its largest",
            (grid.max_rank() - grid.min_rank()).into(),
        );
    }

    pub fn add_program(&mut self, program: &Program) {
        let mut calls = 0;
        for step in &program.steps {
            calls += step.times * step.threads * step.calls.len();
            self.add("repeats", step.times);
            self.add("threads", step.threads);
        }
        self.add("calls in a program", calls);
        for call in program.calls() {
            match *call {
                Call::Instructions(name) => self.add("instructions", name),
                Call::New { .. } => self.add("cells given to new", call.length()),
                Call::Parse(_) => self.add("bytes parsed", call.length()),
                Call::Together { count, .. } => self.add("boards solved together", count),
                Call::Solve(moves) | Call::Shortest(moves) => self.add("moves asked for", moves),
                _ => {}
            }
        }
    }
}

/// A row for each topic, value and count, between tabs, for `fuzz/summary.awk`.
impl fmt::Display for Reach {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let available: Vec<String> = Solver::available().iter().map(Solver::to_string).collect();
        for (&topic, counts) in &self.0 {
            for (&value, count) in counts {
                if topic != "instructions" {
                    writeln!(f, "{topic}\t{value}\t{count}")?;
                } else {
                    let name = available.iter().find(|name| *name == INSTRUCTION_SETS[value]);
                    writeln!(f, "{topic}\t{}\t{count}", name.map_or("default", |name| name))?;
                }
            }
        }
        Ok(())
    }
}
