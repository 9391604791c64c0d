//! The time that one step of explaining a failure may take.

use std::time::{Duration, Instant};

use crate::progress;

#[derive(Clone, Copy)]
pub(super) struct Deadline(Instant);

impl Deadline {
    pub(super) fn after(time: Duration) -> Self {
        Self(Instant::now() + time)
    }

    /// Ctrl-C ends every step.
    pub(super) fn is_over(self) -> bool {
        Instant::now() >= self.0 || progress::interrupted()
    }
}
