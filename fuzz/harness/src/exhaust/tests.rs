use std::collections::HashSet;

use super::*;

/// Spells a line as empty, repeat or change for each cell.
fn pattern_of(line: &[u8]) -> String {
    let mut previous = 0;
    let spell = |&rank: &u8| match rank {
        0 => '.',
        _ if std::mem::replace(&mut previous, rank) == rank => '=',
        _ => '+',
    };
    line.iter().map(spell).collect()
}

#[test]
fn the_boards_hold_the_pattern_of_every_possible_line() {
    for length in 1..=7 {
        let patterns = LinePatterns::new(length).unwrap();
        let mut on_boards = HashSet::new();
        for board in 0..patterns.boards() {
            on_boards.extend(patterns.board(board).ranks.chunks(length).map(pattern_of));
        }
        let line =
            |n: u32| (0..length as u32).map(|i| (n / 4_u32.pow(i) % 4) as u8).collect::<Vec<_>>();
        let possible: HashSet<_> =
            (0..4_u32.pow(length as u32)).map(|n| pattern_of(&line(n))).collect();
        assert_eq!(on_boards, possible);
        assert_eq!(patterns.count(), possible.len() as u64);
    }
}
