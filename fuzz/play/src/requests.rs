//! Requests for an engine that plays one move at a time.
//!
//! They open with the smallest boards: a lone tile on every line, then every tile alone and in a pair. Then come
//! rounds that mix line patterns, games, dense boards, and boards that are dead or nearly so. No board
//! is empty, and none depends on what the engine replied, so a seed always gives the same ones.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;

use diff2048_core::generate::{Dice, corner, swarm, vary};
use diff2048_core::grid::{Grid, line_cells};
use diff2048_core::line_patterns;
use diff2048_solver::{Direction, MAX_TILE};
use rand::prelude::*;

use crate::{EARLY_TILE, Request};

/// Up to this side, every line pattern is sent in all four directions.
const EXHAUSTED_SIDE: usize = 6;
/// How many requests of each kind a round has. While patterns remain, they are half of it.
const PATTERNS: usize = 64;
const LINES: usize = 8;
const DENSE: usize = 16;
const NEARLY_DEAD: usize = 16;
const GAME_MOVES: usize = 24;
/// From this side up, a game from two tiles would take too long to fill the board.
const SLOW_TO_FILL: usize = 6;

/// An endless run of requests. Which ones a seed gives may change between versions.
#[derive(Clone)]
pub struct Requests {
    sides: RangeInclusive<usize>,
    max_tile: Option<u32>,
    dice: Dice,
    queue: VecDeque<Request>,
    /// The side and the number of each pattern that is still to come, and its direction.
    patterns: VecDeque<(usize, u64, Direction)>,
    rounds: usize,
    /// The game under way at each side.
    games: HashMap<usize, Grid>,
    patterns_end: usize,
}

/// The largest tile of a game on this side, within what a board may hold. At best the cells hold
/// 4, 4, 8, 16 and so on, which then all merge.
pub fn largest_reachable(side: usize) -> u32 {
    1 << (side * side + 1).min(MAX_TILE.ilog2() as usize)
}

impl Requests {
    /// For boards of these sides, with tiles up to `max_tile`, or else the largest that each can reach.
    pub fn new(seed: u64, sides: RangeInclusive<usize>, max_tile: Option<u32>) -> Self {
        let exhausted = sides.clone().filter(|&side| side <= EXHAUSTED_SIDE);
        let patterns = exhausted.flat_map(|side| {
            // Pattern 0 is the empty line.
            let numbers = 1..line_patterns::count(side);
            numbers.flat_map(move |number| Direction::ALL.map(|way| (side, number, way)))
        });
        let mut requests = Self {
            sides: sides.clone(),
            max_tile,
            dice: Dice::seed_from_u64(seed),
            queue: VecDeque::new(),
            patterns: patterns.collect(),
            rounds: 0,
            games: HashMap::new(),
            patterns_end: 0,
        };
        sides.for_each(|side| requests.open(side));
        let round = PATTERNS + LINES + DENSE + NEARLY_DEAD + GAME_MOVES;
        requests.patterns_end =
            requests.queue.len() + requests.patterns.len().div_ceil(PATTERNS) * round;
        requests
    }

    /// The largest side whose line patterns are all among the first `count` requests, as are those
    /// of the smaller sides.
    pub fn exhausted_side(&self, count: usize) -> Option<usize> {
        let side = EXHAUSTED_SIDE.min(*self.sides.end());
        (count >= self.patterns_end && side >= *self.sides.start()).then_some(side)
    }

    /// The rank of the largest tile to send.
    fn top(&self, side: usize) -> u8 {
        self.max_tile.unwrap_or(largest_reachable(side)).clamp(2, MAX_TILE).ilog2() as u8
    }

    fn open(&mut self, side: usize) {
        for (line, direction) in (0..side).flat_map(|line| Direction::ALL.map(|way| (line, way))) {
            let mut ranks = vec![0; side];
            ranks[side - 1] = 1;
            self.push_line(&ranks, line, direction);
        }
        for rank in (1..=self.top(side)).filter(|_| side > 1) {
            let mut ranks = vec![0; side];
            ranks[1] = rank;
            let direction = self.direction();
            self.push_line(&ranks, 0, direction);
            ranks[..2].fill(rank);
            let directions = if side == *self.sides.start().max(&2) { 4 } else { 1 };
            for direction in Direction::ALL.into_iter().sample(&mut self.dice, directions) {
                let line = self.dice.random_range(0..side);
                self.push_line(&ranks, line, direction);
            }
        }
    }

    fn add_round(&mut self) {
        let side = self.sides.start() + self.rounds % self.sides.clone().count();
        self.rounds += 1;
        // An engine that stops at the goal shows nothing on larger tiles, so half of the rounds have none.
        let is_early = self.dice.random_ratio(1, 2);
        let top = self.top(side).min(if is_early { EARLY_TILE.ilog2() as u8 } else { u8::MAX });
        for _ in 0..PATTERNS {
            let Some((side, number, direction)) = self.patterns.pop_front() else { break };
            let mut ranks = vec![0; side];
            line_patterns::fill(&mut ranks, number);
            let line = self.dice.random_range(0..side);
            self.push_line(&ranks, line, direction);
        }
        for _ in 0..LINES {
            let (line, direction) = (self.dice.random_range(0..side), self.direction());
            let source = self.scattered(side, &[1, 2, 3], 0.75, top);
            self.push_line(&source.ranks[..side], line, direction);
        }
        for (count, make) in [(DENSE, dense as fn(_, _, &mut _) -> _), (NEARLY_DEAD, nearly_dead)] {
            for _ in 0..count {
                let direction = self.direction();
                let rows = make(side, top, &mut self.dice);
                self.push(rows.facing(direction), direction);
            }
        }
        (0..GAME_MOVES).for_each(|_| self.play_on(side));
    }

