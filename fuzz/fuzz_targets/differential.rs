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
    // The solver's answer, its winning moves, and how many ways are as short.
    let claim = Claim::of(solver, case);

    laws::same_board_after_each_move(case, &engines)?;
    laws::winning_moves_make_the_tile(&claim, &engines)?;
    laws::same_answer(&within_reach_of_the_ports(case), &engines)?;

    // The ports are slow, so they answer a case of over five moves at three. These go to any depth.
    laws::answer_stays_or_doubles(&claim)?;
    laws::answer_follows_from_one_move_fewer(&claim)
}
