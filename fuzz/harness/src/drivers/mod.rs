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

use std::{env, io};

use diff2048_core::libfuzzer::time_limit;

pub use self::failure::Failure;
pub use self::fuzzing::FuzzTarget;
#[cfg(any(feature = "proptest", feature = "quickcheck"))]
pub use self::property::PropertyRun;
use crate::oracle::Oracle;

/// Applies `DIFF2048_TIME_LIMIT`.
fn with_users_time_limit(oracle: Oracle) -> io::Result<Oracle> {
    let limit = time_limit(env::var_os).map_err(io::Error::other)?;
    Ok(limit.into_iter().fold(oracle, Oracle::time_limit))
}
