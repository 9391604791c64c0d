//! Running somebody's program, and making sense of how it ends.

pub(super) mod crash;
pub(super) mod io_cause;
pub(super) mod prepare;
pub(super) mod program;
pub(super) mod reply;
pub(super) mod sanitizer;
