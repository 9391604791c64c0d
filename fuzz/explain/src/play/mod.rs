//! From the replies of an engine that plays, to one small and confirmed finding for each broken law.
//!
//! A [`Record`] judges replies as they come, in constant memory. Afterwards [`confirm`] meets each
//! breach again in a fresh process, and shrinks it.

mod confirm;
mod finding;
mod habits;
mod hints;
mod mix_ups;
mod odds;
mod record;
mod suspects;

use std::io;

use diff2048_play::{Law, Played, Request};

pub use self::confirm::confirm;
pub use self::finding::{Confirmation, Finding};
pub use self::habits::introductions;
pub use self::hints::Hint;
pub use self::odds::ENOUGH_TILES;
pub use self::record::Record;

/// Somebody's engine in a process of its own.
pub trait EngineProcess {
    /// Puts requests to the engine, one at a time, and starts it if it is not running. There are fewer
    /// answers than requests if one of them ended the process, or if the user interrupted.
    fn ask(&mut self, requests: &[Request], limit: TimeLimit) -> io::Result<Vec<Answer>>;

    /// Ends the process, so that the next request goes to a fresh one.
    fn stop(&mut self);

    fn is_cancelled(&self) -> bool;
}

#[derive(Clone, Copy, PartialEq)]
pub enum TimeLimit {
    Full,
    /// For the many tries that shrink a hang, each of which waits it out.
    Short,
}

pub type Answer = Result<Played, NoReply>;

pub fn ends_the_process(answer: &Answer) -> bool {
    answer.as_ref().is_err_and(|failure| failure.ends_the_process)
}

#[derive(Clone)]
pub struct NoReply {
    pub law: Law,
    pub what_happened: String,
    /// What the engine printed instead, safe to show.
    pub printed: String,
    pub ends_the_process: bool,
}
