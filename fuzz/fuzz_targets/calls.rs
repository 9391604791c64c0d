//! The solver is right as a library, whatever it is asked and in whatever order. An input is a program:
//!
//! ```text
//! calls
//! instructions avx2
//! board 3 / 2 2 0 / 0 4 0 / 0 0 8
//! slide left; keep 1; print
//! together 1025 boards, 5 moves
//! repeat 300 on 2 threads: solve 3; shortest 10
//! parse "1" 70000*" " "+2"
//! ```
//!
//! Each result is held to a model with no state, in `fuzz/core/src/calls/`. For a move that is both ports,
//! and for a text a naive parser. For a search it is the fastest solver, asked alone, which `differential`
//! vouches for. Tiles too large for `differential` get its laws here.
#![cfg_attr(fuzzing, no_main)]

use diff2048_core::{Program, calls};

diff2048_fuzz::fuzz!(Program, calls::run);
