//! Running quickcheck against an oracle.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;

use diff2048_core::Generator;
use diff2048_core::quickcheck::Seed;
use quickcheck::{Arbitrary, Gen, QuickCheck, TestResult};

use super::failure::Failure;
use super::property::PropertyRun;
use crate::oracle::Oracle;
use crate::tally::Tally;

impl Oracle {
    /// Runs quickcheck on this many cases, aimed at the limits of any added engines.
    ///
    /// # Errors
    /// If a case fails. It is shrunk, and saved under `fuzz/artifacts/quickcheck/`.
    pub fn quickcheck(&self, seed: u64, cases: u32) -> Result<Tally, Failure> {
        let aims = self.aims();
        PropertyRun::new(self)?.quickcheck(seed, cases, move |run, Seed(seed): &Seed| {
            let limits = aims[(seed % aims.len() as u64) as usize];
            run.answer(&Generator::new(*seed).whole_range(limits).draw(0).case).map(drop)
        })
    }
}

type Property = Box<dyn Fn(&dyn Any) -> Result<(), String>>;

thread_local! {
    /// quickcheck takes only a plain function, so the property under test reaches it from here.
    static PROPERTY: RefCell<Option<Property>> = const { RefCell::new(None) };
}

impl PropertyRun {
    /// Runs any property that asks the oracle for its answers.
    pub fn quickcheck<A: Arbitrary + Debug>(
        self,
        seed: u64,
        cases: u32,
        property: impl Fn(&Self, &A) -> Result<(), String> + 'static,
    ) -> Result<Tally, Failure> {
        fn call<A: 'static>(value: A) -> TestResult {
            let result =
                PROPERTY.with_borrow(|property| property.as_ref().expect("it is set")(&value));
            result.map_or_else(TestResult::error, |()| TestResult::passed())
        }
        let run = Rc::new(self);
        let shared = Rc::clone(&run);
        PROPERTY.set(Some(Box::new(move |value| {
            shared.judge(|| {
                property(&shared, value.downcast_ref().expect("it is the property's type"))
            })
        })));
        let cases = u64::from(cases);
        let runner =
            QuickCheck::new().rng(Gen::from_size_and_seed(64, seed)).tests(cases).max_tests(cases);
        let outcome = runner.min_tests_passed(cases).quicktest(call::<A> as fn(A) -> TestResult);
        PROPERTY.take();
        run.conclude("quickcheck", seed, outcome.map(drop).map_err(|result| format!("{result:?}")))
    }
}
