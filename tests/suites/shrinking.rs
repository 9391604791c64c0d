//! The shrinker, against predicates that it knows nothing about.

use diff2048_harness::{Case, Fault, Generator, shrink};
use diff2048_tests::case;

fn shrunk(start: &Case, fails: impl Fn(&Case) -> bool) -> Case {
    shrink(start, |candidates| Ok::<_, ()>(candidates.iter().position(&fails))).unwrap()
}

#[test]
fn a_full_board_shrinks_to_what_the_predicate_needs_and_stays_judge_legal() {
    let fails = |candidate: &Case| {
        assert!(candidate.is_judge_legal(), "{candidate:?}");
        candidate.answer() >= 2048
    };
    let smallest = shrunk(&case(20, &[1024; 400], 5), fails);
    assert_eq!((smallest.tile_count(), smallest.board().side(), smallest.moves()), (2, 2, 1));
    assert_eq!(shrunk(&case(9, &[64; 81], 5), Case::is_judge_legal), case(1, &[2], 0));
}

#[test]
fn values_are_lowered_only_as_far_as_the_fault_still_shows() {
    let fault: Fault = "boxed-compare".parse().unwrap();
    let smallest = shrunk(&case(4, &[1024; 16], 5), |case| fault.predict(case) != case.answer());
    assert_eq!((smallest.tile_count(), smallest.board().max_tile()), (2, 128));
}

#[test]
fn the_first_wrong_answer_of_most_faults_shrinks_to_six_tiles() {
    let run: Vec<_> = Generator::new(1).moves(5).unwrap().run().take(100).map(|g| g.case).collect();
    let tiles_left = |fault: Fault| {
        let fails = |case: &Case| case.moves() == 5 && fault.predict(case) != case.answer();
        shrunk(run.iter().find(|case| fails(case)).unwrap(), fails).tile_count()
    };
    let sizes: Vec<_> = Fault::catalogue().map(tiles_left).collect();
    assert!(4 * sizes.iter().filter(|&&tiles| tiles <= 6).count() >= 3 * sizes.len(), "{sizes:?}");
}

#[test]
fn an_error_from_the_predicate_ends_the_shrinking() {
    assert_eq!(shrink(&case(2, &[2; 4], 5), |_| Err("gone")), Err("gone"));
}
