//! A tile in one byte: the tile `2^r` has rank `r`, and an empty cell has rank 0.

use crate::MAX_TILE;

/// A full board of the largest starting tile sums to less than `2^29`.
pub(crate) const RANKS: usize = 29;

const TILES: [u32; RANKS] = {
    let mut tiles = [0; RANKS];
    let mut rank = 1;
    while rank < RANKS {
        tiles[rank] = 2_u32.pow(rank as u32);
        rank += 1;
    }
    tiles
};

/// The judge's largest tile. Every larger one that a board may start with is this times a smaller one.
const SMALL_RANK: u8 = 10;
const SMALL: u32 = TILES[SMALL_RANK as usize];
const NO_TILE: u8 = u8::MAX;

const SMALL_RANKS: [u8; SMALL as usize + 1] = {
    let mut ranks = [NO_TILE; SMALL as usize + 1];
    let mut rank = 0;
    while rank <= SMALL_RANK {
        ranks[TILES[rank as usize] as usize] = rank;
        rank += 1;
    }
    ranks
};
const _: () = assert!(SMALL * SMALL == MAX_TILE);

#[inline]
pub(crate) fn tile(rank: u8) -> u32 {
    TILES[usize::from(rank)]
}

/// The rank of a cell that a board may start with.
#[inline]
pub(crate) fn of(cell: u32) -> Option<u8> {
    let small = |cell: u32| SMALL_RANKS.get(cell as usize).copied().filter(|&rank| rank != NO_TILE);
    let large = || small(cell / SMALL).filter(|_| cell.is_multiple_of(SMALL));
    small(cell).or_else(|| large().map(|rank| SMALL_RANK + rank))
}