    /// One move of a game, which is played by the rules and not by the engine.
    fn play_on(&mut self, side: usize) {
        let mut grid = self.games.remove(&side).unwrap_or_else(|| {
            // Half of the games are under way already, or none would get as far as the goal.
            let is_under_way = side >= SLOW_TO_FILL || self.dice.random_ratio(1, 2);
            let density = if is_under_way { 0.7 } else { 0.0 };
            let start = self.scattered(side, &[1, 2, 3, 4, 5, 6], density, self.top(side));
            self.spawned(start)
        });
        // A player who keeps to one corner makes larger tiles, and now and then tries a dead end.
        let useful = [Direction::Left, Direction::Down, Direction::Right, Direction::Up]
            .into_iter()
            .find(|&direction| grid.slide(direction) != grid);
        let direction = useful.filter(|_| self.dice.random_ratio(3, 4));
        let direction = direction.unwrap_or_else(|| self.direction());
        self.push(grid.clone(), direction);
        let moved = grid.slide(direction);
        if moved != grid {
            grid = self.spawned(moved);
        }
        if useful.is_some() && grid.max_rank() <= self.top(side) {
            self.games.insert(side, grid);
        }
    }

    fn spawned(&mut self, grid: Grid) -> Grid {
        let gaps = (0..grid.ranks.len()).filter(|&cell| grid.ranks[cell] == 0);
        let rank = (1 + u8::from(self.dice.random_ratio(1, 10))).min(self.top(grid.side));
        gaps.choose(&mut self.dice).into_iter().fold(grid, |grid, cell| grid.with(cell, rank))
    }

    /// The ranks are then raised at random, up to `top`.
    fn scattered(&mut self, side: usize, ranks: &[u8], density: f64, top: u8) -> Grid {
        let grid = swarm::scattered(side, ranks, density, &mut self.dice);
        vary::rescaled(&grid, top, &mut self.dice).map_tiles(|rank| rank.min(top))
    }

    fn direction(&mut self) -> Direction {
        Direction::ALL[self.dice.random_range(0..4)]
    }

    fn push_line(&mut self, ranks: &[u8], line: usize, direction: Direction) {
        let mut grid = Grid::empty(ranks.len());
        line_cells(grid.side, direction, line).zip(ranks).for_each(|(at, &r)| grid.ranks[at] = r);
        self.push(grid, direction);
    }

    fn push(&mut self, grid: Grid, direction: Direction) {
        let grid = if grid.max_rank() == 0 { self.spawned(grid) } else { grid };
        let top = self.top(grid.side);
        self.queue.push_back(Request { grid: grid.map_tiles(|rank| rank.min(top)), direction });
    }
}

impl Iterator for Requests {
    type Item = Request;

    fn next(&mut self) -> Option<Request> {
        if self.queue.is_empty() {
            self.add_round();
        }
        self.queue.pop_front()
    }
}

/// For a move to the left: a random board, or one on which nearly every tile slides.
fn dense(side: usize, top: u8, dice: &mut Dice) -> Grid {
    if dice.random_ratio(1, 2) {
        return vary::rescaled(&swarm::swarm(side, dice), top, dice);
    }
    let repeats = [0.0, 0.0, 0.2, 1.0][dice.random_range(0..4)];
    let mut grid = corner::crowd(side, dice.random_range(1..=top).max(3), repeats, dice);
    let most_gaps = dice.random_range(1..=side);
    grid.ranks.chunks_mut(side).for_each(|row| row[..dice.random_range(1..=most_gaps)].fill(0));
    grid
}

/// A full board with no pair or with one, or the board that a move to the left and its new tile turn
/// into such a one.
fn nearly_dead(side: usize, top: u8, dice: &mut Dice) -> Grid {
    // Without 2s and 4s, the new tile cannot make a pair.
    let lift = if top >= 5 && dice.random_ratio(2, 3) { 2 } else { 0 };
    let colours = dice.random_range(1..=top - lift).max(3);
    let mut grid = corner::crowd(side, colours, 0.0, dice).map_tiles(|rank| rank + lift);
    if side > 1 && dice.random_ratio(1, 2) {
        let cell = dice.random_range(0..side) * side + dice.random_range(1..side);
        grid.ranks[cell] = grid.ranks[cell - 1];
        grid = grid.oriented(dice.random_range(0..8));
    }
    if dice.random_ratio(2, 3) {
        let row = &mut grid.ranks[side * dice.random_range(0..side)..][..side];
        row[side - 1] = 0;
        row[dice.random_range(0..side)..].rotate_right(1);
    }
    grid
}

#[cfg(test)]
mod tests;
