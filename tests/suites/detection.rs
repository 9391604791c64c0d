//! Each driver catches every fault within a number of cases.

use diff2048_harness::{Case, Fault, Generator, Oracle, mutate};
use diff2048_tests::{games, strategies};
use proptest::test_runner::{TestError, TestRunner};
use rayon::prelude::*;

fn all_variants() -> Vec<Fault> {
    Fault::catalogue().flat_map(Fault::variants).collect()
}

fn assert_oracle_catches(faults: Vec<Fault>, cases: &[Case]) {
    let escapes = |fault: &Fault| {
        let oracle = Oracle::new().with_fault(*fault);
        cases.iter().all(|case| oracle.check(case).unwrap().agrees())
    };
    assert_eq!(faults.into_par_iter().filter(escapes).collect::<Vec<_>>(), []);
}

#[test]
fn a_hundred_boards_of_gen_expose_every_variant_by_its_answer_alone() {
    (0..10).into_par_iter().for_each(|seed| {
        let run = Generator::new(seed).moves(5).unwrap().run().take(100);
        let cases: Vec<_> =
            run.map(|generated| (generated.case.answer(), generated.case)).collect();
        let mut escaped = all_variants();
        escaped.retain(|fault| cases.iter().all(|(answer, case)| fault.predict(case) == *answer));
        assert_eq!(escaped, [], "seed {seed}");
    });
}

#[test]
fn stress_catches_every_variant_within_200_cases() {
    let cases: Vec<_> = Generator::new(1).run().take(200).map(|generated| generated.case).collect();
    assert_oracle_catches(all_variants(), &cases);
}

#[test]
fn the_fuzzers_mutator_alone_catches_every_fault_within_2000_cases() {
    let mut case = Case::from_bytes(&[]);
    let mut next = |seed| {
        case = mutate(&case, seed);
        case.clone()
    };
    assert_oracle_catches(
        Fault::catalogue().collect(),
        &(0..2000).map(&mut next).collect::<Vec<_>>(),
    );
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
