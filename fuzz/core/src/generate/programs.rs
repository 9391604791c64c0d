//! Programs for the `calls` target, and their mutator.
//!
//! A program is a few *episodes*, each a way in which the library is used. Every count comes from
//! [one rule](super::size), up to what the program's budget of [`work`] allows.

use diff2048_solver::{Direction, MAX_MOVES, MAX_SIDE, MAX_TILE};
use rand::prelude::*;

use super::dice::{Dice, weighted};
use super::{arguments, size, swarm, vary, wide};
use crate::calls::{self, Call, INSTRUCTION_SETS, MOST_COUNT, MOST_THREADS, Program, Step, work};
use crate::grid::Grid;
use crate::limits::Limits;

const TOP_RANK: u8 = MAX_TILE.ilog2() as u8;
/// Programs in a hundred, and their work. Each class takes about the same share of a run's time.
const BUDGETS: [(u32, usize); 3] = [(84, 1 << 18), (14, 1 << 21), (2, 1 << 25)];
/// An episode with less work than this can repeat many times, and does so more often.
const LIGHT: usize = 1 << 11;
/// By [`INSTRUCTION_SETS`]. `differential` runs on the fastest, so the others get the most here.
const INSTRUCTION_SHARES: [u32; 7] = [3, 6, 2, 2, 2, 1, 1];

type Episode = fn(&mut Writer) -> Vec<Call>;
const EPISODES: [(u32, Episode); 7] = [
    (20, Writer::questions),
    (7, Writer::game),
    (5, Writer::group),
    (3, Writer::large_group),
    (2, Writer::pair),
    (8, Writer::text),
    (2, Writer::cells),
];

/// A program that the seed alone decides.
pub fn program(seed: u64) -> Program {
    Writer::new(seed).program()
}

/// A program near the one in a corpus file, or a new one.
pub fn mutate_program(file: &[u8], seed: u64) -> Program {
    let mut writer = Writer::new(seed);
    let parent = writer.dice.random_ratio(1, 3).then(|| calls::read(file)?.ok()).flatten();
    let child = parent.map(|parent| writer.edited(parent)).filter(|child| writer.affords(child));
    child.unwrap_or_else(|| writer.program())
}

/// For `cargo fuzz tmin`: one of the shrinker's candidates, mostly a bold one.
pub fn shorter_program(file: &[u8], seed: u64) -> Program {
    let program = calls::read(file).and_then(Result::ok).unwrap_or_default();
    let tries = 1 + size::up_to(4096, &mut Dice::seed_from_u64(seed));
    calls::smaller_programs(&program).take(tries).last().unwrap_or_default()
}

struct Writer {
    dice: Dice,
    budget: usize,
}

impl Writer {
    fn new(seed: u64) -> Self {
        let mut dice = Dice::seed_from_u64(seed);
        Self { budget: weighted(&BUDGETS, &mut dice), dice }
    }

    fn affords(&self, program: &Program) -> bool {
        program.steps.iter().all(|step| step.within_limits().is_ok())
            && work(program) <= self.budget
    }

    fn program(&mut self) -> Program {
        let mut program = Program::from_iter([self.instructions()]);
        if self.dice.random() {
            program.steps.push(Call::Offset(size::up_to(64, &mut self.dice)).into());
        }
        let (episodes, opening) = (1 + size::up_to(8, &mut self.dice), program.steps.len());
        for episode in 0.. {
            let before = program.steps.len();
            program.steps.extend(self.episode());
            if !self.affords(&program) {
                program.steps.truncate(before);
            }
            if episode + 1 >= episodes && program.steps.len() > opening {
                break;
            }
        }
        program
    }

