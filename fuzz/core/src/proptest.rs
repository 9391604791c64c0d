//! [`Case`] for proptest.

use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::TestRunner;

use crate::shrink::smaller_cases;
use crate::{Case, Generator, Limits};

/// `any::<Case>()` draws from the whole range, and `any_with::<Case>(limits)` from part of it.
impl Arbitrary for Case {
    type Parameters = Limits;
    type Strategy = BoxedStrategy<Self>;

    fn arbitrary_with(limits: Limits) -> Self::Strategy {
        Cases { aims: vec![limits] }.boxed()
    }
}

#[derive(Debug)]
pub struct Cases {
    pub aims: Vec<Limits>,
}

impl Strategy for Cases {
    type Tree = CaseTree;
    type Value = Case;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let seed = any::<u64>().new_tree(runner)?.current();
        let limits = self.aims[(seed % self.aims.len() as u64) as usize];
        let case = Generator::new(seed).whole_range(limits).draw(0).case;
        Ok(CaseTree { limits, failing: case, candidate: None, untried: None })
    }
}

/// proptest calls `simplify` when the current case fails, and `complicate` when it passes. Whatever
/// is current when both give up is reported as the smallest failure.
pub struct CaseTree {
    limits: Limits,
    /// The smallest case known to fail.
    failing: Case,
    /// The smaller case that is being tried.
    candidate: Option<Case>,
    /// The other cases below `failing`, once shrinking has begun.
    untried: Option<Box<dyn Iterator<Item = Case>>>,
}

impl CaseTree {
    fn try_next(&mut self) -> bool {
        let untried = self.untried.get_or_insert_with(|| Box::new(smaller_cases(&self.failing)));
        self.candidate = untried.find(|case| self.limits.takes(case));
        self.candidate.is_some()
    }
}

impl ValueTree for CaseTree {
    type Value = Case;

    fn current(&self) -> Case {
        self.candidate.as_ref().unwrap_or(&self.failing).clone()
    }

    fn simplify(&mut self) -> bool {
        if let Some(smaller) = self.candidate.take() {
            (self.failing, self.untried) = (smaller, None);
        }
        self.try_next()
    }

    /// With nothing left to try, going back to the failing case is a change too. A tuple needs to
    /// hear of it, or it stops before it has shrunk its other parts.
    fn complicate(&mut self) -> bool {
        let was_trying = self.candidate.is_some();
        if was_trying {
            self.try_next();
        }
        was_trying
    }
}
