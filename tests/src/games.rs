//! Games for quickcheck: a board and any moves, so that it reaches the positions that bad play
//! leads to, which the best line never visits.

use diff2048_harness::{Case, Generator, Oracle, smaller_cases};
use diff2048_solver::{Board, Direction};
use quickcheck::{Arbitrary, Gen, QuickCheck, TestResult};

pub fn rng(seed: u64) -> Gen {
    Gen::from_size_and_seed(64, seed)
}

pub fn runner(seed: u64, cases: u32) -> QuickCheck {
    let cases = u64::from(cases);
    QuickCheck::new().rng(rng(seed)).tests(cases).max_tests(cases).min_tests_passed(cases)
}

#[derive(Clone, Debug)]
pub struct Game {
    pub start: Case,
    pub moves: Vec<Direction>,
}

impl Game {
    /// The starting board, and the board after each move.
    pub fn boards(&self) -> Vec<Board> {
        let mut boards = vec![self.start.board().clone()];
        for (step, &direction) in self.moves.iter().enumerate() {
            boards.push(boards[step].slide(direction));
        }
        boards
    }

    /// Puts each position through the oracle, with the moves that remain.
    pub fn agrees(&self, oracle: &Oracle) -> TestResult {
        for (played, board) in self.boards().into_iter().enumerate() {
            let case = Case::new(board, self.start.moves().saturating_sub(played));
            let verdict = oracle.check(&case.expect("judge-legal boards stay in range"));
            let verdict = verdict.expect("the engines run");
            if !verdict.agrees() {
                return TestResult::error(verdict.to_string());
            }
        }
        TestResult::passed()
    }
}

impl Arbitrary for Game {
    fn arbitrary(g: &mut Gen) -> Self {
        // quickcheck favours numbers such as 0 and the maximum, which would repeat boards.
        let [seed, index] =
            [(); 2].map(|()| u64::from_le_bytes([(); 8].map(|()| u8::arbitrary(g))));
        let length = u8::arbitrary(g) % 12;
        let moves = (0..length).filter_map(|_| g.choose(&Direction::ALL).copied()).collect();
        Self { start: Generator::new(seed).draw(index).case, moves }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let (start, moves) = (self.start.clone(), self.moves.clone());
        let shorter: Vec<_> = (0..moves.len())
            .map(|n| Self { start: start.clone(), moves: moves[..n].into() })
            .collect();
        let smaller = smaller_cases(&start).map(move |start| Self { start, moves: moves.clone() });
        Box::new(shorter.into_iter().chain(smaller))
    }
}
