//! Games for quickcheck: a board and any moves, so that it reaches the positions that bad play
//! leads to, which a winning sequence never visits.

use std::any::Any;
use std::cell::RefCell;
use std::fmt::Debug;
use std::rc::Rc;

use diff2048_harness::support::Referee;
use diff2048_harness::{Case, Failure, Oracle, Tally};
use diff2048_solver::{Board, Direction};
use quickcheck::{Arbitrary, Gen, QuickCheck, TestResult};

pub fn rng(seed: u64) -> Gen {
    Gen::from_size_and_seed(64, seed)
}

type Erased = Box<dyn Fn(&dyn Any) -> Result<(), String>>;

thread_local! {
    /// quickcheck takes only a plain function, so the property under test reaches it from here.
    static PROPERTY: RefCell<Option<Erased>> = const { RefCell::new(None) };
}

/// Runs a property that asks the oracle for the solver's results. A failure is shrunk and saved.
pub fn run_quickcheck<A: Arbitrary + Debug>(
    oracle: &Oracle,
    seed: u64,
    cases: u32,
    property: fn(&Referee, &A) -> Result<(), String>,
) -> Result<Tally, Failure> {
    fn call<A: 'static>(value: A) -> TestResult {
        let result = PROPERTY.with_borrow(|property| property.as_ref().expect("it is set")(&value));
        result.map_or_else(TestResult::error, |()| TestResult::passed())
    }
    let referee = Rc::new(Referee::new(oracle)?);
    let shared = Rc::clone(&referee);
    PROPERTY.set(Some(Box::new(move |value| {
        shared.judge(|| property(&shared, value.downcast_ref().expect("it is the property's type")))
    })));
    let cases = u64::from(cases);
    let runner = QuickCheck::new().rng(rng(seed)).tests(cases).max_tests(cases);
    let outcome = runner.min_tests_passed(cases).quicktest(call::<A> as fn(A) -> TestResult);
    referee.conclude("quickcheck", seed, outcome.map(drop).map_err(|result| format!("{result:?}")))
}

/// The solver's move, once the oracle has seen it made. `None` if the board holds a tile too large
/// to start a case with.
pub fn slide(referee: &Referee, board: &Board, way: Direction) -> Result<Option<Board>, String> {
    let Ok(case) = Case::new(board.clone(), 0) else { return Ok(None) };
    referee.answer(&case).map(|_| Some(board.slide(way)))
}

#[derive(Clone, Debug)]
pub struct Game {
    pub start: Case,
    pub moves: Vec<Direction>,
}

impl Game {
    /// The starting board, and the board after each move.
    pub fn boards(&self, referee: &Referee) -> Result<Vec<Board>, String> {
        let mut boards = vec![self.start.board().clone()];
        for (step, &direction) in self.moves.iter().enumerate() {
            let Some(next) = slide(referee, &boards[step], direction)? else { break };
            boards.push(next);
        }
        Ok(boards)
    }

    /// Puts each position through the oracle, with the moves that remain.
    pub fn agrees(referee: &Referee, game: &Self) -> Result<(), String> {
        let positions = game.boards(referee)?.into_iter().enumerate();
        let remaining = |played| game.start.moves().saturating_sub(played);
        let mut cases = positions.filter_map(|(n, board)| Case::new(board, remaining(n)).ok());
        cases.try_for_each(|case| referee.answer(&case).map(drop))
    }
}

impl Arbitrary for Game {
    fn arbitrary(g: &mut Gen) -> Self {
        let length = u8::arbitrary(g) % 12;
        let moves = (0..length).filter_map(|_| g.choose(&Direction::ALL).copied()).collect();
        Self { start: Case::arbitrary(g), moves }
    }

    fn shrink(&self) -> Box<dyn Iterator<Item = Self>> {
        let (start, moves) = (self.start.clone(), self.moves.clone());
        let shorter: Vec<_> = (0..moves.len())
            .map(|n| Self { start: start.clone(), moves: moves[..n].into() })
            .collect();
        let smaller = start.shrink().map(move |start| Self { start, moves: moves.clone() });
        Box::new(shorter.into_iter().chain(smaller))
    }
}
