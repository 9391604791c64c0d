//! Whether a program's move or its search is wrong, by the boards that it holds or prints.
//!
//! A [`Recording`] has more than the positions of the game. Programs turn their boards, slide and
//! merge in separate steps, and copy or change them cell by cell. So boards are compared up to
//! turning and mirroring (`lineage`), and only those count that stand where the program keeps
//! finished moves (`place`). One that no legal move explains is a `stray`, and comes of a bad copy or a
//! wrong move. If there is none, the mistake may be in the `search`.

mod illegal;
mod lineage;
mod nearest;
mod origin;
mod place;
mod printed;
mod search;
mod sound;
mod source_line;
mod stray;
#[cfg(test)]
mod tests;

use std::io;

use diff2048_core::faults::FaultyPlayer;
use diff2048_core::grid::Grid;
use diff2048_core::{Case, Fault};
use diff2048_solver::Direction;

pub use self::illegal::IllegalMove;
use self::illegal::Line;
use self::lineage::Lineage;
use self::origin::{Finished, Source};
use self::place::FinishedMoves;
pub use self::search::LegalMoves;
use self::search::Search;
use self::sound::SoundMoves;
use self::stray::Stray;
use crate::investigation::Investigation;
use crate::recording::{Extent, Recording, Sighting};
use crate::subject::Trial;

/// A wrong board can be a legal one by chance, so a few other failures are watched too. Tracing a
/// program costs as much as many runs.
const OTHERS_TRACED: usize = 2;
const OTHERS_PRINTED: usize = 24;
const OTHERS_LARGEST_SIDE: usize = 6;
/// Later strays mostly come from earlier ones.
const STRAYS_TRIED: usize = 12;

/// What watching came to.
pub enum Watched {
    NoBoards,
    /// It held boards that no legal move explains, but no one move could be blamed.
    Unclear,
    Illegal(Box<IllegalMove>),
    Spoiled(Box<SpoiledBoard>),
    Legal(LegalMoves),
}

/// A board that no move made, and that right moves went on from.
#[derive(Clone)]
pub struct SpoiledBoard {
    pub side: usize,
    pub cells: Vec<i64>,
    pub line: Option<usize>,
    /// Whether it is made of parts of earlier boards.
    pub is_a_copy: bool,
    /// The input on which it was seen.
    pub input: Case,
}

/// The part of a program that a mistake is in.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Move,
    Search,
}

impl Watched {
    pub fn mistake_in(&self) -> Option<Part> {
        match self {
            Self::Illegal(_) => Some(Part::Move),
            Self::Spoiled(board) if board.is_a_copy => Some(Part::Search),
            Self::Legal(legal) if legal.blames_the_search => Some(Part::Search),
            _ => None,
        }
    }

    /// With the fault that gives the program's answers, if one does. A wrong move clears the search.
    pub(crate) fn given(mut self, named: Option<Fault>) -> Self {
        if let Self::Legal(legal) = &mut self {
            legal.weigh(named);
        }
        let names_a_move = named.is_some_and(|fault| FaultyPlayer::of(fault).is_some());
        if names_a_move && self.mistake_in() == Some(Part::Search) { Self::Unclear } else { self }
    }
}

/// What one run showed.
#[derive(Clone, Default)]
enum Shown {
    #[default]
    NoBoards,
    Unclear,
    Illegal(Box<IllegalMove>),
    Spoiled(Box<SpoiledBoard>),
    Legal(Search),
}

/// One recorded run.
#[derive(Clone, Default)]
struct Run {
    shown: Shown,
    is_printed: bool,
    is_whole: bool,
}

/// What the start of a run on the lively board has taught.
#[derive(Default)]
pub(crate) struct FirstLook {
    place: Option<FinishedMoves>,
    source: Option<Source>,
    broken: Option<Direction>,
    sound: SoundMoves,
    merging_lines: Vec<usize>,
    run: Run,
}

impl FirstLook {
    pub(crate) fn has_boards(&self) -> bool {
        self.place.is_some()
    }

    pub(crate) fn illegal_move(&self) -> Option<&IllegalMove> {
        let Shown::Illegal(illegal) = &self.run.shown else { return None };
        Some(illegal)
    }

    fn run_of(&self, recording: &Recording, lineage: &Lineage, case: &Case) -> Run {
        let shown = self.examine(recording, lineage, case);
        Run { shown, is_printed: recording.is_printed(), is_whole: recording.is_whole() }
    }

    fn examine(&self, recording: &Recording, lineage: &Lineage, case: &Case) -> Shown {
        let Some(trace) = &recording.trace else { return printed::examine(lineage, case) };
        let Some(known) = &self.place else { return Shown::NoBoards };
        let Some(boards) = trace.places.get(&known.place) else { return Shown::Unclear };
        let in_order = lineage.sorted(boards);
        let Some(sorted) = lineage.finished(in_order.clone()) else { return Shown::Unclear };
        let finished = &Finished::new(trace, lineage, boards);
        let sound = &self.sound.in_run(trace, lineage, &sorted.explained);
        // Where the place has every board, one that other legal moves would make is a stray too.
        let strays = if known.is_certain { &in_order.strays } else { &sorted.strays };
        let cause = |(index, &sighting): (usize, &Sighting)| {
            let looks = finished.looks_of(sighting, self.source);
            let shown = Stray { finished, known: self, sound, input: case, sighting, looks }
                .cause(known.is_certain)?;
            // After one wrong move, too little is known of what the next one started from.
            let is_stray = |grid| {
                strays.iter().any(|it| lineage.find(grid) == Some(lineage.shape_of[it.board]))
            };
            let is_trusted = match &shown {
                Shown::Illegal(illegal) => {
                    index == 0 || (self.source.is_some() && !is_stray(&illegal.before))
                }
                _ => index == 0,
            };
            is_trusted.then_some(shown)
        };
        let is_whole = trace.has_all_of(known.place);
        if let Some(shown) = strays.iter().take(STRAYS_TRIED).enumerate().find_map(cause) {
            shown
        } else if is_whole && let Some(illegal) = nearest::backwards_move(finished, self, case) {
            Shown::Illegal(illegal.into())
        } else if sorted.strays.is_empty() {
            Shown::Legal(Search::new(
                Some(trace),
                lineage,
                &sorted,
                &sound.steps,
                case.moves(),
                is_whole,
            ))
        } else {
            Shown::Unclear
        }
    }
}

