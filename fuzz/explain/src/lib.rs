//! From a subject's first failure to an explanation, and from a set of tests to its [`Grade`].
//! It serves the `diff2048` command, and **nothing here is promised**.
//!
//! All steps share one log of `evidence`. The failure is matched to a known fault (`diagnose`) and
//! made small (`minimize`), and the subject's own boards are searched for a wrong move or search ([`watch`]). If
//! neither explains it, `probes` say what the evidence does show. Each step has a budget of runs, so a
//! seed gives the same result on a busy machine.
//!
//! ```
//! use diff2048_explain::{Budget, Investigation};
//! use diff2048_core::Fault;
//!
//! let fault: Fault = "never-slides".parse()?;
//! let mut investigation = Investigation::new(&fault, 5, 1, Budget::THRIFTY)?;
//! assert!(investigation.first_failure([fault.example()].into_iter())?.is_some());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![expect(missing_docs, reason = "what its name explains needs no more in an inner crate")]

mod allowance;
mod diagnose;
mod evidence;
mod explanation;
mod grade;
mod investigation;
mod minimize;
mod move_count;
mod obvious;
pub mod play;
mod probes;
pub mod recording;
mod steps;
mod subject;
#[cfg(test)]
mod tests;
pub mod watch;

pub use explanation::{Diagnosis, Explanation};
pub use grade::Grade;
pub use investigation::{Budget, Investigation};
pub use subject::{Reply, Ruling, Subject, Trial};
