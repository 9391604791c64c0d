//! The ports on their own. `tests/` compares them with the solver and with the original programs.

use diff2048_reference::dir_table::Direction;
use diff2048_reference::{compact_merge, dir_table};

type Routine = fn(&mut compact_merge::Game);

#[test]
fn both_ports_move_every_line_of_five_by_the_rule() {
    let moves: [(Direction, Routine, [usize; 5]); 4] = [
        (Direction::Left, compact_merge::Game::move_left, [15, 16, 17, 18, 19]),
        (Direction::Right, compact_merge::Game::move_right, [24, 23, 22, 21, 20]),
        (Direction::Up, compact_merge::Game::move_up, [0, 5, 10, 15, 20]),
        (Direction::Down, compact_merge::Game::move_down, [24, 19, 14, 9, 4]),
    ];
    for number in 0..4_usize.pow(5) {
        let line = [0, 1, 2, 3, 4].map(|place| [0, 2, 4, 8][number / 4_usize.pow(place) % 4]);
        for (direction, routine, places) in moves {
            let (mut before, mut after) = ([0; 25], [0; 25]);
            let mut tiles = line.into_iter().filter(|&tile| tile > 0).peekable();
            for (place, cell) in places.into_iter().zip(line) {
                before[place] = cell;
                after[place] =
                    tiles.next().map_or(0, |tile| tile + tiles.next_if_eq(&tile).unwrap_or(0));
            }

            let mut java = dir_table::Game::new(5, &before).unwrap();
            java.round(direction);
            assert_eq!(java.rows().collect::<Vec<_>>().concat(), after, "{direction:?} {line:?}");
            let mut cpp = compact_merge::Game::new(5, &before).unwrap();
            routine(&mut cpp);
            assert_eq!(cpp.rows().collect::<Vec<_>>().concat(), after, "{direction:?} {line:?}");
        }
    }
}

#[test]
fn each_move_climbs_one_step_of_a_ladder() {
    let mut cells = [0; 49];
    cells[..7].copy_from_slice(&[8, 8, 16, 32, 64, 128, 256]);
    for (moves, answer) in [(0, 256), (5, 256), (6, 512)] {
        assert_eq!(dir_table::Game::new(7, &cells).unwrap().largest_tile(moves), answer);
        assert_eq!(compact_merge::Game::new(7, &cells).unwrap().largest_tile(moves), answer);
    }
}

#[test]
fn only_square_boards_from_1_to_20_are_taken() {
    for (side, cells, taken) in
        [(0, 0, false), (1, 1, true), (3, 6, false), (20, 400, true), (21, 441, false)]
    {
        assert_eq!(dir_table::Game::new(side, &vec![2; cells]).is_some(), taken);
        assert_eq!(compact_merge::Game::new(side, &vec![2; cells]).is_some(), taken);
    }
}

/// Smaller boards have spare cells around them, which would hide a loop that runs too far.
#[test]
fn both_ports_stay_inside_the_largest_board() {
    let stuck: Vec<i32> = (0..400).map(|cell| [2, 4][(cell / 20 + cell % 20) % 2]).collect();
    for (cells, answer) in [(stuck, 4), (vec![2; 400], 8)] {
        assert_eq!(dir_table::Game::new(20, &cells).unwrap().largest_tile(2), answer);
        assert_eq!(compact_merge::Game::new(20, &cells).unwrap().largest_tile(2), answer);
    }
}
