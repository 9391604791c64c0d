//! Naive ports of two blog solutions to Baekjoon problem 12100, "2048 (Easy)".
//!
//! Their worth is that they are plain and independent. They share no code with each other or
//! with the solver, not even a type, because a shared helper would be a shared bug.
//!
//! ```
//! use diff2048_reference::{compact_merge, dir_table};
//!
//! let cells = [2, 2, 2, 4, 4, 4, 8, 8, 8];
//! assert_eq!(dir_table::Game::new(3, &cells).unwrap().largest_tile(5), 16);
//! assert_eq!(compact_merge::Game::new(3, &cells).unwrap().largest_tile(5), 16);
//! ```

pub mod compact_merge;
pub mod dir_table;
