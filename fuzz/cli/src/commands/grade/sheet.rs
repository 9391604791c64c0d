//! A grade that is added up a lot at a time, so that a set of any size fits in memory.

use std::collections::BTreeMap;
use std::sync::Arc;

use diff2048_explain::Grade;
use diff2048_files::Loaded;
use diff2048_harness::Case;
use rayon::prelude::*;

const LOT: usize = 32_768;
/// A list names this many boards, and only counts the rest.
const MOST_LISTED: usize = 100_000;

#[derive(Default)]
pub(super) struct List {
    pub(super) places: Vec<String>,
    pub(super) count: usize,
}

impl List {
    fn add(&mut self, place: impl FnOnce() -> String) {
        self.count += 1;
        self.places.extend((self.count <= MOST_LISTED).then(place));
    }
}

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) grade: Grade,
    /// How many boards have each size and move count.
    pub(super) shapes: BTreeMap<(usize, usize), usize>,
    pub(super) wrong_answers: List,
    pub(super) not_judge_legal: List,
    pub(super) add_nothing: List,
    /// Each with the name of its file.
    waiting: Vec<(Arc<str>, Loaded)>,
}

impl Sheet {
    pub(super) fn add(&mut self, file: &Arc<str>, loaded: Loaded) {
        self.waiting.push((Arc::clone(file), loaded));
        if self.waiting.len() == LOT {
            self.grade_waiting();
        }
    }

    pub(super) fn grade_waiting(&mut self) {
        let cases: Vec<Case> = self.waiting.iter().map(|(_, loaded)| loaded.case.clone()).collect();
        let problem = |(_, loaded): &(_, Loaded)| {
            loaded.stated.and_then(|_| loaded.misstatement(loaded.case.answer()))
        };
        let problems: Vec<_> = self.waiting.par_iter().map(problem).collect();
        for (((file, loaded), problem), adds) in
            self.waiting.drain(..).zip(problems).zip(self.grade.add(&cases))
        {
            let (case, place) = (&loaded.case, || loaded.place(&file));
            *self.shapes.entry((case.board().side(), case.moves())).or_default() += 1;
            if let Some(problem) = problem {
                self.wrong_answers.add(|| format!("{}: {problem}", place()));
            }
            if !case.is_judge_legal() {
                self.not_judge_legal.add(place);
            }
            if !adds {
                self.add_nothing.add(place);
            }
        }
    }
}
