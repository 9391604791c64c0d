//! Sharp boards of any size, built rather than searched for.
//!
//! A random line is played on a crowd of small tiles. Whenever the script wants a merge, a tile
//! that has just come into sight of the *hero*, and has never merged, is rewritten on the starting
//! board as the hero's partner. It only ever blocked, so the play up to there stays the same. The
//! heroes then meet only if the whole crowd moves exactly right, on exactly that line.

use diff2048_solver::Direction;
use rand::prelude::*;

use super::climb::{Climb, Outlook, effort};
use super::{Dice, swarm};
use crate::case::JUDGE_RANK;
use crate::geometry::{line_cells, opposite};
use crate::grid::Grid;

/// More would bring the first heroes down to the crowd's ranks.
const MAX_MERGES: usize = 6;

/// The board is the most fragile of up to this many sharp ones.
const AUDITIONS: usize = 6;
/// How often a play that lacks its gap is thrown away.
const RETAKES: usize = 400;
/// Fragility is measured on this many tiles.
const PROBES: usize = 32;

pub(super) fn staged(side: usize, moves: usize, dice: &mut Dice) -> Grid {
    let colours = dice.random_range(2..=4);
    let palette: Vec<u8> = (1..=colours).collect();
    let density = dice.random_range(0.6..1.1_f64).min(1.0);
    let eagerness = dice.random_range(0.2..1.2_f64).min(1.0);
    // A packed board has few gaps, so a last merge across one has to be asked for.
    let ends_across_gap = dice.random_ratio(1, 3);
    let mut line = random_line(moves, dice);

    let mut attempts: Vec<(Outlook, Grid)> = Vec::new();
    let (mut sharp, mut retakes) = (0, 0);
    while sharp < AUDITIONS && attempts.len() < effort(side, moves) {
        let mut stage = Stage::new(swarm::filled(side, &palette, density, dice), ends_across_gap);
        stage.play(&line, eagerness, dice);
        if ends_across_gap && !stage.merged_across_gap && retakes < RETAKES {
            retakes += 1;
            line = random_line(moves, dice);
            continue;
        }
        let grid = stage.start;
        let outlook = Outlook::of(&grid, moves);
        sharp += usize::from(outlook.is_sharpest(moves));
        attempts.push((outlook, grid));
    }
    let sharpest = attempts.iter().map(|(outlook, _)| outlook.sharpness()).max();
    let finalists =
        attempts.into_iter().filter(|(outlook, _)| Some(outlook.sharpness()) == sharpest);
    let best = finalists.take(AUDITIONS).max_by_key(|(_, grid)| fragility(grid, moves, dice));
    let (_, grid) = best.expect("there is always an attempt");
    Climb { grid, colours, max_tiles: usize::MAX }.sharpen(moves, dice)
}

/// How many tiles of a sample the best line cannot do without.
fn fragility(grid: &Grid, moves: usize, dice: &mut Dice) -> usize {
    let best = grid.case(moves).best_line();
    let loses_without = |&&cell: &&usize| {
        let start = grid.clone().with(cell, 0).case(moves).board().clone();
        best.moves().iter().fold(start, |board, &way| board.slide(way)).max_tile() < best.tile()
    };
    grid.tiles().sample(dice, PROBES).filter(loses_without).count()
}

/// Each line draws its own habit, so that long repeats and zigzags are not rare.
fn random_line(moves: usize, dice: &mut Dice) -> Vec<Direction> {
    let habit = dice.random_range(0..7);
    let mut line: Vec<Direction> = Vec::new();
    for _ in 0..moves {
        line.push(match (habit, line.last()) {
            (0 | 1, Some(&last)) if dice.random_ratio(4, 5) => last,
            (2, Some(&last)) if dice.random_ratio(4, 5) => opposite(last),
            _ => Direction::ALL[dice.random_range(0..4)],
        });
    }
    line
}

#[derive(Clone, Copy)]
struct Actor {
    rank: u8,
    /// Its cell on the starting board, until it merges.
    origin: Option<usize>,
    is_hero: bool,
}

