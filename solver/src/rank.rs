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

/// The first 36 powers of two leave different remainders by 37, which finds a rank in one step.
const MODULUS: u32 = 37;

const RANK_BY_REMAINDER: [u8; MODULUS as usize] = {
    let mut ranks = [0; MODULUS as usize];
    let mut rank = 1;
    while rank < RANKS {
        ranks[(TILES[rank] % MODULUS) as usize] = rank as u8;
        rank += 1;
    }
    ranks
};

#[inline]
pub(crate) fn tile(rank: u8) -> u32 {
    TILES[usize::from(rank)]
}

/// The rank of a cell that a board may start with.
#[inline]
pub(crate) fn of(cell: u32) -> Option<u8> {
    let rank = RANK_BY_REMAINDER[(cell % MODULUS) as usize];
    (tile(rank) == cell && cell <= MAX_TILE).then_some(rank)
}
