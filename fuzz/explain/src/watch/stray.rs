//! What made a board that follows from no finished one: a wrong slide, a wrong turn, or a bad copy.

use std::ops::RangeInclusive;

use diff2048_core::Case;
use diff2048_core::grid::{Grid, opposite, oriented};
use diff2048_solver::Direction;

use super::illegal::IllegalMove;
use super::origin::Finished;
use super::sound::{SoundRun, Step};
use super::{FirstLook, Shown, SpoiledBoard, nearest, source_line};
use crate::recording::{Cells, Look, Sighting};

pub(super) struct Stray<'a> {
    pub(super) finished: &'a Finished<'a>,
    pub(super) known: &'a FirstLook,
    pub(super) sound: &'a SoundRun,
    pub(super) input: &'a Case,
    pub(super) sighting: Sighting,
    pub(super) looks: RangeInclusive<usize>,
}

impl Stray<'_> {
    pub(super) fn cause(&self, is_certain: bool) -> Option<Shown> {
        let (lineage, board) = (self.finished.lineage, self.sighting.board);
        let shape = lineage.shape_of[board];
        let steps: Vec<&Step> =
            self.sound.steps.iter().filter(|step| self.looks.contains(&step.look)).collect();
        let making = |board: usize| {
            steps.iter().rfind(|step| lineage.shape_of[step.to] == lineage.shape_of[board])
        };
        // The first result of a right slide that never came to the place.
        let unfinished = self.sound.steps.iter().find(|step| !self.finished.has(step.to));
        let unfinished = unfinished.filter(|step| {
            self.looks.contains(&step.look)
                && self.finished.has(step.from)
                && lineage.shape_of[step.from] != shape
        });
        match (making(board), unfinished) {
            // Its input was left out of the place, or else two legal moves stand for one.
            (Some(last), _) if self.finished.has(last.from) => None,
            (Some(last), _) => match making(last.from) {
                Some(first)
                    if is_certain
                        && self.finished.has(first.from)
                        && self.share_an_axis(first, last) =>
                {
                    self.after(first, board)
                }
                Some(_) => None,
                None if self.is_a_copy(last.from) => Some(self.spoiled(last.from, true)),
                None => {
                    self.after_a_wrong_turn(last).or_else(|| Some(self.spoiled(last.from, false)))
                }
            },
            (None, Some(step)) => self.after(step, board),
            (None, None) if self.sound.go_every_way && self.is_a_copy(board) => {
                Some(self.spoiled(board, true))
            }
            // Its one slide is right, so it goes the other ways by turning the board.
            (None, None) if self.sound.make_all && self.sound.ways.len() == 1 => {
                let next = self.sound.steps.iter().find(|step| step.from == board);
                next.and_then(|step| self.after_a_wrong_turn(step))
                    .or_else(|| Some(self.spoiled(board, self.is_a_copy(board))))
            }
            (None, None) if self.known.sound.is_empty() && self.may_follow_a_copy() => None,
            (None, None) => self.wrong_slide(is_certain),
        }
    }

    fn wrong_slide(&self, is_certain: bool) -> Option<Shown> {
        let (lineage, board) = (self.finished.lineage, self.sighting.board);
        let inputs = self.finished.inputs(self.sighting, self.known.source);
        let inputs = inputs
            .into_iter()
            .filter_map(|(board, is_likely)| Some((lineage.grid(board)?, is_likely)));
        let was_made = |grid: &_| lineage.find(grid).is_some_and(|shape| self.finished.has(shape));
        let unsound: Vec<Direction> =
            Direction::ALL.into_iter().filter(|way| !self.sound.ways.contains(way)).collect();
        let broken = if let [only] = unsound[..] { Some(only) } else { self.known.broken };
        let illegal = nearest::illegal_move(
            lineage, board, inputs, was_made, broken, is_certain, self.input,
        )?;
        let has_a_slide_of_its_own =
            (1..=2).contains(&unsound.len()) && !unsound.contains(&illegal.direction);
        if self.sound.go_every_way || has_a_slide_of_its_own {
            return None;
        }
        let (merging_lines, looks) = (&self.known.merging_lines, self.looks.clone());
        let line = source_line::of_move(self.finished, merging_lines, &illegal, board, looks);
        Some(Shown::Illegal(IllegalMove { line, ..illegal }.into()))
    }

    /// Whether the stray is a legal move on a board that was held just before, and that looks like a bad copy.
    fn may_follow_a_copy(&self) -> bool {
        let Finished { trace, lineage, .. } = self.finished;
        let mut held = trace.looks[self.looks.clone()].iter().flat_map(Look::boards);
        held.any(|(_, held)| {
            !self.finished.has(held)
                && lineage.is_child(self.sighting.board, held)
                && self.is_a_copy(held)
        })
    }

    fn is_a_copy(&self, board: usize) -> bool {
        let (steps, look) = (&self.sound.steps, self.sighting.look);
        // The place may lack the last boards of a search.
        let results = steps.iter().map(|step| step.to).collect();
        let shape_of = &self.finished.lineage.shape_of;
        let made_it = |step: &Step| shape_of[step.to] == shape_of[board] && step.look <= look;
        !steps.iter().any(made_it) && self.finished.is_a_copy(board, look, &results)
    }

    fn line_of(&self, board: usize) -> Option<usize> {
        source_line::of_board(self.finished.trace, board, self.looks.clone())
    }

    fn spoiled(&self, board: usize, is_a_copy: bool) -> Shown {
        let lineage = self.finished.lineage;
        let (side, cells) = (lineage.start.side, lineage.boards[board].clone());
        let (line, input) = (self.line_of(board), self.input.clone());
        Shown::Spoiled(SpoiledBoard { side, cells, line, is_a_copy, input }.into())
    }

    fn direction(&self, step: &Step) -> Option<Direction> {
        self.finished.lineage.ways(step.from, step.to).next()
    }

    fn share_an_axis(&self, one: &Step, other: &Step) -> bool {
        let ways = self.direction(one).zip(self.direction(other));
        ways.is_some_and(|(one, other)| [one, opposite(one)].contains(&other))
    }

    /// The move was right up to `step`, and what came after it spoiled the board.
    fn after(&self, step: &Step, board: usize) -> Option<Shown> {
        let (lineage, direction) = (self.finished.lineage, self.direction(step)?);
        let (before, after) = (lineage.grid(step.from)?, lineage.boards[board].clone());
        let turns = IllegalMove::new(before, direction, after, self.input).turns();
        // A program that does not turn its board holds the result as it held the input.
        let is_turning = !self.finished.boards.iter().any(|it| it.board == step.from);
        let illegal = turns.take(if is_turning { 8 } else { 1 }).min_by_key(nearest::doubt)?;
        Some(Shown::Illegal(IllegalMove { line: self.line_of(board), ..illegal }.into()))
    }

    /// If what went into `step` is mostly a turn of a finished board, the move as a whole started from that.
    fn after_a_wrong_turn(&self, step: &Step) -> Option<Shown> {
        let lineage = self.finished.lineage;
        let (side, cells) = (lineage.start.side, &lineage.boards[step.from]);
        let inputs = self.finished.inputs(self.sighting, None).into_iter();
        let turns = inputs.flat_map(|(board, _)| {
            (0..8).map(move |turn| (turn, oriented(&lineage.boards[board], side, turn)))
        });
        let alike = |turned: &Cells| {
            turned.iter().zip(cells).filter(|&(one, other)| one == other && *one != 0).count()
        };
        let (turn, turned) = turns.rev().max_by_key(|(_, turned)| alike(turned))?;
        let is_a_turn =
            turn > 0 && 2 * alike(&turned) >= turned.iter().filter(|&&tile| tile != 0).count();
        let before = Grid::of_cells(side, &turned).filter(|_| is_a_turn)?;
        let direction = self.direction(step)?;
        let after = lineage.grid(step.from)?.slide(direction).cells();
        let illegal = IllegalMove::new(before, direction, after, self.input);
        let illegal = IllegalMove { is_turned: true, line: self.line_of(step.from), ..illegal };
        (illegal.after != illegal.right()).then(|| Shown::Illegal(illegal.into()))
    }
}
