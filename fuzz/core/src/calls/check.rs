//! Holding one call's result to what it should be.

use std::fmt::{self, Debug, Display, Write};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::str::FromStr;

use diff2048_solver::{Board, Direction, Error, Solution, Solver};

use super::{Call, DIRECTIONS, model};
use crate::engine::{CompactMerge, DirTable, Engine, plain_cells};
use crate::finding::Finding;
use crate::grid::{Grid, tile_of};
use crate::laws::Line;
use crate::panel::Panel;
use crate::words::cut_to;

/// A call or a result is shown up to this many characters.
const SHOWN: usize = 120;

/// One call, and the board that it was made on.
pub(super) struct Check<'a> {
    pub(super) call: &'a Call,
    pub(super) board: &'a Board,
    pub(super) solver: Solver,
}

impl Check<'_> {
    pub(super) fn that<T: Debug + PartialEq>(
        &self,
        what: &str,
        got: T,
        right: T,
    ) -> Result<(), Finding> {
        if got == right {
            return Ok(());
        }
        let [got, right] = [got, right].map(|result| format!("{result:?}"));
        // Of a long result, the part where the two begin to differ is shown.
        let alike = got.chars().zip(right.chars()).take_while(|(one, other)| one == other).count();
        let [got, right] = [got, right].map(|text| match alike.checked_sub(SHOWN / 2) {
            Some(skipped) => {
                format!("...{}", cut_to(SHOWN, &String::from_iter(text.chars().skip(skipped))))
            }
            None => cut_to(SHOWN, &text),
        });
        let call = cut_to(SHOWN, &self.call.to_string());
        let (name, solver) = (call.split(' ').next().unwrap_or_default(), self.solver);
        let summary = format!("in `{call}` on {solver}, {what} is {got}, but should be {right}");
        let finding = Finding::new(format!("the solver is wrong in `{name}`"), summary);
        Err(finding.showing([Panel::of("the board", self.board)]))
    }

    /// The solver refuses just what the model does, for the same cause, and its message names that.
    pub(super) fn taken<T, U>(
        &self,
        got: Result<T, Error>,
        right: Result<U, Error>,
    ) -> Result<Option<T>, Finding> {
        self.that("the refusal", got.as_ref().err(), right.as_ref().err())?;
        let Err(error) = got else { return Ok(got.ok()) };
        let cause = match &error {
            Error::Side(number) | Error::Moves(number) => format!(" is {number}, "),
            Error::Tile(cell) => format!("{cell} is not a tile"),
            Error::CellCount { expected, found } => format!("{expected} cells, but has {found}"),
            Error::NotANumber(word) => format!("{word:?}"),
            _ => "no board".into(),
        };
        let message = Error::to_string(&error);
        let naming = if message.contains(&cause) { &message } else { &format!("... {cause} ...") };
        self.that("the message", &message, naming).map(|()| None)
    }

    pub(super) fn built(
        &self,
        got: Result<Board, Error>,
        right: Result<Grid, Error>,
    ) -> Result<Option<Board>, Finding> {
        let got = self.taken(got, right.clone())?;
        got.iter().zip(right).try_for_each(|(board, grid)| self.holds(board, &grid))?;
        Ok(got)
    }

    pub(super) fn holds(&self, board: &Board, grid: &Grid) -> Result<(), Finding> {
        self.that("N", Board::side(board), grid.side)?;
        self.that("the board", Board::cells(board).map(i64::from).collect(), grid.cells())?;
        self.that("the largest tile", Board::max_tile(board), tile_of(grid.max_rank()))
    }

    pub(super) fn slid(&self, direction: Direction, after: &Board) -> Result<(), Finding> {
        let named = Direction::ALL.map(|way| (way, Direction::to_string(&way)));
        self.that(
            "the list of directions",
            named,
            DIRECTIONS.map(|(way, name)| (way, name.into())),
        )?;
        self.padded(&direction, &direction.to_string())?;
        for port in [&DirTable as &dyn Engine, &CompactMerge] {
            let right = port.slide(self.board, direction).unwrap_or_default();
            self.that("the board", plain_cells(after), right)?;
        }
        self.holds(after, &Grid::of(after))
    }

    /// A board is its cells, and keeps no trace of how it was made. Its hash reads them all, or else a
    /// set of boards takes quadratic time; no fuzzer meets a chance collision of 64 bits.
    pub(super) fn compared(&self, other: &Board) -> Result<(), Finding> {
        let hash = |board| BuildHasherDefault::<DefaultHasher>::default().hash_one(board);
        let is_same = Grid::of(self.board) == Grid::of(other);
        self.that("`==`", self.board == other, is_same)?;
        self.that("whether the hashes are equal", hash(self.board) == hash(other), is_same)
    }

    /// `last` is the solution before this one, and is then overwritten with a copy of it.
    pub(super) fn solution(
        &self,
        got: &Solution,
        right: &Solution,
        last: &mut Option<Solution>,
    ) -> Result<(), Finding> {
        let line = |it| Line { tile: Solution::tile(it), moves: Solution::moves(it).to_vec() };
        self.that("the result", line(got), line(right))?;
        self.that("`==` with the same solution", got == right, true)?;
        let last = last.get_or_insert_with(|| got.clone());
        self.that(
            "`==` with the last solution",
            got == last,
            line(got) == Line::from(last.clone()),
        )?;
        last.clone_from(got);
        self.that("a copy", Line::from(last.clone()), line(got))
    }

    /// A board prints the same under any flags, passes a writer's error on, and parses back.
    pub(super) fn printed(&self) -> Result<(), Finding> {
        let (board, [text, line]) = (self.board, model::printed(&Grid::of(self.board)));
        for got in [Board::to_string(board), format!("{board:*>+#9.1}"), format!("{board:09}")] {
            self.that("the text", &got, &text)?;
        }
        for got in [format!("{board:?}"), format!("{board:*<+#9.1?}"), format!("{board:09x?}")] {
            self.that("the debug text", &got, &line)?;
        }
        self.cramped(format_args!("{board}"), &text)?;
        self.cramped(format_args!("{board:?}"), &line)?;
        self.built(Board::from_str(&text), model::parsed(&text)).map(drop)
    }

    /// A writer's error is passed on, wherever in the `text` it comes.
    fn cramped(&self, printing: fmt::Arguments, text: &str) -> Result<(), Finding> {
        let rooms = [0, text.len() / 2, text.len() - 1];
        let fit = rooms.map(|room| Cramped(room).write_fmt(printing).is_ok());
        self.that("whether it fits where there is no room", fit, [false; 3])
    }

    /// A name is padded and cut as any text is.
    pub(super) fn padded(&self, named: &dyn Display, name: &str) -> Result<(), Finding> {
        self.cramped(format_args!("{named}"), name)?;
        self.that("the padded name", format!("{named:*^9.3}"), format!("{name:*^9.3}"))
    }

    /// The cells are an iterator like any other, whichever of its methods walk it.
    pub(super) fn walked(&self, skip: usize, stride: usize) -> Result<(), Finding> {
        let all: Vec<u32> = Board::cells(self.board).collect();
        let left = &all[skip.min(all.len())..];
        let rest = || {
            let mut cells = Board::cells(self.board);
            (left.len()..all.len()).for_each(|_| _ = cells.next());
            cells
        };
        let (mut cells, (least, most)) = (rest(), rest().size_hint());
        self.that(
            "whether the hint holds",
            (least..=most.unwrap_or(usize::MAX)).contains(&left.len()),
            true,
        )?;
        let strides: Vec<u32> =
            std::iter::from_fn(|| cells.nth(stride)).take(all.len() + 1).collect();
        let right = left.iter().copied().skip(stride).step_by(stride.saturating_add(1)).collect();
        self.that("the cells in strides", (strides, cells.next()), (right, None))?;
        let mut folded = Vec::new();
        rest().for_each(|cell| folded.push(cell));
        self.that("the rest", folded.as_slice(), left)?;
        self.that("what other methods give", summaries(rest), summaries(|| left.iter().copied()))
    }
}

