//! The laws. Each is a plain function that gives a [`Finding`](crate::Finding) when it is broken, under
//! a comment on why it holds. The fuzz targets and the harness's oracle call the same ones.
//!
//! To add a law:
//! 1. Write it in a file here, and export it below. Ask the solver through the [`Claim`], so that the
//!    oracle can time each call.
//! 2. Call it in `run_laws` of `fuzz/harness/src/oracle/check.rs`.
//! 3. Call it in `fuzz/fuzz_targets/differential.rs`, and in the README's copy of that. A law that would
//!    slow the fuzzer more than it helps belongs in `cross_checks.rs` instead, and skips this step.
//! 4. Show in `tests.rs` that it can be broken, and give it a row in `docs/fuzzing.md`.

mod answers;
mod claim;
mod cross_checks;
mod depth;
mod moves;
#[cfg(test)]
mod tests;

pub use self::answers::same_answer;
pub use self::claim::{Claim, Heartbeat, Line};
pub use self::cross_checks::{plain_search_agrees, same_claim, turning_changes_nothing};
pub use self::depth::{answer_follows_from_one_move_fewer, answer_stays_or_doubles};
pub use self::moves::{same_board, same_board_after_each_move, winning_moves_make_the_tile};

/// How deep the ports reach depends on the size, so shrinking turns one law's finding about the
/// search into another's. They share this kind.
const WRONG_SEARCH: &str = "the solver's search gives a wrong result";