    /// An episode's calls, of which the last ones may repeat, on several threads too.
    fn episode(&mut self) -> Vec<Step> {
        if self.dice.random_ratio(1, 12) {
            return self.distinct_group();
        }
        let mut calls = weighted(&EPISODES, &mut self.dice)(self);
        if self.dice.random_ratio(1, 8) {
            calls.insert(self.dice.random_range(0..calls.len()), self.instructions());
        }
        let is_light = work(&calls.iter().cloned().collect()) < LIGHT;
        let repeated = self.dice.random_ratio(1, if is_light { 2 } else { 10 }).then(|| {
            let calls = calls.split_off(self.dice.random_range(0..calls.len()));
            let threads = if self.dice.random() {
                1
            } else {
                2 + size::up_to(MOST_THREADS - 2, &mut self.dice)
            };
            Step { times: 2, threads, calls }
        });
        let mut episode = Program::from_iter(calls);
        if let Some(step) = repeated {
            let before = work(&episode);
            episode.steps.push(step);
            let times = self.count((work(&episode) - before) / 2);
            episode.steps.last_mut().into_iter().for_each(|step| step.times = times);
        }
        episode.steps
    }

    /// How many of something that takes this much work each. Small counts come often enough under the
    /// smallest budget, so a larger one mostly goes to those that only it affords.
    fn count(&mut self, each: usize) -> usize {
        let is_large = self.budget > BUDGETS[0].1 && self.dice.random_ratio(2, 3);
        (if is_large { size::near } else { size::up_to })(self.most(each), &mut self.dice)
    }

    fn most(&self, each: usize) -> usize {
        (self.budget / each.max(1)).min(MOST_COUNT)
    }

    fn instructions(&mut self) -> Call {
        let shares: [_; INSTRUCTION_SETS.len()] =
            std::array::from_fn(|n| (INSTRUCTION_SHARES[n], n));
        Call::Instructions(weighted(&shares, &mut self.dice))
    }

    /// A board, and the move count that it is made for. Half are large, since a lane holds a byte, and
    /// only there does a count outgrow one.
    fn case(&mut self) -> (Grid, usize) {
        let dice = &mut self.dice;
        let (side, moves) = match dice.random() {
            // The largest budget is the only one that affords many of the largest searches.
            true if self.budget > BUDGETS[1].1 => {
                (MAX_SIDE - size::up_to(7, dice), MAX_MOVES - size::up_to(3, dice))
            }
            true => {
                (MAX_SIDE - size::up_to(MAX_SIDE - 1, dice), 1 + size::up_to(MAX_MOVES - 1, dice))
            }
            false => wide::shape(Limits::new(), dice),
        };
        (wide::board(side, moves, TOP_RANK, &mut self.dice).1, moves)
    }

    /// Mostly `usual`, but also any move count that is allowed, and any that is not.
    fn moves(&mut self, usual: usize) -> usize {
        match self.dice.random_range(0..16) {
            0 => size::mistakable_for(usual as u128, &mut self.dice) as usize,
            1..=3 => self.dice.random_range(0..=MAX_MOVES + 1),
            _ => usual,
        }
    }

    fn slide(&mut self) -> Call {
        Call::Slide(Direction::ALL[self.dice.random_range(0..4)])
    }

    /// One to a few calls of any kind, on whatever the board is.
    fn uses(&mut self, moves: usize) -> Vec<Call> {
        let call = |_| match self.dice.random_range(0..16) {
            0..=4 => Call::Solve(self.moves(moves)),
            5..=7 => Call::Shortest(self.moves(moves)),
            8 | 9 => self.slide(),
            10 => Call::Print,
            11 => {
                let [skip, stride] = [(); 2].map(|()| size::up_to(512, &mut self.dice));
                Call::Cells { skip, stride: stride >> self.dice.random_range(0..8) }
            }
            12 | 13 => Call::Compare,
            14 => Call::Keep(1),
            _ => Call::Together { count: size::up_to(4, &mut self.dice), moves: self.moves(moves) },
        };
        (0..3).map(call).collect()
    }