struct Stage {
    start: Grid,
    cells: Vec<Option<Actor>>,
    prefers_gaps: bool,
    /// Whether the latest wanted merge happened, and across a gap.
    merged_across_gap: bool,
}

impl Stage {
    fn new(start: Grid, prefers_gaps: bool) -> Self {
        let actor = |(cell, &rank)| {
            (rank > 0).then_some(Actor { rank, origin: Some(cell), is_hero: false })
        };
        let cells = start.ranks.iter().enumerate().map(actor).collect();
        Self { start, cells, prefers_gaps, merged_across_gap: false }
    }

    /// The hero merges on the last move, and on each other move with probability `eagerness`.
    fn play(&mut self, line: &[Direction], eagerness: f64, dice: &mut Dice) {
        let last = line.len().saturating_sub(1);
        let mut merges: Vec<usize> = (0..last).filter(|_| dice.random_bool(eagerness)).collect();
        merges.push(last);
        merges.drain(..merges.len().saturating_sub(MAX_MERGES));
        let first_rank = JUDGE_RANK + 1 - merges.len() as u8;
        for (step, &direction) in line.iter().enumerate() {
            if merges.contains(&step) {
                self.cast_partner(direction, first_rank, dice);
            }
            self.slide(direction);
        }
    }

    /// The cells of tiles in sight of each other that can be the next heroes to merge.
    fn castable_pairs(&self, direction: Direction, has_hero: bool) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for line in 0..self.start.side {
            let mut previous: Option<(usize, Actor)> = None;
            for cell in line_cells(self.start.side, direction, line) {
                let Some(actor) = self.cells[cell] else { continue };
                if let Some((before, other)) = previous.replace((cell, actor))
                    && [actor, other].iter().all(|actor| actor.is_hero || actor.origin.is_some())
                    && (actor.is_hero || other.is_hero) == has_hero
                {
                    pairs.push([before, cell]);
                }
            }
        }
        pairs
    }

    /// Gives the hero a partner on this move, or casts the first two heroes.
    fn cast_partner(&mut self, direction: Direction, first_rank: u8, dice: &mut Dice) {
        let hero = self.cells.iter().flatten().find(|actor| actor.is_hero).copied();
        let castable = self.castable_pairs(direction, hero.is_some());
        let side = self.start.side;
        let has_gap = |pair: &&[usize; 2]| ![1, side].contains(&pair[0].abs_diff(pair[1]));
        let across_gap =
            castable.iter().filter(|pair| self.prefers_gaps && has_gap(pair)).choose(dice);
        self.merged_across_gap = across_gap.is_some();
        // Tiles that start far apart are the least likely to meet in another way.
        let distant = || castable.sample(dice, 12).max_by_key(|pair| self.apart(pair));
        let Some(pair) = across_gap.or_else(distant) else { return };
        let rank = hero.map_or(first_rank, |hero| hero.rank).min(JUDGE_RANK);
        for &cell in pair {
            if let Some(Actor { origin: Some(origin), .. }) = self.cells[cell] {
                self.start.ranks[origin] = rank;
                self.cells[cell] = Some(Actor { rank, origin: None, is_hero: true });
            }
        }
    }

    fn apart(&self, pair: &[usize; 2]) -> usize {
        let side = self.start.side;
        let [a, b] = pair.map(|cell| self.cells[cell].and_then(|a| a.origin).unwrap_or(cell));
        (a / side).abs_diff(b / side) * (a % side).abs_diff(b % side)
    }

    fn slide(&mut self, direction: Direction) {
        let mut line = Vec::with_capacity(self.start.side);
        for index in 0..self.start.side {
            let cells = line_cells(self.start.side, direction, index);
            line.extend(cells.clone().filter_map(|cell| self.cells[cell].take()));
            let mut actors = line.drain(..).peekable();
            for cell in cells {
                let Some(actor) = actors.next() else { break };
                self.cells[cell] = Some(match actors.next_if(|next| next.rank == actor.rank) {
                    Some(next) => Actor {
                        rank: actor.rank + 1,
                        origin: None,
                        is_hero: actor.is_hero || next.is_hero,
                    },
                    None => actor,
                });
            }
        }
    }
}
