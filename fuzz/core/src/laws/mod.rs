//! The laws. Each is a plain function that gives a [`Finding`](crate::Finding) when it is broken, under
//! a comment on why it holds. The fuzz targets call them, and so does the harness's *oracle*, which runs
//! them for `cargo test` and `replay`.
//!
//! To add a law:
//! 1. Write it, and export it below: in `moves.rs` for a move, `answers.rs` to compare engines, `depth.rs`
//!    for the search alone, or `cross_checks.rs` if it would slow the fuzzer more than it helps. Ask the
//!    solver through the methods of [`Claim`], so that the oracle can catch a hang.
//! 2. Call it in `run_laws` of `fuzz/harness/src/oracle/check.rs`, beside its like.
//! 3. Unless it is a cross-check, call it in `fuzz/fuzz_targets/differential.rs` and the README's copy of
//!    that. If it is about the search, also call it in `calls/model.rs`, for tiles that no case starts with.
//! 4. Show in `tests.rs` that it can be broken, and give it a row under "The laws" in `docs/fuzzing.md`.
//! 5. Run `cargo test -p diff2048-core -p diff2048-tests`, which runs the target's body too.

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

/// The kind of a finding about the search. The laws share it because shrinking turns one's finding into
/// another's: how deep the ports reach depends on the size.
const WRONG_SEARCH: &str = "the solver's search gives a wrong result";
