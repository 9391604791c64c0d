//! Where the directions point on a board.

use diff2048_solver::Direction;

/// The indices of one line of cells, starting from the wall that `direction` moves toward.
#[inline]
pub fn line_cells(
    side: usize,
    direction: Direction,
    line: usize,
) -> impl Iterator<Item = usize> + Clone {
    let last = side - 1;
    let (first, step) = match direction {
        Direction::Up => (line, side.cast_signed()),
        Direction::Down => (last * side + line, -side.cast_signed()),
        Direction::Left => (line * side, 1),
        Direction::Right => (line * side + last, -1),
    };
    (0..side.cast_signed()).map(move |depth| first.wrapping_add_signed(depth.wrapping_mul(step)))
}

/// The cells of one of the eight rotations and reflections. 0 changes nothing, and 1 transposes.
pub fn oriented<T: Copy>(cells: &[T], side: usize, orientation: usize) -> Vec<T> {
    let flip = |index, wanted| if wanted { side - 1 - index } else { index };
    let at = |cell: usize| {
        let (row, column) = (cell / side, cell % side);
        let (row, column) = if orientation & 1 == 1 { (column, row) } else { (row, column) };
        cells[flip(row, orientation & 2 == 2) * side + flip(column, orientation & 4 == 4)]
    };
    (0..cells.len()).map(at).collect()
}

pub fn opposite(direction: Direction) -> Direction {
    match direction {
        Direction::Up => Direction::Down,
        Direction::Down => Direction::Up,
        Direction::Left => Direction::Right,
        Direction::Right => Direction::Left,
    }
}
