//! Up to 32 boards, stored so that one vector holds the same cell of all of them.

use fearless_simd::{prelude::*, u8x32};

use crate::Board;

pub(crate) const LANES: usize = 32;

/// One byte for each board of a batch.
pub(crate) type Lanes<S> = u8x32<S>;

/// Boards of one side. The vectors hold ranks, row by row. An unused lane is an empty board.
#[derive(Clone, Copy)]
pub(crate) struct Batch<'a, S: Simd> {
    pub(crate) simd: S,
    pub(crate) side: usize,
    pub(crate) cells: &'a [Lanes<S>],
}

impl<'a, S: Simd> Batch<'a, S> {
    /// Puts `board` in lane 0.
    #[inline(always)]
    pub(crate) fn of(simd: S, board: &Board, room: &'a mut [Lanes<S>]) -> Self {
        let cells = &mut room[..board.ranks().len()];
        let first_lane = Lanes::from_fn(simd, |lane| lane as u8).simd_eq(0);
        for (cell, &rank) in cells.iter_mut().zip(board.ranks()) {
            *cell = first_lane.select(Lanes::splat(simd, rank), Lanes::splat(simd, 0));
        }
        Self { simd, side: board.side(), cells }
    }

    #[inline(always)]
    pub(crate) fn splat(&self, byte: u8) -> Lanes<S> {
        Lanes::splat(self.simd, byte)
    }
}
