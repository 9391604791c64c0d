//! One call each for a fuzz target, a property test and a replay of saved files.
//!
//! They are the library's edge: only here does it touch files or read the environment.

mod failure;
mod fuzzing;
#[cfg(feature = "proptest")]
mod proptest;
#[cfg(feature = "quickcheck")]
mod quickcheck;
mod referee;
mod replay;

use std::time::Duration;
use std::{env, io};

pub use self::failure::Failure;
pub use self::fuzzing::FuzzTarget;
#[cfg(feature = "proptest")]
pub use self::proptest::run_proptest;
pub use self::referee::Referee;
use crate::{Oracle, Tally};

/// Applies `DIFF2048_TIME_LIMIT`, since a test or a fuzz target has no flags of ours.
fn with_users_time_limit(oracle: Oracle) -> io::Result<Oracle> {
    let Some(text) = env::var_os("DIFF2048_TIME_LIMIT").filter(|text| !text.is_empty()) else {
        return Ok(oracle);
    };
    let seconds = text.to_str().and_then(|text| text.parse().ok()).filter(|&s: &f64| s > 0.0);
    match seconds.map(Duration::try_from_secs_f64) {
        Some(Ok(limit)) => Ok(oracle.time_limit(limit)),
        _ => Err(io::Error::other(format!("DIFF2048_TIME_LIMIT must be seconds, not {text:?}"))),
    }
}

/// A run that an engine sat out has not tested it, and must not pass.
fn unless_all_skipped(tally: Tally) -> Result<Tally, Failure> {
    if let Some((engine, cases)) = tally.skipped().find(|&(_, cases)| cases == tally.cases()) {
        return Err(Failure::new(format!("the limits of {engine} leave out all {cases} cases")));
    }
    Ok(tally)
}
