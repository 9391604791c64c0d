//! A short program of calls to the solver, for the `calls` target. All that decides what the solver is
//! asked is in the program, where the mutator can change it, the shrinker cut it and a person read it.
//!
//! A program has one *board* at a time, which starts as the empty 1×1 board, and a list of *kept* ones.

mod bytes;
mod check;
mod model;
mod run;
mod shrink;
#[cfg(test)]
mod tests;
mod text;
mod work;

use std::fmt;

use diff2048_solver::{Direction, MAX_MOVES, Solver};

pub use self::bytes::decode;
pub use self::run::{run, run_timed};
pub use self::shrink::shrink;
pub(crate) use self::shrink::smaller_programs;
pub use self::text::has_heading;
pub use self::work::work;
use crate::case::Case;
use crate::grid::Grid;

/// The names that a program can choose from. The bytes hold a place in this list, so only add to it.
pub(crate) const INSTRUCTION_SETS: [&str; 7] =
    ["default", "scalar", "sse2", "sse4.2", "avx2", "avx512", "neon"];
/// The four moves and their names. The bytes hold a place in this list too.
const DIRECTIONS: [(Direction, &str); 4] = [
    (Direction::Up, "up"),
    (Direction::Down, "down"),
    (Direction::Left, "left"),
    (Direction::Right, "right"),
];

/// The limit on repeats, and on boards that are kept or solved together.
pub(crate) const MOST_COUNT: usize = 1 << 20;
const MOST_OFFSET: usize = 4096;
pub(crate) const MOST_THREADS: usize = 16;
/// The limit on the bytes of a program's file and of a text to parse, and on the cells given to `new`.
const MOST_LENGTH: usize = 1 << 22;
/// About a minute.
const MOST_WORK: usize = u32::MAX as usize;

/// A short program of calls to the solver: a case of the `calls` fuzz target. It parses from and
/// prints as the text form.
#[derive(Clone, Default, PartialEq)]
pub struct Program {
    pub(crate) steps: Vec<Step>,
}

/// Why a text or a file is no [`Program`]. It prints as the cause, after the line if one is to blame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InvalidProgram(String);

impl fmt::Display for InvalidProgram {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for InvalidProgram {}

/// Each of `threads` threads makes the calls `times` times over.
#[derive(Clone, PartialEq)]
pub(crate) struct Step {
    pub(crate) times: usize,
    pub(crate) threads: usize,
    pub(crate) calls: Vec<Call>,
}

/// Values, each with the number of times that it stands in a row.
pub(crate) type Runs<T> = Vec<(usize, T)>;

/// A move count may be any number, since the solver must refuse one that is too large.
#[derive(Clone, PartialEq)]
pub(crate) enum Call {
    /// Chooses one of [`INSTRUCTION_SETS`] for the calls after it.
    Instructions(usize),
    Board(Grid),
    /// `Board::new`, with arguments that it may have to refuse.
    New {
        side: usize,
        cells: Runs<u32>,
    },
    Parse(Runs<String>),
    Slide(Direction),
    Solve(usize),
    Shortest(usize),
    /// Adds so many copies of the board to the kept ones.
    Keep(usize),
    /// Solves the first `count` kept boards in one call. If there are fewer, it starts over.
    Together {
        count: usize,
        moves: usize,
    },
    Print,
    /// Compares, hashes and copies the board and the last kept one.
    Compare,
    /// Walks the board's cells: `skip` of them one by one, and then in strides of `stride` + 1.
    Cells {
        skip: usize,
        stride: usize,
    },
    /// From here on, each list or text that the solver is given starts so far into its allocation.
    Offset(usize),
    /// Replaces the board by another with so many different ranks, by a fixed rule. Repeated, it makes
    /// more distinct boards than a file could spell out.
    Scramble(usize),
}

impl From<Call> for Step {
    fn from(call: Call) -> Self {
        Self { times: 1, threads: 1, calls: vec![call] }
    }
}

impl FromIterator<Call> for Program {
    fn from_iter<I: IntoIterator<Item = Call>>(calls: I) -> Self {
        Self { steps: calls.into_iter().map(Step::from).collect() }
    }
}

impl Call {
    /// The length of a text, or the number of cells.
    pub(crate) fn length(&self) -> usize {
        let lengths: Vec<usize> = match self {
            Self::New { cells, .. } => cells.iter().map(|&(count, _)| count).collect(),
            Self::Parse(text) => {
                text.iter().map(|(n, piece)| n.saturating_mul(piece.len())).collect()
            }
            _ => Vec::new(),
        };
        lengths.into_iter().fold(0, usize::saturating_add)
    }
}

impl Step {
    /// Every count and move count, for the mutator and the shrinker.
    pub(crate) fn numbers(&mut self) -> Vec<&mut usize> {
        // How often a race shows depends on the repeats, so one try cannot tell that fewer will do.
        let mut numbers = if self.threads == 1 { vec![&mut self.times] } else { Vec::new() };
        for call in &mut self.calls {
            match call {
                Call::New { cells, .. } => numbers.extend(cells.iter_mut().map(|run| &mut run.0)),
                Call::Parse(text) => numbers.extend(text.iter_mut().map(|run| &mut run.0)),
                Call::Solve(n) | Call::Shortest(n) | Call::Keep(n) | Call::Offset(n) => {
                    numbers.push(n)
                }
                Call::Cells { skip, stride } => numbers.extend([skip, stride]),
                Call::Together { count, moves } => numbers.extend([count, moves]),
                _ => {}
            }
        }
        numbers
    }

