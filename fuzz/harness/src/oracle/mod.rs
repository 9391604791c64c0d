//! The core's [laws](diff2048_core::laws), for engines that may panic, hang or keep state.
//!
//! [`check`] runs the laws on a case, and [`calls`] runs a program. Both do so behind a [`guard`], which
//! makes a finding of a panic or a hang. A finding is tried again alone in [`order`], and made small
//! in [`shrinking`].

mod calls;
mod check;
mod examination;
mod games;
mod guard;
mod members;
mod order;
mod regression;
mod report;
mod settings;
mod shrinking;
#[cfg(test)]
mod tests;
mod thread_clock;
mod verdict;

pub(crate) use self::order::History;
pub use self::settings::Oracle;
pub use self::verdict::Verdict;
