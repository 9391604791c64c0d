//! The rest of the solver's public interface: building, printing and parsing a board, the
//! shortcuts that pick the fastest instruction set, and what must be refused.

use diff2048_solver::{Board, Direction, Error, Solution, Solver};

use super::Finding;
use super::examination::Examination;
use crate::Case;

fn require(holds: bool, law: &'static str) -> Result<(), Finding> {
    if holds { Ok(()) } else { Err(Finding::Interface(law)) }
}

impl Examination<'_> {
    /// `solution` and `next_boards` have passed their own laws.
    pub(super) fn check_interface(
        &self,
        solution: &Solution,
        next_boards: &[Board],
    ) -> Result<(), Finding> {
        let (board, moves) = (self.case.board(), self.case.moves());
        self.in_solver("handling a board", || {
            check_text(board)?;
            check_refusals(self.solver, board)?;
            check_name(self.solver)?;
            let is_largest = |board: &Board| board.cells().max() == Some(board.max_tile());
            require(next_boards.iter().all(is_largest), "`max_tile` is the largest cell")
        })?;
        // The shortcuts only pass a call on, so a deep search would show no more than a shallow one.
        if moves > Case::DEFAULT_MOVES || self.solver.to_string() != Solver::fastest().to_string() {
            return Ok(());
        }
        let turn = (self.case.fingerprint() >> 16) as usize % 4;
        let slid = self.in_solver("making a move", || board.slide(Direction::ALL[turn]));
        require(slid == next_boards[turn], "`Board::slide` is the fastest set's move")?;
        let solved = self.in_solver("solving", || diff2048_solver::solve(board, moves));
        require(solved.as_ref() == Ok(solution), "`solve` is the fastest set's solution")
    }
}

fn check_text(board: &Board) -> Result<(), Finding> {
    let (side, cells): (_, Vec<u32>) = (board.side(), board.cells().collect());
    let rebuilt = Board::new(side, &cells);
    require(rebuilt.as_ref() == Ok(board), "a board built from a board's cells is the same")?;

    let spell = |row: &[u32]| row.iter().map(u32::to_string).collect::<Vec<_>>().join(" ");
    let rows: Vec<String> = cells.chunks(side).map(spell).collect();
    let text = format!("{side}\n{}\n", rows.join("\n"));
    let prints = board.to_string() == text && format!("{board:?}") == rows.join(" / ");
    require(prints, "a board prints as its rows")?;
    require(text.parse().as_ref() == Ok(board), "a printed board parses to itself")?;
    let names = Direction::ALL.map(|direction| direction.to_string());
    require(names == ["up", "down", "left", "right"], "a direction prints as its name")
}

/// The vector library's own name for the level is in the `Debug` form.
fn check_name(solver: Solver) -> Result<(), Finding> {
    let name = solver.to_string().replace("scalar", "fallback").replace('.', "_");
    let is_its_own = format!("{solver:?}").to_lowercase().contains(&format!("level: {name}("));
    require(is_its_own, "an instruction set prints as its name")
}

/// The numbers are spelled out, since the solver's own constants are under test.
fn check_refusals(solver: Solver, board: &Board) -> Result<(), Finding> {
    let refusals = [
        (solver.solve(board, 11).err(), Error::Moves(11)),
        (solver.shortest(board, 11).err(), Error::Moves(11)),
        (solver.largest_tiles(&[], 11).err(), Error::Moves(11)),
        (Board::new(0, &[]).err(), Error::Side(0)),
        (Board::new(21, &[0; 441]).err(), Error::Side(21)),
        (Board::new(3, &[0; 8]).err(), Error::CellCount { expected: 9, found: 8 }),
        (Board::new(1, &[1 << 21]).err(), Error::Tile(1 << 21)),
    ];
    // The neighbour of a tile on the board, so that a run tries the neighbours of every tile.
    let odd = board.max_tile() + 1;
    let all_refused = Board::new(1, &[odd]) == Err(Error::Tile(odd))
        && refusals.iter().all(|(error, wanted)| error.as_ref() == Some(wanted));
    require(all_refused, "what is out of range is refused, with its cause")
}
