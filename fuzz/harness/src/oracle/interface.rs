//! The rest of the solver's public interface: building, comparing, printing and parsing a board, and
//! the shortcuts that pick the fastest instruction set. What does not depend on the case, such as the
//! limits and the names, is left to the solver's own tests.

use std::hash::{BuildHasher, RandomState};

use diff2048_solver::{Board, Direction, Error, MAX_TILE, Solution, Solver};

use super::examination::Examination;
use super::finding::Finding;
use diff2048_core::case::Case;

/// What may stand between two numbers, and between two rows.
const WHITE_SPACE: [[&str; 2]; 4] =
    [[" ", "\n"], ["\t", "\r\n"], ["  ", " \n\n"], ["\u{a0}", "\u{3000}"]];

pub(super) fn require(holds: bool, law: &'static str) -> Result<(), Finding> {
    if holds { Ok(()) } else { Err(Finding::Interface(law)) }
}

impl Examination<'_> {
    /// `solution` leads to `last_board`. Both have passed their own laws, as have `next_boards`.
    pub(super) fn check_interface(
        &self,
        solution: &Solution,
        next_boards: &[Board],
        last_board: &Board,
    ) -> Result<(), Finding> {
        let (board, moves) = (self.case.board(), self.case.moves());
        let turn = (self.fingerprint >> 16) as usize % 4;
        self.in_solver("handling a board", || {
            check_parsing(board, &checked_text(board)?, WHITE_SPACE[turn])?;
            // The neighbour of a tile on the board, so that a run tries those of every tile.
            let odd = board.max_tile() + 1;
            require(Board::new(1, &[odd]) == Err(Error::Tile(odd)), "what is no tile is refused")?;
            let is_largest = |board: &Board| board.cells().max() == Some(board.max_tile());
            require(next_boards.iter().all(is_largest), "`max_tile` is the largest cell")?;
            // Only moves make the longest numbers.
            if last_board.max_tile() > MAX_TILE {
                checked_text(last_board)?;
            }
            check_identity(&next_boards[turn])
        })?;
        // The shortcuts only pass a call on, so a deep search would show no more than a shallow one.
        if moves > Case::DEFAULT_MOVES || !self.is_on(Solver::fastest()) {
            return Ok(());
        }
        let slid = self.in_solver("making a move", || board.slide(Direction::ALL[turn]));
        require(slid == next_boards[turn], "`Board::slide` is the fastest set's move")?;
        let solved = self.in_solver("solving", || diff2048_solver::solve(board, moves));
        require(solved.as_ref() == Ok(solution), "`solve` is the fastest set's solution")
    }
}

/// A board is its cells, and keeps no trace of the move that made it.
fn check_identity(board: &Board) -> Result<(), Finding> {
    if board.max_tile() > MAX_TILE {
        return Ok(());
    }
    let hasher = RandomState::new();
    let is_same =
        |built: Board| built == *board && hasher.hash_one(built) == hasher.hash_one(board);
    let built = Board::new(board.side(), &board.cells().collect::<Vec<_>>());
    require(built.is_ok_and(is_same), "a board built from a board's cells is the same")
}

fn checked_text(board: &Board) -> Result<String, Finding> {
    let (side, cells): (_, Vec<u32>) = (board.side(), board.cells().collect());
    let spell = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let rows: Vec<String> = cells.chunks(side).map(spell).collect();
    let text = format!("{side}\n{}\n", rows.join("\n"));
    let prints = board.to_string() == text && format!("{board:?}") == rows.join(" / ");
    require(prints, "a board prints as its rows").map(|()| text)
}

fn check_parsing(board: &Board, text: &str, [space, line_end]: [&str; 2]) -> Result<(), Finding> {
    let parsed = text.replace(' ', space).replace('\n', line_end).parse();
    require(parsed.as_ref() == Ok(board), "a printed board parses to itself, with any white space")
}
