//! Each law can be broken, and says how.

use Direction::{Down, Left, Right, Up};
use diff2048_solver::{Board, Direction, Solver};

use super::*;
use crate::case::of_rows;
use crate::engine::{CompactMerge, DirTable, Engine};
use crate::finding::odd_ones;
use crate::grid::{Best, Grid, plain_bests};
use crate::{Case, Finding};

/// It gives the same answer and the same board, whatever it is asked.
struct Fixed(i32, [i32; 4]);

impl Engine for Fixed {
    fn name(&self) -> String {
        "fixed".into()
    }

    fn answer(&self, _: &Case) -> Option<i32> {
        Some(self.0)
    }

    fn slide(&self, _: &Board, _: Direction) -> Option<Vec<i32>> {
        Some(self.1.to_vec())
    }
}

/// The law holds for the solver's own claim on `2 0 / 0 2`. What does it say of the changed one?
#[track_caller]
fn objection(law: fn(&Claim) -> Result<(), Finding>, change: impl Fn(&mut Claim)) -> String {
    let case = of_rows("2 0 / 0 2", 3);
    let mut claim = Claim::of(Solver::fastest(), &case);
    assert_eq!(law(&claim), Ok(()));
    change(&mut claim);
    law(&claim).unwrap_err().summary
}

#[test]
fn a_wrong_answer_names_its_engine_and_every_answer() {
    let case = of_rows("2 2 / 4 0", 2);
    assert_eq!(same_answer(&case, &[&DirTable, &Fixed(8, [0; 4])]), Ok(()));
    assert_eq!(
        same_answer(&case, &[&DirTable, &CompactMerge, &Fixed(4, [0; 4])]).unwrap_err().to_string(),
        "fixed differs from the other engines on the answer\n\n\
         Answers at 2 moves: fixed 4, dir_table 8, compact_merge 8\n"
    );
}

#[test]
fn a_wrong_move_is_drawn_beside_the_right_ones() {
    let engines: [&dyn Engine; 3] = [&Solver::fastest(), &DirTable, &Fixed(0, [2, 2, 4, 0])];
    assert_eq!(
        same_board_after_each_move(&of_rows("2 2 / 4 0", 0), &engines).unwrap_err().to_string(),
        "\
fixed differs from the other engines after down

  before   fixed   solver   dir_table
  2 2      2  2*   2  .*    2  .*
  4 .      4  .*   4  2*    4  2*
"
    );
}

#[test]
fn a_board_that_no_move_gives_is_refused_though_all_agree() {
    let kind = |after| {
        same_board_after_each_move(&of_rows("2 4 / 2 0", 0), &[&Fixed(0, after)]).unwrap_err().kind
    };
    assert!(kind([4, 2, 0, 0]).ends_with("a move keeps the sum"));
    assert!(kind([6, 2, 0, 0]).ends_with("every tile is a power of two"));
    assert!(kind([1, 1, 4, 2]).ends_with("every tile is a power of two"));
    assert!(kind([4, 0, 0, 4]).ends_with("no gap lies between a tile and the wall"));
}

#[test]
fn the_odd_ones_are_those_outside_a_majority() {
    let odd = |values: &[u8]| {
        odd_ones(&values.iter().map(|&value| (value.to_string(), value)).collect()).concat()
    };
    let results: [&[u8]; 5] = [&[1, 2, 2], &[1, 1, 2, 2], &[1, 1, 1, 2, 2], &[1, 2, 3], &[1, 2]];
    assert_eq!(results.map(odd), ["1", "1122", "22", "123", "2"]);
}

#[test]
fn both_winning_lines_must_fit_and_end_on_their_tile() {
    let law = |claim: &Claim| winning_moves_make_the_tile(claim, &[&DirTable]);
    for (moves, tile, words) in [
        (vec![Up, Down], 4, "reaches 2"),
        (vec![Up, Left], 2, "reaches 4"),
        (vec![Up, Left, Down], 4, "goes on after making it"),
        (vec![Up, Down, Up, Right], 4, "is longer than that"),
    ] {
        let line = Line { tile, moves };
        assert!(objection(law, |claim| claim.solution = line.clone()).ends_with(words));
        assert!(objection(law, |claim| claim.shortest.0 = line.clone()).ends_with(words));
    }
}

#[test]
fn induction_derives_the_answer_the_length_and_the_count() {
    let law = answer_follows_from_one_move_fewer;
    assert_eq!(
        objection(law, |claim| claim.shortest.0.tile = 2),
        "at 3 moves the solver finds 2, but its own results after each first move give 4"
    );
    let miscounted = objection(law, |claim| claim.shortest.1 = 6);
    assert!(miscounted.ends_with("give 8 shortest sequences of 2 moves to 4"), "{miscounted}");
    assert!(objection(law, |claim| claim.shortest.0.moves.push(Up)).contains("of 3 moves"));
}

#[test]
fn an_answer_never_falls_at_most_doubles_and_appears_at_the_shortest_length() {
    let law = answer_stays_or_doubles;
    assert!(objection(law, |claim| claim.answers[3] = 2).contains("4 at 2 moves and 2 at 3, but"));
    assert!(objection(law, |claim| claim.answers[1] = 8).contains("2 at 0 moves and 8 at 1, but"));
    let late = objection(law, |claim| claim.shortest.0.moves.push(Up));
    assert!(late.ends_with("makes 4 in 3 moves, but it answers 4 from 2 moves on"), "{late}");
}

#[test]
fn a_turned_board_must_have_as_many_shortest_sequences() {
    let summary = objection(turning_changes_nothing, |claim| claim.shortest.1 = 6);
    assert!(summary.starts_with("the solver finds 6 shortest sequences"), "{summary}");
}

#[test]
fn the_plain_search_counts_sequences_and_stops_at_its_budget() {
    let grid = Grid::of(of_rows("2 0 / 0 2", 0).board());
    let [held, merged] =
        [Best { tile: 2, length: 0, count: 1 }, Best { tile: 4, length: 2, count: 8 }];
    assert_eq!(plain_bests(&grid, 3, usize::MAX), [held, held, merged, merged]);
    assert_eq!(plain_bests(&grid, 3, 200), [held, held]);

    let law = plain_search_agrees;
    let early = objection(law, |claim| claim.answers[1] = 4);
    assert_eq!(early, "at 1 move the solver finds 4, but a search with no pruning finds 2");
    assert!(objection(law, |claim| claim.shortest.1 = 6).starts_with("at 2 moves"));
}

#[test]
fn another_instruction_set_must_give_the_same_lines() {
    let law = |claim: &Claim| same_claim(&Claim::of(Solver::available()[0], claim.case), claim);
    let summary = objection(law, |claim| claim.solution.moves = vec![Right, Down]);
    assert!(summary.contains(") on scalar, but 4 (right, down) on "), "{summary}");
    assert!(objection(law, |claim| claim.shortest.0.moves.clear()).contains("4 (no move)"));
}
