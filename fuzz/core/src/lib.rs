//! All that a fuzz target needs: cases and programs of calls, their bytes, the generators, the engines
//! and the [laws]. It uses no file, clock, process or translation. **Nothing here is promised**; use
//! `diff2048-harness`.
//!
//! ```
//! use diff2048_core::engine::{CompactMerge, DirTable};
//! use diff2048_core::{case, laws};
//!
//! let case = case::of_rows("2 2 / 4 0", 5);
//! assert_eq!(laws::same_answer(&case, &[&DirTable, &CompactMerge]), Ok(()));
//! ```
#![expect(missing_docs, reason = "what its name explains needs no more in an inner crate")]

mod bytes;
pub mod calls;
pub mod case;
pub mod engine;
pub mod faults;
pub mod finding;
pub mod generate;
pub mod grid;
pub mod laws;
pub mod libfuzzer;
pub mod limits;
pub mod line_patterns;
pub mod panel;
#[cfg(feature = "proptest")]
pub mod proptest;
#[cfg(feature = "quickcheck")]
pub mod quickcheck;
pub mod reach;
pub mod shrink;
pub mod words;

pub use calls::Program;
pub use case::Case;
pub use faults::Fault;
pub use finding::Finding;
pub use generate::Generator;
pub use limits::Limits;