    /// Any calls on a board; or its shortest lines on every instruction set; or its answer at each move
    /// count up to its own, since each prunes in its own way.
    fn questions(&mut self) -> Vec<Call> {
        let (grid, moves) = self.case();
        let mut calls = vec![Call::Board(grid)];
        match self.dice.random_range(0..4) {
            0 => calls.extend(self.uses(moves)),
            1 => {
                let on = |name| [Call::Instructions(name), Call::Shortest(moves)];
                let mut names: Vec<usize> = (1..INSTRUCTION_SETS.len()).collect();
                names.shuffle(&mut self.dice);
                calls.extend(names.into_iter().flat_map(on).chain([self.instructions()]));
            }
            _ => calls.extend((1..=moves).map(Call::Solve)),
        }
        calls
    }

    /// Moves, and then calls on the board that they made. Many start from tiles that are about to
    /// outgrow what a board can be built with.
    fn game(&mut self) -> Vec<Call> {
        let (mut grid, moves) = self.case();
        if self.dice.random_ratio(1, 3) {
            let palette = [TOP_RANK, TOP_RANK, TOP_RANK - 1, self.dice.random_range(1..TOP_RANK)];
            let (colours, density) =
                (self.dice.random_range(1..=4), self.dice.random_range(0.3..2.0));
            grid = swarm::scattered(
                grid.side,
                &palette[..colours],
                f64::min(density, 1.0),
                &mut self.dice,
            );
        }
        let slides: Vec<Call> =
            (0..size::up_to(32, &mut self.dice)).map(|_| self.slide()).collect();
        // Any board outgrows it, once blocks of the largest tile lie on it.
        for _ in 0..size::up_to(8, &mut self.dice) {
            let [rows, columns] = [(); 2].map(|()| {
                let length = size::up_to(grid.side, &mut self.dice).max(1);
                let start = self.dice.random_range(0..=grid.side - length);
                start..start + length
            });
            rows.for_each(|row| grid.ranks[row * grid.side..][columns.clone()].fill(TOP_RANK));
        }
        let mut calls =
            [vec![Call::Board(grid), Call::Keep(self.dice.random_range(0..2))], slides].concat();
        calls.extend(self.uses(moves));
        calls
    }

    /// Boards that are solved together. Each group draws its own style, since boards that are all alike
    /// and boards that all differ fail in other ways.
    fn group(&mut self) -> Vec<Call> {
        let (first, moves) = self.case();
        let each = work(&Program::from_iter([Call::Board(first.clone()), Call::Solve(moves)]));
        let [relatives, strangers, moved] =
            [(); 3].map(|()| [0.0, 0.2, 0.9][self.dice.random_range(0..3)]);
        let copies = [1, 8, 64][self.dice.random_range(0..3)];
        let (mut parts, mut grid, mut kept) = (Vec::new(), first.clone(), 0);
        let others = if self.dice.random_ratio(1, 4) { 0 } else { self.most(each).min(70) };
        for _ in 0..=size::up_to(others, &mut self.dice) {
            let count = size::up_to(copies, &mut self.dice).max(1);
            let slide = self.dice.random_bool(moved / 2.0).then(|| self.slide());
            parts.push([Some(Call::Board(grid.clone())), slide, Some(Call::Keep(count))]);
            kept += count;
            grid = if self.dice.random_bool(relatives) {
                vary::relative(
                    [&first, &grid][self.dice.random_range(0..2)],
                    TOP_RANK,
                    &mut self.dice,
                )
            } else if self.dice.random_bool(strangers) {
                self.case().0
            } else {
                wide::board(first.side, moves, TOP_RANK, &mut self.dice).1
            };
        }
        let affordable = self.most(each / 8);
        let count = match self.dice.random_range(0..4) {
            0 => kept,
            1 => size::up_to(affordable, &mut self.dice),
            _ => self.count(64),
        };
        if count > affordable.max(kept) {
            // Boards with next to nothing to search make up the number.
            let side = [2, 2, first.side][self.dice.random_range(0..3)];
            let mut plain = swarm::swarm(side, &mut self.dice);
            swarm::thin_out(&mut plain, 2, &mut self.dice);
            let filler = [Some(Call::Board(plain)), None, Some(Call::Keep(count - kept))];
            parts.insert(size::from_either_end(parts.len(), &mut self.dice), filler);
        }
        let together = Call::Together { count, moves: self.moves(moves) };
        parts.into_iter().flatten().flatten().chain([together]).collect()
    }

