//! Everything, where everything is few enough.

use diff2048_harness::{Generator, LinePatterns, Oracle};
use diff2048_solver::Solver;
use diff2048_tests::{JUDGE_CELLS, case};
use rayon::prelude::*;

use crate::assert_agrees;

/// The digits of `number`, as cells.
fn spell(number: usize, length: usize, values: &[u32]) -> impl Iterator<Item = u32> {
    (0..length as u32).map(move |place| values[number / values.len().pow(place) % values.len()])
}

#[test]
fn every_line_pattern_up_to_length_12() {
    let oracle = Oracle::on(Solver::fastest());
    for length in 1..=12 {
        let patterns = LinePatterns::new(length).unwrap();
        let failure = (0..patterns.boards())
            .into_par_iter()
            .find_map_first(|b| patterns.check_board(&oracle, b).unwrap());
        assert!(failure.is_none(), "{}", failure.unwrap());
    }
}

/// Tests the assumption behind the patterns: that only emptiness and equality matter.
#[test]
fn every_line_up_to_length_8_over_five_values() {
    let (oracle, values) = (Oracle::new().quick(), [0, 2, 4, 8, 16]);
    for side in 1..=8 {
        (0..5_usize.pow(side as u32).div_ceil(side)).into_par_iter().for_each(|board| {
            let rows: Vec<u32> =
                (0..side).flat_map(|row| spell(board * side + row, side, &values)).collect();
            let columns: Vec<u32> =
                (0..side * side).map(|cell| rows[cell % side * side + cell / side]).collect();
            assert_agrees(&oracle, &case(side, &rows, 0));
            assert_agrees(&oracle, &case(side, &columns, 0));
        });
    }
}

#[test]
fn every_2x2_board() {
    let oracle = Oracle::new().quick();
    (0..JUDGE_CELLS.len().pow(4)).into_par_iter().for_each(|number| {
        assert_agrees(&oracle, &case(2, &spell(number, 4, &JUDGE_CELLS).collect::<Vec<_>>(), 5));
    });
}

/// Every size, so both sides of each block of the kernel are covered.
#[test]
fn every_instruction_set_at_every_size() {
    let oracle = Oracle::new();
    (1..=20).into_par_iter().for_each(|side| {
        let generator = Generator::new(side as u64).moves(5).unwrap().side(side).unwrap();
        for case in [4, 52, 88].map(|index| generator.draw(index).case) {
            assert_agrees(&oracle, &case);
        }
    });
}
