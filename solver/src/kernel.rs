//! The move: one pass of compares and selects slides a batch of boards, each its own way.
//!
//! Both the search and [`Board::slide`](crate::Board::slide) move tiles here and nowhere else.

use fearless_simd::prelude::*;

use crate::Direction;
use crate::batch::{Batch, LANES, Lanes};

/// A parent that leaves its lane empty.
pub(crate) const NO_PARENT: u8 = u8::MAX;

/// The moves of one pass: lane `i` of the result is lane `parents[i]` moved in `directions[i]`.
#[derive(Clone, Copy)]
pub(crate) struct Steps {
    pub(crate) parents: [u8; LANES],
    /// Each is a `Direction` as a byte.
    pub(crate) directions: [u8; LANES],
}

impl Steps {
    /// Lane 0 moved in `direction`, in every lane.
    pub(crate) fn only(direction: Direction) -> Self {
        Self { parents: [0; LANES], directions: [direction as u8; LANES] }
    }
}

/// The boards after a pass, turned so that the move went left, and what happened in each.
pub(crate) struct Moved<'a, S: Simd> {
    pub(crate) batch: Batch<'a, S>,
    /// The largest rank that found a partner, or 0 if nothing merged.
    pub(crate) paired: Lanes<S>,
    /// Not 0 if a tile had an empty cell before it.
    pub(crate) slid: Lanes<S>,
}

/// Makes `steps` from the boards of `from`, cut down to their first `side` rows and columns.
/// `scratch` and `room` each hold at least a batch.
#[inline(always)]
pub(crate) fn advance<'a, S: Simd>(
    from: Batch<'_, S>,
    side: usize,
    steps: &Steps,
    scratch: &mut [Lanes<S>],
    room: &'a mut [Lanes<S>],
) -> Moved<'a, S> {
    let simd = from.simd;
    let (scratch, room) = (&mut scratch[..side * side], &mut room[..side * side]);
    let (paired, slid) = simd.vectorize(
        #[inline(always)]
        || {
            let parents = Lanes::load_array(simd, steps.parents);
            for (picked, row) in scratch.chunks_exact_mut(side).zip(from.cells.chunks(from.side)) {
                for (picked, cell) in picked.iter_mut().zip(row) {
                    *picked = cell.swizzle_dyn_precise(parents);
                }
            }
            let directions = Lanes::load_array(simd, steps.directions);
            slide_lines(Batch { simd, side, cells: scratch }, directions, room)
        },
    );
    Moved { batch: Batch { simd, side, cells: room }, paired, slid }
}

#[inline(always)]
fn slide_lines<S: Simd>(
    from: Batch<'_, S>,
    directions: Lanes<S>,
    room: &mut [Lanes<S>],
) -> (Lanes<S>, Lanes<S>) {
    let Batch { side, cells, .. } = from;
    let zero = from.splat(0);
    let goes_up = directions.simd_eq(Direction::Up as u8);
    let goes_down = directions.simd_eq(Direction::Down as u8);
    let goes_right = directions.simd_eq(Direction::Right as u8);
    let (mut paired, mut slid) = (zero, zero);

    for (index, line) in room.chunks_exact_mut(side).enumerate() {
        // The last tile read, while it may still merge. It is written out when the next tile
        // settles its fate, so the tiles keep their order and nothing is written twice.
        let mut waiting = zero;
        let mut after_gap = zero.simd_ne(zero);
        for depth in 0..side {
            let mut tile = cells[Direction::Left.source(side, index, depth)];
            tile = goes_right.select(cells[Direction::Right.source(side, index, depth)], tile);
            tile = goes_up.select(cells[Direction::Up.source(side, index, depth)], tile);
            tile = goes_down.select(cells[Direction::Down.source(side, index, depth)], tile);

            let (gap, pair) = (tile.simd_eq(zero), tile.simd_eq(waiting));
            if depth > 0 {
                line[depth - 1] = gap.select(zero, pair.select(tile + 1, waiting));
            }
            waiting = pair.select(zero, gap.select(waiting, tile));
            paired = pair.select(paired.max(tile), paired);
            slid = after_gap.select(slid.max(tile), slid);
            after_gap = gap;
        }
        line[side - 1] = waiting;
        pack(line, zero);
    }
    (paired, slid)
}

/// Cells that `pack` settles at a time.
const BLOCK: usize = 4;

/// Closes every gap in a line, from the far end to the wall.
///
/// The work is quadratic but has no branch on the data. Blocks of a fixed length let the compiler
/// unroll it and keep the line in registers.
#[inline(always)]
fn pack<S: Simd>(line: &mut [Lanes<S>], zero: Lanes<S>) {
    // Unrolled, the scalar fallback would take over a minute to compile.
    let unpacked = if zero.simd.level().is_fallback() {
        line.len()
    } else {
        pack_block::<S, 4>(line, zero);
        pack_block::<S, 8>(line, zero);
        pack_block::<S, 12>(line, zero);
        pack_block::<S, 16>(line, zero);
        pack_block::<S, 20>(line, zero);
        line.len() % BLOCK
    };
    for start in (0..unpacked).rev() {
        close_first_gap(&mut line[start..], zero);
    }
}

/// Packs the last `TAIL` cells, if there are that many, given that all but a block are packed.
#[inline(always)]
fn pack_block<S: Simd, const TAIL: usize>(line: &mut [Lanes<S>], zero: Lanes<S>) {
    if let Some(tail) = line.last_chunk_mut::<TAIL>() {
        close_first_gap(&mut tail[3..], zero);
        close_first_gap(&mut tail[2..], zero);
        close_first_gap(&mut tail[1..], zero);
        close_first_gap(tail, zero);
    }
}

/// Pulls all cells one step forward in the lanes where the first is empty.
#[inline(always)]
fn close_first_gap<S: Simd>(cells: &mut [Lanes<S>], zero: Lanes<S>) {
    let gap = cells[0].simd_eq(zero);
    let mut behind = zero;
    for cell in cells.iter_mut().rev() {
        (*cell, behind) = (gap.select(behind, *cell), *cell);
    }
}