impl Investigation<'_> {
    pub(crate) fn first_look(&self) -> io::Result<FirstLook> {
        let mut look = FirstLook::default();
        let Some(case) = place::lively_board(self.evidence.moves) else { return Ok(look) };
        if let Some(recording) = self.evidence.record(&case, Extent::Start)?
            && let Some(trace) = &recording.trace
        {
            let lineage = Lineage::new(&recording, &case);
            look.place = place::of_finished_moves(trace, &lineage);
            let boards = look.place.as_ref().map(|known| &trace.places[&known.place]);
            let finished = boards.map(|boards| Finished::new(trace, &lineage, boards));
            look.source = finished.as_ref().and_then(Finished::source);
            look.broken = finished.as_ref().and_then(Finished::broken_direction);
            look.sound = finished.as_ref().map(SoundMoves::of).unwrap_or_default();
            look.merging_lines = source_line::merging_lines(lineage.boards, trace);
            look.run = look.run_of(&recording, &lineage, &case);
        }
        Ok(look)
    }

    fn recorded(&self, case: &Case, extent: Extent, look: &FirstLook) -> io::Result<Option<Run>> {
        let recording = self.evidence.record(case, extent)?;
        Ok(recording.map(|it| look.run_of(&it, &Lineage::new(&it, case), case)))
    }

    fn watch_on(&self, case: &Case, look: &FirstLook) -> io::Result<Run> {
        // A whole trace may cost as much as dozens of runs, and most mistakes show early.
        let extent = if self.evidence.has_a_cheap_start() { Extent::Start } else { Extent::Whole };
        match self.recorded(case, extent, look)? {
            Some(run) => self.completed(run, case, look),
            None => Ok(Run::default()),
        }
    }

    /// Records all of a run, if only its start was, and that showed no wrong board.
    fn completed(&self, run: Run, case: &Case, look: &FirstLook) -> io::Result<Run> {
        let is_enough = run.is_whole || matches!(run.shown, Shown::Illegal(_) | Shown::Spoiled(_));
        if is_enough || !self.evidence.has_a_cheap_start() {
            return Ok(run);
        }
        Ok(self.recorded(case, Extent::Whole, look)?.unwrap_or(run))
    }

    /// Watches the failure, and if that shows no wrong board, a few others.
    pub(crate) fn watch(&self, failure: &Trial, look: &FirstLook) -> io::Result<Watched> {
        let Run { shown, is_printed, .. } = self.watch_on(&failure.case, look)?;
        let others: Vec<Case> = match (&shown, &look.run.shown) {
            (Shown::NoBoards, Shown::NoBoards | Shown::Legal(_)) => return Ok(Watched::NoBoards),
            // Many programs print only their first moves, so each position gets to be the first.
            _ if is_printed => positions(&failure.case)
                .chain(self.other_failures(failure))
                .take(OTHERS_PRINTED)
                .collect(),
            _ => self.other_failures(failure).take(OTHERS_TRACED).collect(),
        };
        let lively = || match (&look.run.shown, place::lively_board(self.evidence.moves)) {
            (Shown::Legal(_), Some(case)) => {
                Ok(self.completed(look.run.clone(), &case, look)?.shown)
            }
            (shown, _) => Ok::<_, io::Error>(shown.clone()),
        };
        // On a small board, many causes look alike. The lively board tells them apart.
        let is_doubtful = match (&shown, &look.run.shown) {
            (Shown::Illegal(own), Shown::Illegal(_)) => {
                !own.wrong_lines().iter().all(Line::keeps_its_sum)
            }
            (_, Shown::Illegal(_) | Shown::Spoiled(_)) => true,
            _ => false,
        };
        let runs =
            [Ok(shown)].into_iter().filter(|_| !is_doubtful).chain(std::iter::once_with(lively));
        let (mut searches, mut is_clear) = (Vec::new(), true);
        for (index, run) in
            runs.chain(others.iter().map(|case| Ok(self.watch_on(case, look)?.shown))).enumerate()
        {
            match run? {
                Shown::Illegal(illegal) => return Ok(Watched::Illegal(illegal)),
                Shown::Spoiled(board) => return Ok(Watched::Spoiled(board)),
                Shown::Legal(search) if index < 2 => searches.push(search),
                Shown::Unclear => is_clear = false,
                Shown::NoBoards if index == 0 => is_clear = false,
                _ => {}
            }
        }
        let (Some(search), Some(lively), true) = (searches.first(), searches.last(), is_clear)
        else {
            return Ok(Watched::Unclear);
        };
        Ok(Watched::Legal(search.verdict(lively, failure, look.sound.go_every_way(), is_printed)))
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
