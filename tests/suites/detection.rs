//! Each driver catches every fault within a number of cases.

use diff2048_harness::{Case, Fault, Generator, Oracle, mutate};
use diff2048_tests::{games, strategies};
use proptest::test_runner::{TestError, TestRunner};
use rayon::prelude::*;

/// The faults that none of the cases catches. Cases are made only while some are left.
fn escaped(
    mut faults: Vec<Fault>,
    mut cases: impl Iterator<Item = Case>,
    catches: impl Fn(Fault, &Case) -> bool,
) -> Vec<Fault> {
    while !faults.is_empty()
        && let Some(case) = cases.next()
    {
        faults.retain(|&fault| !catches(fault, &case));
    }
    faults
}

fn all_variants() -> Vec<Fault> {
    Fault::catalogue().flat_map(Fault::variants).collect()
}

fn assert_oracle_catches(faults: Vec<Fault>, cases: impl Iterator<Item = Case>) {
    let disagrees =
        |fault, case: &Case| !Oracle::new().with_fault(fault).check(case).unwrap().agrees();
    assert_eq!(escaped(faults, cases, disagrees), []);
}

#[test]
fn a_hundred_boards_of_gen_expose_every_variant_by_its_answer_alone() {
    (0..10).into_par_iter().for_each(|seed| {
        let run = Generator::new(seed).moves(5).unwrap().run().take(100);
        let is_wrong = |fault: Fault, case: &Case| fault.predict(case) != case.answer();
        assert_eq!(escaped(all_variants(), run.map(|g| g.case), is_wrong), [], "seed {seed}");
    });
}

#[test]
fn stress_catches_every_variant_within_200_cases() {
    assert_oracle_catches(all_variants(), Generator::new(1).run().take(200).map(|g| g.case));
}

#[test]
fn the_fuzzers_mutator_alone_catches_every_fault_within_2000_cases() {
    let mut case = Case::from_bytes(&[]);
    let cases = (0..2000).map(|seed| {
        case = mutate(&case, seed);
        case.clone()
    });
    assert_oracle_catches(Fault::catalogue().collect(), cases);
}

#[test]
fn proptest_finds_a_fault_and_shrinks_it() {
    let oracle = Oracle::new().with_fault("merges-twice".parse().unwrap());
    let result = TestRunner::new(strategies::config(1, 100)).run(&strategies::any_case(), |case| {
        proptest::prop_assert!(oracle.check(&case).unwrap().agrees());
        Ok(())
    });
    let Err(TestError::Fail(_, smallest)) = result else { panic!("the fault escaped") };
    assert!(smallest.tile_count() <= 5, "{smallest:?}");
}

#[test]
fn quickcheck_finds_a_fault_and_shrinks_it() {
    fn property(game: games::Game) -> quickcheck::TestResult {
        game.agrees(&Oracle::new().with_fault("merges-twice".parse().unwrap()))
    }
    let failure = games::runner(1, 100).quicktest(property as fn(_) -> _).unwrap_err();
    assert!(format!("{failure:?}").contains(r"Input:\n3\n"), "{failure:?}");
}
