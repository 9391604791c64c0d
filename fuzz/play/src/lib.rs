//! The laws of play, for engines that make one move at a time: games, AI players, environments.
//!
//! A [`Request`] goes to the engine, and the [`Rules`] charge what it [`Played`] with the first law
//! that it breaks. The oracle does so for a [`GameEngine`] in Rust, and the command for any other.
//! **Nothing here is promised**; use `diff2048-harness`.
#![expect(missing_docs, reason = "what its name explains needs no more in an inner crate")]

mod breach;
mod game_engine;
mod laws;
mod request;
mod requests;
#[cfg(test)]
mod tests;

pub use self::breach::{Breach, Law, Value};
pub use self::game_engine::{
    DEFAULT_GOAL, DEFAULT_SIDE, EARLY_TILE, GameEngine, Played, stated_score,
};
pub use self::laws::{Rules, legal_moves, new_tile, new_tiles, score};
pub use self::request::Request;
pub use self::requests::{Requests, largest_reachable};
