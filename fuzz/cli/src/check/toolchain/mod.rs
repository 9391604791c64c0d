//! From a source file or a command to a program that is ready to run.

pub(super) mod build;
pub(super) mod compiler_messages;
mod java;
pub(super) mod language;
pub(super) mod source;
