//! The parts of a program that are seen to make legal moves.
//!
//! Two sites are the ends of a *sound move* if each new board at the second follows by a legal move from
//! the one that the first held last, all through a run. Whatever is wrong happened outside of those.

use std::collections::{HashMap, HashSet};

use diff2048_core::grid::line_cells;
use diff2048_solver::Direction;

use super::lineage::Lineage;
use super::origin::Finished;
use crate::recording::{Sighting, Slot, Trace};

/// A slot at a spot.
type Site = (u64, Slot);
type Ends = (Site, Site);

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) look: usize,
    pub(super) from: usize,
    pub(super) to: usize,
}

/// Each with its steps on the lively board, as the shape that went in, a direction, and the shape that came out.
#[derive(Default)]
pub(super) struct SoundMoves(HashMap<Ends, HashSet<(usize, Direction, usize)>>);

/// What they did in one run.
pub(super) struct SoundRun {
    /// In order.
    pub(super) steps: Vec<Step>,
    /// Their directions, if all stayed sound.
    pub(super) ways: HashSet<Direction>,
    /// Whether they also made nearly every board that follows from another. A site may see only some moves.
    pub(super) make_all: bool,
    pub(super) go_every_way: bool,
}

/// The steps of the `candidates` that stay sound. With none given, all pairs of sites are tried.
fn follow(
    trace: &Trace,
    lineage: &Lineage,
    candidates: Option<&SoundMoves>,
) -> Vec<(Ends, Vec<Step>)> {
    let mut numbers: HashMap<Site, usize> = HashMap::new();
    let mut events = Vec::new();
    for (at, look) in trace.looks.iter().enumerate() {
        for (slot, board) in look.boards() {
            let count = numbers.len();
            events.push((at, *numbers.entry((look.spot, slot)).or_insert(count), board));
        }
    }
    let mut sites = vec![Site::default(); numbers.len()];
    numbers.into_iter().for_each(|(site, number)| sites[number] = site);

    let mut latest: Vec<Option<usize>> = vec![None; sites.len()];
    let mut inputs: Vec<Vec<(usize, Vec<Step>)>> = vec![Vec::new(); sites.len()];
    for (look, to, board) in events {
        match latest[to].replace(board) {
            Some(before) if before == board => continue,
            Some(_) => {}
            // A move's input is seen before its first output is.
            None => {
                let is_candidate = |&from: &usize| match candidates {
                    Some(known) => known.0.contains_key(&(sites[from], sites[to])),
                    None => from < to,
                };
                inputs[to] =
                    (0..sites.len()).filter(is_candidate).map(|from| (from, Vec::new())).collect();
            }
        }
        inputs[to].retain_mut(|(from, steps)| {
            let input =
                latest[*from].filter(|&input| lineage.shape_of[input] != lineage.shape_of[board]);
            steps.extend(input.map(|from| Step { look, from, to: board }));
            input.is_none_or(|input| lineage.is_child(board, input))
        });
    }
    let mut sound = Vec::new();
    for (inputs, &to) in inputs.into_iter().zip(&sites) {
        sound.extend(inputs.into_iter().map(|(from, steps)| ((sites[from], to), steps)));
    }
    sound
}

impl SoundMoves {
    pub(super) fn of(finished: &Finished) -> Self {
        let Finished { trace, lineage, .. } = finished;
        let tiles = |board: usize| lineage.boards[board].iter().filter(|&&cell| cell != 0).count();
        let closes_a_gap = |&Step { from, to, .. }: &Step| {
            let (side, cells) = (lineage.start.side, &lineage.boards[from]);
            let is_packed =
                |way, line| line_cells(side, way, line).is_sorted_by_key(|at| cells[at] == 0);
            lineage.ways(from, to).all(|way| (0..side).any(|line| !is_packed(way, line)))
        };
        // One that never merges, is only given packed lines, or starts from half-made boards is a part of a move.
        let is_whole = |(_, steps): &(Ends, Vec<Step>)| {
            steps.iter().any(|step| tiles(step.to) < tiles(step.from))
                && steps.iter().any(closes_a_gap)
                && steps.first().is_some_and(|step| {
                    finished.has(step.from)
                        || finished.is_a_copy(step.from, step.look, &HashSet::new())
                })
        };
        let described = |&Step { from, to, .. }: &Step| {
            let [way] = lineage.ways(from, to).collect::<Vec<_>>()[..] else { return None };
            Some((lineage.shape_of[from], way, lineage.shape_of[to]))
        };
        let whole = follow(trace, lineage, None).into_iter().filter(is_whole);
        let moves = whole.map(|(ends, steps)| (ends, steps.iter().filter_map(described).collect()));
        Self(moves.collect())
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// A program that turns its board shows one direction, but four results of one shape.
    pub(super) fn go_every_way(&self) -> bool {
        let (mut directions, mut results) =
            (HashSet::new(), HashMap::<usize, HashSet<usize>>::new());
        for &(from, direction, to) in self.0.values().flatten() {
            directions.insert(direction);
            results.entry(from).or_default().insert(to);
        }
        directions.len() == 4 || results.values().any(|results| results.len() == 4)
    }

    pub(super) fn in_run(
        &self,
        trace: &Trace,
        lineage: &Lineage,
        explained: &[Sighting],
    ) -> SoundRun {
        let sound = follow(trace, lineage, Some(self));
        let are_sound = sound.len() == self.0.len();
        let learnt = self.0.values().flatten().map(|&(_, way, _)| way);
        let ways = if are_sound { learnt.collect() } else { HashSet::new() };
        let mut steps: Vec<Step> = sound.into_iter().flat_map(|(_, steps)| steps).collect();
        steps.sort_by_key(|step| (step.look, step.from));
        let results: HashSet<usize> = steps.iter().map(|step| lineage.shape_of[step.to]).collect();
        let is_unmade = |it: &&Sighting| !results.contains(&lineage.shape_of[it.board]);
        let unmade = explained.iter().skip(1).filter(is_unmade).count();
        let make_all = are_sound && 10 * unmade <= explained.len();
        SoundRun { steps, ways, make_all, go_every_way: make_all && self.go_every_way() }
    }
}
