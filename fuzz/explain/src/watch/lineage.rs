//! Which of a program's boards follow from which by a legal move.
//!
//! A *shape* is a board up to turning and mirroring. A *stray* is one that follows from no earlier one.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use diff2048_core::Case;
use diff2048_core::grid::{Grid, oriented};
use diff2048_solver::Direction;

use crate::recording::{Cells, Recording, Sighting};

/// Ten moves can reach more shapes than are worth listing.
const MOST_SHAPES: usize = 50_000;

fn shape(cells: &[i64], side: usize) -> Cells {
    (0..8).map(|orientation| oriented(cells, side, orientation)).min().unwrap_or_default()
}

/// A shape goes by the index of the first board that has it.
pub(super) struct Lineage<'a> {
    pub(super) boards: &'a [Cells],
    pub(super) is_printed: bool,
    pub(super) start: Grid,
    shapes: HashMap<Cells, usize>,
    pub(super) shape_of: Vec<usize>,
    /// By board, the shape that each legal move makes, if that was seen.
    children: Vec<OnceCell<[Option<usize>; 4]>>,
    /// The shapes that legal moves reach from the start, or `None` if there are too many to tell.
    legal: Option<HashSet<usize>>,
    pub(super) moves: usize,
    pub(super) unplayed: Vec<Vec<Direction>>,
}

/// The first sighting of each of some shapes.
#[derive(Clone, Default)]
pub(super) struct Sorted {
    pub(super) explained: Vec<Sighting>,
    pub(super) strays: Vec<Sighting>,
}

impl<'a> Lineage<'a> {
    pub(super) fn new(recording: &'a Recording, case: &Case) -> Self {
        let (start, mut shapes) = (Grid::of(case.board()), HashMap::new());
        let side = start.side;
        let boards = recording.boards.iter().enumerate();
        let shape_of = boards
            .map(|(index, board)| *shapes.entry(shape(board, side)).or_insert(index))
            .collect();
        let mut lineage = Self {
            boards: &recording.boards,
            is_printed: recording.is_printed(),
            start,
            shapes,
            shape_of,
            children: vec![OnceCell::new(); recording.boards.len()],
            legal: None,
            moves: 0,
            unplayed: Vec::new(),
        };
        lineage.legal = lineage.play(case.moves(), recording.is_printed());
        lineage
    }

    pub(super) fn find(&self, grid: &Grid) -> Option<usize> {
        self.shapes.get(&shape(&grid.cells(), grid.side)).copied()
    }

    pub(super) fn grid(&self, board: usize) -> Option<Grid> {
        Grid::of_cells(self.start.side, &self.boards[board])
    }

    fn children_of(&self, grid: &Grid) -> [Option<usize>; 4] {
        Direction::ALL.map(|way| self.find(&grid.slide(way)))
    }

    pub(super) fn children(&self, board: usize) -> [Option<usize>; 4] {
        *self.children[board]
            .get_or_init(|| self.grid(board).map_or([None; 4], |grid| self.children_of(&grid)))
    }

    pub(super) fn is_child(&self, board: usize, parent: usize) -> bool {
        self.children(parent).contains(&Some(self.shape_of[board]))
    }

    /// The legal moves that lead from one board to the shape of another.
    pub(super) fn ways(&self, from: usize, to: usize) -> impl Iterator<Item = Direction> {
        let made = Direction::ALL.into_iter().zip(self.children(from));
        made.filter(move |&(_, shape)| shape == Some(self.shape_of[to])).map(|(way, _)| way)
    }

    /// Whether the allowed number of moves leads to a board, over boards that were seen.
    pub(super) fn is_legal(&self, board: usize) -> bool {
        self.legal.as_ref().is_some_and(|legal| legal.contains(&self.shape_of[board]))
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

    /// For boards that are known to be finished moves: no stray is left that legal moves can make.
    pub(super) fn finished(&self, mut sorted: Sorted) -> Option<Sorted> {
        self.legal.as_ref()?;
        sorted.explained.extend(sorted.strays.extract_if(.., |stray| self.is_legal(stray.board)));
        Some(sorted)
    }

    pub(super) fn sorted(&self, boards: &[Sighting]) -> Sorted {
        let first = self.children_of(&self.start).into_iter().chain([self.find(&self.start)]);
        let mut follows: HashSet<usize> = first.flatten().collect();
        let (mut sorted, mut met) = (Sorted::default(), HashSet::new());
        for &sighting in boards.iter().filter(|it| met.insert(self.shape_of[it.board])) {
            let is_explained = follows.contains(&self.shape_of[sighting.board]);
            if is_explained { &mut sorted.explained } else { &mut sorted.strays }.push(sighting);
            follows.extend(self.children(sighting.board).into_iter().flatten());
        }
        sorted
    }
}
