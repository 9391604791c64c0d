//! Which of a program's boards follow from which by a legal move.
//!
//! A *shape* is a board up to turning and mirroring. A *stray* is one that follows from no earlier one.

use std::collections::{HashMap, HashSet};

use diff2048_core::Case;
use diff2048_core::grid::{Grid, oriented};
use diff2048_solver::Direction;

use crate::recording::Recording;

/// Ten moves can reach more shapes than are worth listing.
const MOST_SHAPES: usize = 50_000;

type Shape = Vec<i64>;

fn shape(cells: &[i64], side: usize) -> Shape {
    (0..8).map(|orientation| oriented(cells, side, orientation)).min().unwrap_or_default()
}

/// A shape goes by the index of the first board that has it.
pub(super) struct Lineage {
    pub(super) start: Grid,
    shapes: HashMap<Shape, usize>,
    pub(super) shape_of: Vec<usize>,
    /// By shape, those that its legal moves make and that were seen.
    children: HashMap<usize, Vec<usize>>,
    /// The shapes that legal moves reach from the start, or `None` if there are too many to tell.
    legal: Option<HashSet<usize>>,
    pub(super) moves: usize,
    pub(super) unplayed: Vec<Vec<Direction>>,
}

/// Some of the shapes, each once.
#[derive(Default)]
pub(super) struct Sorted {
    pub(super) explained: Vec<usize>,
    pub(super) strays: Vec<usize>,
}

impl Lineage {
    pub(super) fn new(recording: &Recording, case: &Case) -> Self {
        let (start, mut shapes) = (Grid::of(case.board()), HashMap::new());
        let side = start.side;
        let boards = recording.boards.iter().enumerate();
        let shape_of = boards
            .map(|(index, board)| *shapes.entry(shape(&board.cells, side)).or_insert(index))
            .collect();
        let mut lineage = Self {
            start,
            shapes,
            shape_of,
            children: HashMap::new(),
            legal: None,
            moves: 0,
            unplayed: Vec::new(),
        };
        let children = |&shape: &usize| {
            Some((
                shape,
                lineage.children_of(&Grid::of_cells(side, &recording.boards[shape].cells)?),
            ))
        };
        lineage.children = lineage.shapes.values().filter_map(children).collect();
        lineage.legal = lineage.play(case.moves(), recording.is_printed());
        lineage
    }

    pub(super) fn find(&self, grid: &Grid) -> Option<usize> {
        self.shapes.get(&shape(&grid.cells(), grid.side)).copied()
    }

    fn children_of(&self, grid: &Grid) -> Vec<usize> {
        Direction::ALL.iter().filter_map(|&way| self.find(&grid.slide(way))).collect()
    }

    pub(super) fn is_child(&self, child: usize, parent: usize) -> bool {
        self.children.get(&parent).is_some_and(|children| children.contains(&child))
    }

    /// Plays all sequences. Unless `has_gaps`, one ends at a board that was not seen.
    fn play(&mut self, moves: usize, has_gaps: bool) -> Option<HashSet<usize>> {
        let mut legal: HashSet<usize> = self.find(&self.start).into_iter().collect();
        let mut met = HashSet::from([self.start.clone()]);
        let mut games = vec![(self.start.clone(), Vec::new())];
        for _ in 0..moves {
            for (grid, sequence) in std::mem::take(&mut games) {
                for direction in Direction::ALL {
                    let after = grid.slide(direction);
                    if !met.insert(after.clone()) {
                        continue;
                    }
                    let (seen, sequence) =
                        (self.find(&after), [&sequence[..], &[direction]].concat());
                    self.moves += usize::from(seen.is_some());
                    legal.extend(seen);
                    if seen.is_some() || has_gaps {
                        games.push((after, sequence));
                    } else {
                        self.unplayed.push(sequence);
                    }
                }
                if met.len() > MOST_SHAPES {
                    return None;
                }
            }
        }
        Some(legal)
    }

    /// Sorts boards that are known to be finished moves. No stray can be had by legal moves.
    pub(super) fn finished(&self, boards: &[usize]) -> Option<Sorted> {
        let (legal, mut sorted) = (self.legal.as_ref()?, self.sorted(boards));
        sorted.explained.extend(sorted.strays.extract_if(.., |stray| legal.contains(stray)));
        Some(sorted)
    }

    pub(super) fn sorted(&self, boards: &[usize]) -> Sorted {
        let mut follows: HashSet<usize> =
            self.children_of(&self.start).into_iter().chain(self.find(&self.start)).collect();
        let (mut sorted, mut met) = (Sorted::default(), HashSet::new());
        for shape in boards.iter().map(|&board| self.shape_of[board]) {
            if met.insert(shape) {
                let list = if follows.contains(&shape) {
                    &mut sorted.explained
                } else {
                    &mut sorted.strays
                };
                list.push(shape);
                follows.extend(self.children.get(&shape).into_iter().flatten());
            }
        }
        sorted
    }
}
