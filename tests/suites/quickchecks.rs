//! quickcheck checks play and raw input: whole games move by move, and bytes of any shape.

use std::fmt::Debug;

use diff2048_core::quickcheck::Seed;
use diff2048_harness::{Case, Failure, Oracle, PropertyRun, text};
use diff2048_solver::{Board, Direction};
use diff2048_tests::{cases, require, seed};
use quickcheck::Arbitrary;

use crate::games::{Game, slide};

fn check<A: Arbitrary + Debug>(
    property: fn(&PropertyRun, &A) -> Result<(), String>,
) -> Result<(), Failure> {
    PropertyRun::new(&Oracle::new().quick())?.quickcheck(seed(), cases(), property).map(drop)
}

fn tiles(board: &Board) -> usize {
    board.cells().filter(|&cell| cell > 0).count()
}

#[test]
fn the_engines_agree_at_every_position_of_a_game() -> Result<(), Failure> {
    check(Game::agrees)
}

#[test]
fn any_program_of_calls_gives_what_the_model_does() -> Result<(), Failure> {
    check(|run, &Seed(seed)| run.calls(&diff2048_core::generate::program(seed)))
}

#[test]
fn a_move_keeps_the_sum_and_merges_each_tile_at_most_once() -> Result<(), Failure> {
    check(|run, game: &Game| {
        let holds = game.boards(run)?.windows(2).all(|step| {
            let (before, after) = (&step[0], &step[1]);
            before.cells().sum::<u32>() == after.cells().sum::<u32>()
                && (tiles(before).div_ceil(2)..=tiles(before)).contains(&tiles(after))
                && [before.max_tile(), 2 * before.max_tile()].contains(&after.max_tile())
        });
        require(holds, "a move changed the sum, or merged a tile twice")
    })
}

/// The law that the solver's pruning rests on.
#[test]
fn a_move_without_a_merge_does_not_change_what_the_next_move_on_its_axis_gives()
-> Result<(), Failure> {
    check(|run, game: &Game| {
        let axes = [[Direction::Up, Direction::Down], [Direction::Left, Direction::Right]];
        for (board, axis) in game.boards(run)?.iter().flat_map(|b| axes.map(|axis| (b, axis))) {
            let Some(slid) = slide(run, board, axis[0])? else { continue };
            let other_way = board.slide(axis[1]);
            require(tiles(&slid) == tiles(&other_way), "opposite moves merged unequally often")?;
            for way in axis.into_iter().filter(|_| tiles(&slid) == tiles(board)) {
                let is_same = slide(run, &slid, way)? == Some(board.slide(way));
                require(is_same, "a move without a merge changed the next one")?;
            }
        }
        Ok(())
    })
}

#[test]
fn no_game_beats_the_answer() -> Result<(), Failure> {
    check(|run, game: &Game| {
        let answer = run.answer(&game.start)?;
        let mut in_time = game.boards(run)?.into_iter().take(game.start.moves() + 1);
        require(in_time.all(|board| board.max_tile() <= answer), "a game beat the answer")
    })
}

#[test]
fn any_bytes_decode_and_encoding_them_again_keeps_the_case() -> Result<(), Failure> {
    check(|run, bytes: &Vec<u8>| {
        let case = Case::from_bytes(bytes);
        run.answer(&case)?;
        require(Case::from_bytes(&case.to_bytes()) == case, "the bytes give another case")
    })
}

#[test]
fn a_board_that_loses_any_one_number_is_refused() -> Result<(), Failure> {
    check(|run, (case, victim): &(Case, u16)| {
        run.answer(case)?;
        let (side, text) = (case.board().side(), case.board().to_string());
        let mut rows: Vec<Vec<&str>> = text.lines().map(|row| row.split(' ').collect()).collect();
        let victim = usize::from(*victim) % side.pow(2);
        rows[1 + victim / side].remove(victim % side);
        let damaged = rows.iter().map(|row| row.join(" ")).collect::<Vec<_>>().join("\n");
        let is_refused = matches!(text::read(damaged.as_bytes()).next(), Some(Err(_)));
        require(is_refused, format!("it was read without its cell {victim}"))
    })
}
