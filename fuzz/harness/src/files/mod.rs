//! Files: the one loader that turns paths into cases, and the one way to save a failure.

mod answers;
mod case_file;
pub(crate) mod contents;
mod load;
mod save;
#[cfg(test)]
mod tests;

pub use self::case_file::{CaseFile, Loaded, STDIN, read};
pub use self::contents::Format;
pub use self::load::{Found, load};
pub use self::save::{Destination, already_there, create, fingerprint, replace, save_failure};
pub use crate::decode::decode_text;
