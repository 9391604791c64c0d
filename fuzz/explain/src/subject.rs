//! Who is investigated, and what it can reply.

use std::io;
use std::time::Duration;

use diff2048_core::{Case, Fault};

use crate::recording::{Extent, Recording};

/// Anything that replies to a board: somebody's program, or in tests a fault.
pub trait Subject: Sync {
    /// One run.
    ///
    /// # Errors
    /// If it could not be asked. That ends the investigation, and is no verdict on the subject.
    fn reply(&self, case: &Case) -> io::Result<Reply>;

    /// The boards that it holds or prints in one run. `None` if none can be seen, or if the run gives
    /// another answer than the `usual` one, since what was watched is then not what failed.
    ///
    /// # Errors
    /// As for a reply.
    fn record(&self, _: &Case, _: Extent, _usual: Option<i64>) -> io::Result<Option<Recording>> {
        Ok(None)
    }

    /// Whether the start of a run costs less to record than all of it.
    fn has_a_cheap_start(&self) -> bool {
        false
    }

    /// The time that all runs so far would have taken on an idle machine.
    fn time_used(&self) -> Duration {
        Duration::ZERO
    }

    /// Whether the user has asked to stop. Steps that run no subject for a while look here.
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Subject for Fault {
    fn reply(&self, case: &Case) -> io::Result<Reply> {
        Ok(Reply::Number(self.predict(case).into()))
    }
}

/// What a subject did with one board. The texts are safe to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    Number(i64),
    Crash {
        how: String,
        stderr: String,
    },
    /// `written` is the file that it wrote in place of an answer.
    BadOutput {
        why: String,
        printed: String,
        written: Option<String>,
    },
    /// It went over the limit of CPU time, or `was_waiting` for so long.
    Timeout {
        seconds: f64,
        was_waiting: bool,
    },
    OutOfMemory {
        mebibytes: u64,
    },
}

impl Reply {
    /// The same number, or the same way of giving none. Messages may hold addresses or timings.
    pub fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Number(a), Self::Number(b)) => a == b,
            _ => std::mem::discriminant(self) == std::mem::discriminant(other),
        }
    }

    /// Near a limit, the machine decides these as much as the subject does.
    fn is_over_a_limit(&self) -> bool {
        matches!(self, Self::Timeout { .. } | Self::OutOfMemory { .. })
    }
}

/// How a subject did on a board.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ruling {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
    BadOutput,
    Flaky,
}

/// A case, and the subject's replies to it. There is at least one.
#[derive(Clone, Debug)]
pub struct Trial {
    pub case: Case,
    pub expected: u32,
    pub replies: Vec<Reply>,
}

impl Trial {
    /// The reply that the ruling rests on: a failure that is the subject's own, or else a limit.
    pub fn reply(&self) -> &Reply {
        let is_right = |reply: &Reply| *reply == Reply::Number(self.expected.into());
        let rank = |reply: &&Reply| (is_right(reply), reply.is_over_a_limit());
        self.replies.iter().min_by_key(rank).expect("a trial has a reply")
    }

    pub fn ruling(&self) -> Ruling {
        let own: Vec<_> = self.replies.iter().filter(|reply| !reply.is_over_a_limit()).collect();
        match self.reply() {
            _ if own.iter().any(|reply| !reply.is_like(own[0])) => Ruling::Flaky,
            Reply::Number(number) if *number == i64::from(self.expected) => Ruling::Pass,
            Reply::Number(_) => Ruling::WrongAnswer,
            Reply::Crash { .. } | Reply::OutOfMemory { .. } => Ruling::Crash,
            Reply::Timeout { .. } => Ruling::Timeout,
            Reply::BadOutput { .. } => Ruling::BadOutput,
        }
    }

    /// The one number that the subject prints, if it steadily prints one.
    pub(crate) fn number(&self) -> Option<i64> {
        match (self.reply(), self.ruling()) {
            (&Reply::Number(number), Ruling::Pass | Ruling::WrongAnswer) => Some(number),
            _ => None,
        }
    }

    pub(crate) fn is_wrong(&self) -> bool {
        self.ruling() == Ruling::WrongAnswer
    }

    /// 0 is left out, since it has causes of its own.
    pub(crate) fn is_no_tile(&self) -> bool {
        self.number().is_some_and(|number| number < 0 || number.count_ones() > 1)
    }

    pub(crate) fn is_below_the_start(&self) -> bool {
        self.number().is_some_and(|number| number < self.case.board().max_tile().into())
    }

    /// Shrinking keeps this.
    pub(crate) fn kind(&self) -> (Ruling, bool) {
        (self.ruling(), self.is_no_tile())
    }

    pub(crate) fn is_too_high(&self) -> bool {
        self.is_wrong() && !self.is_too_low()
    }

    pub(crate) fn is_too_low(&self) -> bool {
        self.number().is_some_and(|number| number < self.expected.into())
    }
}
