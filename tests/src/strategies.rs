//! Cases for proptest.

use diff2048_harness::{Case, Generator, smaller_cases};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::strategy::{NewTree, ValueTree};
use proptest::test_runner::{RngSeed, TestRunner};

pub fn config(seed: u64, cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(seed),
        max_shrink_iters: 20_000,
        // A saved seed would change its meaning with the generators. A failure prints its case,
        // to keep with `diff2048 replay --save`.
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Mostly the harness's generators, and some plain rows.
pub fn any_case() -> impl Strategy<Value = Case> {
    prop_oneof![1 => rows(), 3 => Generated]
}

/// Boards from proptest's own combinators. They are made as rows, because shrinking a flat list
/// would misalign the grid, and cut to a side that shrinks on its own.
fn rows() -> impl Strategy<Value = Case> {
    let grid = vec(vec(0..=20_u32, 20), 20);
    (1..=20_usize, 0..=10_usize, 2..=20_u32, grid).prop_map(|(side, moves, colours, grid)| {
        let tile =
            |rank: &u32| if rank.is_multiple_of(colours) { 0 } else { 1 << (rank % colours) };
        let cells: Vec<u32> =
            grid[..side].iter().flat_map(|row| row[..side].iter().map(tile)).collect();
        crate::case(side, &cells, moves)
    })
}

#[derive(Debug)]
struct Generated;

impl Strategy for Generated {
    type Tree = CaseTree;
    type Value = Case;

    fn new_tree(&self, runner: &mut TestRunner) -> NewTree<Self> {
        let (seed, index) = any::<(u64, u16)>().new_tree(runner)?.current();
        let current = Generator::new(seed).draw(index.into()).case;
        Ok(CaseTree { current, untried: Box::new(std::iter::empty()) })
    }
}

/// proptest calls `simplify` when the current case fails, and `complicate` when it passes.
struct CaseTree {
    current: Case,
    /// The other cases below the last one that failed.
    untried: Box<dyn Iterator<Item = Case>>,
}

impl ValueTree for CaseTree {
    type Value = Case;

    fn current(&self) -> Case {
        self.current.clone()
    }

    fn simplify(&mut self) -> bool {
        self.untried = Box::new(smaller_cases(&self.current));
        self.complicate()
    }

    fn complicate(&mut self) -> bool {
        self.untried.next().map(|next| self.current = next).is_some()
    }
}
