//! Boards that wait for a move. They may come from many batches, so that each pass is a full one.

use std::ops::Range;

use fearless_simd::{prelude::*, u8x16};

use crate::batch::{BLOCK, Batch, LANES, Lanes, VectorGrid};
use crate::direction::Axis;
use crate::sequence::Sequence;

/// Each board is moved both ways along its axis, so a full queue makes a full batch.
pub(crate) const SLOTS: usize = LANES / 2;

/// One byte for each board of a queue.
pub(crate) type Slots<S> = u8x16<S>;

/// A shuffle reads a lane that does not exist as 0: an empty cell, or the rank of no starting board.
const NO_LANE: u8 = u8::MAX;

/// Where the board in each lane of a batch came from.
#[derive(Clone, Copy)]
pub(crate) struct Origins {
    /// The number of its starting board. An unused lane has one that no board has.
    pub(crate) starts: [u8; LANES],
    pub(crate) sequences: [Sequence; LANES],
}

impl Origins {
    /// Those of the starting boards themselves.
    pub(crate) fn at_the_start() -> Self {
        let starts = std::array::from_fn(|lane| lane as u8);
        Self { starts, sequences: [Sequence::EMPTY; LANES] }
    }
}

pub(crate) struct Queue<'a, S: Simd> {
    /// Each is turned so that its next move is along the rows. Past its length, a row holds leftovers.
    pub(crate) boards: VectorGrid<'a, Slots<S>>,
    /// For the batch that the kernel will make, where slot `i` gives lanes `i` and `16 + i`.
    pub(crate) origins: Origins,
    pub(crate) length: usize,
}

impl<'a, S: Simd> Queue<'a, S> {
    #[inline(always)]
    pub(crate) fn in_room(side: usize, room: &'a mut [Slots<S>]) -> Self {
        let origins = Origins { starts: [NO_LANE; LANES], sequences: [Sequence::EMPTY; LANES] };
        Self { boards: VectorGrid::in_room(side, room).0, origins, length: 0 }
    }

    /// Takes as many of a batch's `lanes` as there is room for, to be moved along `axis`.
    #[inline(always)]
    pub(crate) fn take(
        &mut self,
        simd: S,
        (batch, origins): (&Batch<'_, S>, &Origins),
        lanes: &mut impl Iterator<Item = usize>,
        axis: Axis,
    ) {
        let (mut sources, first) = ([NO_LANE; SLOTS], self.length);
        for (slot, lane) in (self.length..SLOTS).zip(lanes) {
            sources[slot] = lane as u8;
            for (moved, direction) in [slot, SLOTS + slot].into_iter().zip(axis.directions()) {
                self.origins.starts[moved] = origins.starts[lane];
                self.origins.sequences[moved] = origins.sequences[lane].then(direction);
            }
            self.length += 1;
        }
        self.copy(simd, batch, sources, first, axis);
        #[cfg(debug_assertions)]
        crate::audit::check_take(self, batch, sources[self.length - 1].into(), axis);
    }

    /// Gives each slot from `first` on the board in its source lane.
    #[inline(always)]
    fn copy(
        &mut self,
        simd: S,
        batch: &Batch<'_, S>,
        sources: [u8; SLOTS],
        first: usize,
        axis: Axis,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let (sources, slots) = (Slots::load_array(simd, sources), first..self.length);
                let width = self.boards.width();
                let rows = self.boards.blocks.chunks_exact_mut(width).zip(&mut self.boards.lengths);
                for ((row, length), line) in rows.zip(batch.lines(simd, axis)) {
                    let used = usize::from(*length);
                    *length = (*length).max(line.len() as u8);
                    if simd.level().is_fallback() {
                        row[used..usize::from(*length)].fill([Slots::splat(simd, 0); BLOCK]);
                        copy_each(line, sources, slots.clone(), row);
                    } else if used == 0 {
                        // The commonest case, for which the compiler then makes a tighter loop.
                        shuffle(line, sources, (&mut [], row));
                    } else {
                        shuffle(line, sources, row.split_at_mut(used));
                    }
                }
            },
        );
    }

    #[inline(always)]
    pub(crate) fn clear(&mut self) {
        self.boards.lengths = [0; LANES];
        (self.origins.starts, self.length) = ([NO_LANE; LANES], 0);
    }
}

type Blocks<S> = [[Slots<S>; BLOCK]];

/// As far as the row is in use, the new slots hold 0, and the shuffle gives 0 for the others.
#[inline(always)]
fn shuffle<'a, S: Simd>(
    mut line: impl Iterator<Item = [&'a Lanes<S>; BLOCK]>,
    sources: Slots<S>,
    (used, unused): (&mut Blocks<S>, &mut Blocks<S>),
) {
    for (block, from) in used.iter_mut().zip(&mut line) {
        for (cell, from) in block.iter_mut().zip(from) {
            *cell += pick(from, sources);
        }
    }
    for (block, from) in unused.iter_mut().zip(line) {
        for (cell, from) in block.iter_mut().zip(from) {
            *cell = pick(from, sources);
        }
    }
}

/// With no shuffle instruction, each slot costs a step, so only the new ones get one.
#[inline(always)]
fn copy_each<'a, S: Simd>(
    line: impl Iterator<Item = [&'a Lanes<S>; BLOCK]>,
    sources: Slots<S>,
    slots: Range<usize>,
    row: &mut Blocks<S>,
) {
    for (block, from) in row.iter_mut().zip(line) {
        for slot in slots.clone() {
            let lane = usize::from(sources[slot]) % LANES;
            block.iter_mut().zip(from).for_each(|(cell, from)| cell[slot] = from[lane]);
        }
    }
}

/// The cell of each slot's source lane.
#[inline(always)]
fn pick<S: Simd>(from: &Lanes<S>, sources: Slots<S>) -> Slots<S> {
    let (low, high) = from.split();
    low.concat_swizzle_dyn_precise(high, sources)
}
