//! What somebody's engine implements to stand beside the solver and the ports.

use std::io;

use diff2048_core::{Case, Fault, Limits, engine as own};
use diff2048_solver::{Board, Direction, Solver};

/// Something that answers cases, such as somebody's program.
///
/// An `Err` means that the harness could not ask. It is never a verdict on the engine.
pub trait Engine {
    /// A tile, or for an engine that can misbehave, a type that can also say how it did.
    type Answer;

    /// The name in reports.
    fn name(&self) -> String;

    /// The largest tile for the case.
    ///
    /// # Errors
    /// If the engine could not be run.
    fn answer(&self, case: &Case) -> io::Result<Self::Answer>;

    /// The cases that it takes. The oracle counts the others as skipped.
    fn limits(&self) -> Limits {
        Limits::new()
    }
}

/// An engine that can also show a move, so that the oracle can compare whole boards.
///
/// ```
/// use std::io;
///
/// use diff2048_harness::{Board, Case, Direction, Engine, MovingEngine, Oracle};
///
/// struct Idle;
///
/// impl Engine for Idle {
///     type Answer = i32;
///     fn name(&self) -> String {
///         "idle".into()
///     }
///     fn answer(&self, case: &Case) -> io::Result<i32> {
///         Ok(case.board().max_tile() as i32)
///     }
/// }
///
/// impl MovingEngine for Idle {
///     fn slide(&self, board: &Board, _: Direction) -> io::Result<Vec<i32>> {
///         Ok(board.cells().map(|cell| cell as i32).collect())
///     }
/// }
///
/// let verdict = Oracle::new().with_engine(Idle).check(&Case::new("2  0 0  2 0".parse()?, 5)?)?;
/// assert_eq!(verdict.summary(), "idle differs from the other engines after up");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait MovingEngine: Engine<Answer = i32> + Send + Sync {
    /// The cells after one move, row by row. They are plain numbers, since a wrong engine may
    /// make any.
    ///
    /// # Errors
    /// If the engine could not be run.
    fn slide(&self, board: &Board, direction: Direction) -> io::Result<Vec<i32>>;
}

/// The project's own engines take every case, and cannot fail to run.
macro_rules! own_engines {
    ($($engine:ty),*) => {$(
        impl Engine for $engine {
            type Answer = i32;

            fn name(&self) -> String {
                own::Engine::name(self)
            }

            fn answer(&self, case: &Case) -> io::Result<i32> {
                Ok(own::Engine::answer(self, case).expect("it takes every case"))
            }
        }

        impl MovingEngine for $engine {
            fn slide(&self, board: &Board, direction: Direction) -> io::Result<Vec<i32>> {
                Ok(own::Engine::slide(self, board, direction).expect("it takes every board"))
            }
        }
    )*};
}

own_engines!(Solver, own::DirTable, own::CompactMerge, Fault);
