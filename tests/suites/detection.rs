//! Each driver catches every fault within a number of cases.

use diff2048_core::faults;
use diff2048_harness::{Case, Fault, Generator, Limits, Oracle, mutate};
use rayon::prelude::*;

use crate::assert_agrees;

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

fn assert_oracle_catches(faults: Vec<Fault>, cases: impl Iterator<Item = Case>) {
    let disagrees =
        |fault, case: &Case| !Oracle::new().quick().with_fault(fault).check(case).unwrap().agrees();
    assert_eq!(escaped(faults, cases, disagrees), []);
}

#[test]
fn a_hundred_boards_of_gen_expose_every_variant_by_its_answer_alone() {
    (0..10).into_par_iter().for_each(|seed| {
        let run = Generator::new(seed).moves(5).unwrap().run().take(100);
        let mut left = faults::all_variants();
        for case in run.map(|generated| generated.case) {
            let answer = assert_agrees(&Oracle::new().quick(), &case);
            left.retain(|fault| fault.predict(&case) == answer);
        }
        assert_eq!(left, [], "seed {seed}");
    });
}

#[test]
fn stress_catches_every_variant_within_2000_cases() {
    let run = Generator::new(1).whole_range(Limits::new()).run();
    assert_oracle_catches(faults::all_variants(), run.take(2000).map(|g| g.case));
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
