//! Which board a move started from, and when it ran.
//!
//! Some variable has held the input: it is the last finished board that the variable had. The right moves
//! on the lively board show which variable that is, so that for a wrong move there is no need to guess.

use std::collections::{BTreeMap, HashSet};
use std::ops::RangeInclusive;

use diff2048_solver::Direction;

use super::lineage::Lineage;
use crate::recording::{Cells, Sighting, Trace};

/// One move takes no more looks than this, even on the largest board.
const LOOKS_OF_A_MOVE: usize = 5000;
/// A source is learnt from so many right moves, and from no fewer.
const LESSONS: RangeInclusive<usize> = 4..=40;
/// The input is among the last few finished boards.
const GUESSES: usize = 6;
/// A bad copy is made of finished boards among so many that came before it, half-made ones included.
const SOURCES_OF_A_COPY: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Source {
    /// Whether boards wait in a queue before they come to the place of finished moves.
    is_queued: bool,
    variable: u64,
    /// `None` for the one before that which holds the result, in a list by depth.
    slice: Option<usize>,
}

/// The finished boards of one run.
pub(super) struct Finished<'a> {
    pub(super) trace: &'a Trace,
    pub(super) lineage: &'a Lineage<'a>,
    pub(super) boards: &'a [Sighting],
    shapes: HashSet<usize>,
}

impl<'a> Finished<'a> {
    pub(super) fn new(trace: &'a Trace, lineage: &'a Lineage, boards: &'a [Sighting]) -> Self {
        let shapes =
            boards.iter().map(|it| lineage.shape_of[it.board]).chain(lineage.find(&lineage.start));
        Self { trace, lineage, boards, shapes: shapes.collect() }
    }

    pub(super) fn has(&self, board: usize) -> bool {
        self.shapes.contains(&self.lineage.shape_of[board])
    }

    /// From the finished board before this one to the moment when this one was there.
    pub(super) fn looks_of(
        &self,
        sighting: Sighting,
        source: Option<Source>,
    ) -> RangeInclusive<usize> {
        let is_queued = source.is_some_and(|source| source.is_queued);
        let end_of =
            |it: &Sighting| if is_queued { self.trace.first_looks[it.board] } else { it.look };
        let end = end_of(&sighting);
        self.boards.iter().map(end_of).filter(|&look| look < end).max().map_or(0, |look| look + 1)
            ..=end
    }

    /// The last finished board of each slot, other than the one sighted. The latest come first.
    fn held_before(
        &self,
        Sighting { look, board }: Sighting,
        is_queued: bool,
    ) -> Vec<(Source, usize)> {
        let looks =
            &self.trace.looks[..=if is_queued { self.trace.first_looks[board] } else { look }];
        let shape_of = &self.lineage.shape_of;
        let all = looks.iter().rev().take(LOOKS_OF_A_MOVE).flat_map(|look| look.boards().rev());
        let (mut met, mut held) = (HashSet::new(), Vec::new());
        let result = looks.last().and_then(|look| look.boards().find(|&(_, held)| held == board));
        for ((variable, slice), earlier) in
            all.filter(|&(_, it)| self.has(it) && shape_of[it] != shape_of[board])
        {
            if met.insert((variable, slice)) {
                let is_before_the_result =
                    result.is_some_and(|(slot, _)| slot == (variable, slice + 1));
                let slices = [Some(slice)].into_iter().chain(is_before_the_result.then_some(None));
                held.extend(slices.map(|slice| (Source { is_queued, variable, slice }, earlier)));
            }
        }
        held
    }

    /// The one that had the input of nearly every right move.
    pub(super) fn source(&self) -> Option<Source> {
        let explained = self.lineage.sorted(self.boards).explained;
        let lessons: Vec<&Sighting> = explained.iter().skip(1).take(*LESSONS.end()).collect();
        let mut hits = BTreeMap::<Source, usize>::new();
        for &&sighting in &lessons {
            for is_queued in [false, true] {
                for (source, input) in self.held_before(sighting, is_queued) {
                    let is_hit = self.lineage.is_child(sighting.board, input);
                    *hits.entry(source).or_default() += usize::from(is_hit);
                }
            }
        }
        let (source, hits) = hits.into_iter().rev().max_by_key(|&(_, hits)| hits)?;
        (LESSONS.contains(&lessons.len()) && 10 * hits >= 9 * lessons.len()).then_some(source)
    }

    /// Whether each cell is empty or that of one of two boards from before a look, as a copy of a part leaves
    /// it. Those are finished ones, or among the `others`.
    pub(super) fn is_a_copy(&self, board: usize, look: usize, others: &HashSet<usize>) -> bool {
        let Self { trace, lineage, .. } = self;
        let (start, cells) = (lineage.start.cells(), &lineage.boards[board]);
        let is_source = |&other: &usize| {
            trace.first_looks[other] < look
                && lineage.shape_of[other] != lineage.shape_of[board]
                && (self.has(other) || others.contains(&other))
        };
        let earlier = (0..board).rev().take(SOURCES_OF_A_COPY).filter(is_source);
        let sources: Vec<&Cells> =
            earlier.map(|other| &lineage.boards[other]).chain([&start]).collect();
        let is_mixed_of = |one: &Cells, other: &Cells| {
            (0..cells.len()).all(|at| [0, one[at], other[at]].contains(&cells[at]))
        };
        sources.iter().any(|one| sources.iter().any(|other| is_mixed_of(one, other)))
    }

    /// The direction whose right result is made far less often than that of any other, if there is one.
    pub(super) fn broken_direction(&self) -> Option<Direction> {
        let mut made = Direction::ALL.map(|direction| (0, direction));
        for sighting in self.boards {
            let children = self.lineage.children(sighting.board);
            let is_new =
                |&shape: &usize| self.has(shape) && shape != self.lineage.shape_of[sighting.board];
            made.iter_mut().zip(children).for_each(|(made, child)| {
                made.0 += usize::from(child.as_ref().is_some_and(is_new))
            });
        }
        made.sort_by_key(|&(count, _)| count);
        (made[1].0 >= *LESSONS.start() && made[1].0 > 3 * made[0].0).then_some(made[0].1)
    }

    /// The boards that the move may have started from, the likeliest first, and whether the source had each.
    pub(super) fn inputs(&self, sighting: Sighting, source: Option<Source>) -> Vec<(usize, bool)> {
        let held = self.held_before(sighting, source.is_some_and(|source| source.is_queued));
        let mut inputs: Vec<_> =
            held.into_iter().map(|(other, board)| (board, source == Some(other))).collect();
        inputs.sort_by_key(|&(_, is_sourced)| !is_sourced);
        let mut met = HashSet::new();
        inputs.into_iter().filter(|&(board, _)| met.insert(board)).take(GUESSES).collect()
    }
}