    pub(crate) fn within_limits(&self) -> Result<(), String> {
        let at_most = |what, number, most| match number <= most {
            true => Ok(()),
            false => Err(format!("{what} is {number}, but may be {most} at most")),
        };
        if !(1..=MOST_THREADS).contains(&self.threads) {
            return Err(format!("a step takes 1 to {MOST_THREADS} threads, not {}", self.threads));
        }
        at_most("the number of repeats", self.times, MOST_COUNT)?;
        self.calls.iter().try_for_each(|call| match *call {
            Call::Keep(count) | Call::Together { count, .. } => {
                at_most("the number of boards", count, MOST_COUNT)
            }
            Call::Offset(offset) => at_most("the offset", offset, MOST_OFFSET),
            Call::Scramble(ranks @ (0 | 22..)) => {
                Err(format!("a board has 1 to 21 ranks, not {ranks}"))
            }
            _ => at_most("the length", call.length(), MOST_LENGTH),
        })
    }
}

impl Program {
    pub(crate) fn calls(&self) -> impl DoubleEndedIterator<Item = &Call> {
        self.steps.iter().flat_map(|step| &step.calls)
    }
}

/// The program in a file of either form, or `None` if the file does not start as a program does.
pub fn read(file: &[u8]) -> Option<Result<Program, InvalidProgram>> {
    decode(file)
        .or_else(|| Some(str::from_utf8(file).ok().filter(|text| has_heading(text))?.parse()))
}

/// The steps of a file of this length as a program, unless they are over a limit.
fn checked(
    length: usize,
    steps: impl Iterator<Item = Result<Step, String>>,
) -> Result<Program, InvalidProgram> {
    let refused = |cause: &str| Err(InvalidProgram(cause.into()));
    if length > MOST_LENGTH {
        return refused(&format!("a file of calls may have {} MiB at most", MOST_LENGTH >> 20));
    }
    let program = Program { steps: steps.collect::<Result<_, _>>().map_err(InvalidProgram)? };
    if work(&program) >= MOST_WORK {
        return refused("the calls could take minutes; lower their counts or their move counts");
    }
    Ok(program)
}

/// Solves cases of one move count in one call, on each of these instruction sets.
pub fn solving_together(cases: &[Case], solvers: &[Solver]) -> Program {
    let keep = |case: &Case| [Call::Board(Grid::of(case.board())), Call::Keep(1)];
    let solve = |solver: &Solver| {
        let named = INSTRUCTION_SETS.iter().position(|&name| name == solver.to_string());
        let together = Call::Together { count: cases.len(), moves: cases[0].moves() };
        [Call::Instructions(named.unwrap_or(0)), together]
    };
    cases.iter().flat_map(keep).chain(solvers.iter().flat_map(solve)).collect()
}

/// The boards that a program spells out, at the last move count that it asks for.
pub fn cases(program: &Program) -> impl DoubleEndedIterator<Item = Case> {
    let moves = program.calls().rev().find_map(|call| match *call {
        Call::Solve(moves) | Call::Shortest(moves) | Call::Together { moves, .. } => Some(moves),
        _ => None,
    });
    let case = move |call: &Call| match call {
        Call::Board(grid) => Some(grid.case(moves.unwrap_or(0).min(MAX_MOVES))),
        _ => None,
    };
    program.calls().filter_map(case)
}

/// Whether the program's result may depend on timing.
pub fn has_threads(program: &Program) -> bool {
    program.steps.iter().any(|step| step.threads > 1)
}
