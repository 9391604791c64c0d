//! All that a fuzz target needs: cases, their bytes, the generators and the engines. It uses no file,
//! clock, process or translation. **Nothing here is promised**; use `diff2048-harness`.
//!
//! ```
//! use diff2048_core::grid::Grid;
//! use diff2048_solver::Direction;
//!
//! let grid = Grid { side: 2, ranks: vec![1, 1, 0, 2] };
//! assert_eq!(grid.slide(Direction::Left).ranks, [2, 0, 2, 0]);
//! ```
#![expect(missing_docs, reason = "what its name explains needs no more in an inner crate")]

pub mod bytes;
pub mod case;
pub mod engine;
pub mod faults;
pub mod generate;
pub mod grid;
pub mod limits;
pub mod line_patterns;
pub mod panel;
#[cfg(feature = "proptest")]
pub mod proptest;
#[cfg(feature = "quickcheck")]
pub mod quickcheck;
pub mod shrink;
pub mod words;

pub use case::Case;
pub use faults::Fault;
pub use generate::Generator;
pub use limits::Limits;
