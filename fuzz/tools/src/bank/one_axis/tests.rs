use super::*;

/// The largest rank after each choice of directions, and a last move. Bit `n` is "move `n` is right".
fn endings(row: &[u8], moves: u32) -> Vec<u8> {
    let left = |row: &[u8]| {
        let (mut tiles, mut moved) = (row.iter().copied().peekable(), Vec::new());
        while let Some(rank) = tiles.next() {
            moved.push(rank + u8::from(tiles.next_if_eq(&rank).is_some()));
        }
        moved
    };
    let backward = |row: &[u8]| row.iter().rev().copied().collect::<Vec<_>>();
    let play = |choice: u32| {
        let step = |row: Vec<u8>, at: u32| {
            if choice >> at & 1 == 1 { backward(&left(&backward(&row))) } else { left(&row) }
        };
        (0..=moves).fold(row.to_vec(), step).into_iter().max().unwrap()
    };
    (0..1 << moves).map(play).collect()
}

#[test]
fn no_row_pins_opposite_moves_and_a_third_on_their_axis() {
    assert_eq!([[false, true], [true, false]].map(|ways| shortest_row(&ways)), [None, None]);
}

#[test]
fn a_row_that_it_finds_is_won_by_its_directions_alone() {
    for (goes_right, choice) in
        [(&[false][..], 0), (&[true], 1), (&[false, false], 0), (&[true, true], 3)]
    {
        let endings = endings(&shortest_row(goes_right).unwrap(), goes_right.len() as u32);
        let winners = (0..endings.len()).filter(|&at| endings[at] == goes_right.len() as u8 + 2);
        assert_eq!(winners.collect::<Vec<_>>(), [choice]);
    }
}

#[test]
fn trying_every_short_row_finds_no_such_pin_either() {
    for number in 0..4_u32.pow(8) {
        let row: Vec<u8> = (0..8).map(|at| (number >> (2 * at) & 3) as u8 + 1).collect();
        let endings = endings(&row, 2);
        let wins_alone =
            |at: usize| (0..4).all(|other| other == at || endings[other] < endings[at]);
        assert!(!wins_alone(1) && !wins_alone(2), "{row:?}");
    }
}
