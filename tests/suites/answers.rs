//! Every engine against what the two original blog programs printed.

use diff2048_harness::{Case, Oracle};
use diff2048_reference::{compact_merge, dir_table};
use diff2048_solver::{Direction, Solver};
use rayon::prelude::*;
use serde_json::Value;

use crate::{assert_agrees, path};

fn cells(grid: &Value) -> Vec<u32> {
    serde_json::from_value::<Vec<Vec<u32>>>(grid.clone()).unwrap().concat()
}

fn records(name: &str, moves: usize) -> Vec<(Case, Value)> {
    let text = std::fs::read_to_string(path("tests/data/answers").join(name)).unwrap();
    let record = |line| {
        let record: Value = serde_json::from_str(line).unwrap();
        let cells = cells(&record["board"]);
        (diff2048_tests::case(cells.len().isqrt(), &cells, moves), record)
    };
    text.lines().map(record).collect()
}

/// The oracle holds the ports to the solver's boards and answer, so the solver stands for all three.
#[test]
fn every_engine_matches_the_five_move_boards_and_answers() {
    let records = records("five-moves.jsonl", 5);
    assert_eq!(records.len(), 285);
    records.par_iter().for_each(|(case, record)| {
        assert_agrees(&Oracle::new(), case);
        for solver in Solver::available() {
            assert_eq!(solver.solve(case.board(), 5).unwrap().tile(), record["answer"], "{case:?}");
            for direction in Direction::ALL {
                let after: Vec<_> = solver.slide(case.board(), direction).cells().collect();
                assert_eq!(after, cells(&record[direction.to_string()]), "{direction} {case:?}");
            }
        }
    });
}

#[test]
fn every_engine_matches_the_ten_move_answers() {
    let records = records("ten-moves.jsonl", 10);
    assert_eq!(records.len(), 60);
    records.par_iter().for_each(|(case, record)| {
        assert_agrees(&Oracle::new().quick(), case);
        for solver in Solver::available() {
            assert_eq!(
                solver.solve(case.board(), 10).unwrap().tile(),
                record["answer"],
                "{case:?}"
            );
        }
        let side = case.board().side();
        if side <= 4 {
            let cells: Vec<i32> = case.board().cells().map(u32::cast_signed).collect();
            assert_eq!(
                dir_table::Game::new(side, &cells).unwrap().largest_tile(10),
                record["answer"]
            );
            assert_eq!(
                compact_merge::Game::new(side, &cells).unwrap().largest_tile(10),
                record["answer"]
            );
        }
    });
}
