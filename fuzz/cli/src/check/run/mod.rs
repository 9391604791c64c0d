//! Running somebody's program, and making sense of how it ends.

pub(super) mod crash;
pub(super) mod habits;
pub(super) mod process;
pub(super) mod program;
pub(super) mod sanitizer;
