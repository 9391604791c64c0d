//! The bytes of a program, as `docs/formats.md` gives them. **They are frozen**: saved files must keep
//! their meaning.

use arbitrary::{Arbitrary, Unstructured};

use super::{Call, DIRECTIONS, INSTRUCTION_SETS, InvalidProgram, Program, Step};
use crate::grid::Grid;

/// A saved board starts with its side, and no text starts with 0xFF. The last byte is the version.
const HEADING: &[u8] = b"\xffcalls\x01";

impl Program {
    /// The program as a corpus or crash file.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut numbers = Vec::new();
        for step in &self.steps {
            numbers.extend([step.times, step.threads, step.calls.len()]);
            step.calls.iter().for_each(|call| encode(call, &mut numbers));
        }
        let mut bytes = HEADING.to_vec();
        for mut number in numbers {
            while number >= 128 {
                bytes.push(128 + (number % 128) as u8);
                number /= 128;
            }
            bytes.push(number as u8);
        }
        bytes
    }
}

fn encode(call: &Call, numbers: &mut Vec<usize>) {
    match call {
        Call::Instructions(name) => numbers.extend([0, *name]),
        Call::Board(grid) => {
            numbers.extend([1, grid.side]);
            numbers.extend(grid.ranks.iter().map(|&rank| usize::from(rank)));
        }
        Call::New { side, cells } => {
            numbers.extend([2, *side, cells.len()]);
            numbers.extend(cells.iter().flat_map(|&(count, cell)| [count, cell as usize]));
        }
        Call::Parse(text) => {
            numbers.extend([3, text.len()]);
            for (count, piece) in text {
                numbers.extend([*count, piece.chars().count()]);
                numbers.extend(piece.chars().map(|character| character as usize));
            }
        }
        Call::Slide(direction) => {
            numbers.extend([4, DIRECTIONS.iter().take_while(|(way, _)| way != direction).count()]);
        }
        Call::Solve(moves) => numbers.extend([5, *moves]),
        Call::Shortest(moves) => numbers.extend([6, *moves]),
        Call::Keep(count) => numbers.extend([7, *count]),
        Call::Together { count, moves } => numbers.extend([8, *count, *moves]),
        Call::Print => numbers.push(9),
        Call::Compare => numbers.push(10),
        Call::Cells { skip, stride } => numbers.extend([11, *skip, *stride]),
        Call::Offset(offset) => numbers.extend([12, *offset]),
        Call::Scramble(ranks) => numbers.extend([13, *ranks]),
    }
}

/// `None` if the file does not start with the heading.
pub fn decode(file: &[u8]) -> Option<Result<Program, InvalidProgram>> {
    let mut numbers = Numbers(file.strip_prefix(HEADING)?);
    let steps = std::iter::from_fn(|| {
        let offset = file.len() - numbers.0.len();
        let damaged = || format!("the calls are cut short or damaged after byte {offset}");
        let step = (offset < file.len()).then(|| numbers.step().ok_or_else(damaged))?;
        Some(step.and_then(|step| step.within_limits().map(|()| step)))
    });
    Some(super::checked(file.len(), steps))
}

/// What is left of a file. Each method gives `None` if the file ends early, or holds no such thing.
struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    fn next<T: TryFrom<usize>>(&mut self) -> Option<T> {
        let digits = self.0.split_off(..=self.0.iter().position(|&byte| byte < 128)?)?;
        let add = |sum: usize, &digit: &u8| sum.checked_mul(128)?.checked_add((digit % 128).into());
        digits.iter().rev().try_fold(0, add)?.try_into().ok()
    }

    fn list<T, C: FromIterator<T>>(&mut self, item: fn(&mut Self) -> Option<T>) -> Option<C> {
        (0..self.next::<usize>()?).map(|_| item(self)).collect()
    }

    fn step(&mut self) -> Option<Step> {
        Some(Step { times: self.next()?, threads: self.next()?, calls: self.list(Self::call)? })
    }

    fn call(&mut self) -> Option<Call> {
        Some(match self.next::<u8>()? {
            0 => Call::Instructions(self.next().filter(|&name| name < INSTRUCTION_SETS.len())?),
            1 => {
                let side = self.next().filter(|side| (1..=20).contains(side))?;
                let ranks = (0..side * side).map(|_| self.next().filter(|&rank| rank <= 20));
                Call::Board(Grid { side, ranks: ranks.collect::<Option<_>>()? })
            }
            2 => Call::New { side: self.next()?, cells: self.list(|it| it.next().zip(it.next()))? },
            3 => Call::Parse(self.list(|it| it.next().zip(it.list(Self::character)))?),
            4 => Call::Slide(DIRECTIONS.get(self.next::<usize>()?)?.0),
            5 => Call::Solve(self.next()?),
            6 => Call::Shortest(self.next()?),
            7 => Call::Keep(self.next()?),
            8 => Call::Together { count: self.next()?, moves: self.next()? },
            9 => Call::Print,
            10 => Call::Compare,
            11 => Call::Cells { skip: self.next()?, stride: self.next()? },
            12 => Call::Offset(self.next()?),
            13 => Call::Scramble(self.next()?),
            _ => return None,
        })
    }

    fn character(&mut self) -> Option<char> {
        char::from_u32(self.next()?)
    }
}

/// Takes a whole file of either form.
impl<'a> Arbitrary<'a> for Program {
    fn arbitrary(input: &mut Unstructured<'a>) -> arbitrary::Result<Self> {
        let program = super::read(input.bytes(input.len())?).and_then(Result::ok);
        program.ok_or(arbitrary::Error::IncorrectFormat)
    }
}