/// The results of the methods that an iterator may have its own versions of.
fn summaries<I: Iterator<Item = u32>>(cells: impl Fn() -> I) -> String {
    let (is_empty, by_digit) = (|cell| cell == 0, |cell: &u32| cell % 10);
    let ends = [cells().last(), cells().min(), cells().max(), cells().reduce(u32::wrapping_sub)];
    let by_key = [cells().min_by_key(by_digit), cells().max_by_key(by_digit)];
    let searches = (cells().position(is_empty), cells().any(is_empty), cells().all(is_empty));
    let totals = (cells().count(), cells().sum::<u32>(), cells().find(|&cell| cell > 0));
    format!("{ends:?} {by_key:?} {searches:?} {totals:?}")
}

/// A writer with room for so many bytes.
struct Cramped(usize);

impl Write for Cramped {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.0 = self.0.checked_sub(text.len()).ok_or(fmt::Error)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each comparison is given a result that is wrong.
    #[test]
    fn each_check_can_fail() {
        let [board, other]: [Board; 2] =
            ["2 2 2 0 0", "2 0 4 0 0"].map(|text| text.parse().unwrap());
        let check = Check { call: &Call::Solve(11), board: &board, solver: Solver::available()[0] };
        let taken = check.taken(Ok(()), model::allowed(11)).unwrap_err();
        assert_eq!(
            taken.summary,
            "in `solve 11` on scalar, the refusal is None, but should be Some(Moves(11))"
        );
        assert_eq!(taken.kind, "the solver is wrong in `solve`");
        assert!(check.taken::<(), _>(Err(Error::Moves(10)), model::allowed(10)).is_err());
        assert!(check.built(Ok(other.clone()), Ok(Grid::of(&board))).is_err());
        assert_eq!(check.slid(Direction::Right, &other), Ok(()));
        assert!(check.slid(Direction::Left, &other).is_err());
        let [none, one] = [0, 1].map(|moves| diff2048_solver::solve(&board, moves).unwrap());
        assert!(check.solution(&none, &one, &mut None).is_err());
        assert!(check.padded(&"up", "down").is_err());
    }
}
