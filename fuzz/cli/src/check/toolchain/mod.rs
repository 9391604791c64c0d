//! Languages, and building a source in one.

pub(super) mod build;
pub(super) mod compiler_messages;
mod java;
pub(super) mod language;
pub(super) mod source;
pub(super) mod tool;
mod windows;
