//! The move: one pass of compares and selects slides every board of a queue both ways.
//!
//! Both the search and [`Board::slide`](crate::Board::slide) move tiles here and nowhere else.

use fearless_simd::prelude::*;

use crate::batch::{BLOCK, Batch, LANES, Lanes};
use crate::queue::{Queue, Slots};

/// Moves the board in slot `i` left into lane `i`, and right into lane `16 + i`. A board that moved
/// right comes out mirrored, so that every row is packed against its start.
#[inline(always)]
pub(crate) fn slide<S: Simd>(simd: S, from: &Queue<'_, S>, to: &mut Batch<'_, S>) {
    simd.vectorize(
        #[inline(always)]
        || {
            let (zero, width) = (Lanes::splat(simd, 0), to.width());
            // With wide vectors a loop's own cost counts, and a known length unrolls it.
            let is_wide = S::u8s::LEN >= LANES;
            let results = to.blocks.chunks_exact_mut(width).zip(&mut to.lengths);
            for (row, (result, length)) in from.boards.rows().zip(results) {
                let (line, end) = result.split_at_mut(row.len());
                end.fill([zero; BLOCK]);
                match is_wide.then_some(row.len()) {
                    Some(1) => slide_row(&row[..1], &mut line[..1], zero),
                    Some(2) => slide_row(&row[..2], &mut line[..2], zero),
                    Some(3) => slide_row(&row[..3], &mut line[..3], zero),
                    Some(4) => slide_row(&row[..4], &mut line[..4], zero),
                    Some(5) => slide_row(&row[..5], &mut line[..5], zero),
                    _ => slide_row(row, line, zero),
                }
                let starts_with_a_tile = line.iter().map(|block| block[0].simd_eq(0).any_false());
                *length = starts_with_a_tile.map(u8::from).sum();
                for cell in result[usize::from(*length)..].as_flattened() {
                    debug_assert!(
                        cell.simd_eq(0).all_true(),
                        "a tile lies past the end of its row"
                    );
                }
            }
        },
    );
}

#[inline(always)]
fn slide_row<S: Simd>(row: &[[Slots<S>; BLOCK]], line: &mut [[Lanes<S>; BLOCK]], zero: Lanes<S>) {
    merge(row, line, zero);
    pack(line, zero);
}

/// Reads a row from both ends at once, and writes its tiles in order, merged, with gaps among them.
#[inline(always)]
fn merge<S: Simd>(row: &[[Slots<S>; BLOCK]], line: &mut [[Lanes<S>; BLOCK]], zero: Lanes<S>) {
    // The last tile read, while it may still merge. The next tile settles its fate, and it is then
    // written to the cell before that one. So the tiles keep their order.
    let mut waiting = zero;
    let mut outside = zero;
    let mut cell_before = &mut outside;
    for ((from_left, from_right), block) in row.iter().zip(row.iter().rev()).zip(line) {
        for (index, cell) in block.iter_mut().enumerate() {
            let tile = from_left[index].combine(from_right[BLOCK - 1 - index]);
            let (gap, pair) = (tile.simd_eq(zero), tile.simd_eq(waiting));
            *cell_before = gap.select(zero, pair.select(waiting + 1, waiting));
            waiting = pair.select(zero, gap.select(waiting, tile));
            cell_before = cell;
        }
    }
    *cell_before = waiting;
}

/// Closes every gap in a line: from the far end to the wall, each gap pulls all cells behind it one
/// step forward. The work is quadratic, but has no branch on the data.
#[inline(always)]
fn pack<S: Simd>(line: &mut [[Lanes<S>; BLOCK]], zero: Lanes<S>) {
    for front in (1..line.len()).rev() {
        close_gaps(&mut line[front..], zero);
    }
    // Outside the loop, which is then short enough for the compiler to unroll.
    close_gaps(line, zero);
}

/// Closes the gaps of the first block. They pull in one sweep, so that a cell is read and written once for
/// all of them.
#[inline(always)]
fn close_gaps<S: Simd>(line: &mut [[Lanes<S>; BLOCK]], zero: Lanes<S>) {
    let [first, rest @ ..] = line else { return };
    let (pullers, mut behind) = (*first, [zero; BLOCK]);
    for block in rest.iter_mut().rev() {
        for cell in block.iter_mut().rev() {
            pull(cell, &pullers, &mut behind);
        }
    }
    for (index, cell) in first.iter_mut().enumerate().rev() {
        pull(cell, &pullers[..=index], &mut behind);
    }
}

/// Lets each puller that is a gap, farthest first, replace `cell` with the one `behind` it: the cell
/// that the same puller met last.
#[inline(always)]
fn pull<S: Simd>(cell: &mut Lanes<S>, pullers: &[Lanes<S>], behind: &mut [Lanes<S>; BLOCK]) {
    for index in (0..pullers.len()).rev() {
        (*cell, behind[index]) = (pullers[index].simd_eq(0).select(behind[index], *cell), *cell);
    }
}
