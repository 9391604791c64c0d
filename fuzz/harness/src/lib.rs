//! Differential testing for the 2048 puzzle of Baekjoon problem 12100.
//!
//! Data goes one way: bytes, [`text`] or a [`Generator`] give a [`Case`]; the [`Oracle`] puts it
//! through the engines; [`shrink`] makes a failure small; and the [`Verdict`] prints the report.
//! Every driver calls the same [`Oracle::check`], which runs the laws of the fuzz targets behind a guard
//! for panics and hangs.
//!
//! To test an engine of your own, implement [`Engine`] if it solves the puzzle, or [`GameEngine`] if it
//! plays one move, and add it to an oracle. Then
//! [`fuzz_target!`], `Oracle::proptest`, `Oracle::quickcheck` and [`Oracle::replay`] are one call each.
//! The features `proptest` and `quickcheck` make [`Case`] an `Arbitrary` of those crates.
//!
//! ```
//! use diff2048_harness::{Case, Oracle};
//!
//! let case = Case::new("3  2 2 4  0 0 0  0 0 0".parse()?, 5)?;
//! assert!(Oracle::new().check(&case)?.agrees());
//!
//! let verdict = Oracle::new().with_fault("merges-twice".parse()?).check(&case)?;
//! assert_eq!(verdict.summary(), "merges-twice differs from the other engines after left");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod drivers;
mod engine;
mod exhaust;
mod oracle;
mod tally;

pub use diff2048_core::calls::InvalidProgram;
pub use diff2048_core::faults::UnknownFault;
pub use diff2048_core::generate::{Generated, mutate};
pub use diff2048_core::shrink::{shrink, smaller_cases};
pub use diff2048_core::{Case, Fault, Generator, Limits, Program};
pub use diff2048_files::text;
pub use diff2048_play::{GameEngine, Played};
pub use diff2048_solver::{Board, Direction};
pub use diff2048_wording::report::draw_best_line;
pub use drivers::Failure;
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
pub use drivers::PropertyRun;
pub use engine::{Engine, MovingEngine};
pub use exhaust::LinePatterns;
pub use oracle::{Oracle, Verdict};
pub use tally::Tally;

/// For [`fuzz_target!`]. It is not promised.
#[doc(hidden)]
pub mod support {
    pub use crate::drivers::FuzzTarget;
}
