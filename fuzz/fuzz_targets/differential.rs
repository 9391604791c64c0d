//! The solver and both ports agree on every board.
#![cfg_attr(fuzzing, no_main)]

use diff2048_core::engine::{CompactMerge, DirTable, Engine, within_reach_of_the_ports};
use diff2048_core::laws::{self, Claim};
use diff2048_core::{Case, Finding};
use diff2048_solver::Solver;

diff2048_fuzz::fuzz!(Case, check);

pub(crate) fn check(case: &Case) -> Result<(), Finding> {
    let solver = Solver::fastest();
    let engines: [&dyn Engine; 3] = [&solver, &DirTable, &CompactMerge];
    // The solver's answer, its winning moves, and the number of shortest winning sequences.
    let claim = Claim::of(solver, case);

    laws::same_board_after_each_move(case, &engines)?;
    laws::winning_moves_make_the_tile(&claim, &engines)?;
    // The ports are slow, so a case of over five moves is cut to three for them.
    laws::same_answer(&within_reach_of_the_ports(case), &engines)?;

    // The solver against itself, at the full move count.
    laws::answer_stays_or_doubles(&claim)?;
    laws::answer_follows_from_one_move_fewer(&claim)
}
