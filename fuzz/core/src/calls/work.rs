//! What a program may cost, found without running it.

use diff2048_solver::{MAX_MOVES, MAX_SIDE};

use super::{Call, INSTRUCTION_SETS, MOST_WORK, Program};

// The unit is about ten nanoseconds under `fuzz/run`.
const ANY_CALL: usize = 100;
const BOARD_IN_A_GROUP: usize = 30;
const THREAD: usize = 10_000;
/// How many times as long the scalar instructions take.
const SCALAR: usize = 8;

/// A guess that is seldom off by more than ten times. It stops counting at the limit for a program.
pub fn work(program: &Program) -> usize {
    let (mut estimate, mut total) =
        (Estimate { shape: (1, 0), kept: Vec::new(), slowness: 1, rounds: 1 }, 0);
    for step in &program.steps {
        // The first round starts from another board than the later ones.
        for rounds in [step.times.min(1), step.times.saturating_sub(1)] {
            estimate.rounds = rounds;
            for call in step.calls.iter().filter(|_| rounds > 0) {
                let cost = (ANY_CALL + estimate.of(call)).saturating_mul(rounds * step.threads);
                total = cost.saturating_add(total);
                if total >= MOST_WORK {
                    return MOST_WORK;
                }
            }
        }
        total += (step.threads - 1) * (THREAD + estimate.kept.len()) + step.times;
    }
    total
}

/// N, and the number of tiles.
type Shape = (usize, usize);

struct Estimate {
    shape: Shape,
    /// How many boards were kept, how many copies of each, and their shape.
    kept: Vec<(usize, usize, Shape)>,
    slowness: usize,
    /// How often the call at hand is made.
    rounds: usize,
}

impl Estimate {
    fn of(&mut self, call: &Call) -> usize {
        let cells = self.shape.0.pow(2);
        match *call {
            Call::Instructions(name) => {
                self.slowness = if INSTRUCTION_SETS[name] == "scalar" { SCALAR } else { 1 };
                0
            }
            Call::Board(ref grid) => {
                self.shape = (grid.side, grid.ranks.iter().filter(|&&rank| rank > 0).count());
                2 * grid.ranks.len()
            }
            Call::New { .. } | Call::Parse(_) => {
                // It may be refused, or be any board that is so long.
                let side = call.length().isqrt().clamp(self.shape.0, MAX_SIDE);
                self.shape = (side, side * side);
                2 * call.length()
            }
            Call::Slide(_) | Call::Compare => self.slowness * 5 * cells,
            Call::Print => 100 * cells,
            Call::Cells { .. } => 5 * cells,
            Call::Offset(offset) => offset,
            Call::Scramble(_) => {
                self.shape.1 = cells;
                2 * cells
            }
            Call::Solve(moves) => (self.slowness + 1) * search(self.shape, moves),
            Call::Shortest(moves) => 3 * (self.slowness + 1) * search(self.shape, moves),
            Call::Keep(count) => {
                self.kept.extend((count > 0).then_some((self.rounds, count, self.shape)));
                0
            }
            Call::Together { count, moves } => self.together(count, moves),
        }
    }

    fn together(&self, count: usize, moves: usize) -> usize {
        let only_the_board = [(1, 1, self.shape)];
        let kept = if self.kept.is_empty() { &only_the_board[..] } else { &self.kept };
        let (mut counted, mut of_all, mut alone) = (0, 0, ANY_CALL * kept.len());
        for &(boards, copies, shape) in kept {
            let copies = (boards * copies).min(count - counted);
            counted += copies;
            of_all += copies * search(shape, moves);
            alone += copies.min(boards) * (ANY_CALL + search(shape, moves));
        }
        // Boards that share the vectors cost a fraction of what they do alone.
        alone + count * (BOARD_IN_A_GROUP + self.slowness * (of_all / counted.max(1) / 4))
    }
}

/// A pruned search about doubles its work with each move, until it runs out of tiles to merge.
fn search((side, tiles): Shape, moves: usize) -> usize {
    if moves > MAX_MOVES { 0 } else { side.next_multiple_of(4).pow(2) << moves.min(tiles) }
}
