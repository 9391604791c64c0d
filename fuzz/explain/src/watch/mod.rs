//! Finding an illegal move among the boards that a program itself holds or prints.
//!
//! A [`Recording`] has more than the positions of the game. Programs turn their boards, slide and
//! merge in separate steps, and copy or change them cell by cell. So boards are compared up to
//! turning and mirroring (`lineage`), and only those count that stand where the program keeps
//! finished moves (`place`). For one that no legal move explains, `nearest` finds the move that was meant.

mod illegal;
mod lineage;
mod nearest;
mod place;
mod printed;
#[cfg(test)]
mod tests;

use std::io;

use diff2048_core::Case;
use diff2048_core::grid::Grid;
use diff2048_solver::Direction;

pub use self::illegal::IllegalMove;
use self::lineage::Lineage;
use self::place::FinishedMoves;
use crate::investigation::Investigation;
use crate::recording::{Extent, Origin, Recording};
use crate::subject::Trial;

/// A wrong board can be a legal one by chance, so a few other failures are watched too. Tracing a
/// program costs as much as many runs.
const OTHERS_TRACED: usize = 2;
const OTHERS_PRINTED: usize = 24;
const OTHERS_LARGEST_SIDE: usize = 6;
const MOST_UNPLAYED: usize = 6;

/// What one look at the start of a run has taught.
#[derive(Default)]
pub(crate) struct FirstLook {
    place: Option<FinishedMoves>,
    illegal: Option<Box<IllegalMove>>,
}

/// What watching came to.
pub enum Watched {
    NoBoards,
    Illegal(Box<IllegalMove>),
    Legal {
        /// The different moves whose board was seen.
        moves: usize,
        /// The first of the shortest sequences whose board was not, and how many there are.
        unplayed: (Vec<Vec<Direction>>, usize),
        is_printed: bool,
    },
}

impl Watched {
    /// The illegal move, as one that was seen on another input than the one that is shown.
    pub(crate) fn illegal_on(self, other_input: Case) -> Option<Box<IllegalMove>> {
        let Self::Illegal(mut illegal) = self else { return None };
        illegal.other_input.get_or_insert(other_input);
        Some(illegal)
    }
}

impl Recording {
    fn examine(&self, case: &Case, place: Option<&FinishedMoves>) -> Watched {
        let (finished, is_whole) = match &self.origin {
            // A program need not print every board.
            Origin::Printed => ((0..self.boards.len()).collect(), false),
            Origin::Traced { places, is_whole, .. } => {
                match places
                    .iter()
                    .find(|other| place.is_some_and(|place| place.name == other.name))
                {
                    Some(place) => (place.boards.clone(), *is_whole && place.is_whole),
                    None => return Watched::NoBoards,
                }
            }
        };
        let lineage = Lineage::new(self, case);
        let is_certain = !self.is_printed() && place.is_some_and(|place| place.is_certain);
        let backwards = || is_whole.then(|| nearest::backwards_move(self, &lineage, &finished))?;
        if let Some(illegal) =
            nearest::illegal_move(self, &lineage, &finished, is_certain).or_else(backwards)
        {
            return Watched::Illegal(illegal.into());
        }
        let unplayed = if is_whole { lineage.unplayed.as_slice() } else { &[] };
        Watched::Legal {
            moves: lineage.moves,
            unplayed: (unplayed.iter().take(MOST_UNPLAYED).cloned().collect(), unplayed.len()),
            is_printed: self.is_printed(),
        }
    }
}

impl Investigation<'_> {
    pub(crate) fn first_look(&self) -> io::Result<FirstLook> {
        let Some(case) = place::lively_board(self.evidence.moves) else {
            return Ok(FirstLook::default());
        };
        let Some(recording) = self.evidence.record(&case, Extent::Start)? else {
            return Ok(FirstLook::default());
        };
        let Origin::Traced { places, .. } = &recording.origin else {
            return Ok(FirstLook::default());
        };
        let place = place::of_finished_moves(places, &Lineage::new(&recording, &case));
        Ok(FirstLook { illegal: recording.examine(&case, place.as_ref()).illegal_on(case), place })
    }

    pub(crate) fn watch_on(&self, case: &Case, look: &FirstLook) -> io::Result<Watched> {
        let mut watched = Watched::NoBoards;
        // A whole trace costs as much as dozens of runs, and most mistakes show early.
        for extent in [Extent::Start, Extent::Whole] {
            let Some(recording) = self.evidence.record(case, extent)? else { continue };
            watched = recording.examine(case, look.place.as_ref());
            let is_all = matches!(recording.origin, Origin::Traced { is_whole: true, .. });
            if is_all || matches!(watched, Watched::Illegal(_)) {
                break;
            }
        }
        Ok(watched)
    }

    /// Watches the failure, and if that shows nothing, a few other boards.
    pub(crate) fn watch(&self, failure: &Trial, look: &FirstLook) -> io::Result<Watched> {
        let watched = self.watch_on(&failure.case, look)?;
        let others = match (&watched, &look.illegal) {
            (Watched::Illegal(_), _) | (Watched::NoBoards, None) => Vec::new(),
            (_, Some(illegal)) => return Ok(Watched::Illegal(illegal.clone())),
            (Watched::Legal { is_printed: true, .. }, _) => {
                // Many programs print only their first moves, so each position gets to be the first.
                let others = positions(&failure.case).chain(self.other_failures(failure));
                others.take(OTHERS_PRINTED).collect()
            }
            _ => self.other_failures(failure).take(OTHERS_TRACED).collect(),
        };
        for case in others {
            if let Some(illegal) = self.watch_on(&case, look)?.illegal_on(case) {
                return Ok(Watched::Illegal(illegal));
            }
        }
        Ok(watched)
    }

    /// The fullest first, since on those a wrong board is least often a legal one.
    fn other_failures(&self, failure: &Trial) -> impl Iterator<Item = Case> {
        let wrong = self.evidence.trials().iter().filter(|trial| trial.is_wrong());
        let mut cases: Vec<&Case> = wrong.map(|trial| &trial.case).collect();
        cases.retain(|&case| *case != failure.case && case.board().side() <= OTHERS_LARGEST_SIDE);
        cases.sort_by_key(|case| std::cmp::Reverse(case.tile_count()));
        cases.into_iter().cloned()
    }
}

/// The boards along a case's best line that the judge could send.
fn positions(case: &Case) -> impl Iterator<Item = Case> {
    let (mut grid, moves) = (Grid::of(case.board()), case.moves());
    let play = move |direction| {
        grid = grid.slide(direction);
        grid.try_case(moves).filter(Case::is_judge_legal)
    };
    case.best_line().moves().to_vec().into_iter().filter_map(play)
}
