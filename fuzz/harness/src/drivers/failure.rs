//! A failed run: its report, and the file that it leaves behind.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use diff2048_files::{Destination, save_failure};

use crate::oracle::{Oracle, Verdict};
use crate::tally::Tally;

/// Why a property test or a replay failed. It prints as its report, from `unwrap` too.
pub struct Failure {
    report: String,
    file: Option<PathBuf>,
}

impl Failure {
    /// The text file under `fuzz/artifacts/` that holds the shrunk case, ready to be kept as a
    /// regression. There is none if the run failed for another reason than a case.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    pub(super) fn new(report: String) -> Self {
        Self { report, file: None }
    }

    /// Shrinks a finding and saves it. `context` says where it came from.
    pub(super) fn of(oracle: &Oracle, verdict: &Verdict, driver: &str, context: &str) -> Self {
        let explain = || {
            let smallest = oracle.shrink(verdict)?;
            let report = format!("{context} (shrunk): {smallest}");
            Ok(Self::saving(report, driver, &smallest.regression()?))
        };
        explain().unwrap_or_else(|error: io::Error| {
            Self::new(format!("{context}: {verdict}\nIt could not be shrunk: {error}"))
        })
    }

    pub(super) fn saving(report: String, driver: &str, regression: &str) -> Self {
        match save_failure(Destination::Artifacts(driver), regression) {
            Ok(file) => {
                Self { report: format!("{report}\nSaved {}", file.display()), file: Some(file) }
            }
            Err(error) => Self::new(format!("{report}\nIt could not be saved: {error}")),
        }
    }
}

pub(super) fn unless_all_skipped(tally: Tally) -> Result<Tally, Failure> {
    tally.all_skipped().map_or(Ok(tally), |refusal| Err(Failure::new(refusal)))
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::new(format!("the harness failed: {error}"))
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.report)
    }
}

impl fmt::Debug for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "\n{self}")
    }
}

impl std::error::Error for Failure {}