    /// Boards with so little to search that any number of them can be solved together. Their answers
    /// differ, so each one's place matters.
    fn large_group(&mut self) -> Vec<Call> {
        let (dice, mut calls) = (&mut self.dice, Vec::new());
        let largest_side = 1 + size::up_to(MAX_SIDE - 1, dice);
        for _ in 0..2 + size::up_to(12, dice) {
            let side = 1 + size::from_either_end(largest_side - 1, dice);
            let mut grid = swarm::exact_sum(side, 2, dice.random_range(2..=TOP_RANK), dice);
            swarm::thin_out(&mut grid, 3, dice);
            calls.extend([Call::Board(grid), Call::Keep(1 + size::up_to(2, dice))]);
        }
        let count = self.count(largest_side.next_multiple_of(4).pow(2));
        calls.push(Call::Together { count, moves: self.moves(2) });
        calls
    }

    /// As many boards as the budget affords, no two of which are alike.
    fn distinct_group(&mut self) -> Vec<Step> {
        let (side, moves) =
            (2 + size::up_to(MAX_SIDE - 2, &mut self.dice), size::up_to(MAX_MOVES, &mut self.dice));
        let start = Call::Board(swarm::uniform(side, &mut self.dice));
        let calls = vec![Call::Scramble(self.dice.random_range(2..=21)), Call::Keep(1)];
        let of_size = |count| {
            let scrambling = Step { times: count, threads: 1, calls: calls.clone() };
            vec![start.clone().into(), scrambling, Call::Together { count, moves }.into()]
        };
        of_size(self.count(work(&Program { steps: of_size(16) }) / 16))
    }

    /// Two boards that have much in common, compared and solved together.
    fn pair(&mut self) -> Vec<Call> {
        let (grid, moves) = self.case();
        let relative = Call::Board(vary::relative(&grid, TOP_RANK, &mut self.dice));
        let together = Call::Together { count: 2, moves };
        vec![Call::Board(grid), Call::Keep(1), relative, Call::Compare, Call::Keep(1), together]
    }

    fn text(&mut self) -> Vec<Call> {
        let parse = arguments::parse(&self.case().0, self.most(8), &mut self.dice);
        [vec![parse], self.uses(1)].concat()
    }

    fn cells(&mut self) -> Vec<Call> {
        let new = arguments::new(&self.case().0, self.most(4), &mut self.dice);
        [vec![new], self.uses(1)].concat()
    }

    fn edited(&mut self, Program { mut steps }: Program) -> Program {
        let [place, other] = [(); 2].map(|()| self.dice.random_range(0..steps.len().max(1)));
        match (self.dice.random_range(0..8), steps.get_mut(place)) {
            (0, Some(_)) => drop(steps.remove(place)),
            (1, Some(_)) => steps.swap(place, other),
            (2, Some(_)) => steps.insert(place, self.instructions().into()),
            (3..=6, Some(step)) => match &mut step.calls[..] {
                [Call::Board(grid)] => *grid = vary::relative(grid, TOP_RANK, &mut self.dice),
                [Call::Instructions(_)] => *step = self.instructions().into(),
                _ => step.numbers().into_iter().choose(&mut self.dice).into_iter().for_each(|n| {
                    *n = size::up_to(n.saturating_mul(4).max(16), &mut self.dice);
                }),
            },
            _ => drop(steps.splice(place..place, self.episode())),
        }
        Program { steps }
    }
}
