//! The fuzzer's mutator for cases. It works on bytes, so not even the solver's `Board` is built outside
//! the target.

use rand::prelude::*;

use super::dice::Dice;
use super::{vary, wide};
use crate::bytes;
use crate::case::Case;
use crate::grid::Grid;
use crate::limits::{Limits, top_rank};
use crate::shrink::smaller_cases;

/// A run's first cases are small, so that a blunt bug leaves a crash file that is easy to read.
pub const WARM_UP: usize = 24;

/// A case near `case`, or a new one, from the whole range that the solver takes.
pub fn mutate(case: &Case, seed: u64) -> Case {
    Case::from_bytes(&mutate_file(&case.to_bytes(), Limits::new(), WARM_UP, seed))
}

/// The same for a corpus file, within `limits`, when a run has had so many `earlier` mutations.
pub fn mutate_file(file: &[u8], limits: Limits, earlier: usize, seed: u64) -> Vec<u8> {
    let limits =
        if earlier < WARM_UP && limits == Limits::new() { limits.sides(3..=5) } else { limits };
    let (dice, top) = (&mut Dice::seed_from_u64(seed), top_rank(limits));
    if dice.random_ratio(1, 3) {
        let (parent, moves) = bytes::decode(file);
        let grid = vary::relative(&parent, top, dice);
        if limits.side_range().contains(&grid.side) && grid.max_rank() <= top {
            // A corpus fills up with costly cases. Drawing their move counts anew keeps the run fast.
            let drawn = wide::shape(limits.sides(grid.side..=grid.side), dice).1;
            let keeps_moves = dice.random() && limits.move_range().contains(&moves);
            return bytes::encode(&grid, if keeps_moves { moves } else { drawn });
        }
    }
    let (side, moves) = wide::shape(limits, dice);
    bytes::encode(&wide::board(side, moves, top, dice).1, moves)
}

/// For `cargo fuzz tmin`, which takes only a shorter file: the case after a few steps of the shrinker,
/// turned to end on many empty cells, which need no bytes.
pub fn shorter_file(file: &[u8], seed: u64) -> Vec<u8> {
    let (dice, mut case) = (&mut Dice::seed_from_u64(seed), Case::from_bytes(file));
    for _ in 0..dice.random_range(0..6) {
        case = smaller_cases(&case).choose(dice).unwrap_or(case);
    }
    let grid = Grid::of(case.board());
    let turned = |orientation| {
        let mut file = bytes::encode(&grid.oriented(orientation), case.moves());
        file.truncate(2 + file[2..].iter().rposition(|&rank| rank > 0).map_or(0, |last| last + 1));
        file
    };
    let mut files: Vec<_> =
        (0..8).map(turned).filter(|shorter| shorter.len() < file.len()).collect();
    // An empty file passes, which tells libFuzzer to try again.
    files.choose_mut(dice).map(std::mem::take).unwrap_or(vec![1])
}
