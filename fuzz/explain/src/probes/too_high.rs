//! What would give an answer that is too high: more moves, or one illegal move.

use diff2048_core::grid::{Grid, line_cells, tile_of};
use diff2048_core::{Case, Fault, faults};
use diff2048_solver::{Direction, MAX_MOVES};
use diff2048_wording::{message, say, spelled};

use crate::subject::Trial;

const COPIES_TILES: &str = "old-cell-not-cleared";

/// The faults whose move can gain a tile, and the id of the message for what that move does.
const ILLEGAL_MOVES: [(&str, &str); 5] = [
    ("merges-twice", "by-merging-twice"),
    ("merges-until-stable", "by-merging-twice"),
    ("merges-through-tile", "by-merging-past"),
    ("triple-from-far-end", "by-pairing-wrongly"),
    (COPIES_TILES, "by-copying"),
];

/// The search for an illegal move may move this many cells, which is all of five moves on 8×8.
const SEARCH_BUDGET: usize = 5 * 1364 * 64;

/// Each sentence says what *would* give the subject's number, not that the subject did that.
/// Neither is offered if `all` its trials speak against it.
pub(crate) fn too_high(trial: &Trial, all: &[Trial]) -> Vec<String> {
    let too_low = all.iter().filter(|trial| trial.is_too_low()).count();
    let is_mostly_high = all.iter().filter(|trial| trial.is_too_high()).count() > too_low;
    let Some(got) = trial.number().filter(|_| trial.is_too_high() && is_mostly_high) else {
        return Vec::new();
    };
    let case = &trial.case;
    let mut deeper = (case.moves() + 1..=MAX_MOVES).map(|moves| case.with_moves(moves));
    let fitting = deeper.find(|deeper| too_low == 0 && i64::from(deeper.answer()) == got);
    let extra = fitting.map(|deeper| {
        let sequence = spelled(deeper.best_line().moves());
        say!("more-moves-would", moves = deeper.moves(), got, sequence)
    });
    // Copying tiles could give nearly anything, so it is offered only where nothing less would do.
    let needs_copies = got > case.board().cells().map(i64::from).sum();
    let mut possible = ILLEGAL_MOVES.iter().filter(|(id, _)| needs_copies == (*id == COPIES_TILES));
    let illegal = possible.find_map(|(id, words)| {
        let (sequence, at, change) = with_one_illegal_move(case, id.parse().ok()?, got)?;
        let (words, sequence) = (message(words, &[]), spelled(&sequence));
        Some(say!("illegal-move-would", words, got, sequence, at = at + 1, change))
    });
    extra.into_iter().chain(illegal).collect()
}

/// A shortest sequence that makes `tile` if one move is the fault's; which move; and what it does.
fn with_one_illegal_move(
    case: &Case,
    fault: Fault,
    tile: i64,
) -> Option<(Vec<Direction>, usize, String)> {
    let mut games = vec![(Grid::of(case.board()), Vec::new(), None)];
    let mut budget = SEARCH_BUDGET;
    for step in 0..case.moves() {
        budget = budget.checked_sub(4 * games.len() * case.board().side().pow(2))?;
        let mut next = Vec::new();
        for (grid, sequence, cheat) in &games {
            for direction in Direction::ALL {
                let (legal, sequence) =
                    (grid.slide(direction), [sequence.as_slice(), &[direction]].concat());
                let illegal = cheat.is_none().then(|| faults::move_grid(fault, grid, direction));
                if let Some(illegal) = illegal.filter(|illegal| *illegal != legal) {
                    let cheat = (step, change(grid, &illegal, &legal, direction));
                    next.push((illegal, sequence.clone(), Some(cheat)));
                }
                next.push((legal, sequence, cheat.clone()));
            }
        }
        games = next;
        if let Some((_, sequence, Some((at, change)))) =
            games.iter().find(|(grid, ..)| i64::from(tile_of(grid.max_rank())) == tile)
        {
            return Some((sequence.clone(), *at, change.clone()));
        }
    }
    None
}

/// The lines that the illegal move gets wrong, each read from the wall.
fn change(before: &Grid, illegal: &Grid, legal: &Grid, direction: Direction) -> String {
    let line = |grid: &Grid, index| {
        let tiles = line_cells(grid.side, direction, index).map(|cell| tile_of(grid.ranks[cell]));
        tiles.map(|tile| tile.to_string()).collect::<Vec<_>>().join(" ")
    };
    let wrong = (0..before.side).filter(|&index| line(illegal, index) != line(legal, index));
    let changes = wrong
        .map(|index| say!("line-into", before = line(before, index), after = line(illegal, index)));
    let changes = changes.reduce(|first, second| say!("and", first, second)).unwrap_or_default();
    say!("turns-lines", changes)
}
