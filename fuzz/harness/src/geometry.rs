//! Where the directions point on a board.

use diff2048_solver::Direction;

/// The indices of one line of cells, starting from the wall that `direction` moves toward.
pub(crate) fn line_cells(
    side: usize,
    direction: Direction,
    line: usize,
) -> impl Iterator<Item = usize> + Clone {
    (0..side).map(move |depth| match direction {
        Direction::Up => depth * side + line,
        Direction::Down => (side - 1 - depth) * side + line,
        Direction::Left => line * side + depth,
        Direction::Right => line * side + side - 1 - depth,
    })
}

pub(crate) fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}
