//! Every pattern of a line.
//!
//! What a move does to a line depends only on which cells are empty and which tiles equal the tile
//! before them. So each cell is one of three things: empty, a repeat, or a change. The first tile
//! has nothing to repeat, which leaves `(3^L + 1) / 2` patterns of length `L`.

/// A change steps through this many ranks. It mostly doubles the tile, so that a fresh merge
/// stands beside its equal.
const RANKS: u8 = 3;

/// How many patterns have this length.
pub fn count(length: usize) -> u64 {
    3_u64.pow(length as u32).div_ceil(2)
}

/// Pattern 0 is empty. Then come those whose first tile has no cell behind it, one cell, and so on.
pub fn fill(line: &mut [u8], pattern: u64) {
    let Some(mut digits) = pattern.checked_sub(1) else { return };
    let (mut first, mut patterns_here) = (line.len() - 1, 1);
    while digits >= patterns_here {
        digits -= patterns_here;
        patterns_here *= 3;
        first -= 1;
    }
    let mut rank = 1;
    line[first] = rank;
    for cell in &mut line[first + 1..] {
        if digits % 3 == 2 {
            rank = rank % RANKS + 1;
        }
        *cell = if digits % 3 == 0 { 0 } else { rank };
        digits /= 3;
    }
}
