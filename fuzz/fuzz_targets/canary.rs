//! Must crash, from no seeds: `differential`'s comparisons, with the faulty engine named in
//! `DIFF2048_FAULT` beside the three.
#![cfg_attr(fuzzing, no_main)]

use diff2048_core::engine::{CompactMerge, DirTable, Engine, within_reach_of_the_ports};
use diff2048_core::laws::{self, Claim};
use diff2048_core::{Case, Finding};
use diff2048_solver::Solver;

diff2048_fuzz::fuzz!(Case, check);

fn check(case: &Case) -> Result<(), Finding> {
    let (solver, fault) = (Solver::fastest(), diff2048_fuzz::planted_fault());
    let engines: [&dyn Engine; 4] = [&solver, &DirTable, &CompactMerge, &fault];

    laws::same_board_after_each_move(case, &engines)?;
    laws::winning_moves_make_the_tile(&Claim::of(solver, case), &engines)?;
    laws::same_answer(&within_reach_of_the_ports(case), &engines)
}
