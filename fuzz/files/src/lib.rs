//! The one loader that turns paths into cases, and the one way to save a failure. **Nothing here is
//! promised**; use `diff2048-harness`.
#![expect(missing_docs, reason = "what its name explains needs no more in an inner crate")]

mod answers;
mod case_file;
mod contents;
mod load;
mod save;
#[cfg(test)]
mod tests;
pub mod text;

pub use self::case_file::{
    CaseFile, Loaded, MOST_AT_ONCE, OUTSIDE_ENGINE, STDIN, name_of, not_boards, read,
};
pub use self::contents::Format;
pub use self::load::{Found, load};
pub use self::save::{Destination, already_there, create, fingerprint, replace, save_failure};
pub use diff2048_text::decode_text;
