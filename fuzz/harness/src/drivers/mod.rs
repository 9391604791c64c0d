//! One call each for a fuzz target, a property test and a replay of saved files.
//!
//! Nothing else in this crate reads the environment or starts a process.

mod failure;
mod fuzzing;
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
mod property;
#[cfg(feature = "proptest")]
mod proptest;
#[cfg(feature = "quickcheck")]
mod quickcheck;
mod replay;
mod rerun;
mod time_limit;

pub use self::failure::Failure;
pub use self::fuzzing::FuzzTarget;
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
pub use self::property::PropertyRun;
