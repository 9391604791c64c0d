//! quickcheck checks play and raw input: whole games move by move, and bytes of any shape.

use diff2048_harness::{Case, Oracle, text};
use diff2048_solver::{Board, Direction};
use diff2048_tests::games::{Game, runner};
use diff2048_tests::{cases, seed};
use quickcheck::{TestResult, Testable};

fn check(property: impl Testable) {
    if let Err(failure) = runner(seed(), cases()).quicktest(property) {
        panic!("with DIFF2048_SEED={}: {}", seed(), format!("{failure:?}").replace(r"\n", "\n"));
    }
}

fn tiles(board: &Board) -> usize {
    board.cells().filter(|&cell| cell > 0).count()
}

#[test]
fn the_engines_agree_at_every_position_of_a_game() {
    check((|game: Game| game.agrees(&Oracle::new())) as fn(_) -> _);
}

#[test]
fn a_move_keeps_the_sum_and_merges_each_tile_at_most_once() {
    fn property(game: Game) -> bool {
        game.boards().windows(2).all(|step| {
            let (before, after) = (&step[0], &step[1]);
            before.cells().sum::<u32>() == after.cells().sum::<u32>()
                && (tiles(before).div_ceil(2)..=tiles(before)).contains(&tiles(after))
                && [before.max_tile(), 2 * before.max_tile()].contains(&after.max_tile())
        })
    }
    check(property as fn(_) -> _);
}

/// The law that the solver's pruning rests on.
#[test]
fn a_move_without_a_merge_does_not_change_what_the_next_move_on_its_axis_gives() {
    fn property(game: Game) -> bool {
        let axes = [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];
        game.boards().iter().flat_map(|board| axes.map(|axis| (board, axis))).all(
            |(board, axis)| {
                let slid = board.slide(axis[0]);
                tiles(&slid) == tiles(&board.slide(axis[1]))
                    && (tiles(&slid) < tiles(board)
                        || axis.iter().all(|&way| slid.slide(way) == board.slide(way)))
            },
        )
    }
    check(property as fn(_) -> _);
}

#[test]
fn no_game_beats_the_answer() {
    fn property(game: Game) -> bool {
        let answer = game.start.answer();
        game.boards().iter().take(game.start.moves() + 1).all(|board| board.max_tile() <= answer)
    }
    check(property as fn(_) -> _);
}

#[test]
fn any_bytes_decode_and_encoding_them_again_keeps_the_case() {
    fn property(bytes: Vec<u8>) -> bool {
        let case = Case::from_bytes(&bytes);
        Case::from_bytes(&case.to_bytes()) == case
    }
    check(property as fn(_) -> _);
}

#[test]
fn a_board_that_loses_any_one_number_is_refused() {
    fn property(game: Game, victim: u16) -> TestResult {
        let board = game.start.board();
        let mut rows: Vec<Vec<String>> = board
            .to_string()
            .lines()
            .map(|row| row.split(' ').map(String::from).collect())
            .collect();
        let victim = usize::from(victim) % board.side().pow(2);
        rows[1 + victim / board.side()].remove(victim % board.side());
        let damaged = rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
        let first = text::read(damaged.as_bytes()).next();
        if matches!(first, Some(Err(_))) {
            TestResult::passed()
        } else {
            TestResult::error(damaged)
        }
    }
    check(property as fn(_, _) -> _);
}
