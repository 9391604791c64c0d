//! How much a set of tests rules out: the faults that it catches and the sequences that it pins.

use std::collections::{BTreeSet, HashSet};

use diff2048_core::grid::FiveMoves;
use diff2048_core::{Case, Fault, Generator, faults};
use rayon::prelude::*;

/// How many generated boards [`Grade::completion`] may look through.
const POOL: usize = 2000;

/// The grade of a set of cases.
pub struct Grade {
    /// Every variant of the catalogue, and whether some case gets a wrong answer from it.
    pub variants: Vec<(Fault, bool)>,
    /// The sequences that some case pins.
    pub pinned: BTreeSet<FiveMoves>,
    /// How many cases were too deep for the fault model, and were graded at five moves.
    pub capped: usize,
}

/// A case and its right answer.
type Test = (Case, u32);

fn test_of(case: Case) -> Test {
    let answer = case.answer();
    (case, answer)
}

fn catches((case, answer): &Test, fault: Fault) -> bool {
    faults::predict_knowing(fault, case, Some(*answer)) != *answer
}

fn first_catch(tests: &[Test], fault: Fault) -> Option<usize> {
    tests.iter().position(|test| catches(test, fault))
}

/// The grade of no case.
impl Default for Grade {
    fn default() -> Self {
        let variants = faults::all_variants().into_iter().map(|fault| (fault, false)).collect();
        Self { variants, pinned: BTreeSet::new(), capped: 0 }
    }
}

impl Grade {
    /// Takes in more cases, and says of each whether it catches or pins something that no earlier one
    /// does. Without all the others, the grade is the same.
    pub fn add(&mut self, cases: &[Case]) -> Vec<bool> {
        let is_too_deep = |case: &Case| {
            case.moves() > diff2048_core::engine::affordable_moves(case.board().side())
        };
        let played = |case: &Case| {
            if is_too_deep(case) { case.with_moves(Case::DEFAULT_MOVES) } else { case.clone() }
        };
        // A copy can catch and pin only what the first of its kind does.
        let mut seen = HashSet::new();
        let firsts =
            cases.iter().map(played).enumerate().filter(|(_, case)| seen.insert(case.to_bytes()));
        let (places, distinct): (Vec<usize>, Vec<Case>) = firsts.unzip();
        let tests: Vec<Test> = distinct.into_par_iter().map(test_of).collect();
        let mut adds = vec![false; cases.len()];

        let pins: Vec<_> = tests.par_iter().map(|(case, _)| FiveMoves::pin_of(case)).collect();
        for (&place, pin) in places.iter().zip(pins) {
            adds[place] = pin.is_some_and(|sequence| self.pinned.insert(sequence));
        }

        let settle = |(fault, is_caught): &mut (Fault, bool)| {
            let first = (!*is_caught).then(|| first_catch(&tests, *fault))??;
            *is_caught = true;
            Some(first)
        };
        let firsts: Vec<_> =
            self.variants.par_iter_mut().with_max_len(1).filter_map(settle).collect();
        firsts.into_iter().for_each(|index| adds[places[index]] = true);
        self.capped += cases.iter().filter(|case| is_too_deep(case)).count();
        adds
    }

    /// The variants that answer every case rightly.
    pub fn missed(&self) -> impl Iterator<Item = Fault> {
        self.variants.iter().filter(|(_, is_caught)| !is_caught).map(|&(fault, _)| fault)
    }

    /// A few judge-legal five-move cases that catch every variant missed.
    pub fn completion(&self) -> Vec<Case> {
        let generator = Generator::new(0).moves(Case::DEFAULT_MOVES).expect("five is in range");
        let pool: Vec<Test> = generator.run().take(POOL).map(|made| test_of(made.case)).collect();
        let mut missed: Vec<Fault> = self.missed().collect();
        let firsts: BTreeSet<usize> =
            missed.par_iter().filter_map(|&fault| first_catch(&pool, fault)).collect();

        // The last to be needed are the most telling, and often make the earlier ones spare.
        let mut chosen = Vec::new();
        for test in firsts.into_iter().rev().map(|index| &pool[index]) {
            let caught: Vec<Fault> =
                missed.par_iter().copied().filter(|&fault| catches(test, fault)).collect();
            missed.retain(|fault| !caught.contains(fault));
            chosen.extend((!caught.is_empty()).then(|| test.0.clone()));
        }
        chosen.reverse();
        chosen
    }
}
