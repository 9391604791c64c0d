//! The bank is what it says it is, by the ports alone, and `gen` plays all of its pins.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use diff2048_core::grid::FiveMoves;
use diff2048_harness::{Case, Generator, Oracle, text};
use diff2048_reference::{compact_merge, dir_table};
use diff2048_solver::{Board, Solver};
use rayon::prelude::*;

use crate::{assert_agrees, path};

/// Each board of a file, with the sequence that its comment states.
fn bank_file(name: &str) -> Vec<(String, text::Entry)> {
    let file = fs::read_to_string(path("fuzz/core/bank").join(name)).unwrap();
    let paragraph = |text: &str| {
        let sequence = text.lines().next().unwrap().strip_prefix("# sequence: ").unwrap();
        (sequence.to_owned(), text::read(text.as_bytes()).next().unwrap().unwrap())
    };
    file.split("\n\n").map(paragraph).collect()
}

fn cells(board: &Board) -> Vec<i32> {
    board.cells().map(u32::cast_signed).collect()
}

fn moved(game: &dir_table::Game, initial: char) -> dir_table::Game {
    use dir_table::Direction::{Down, Left, Right, Up};
    let mut game = game.clone();
    game.round([Up, Down, Left, Right]["UDLR".find(initial).unwrap()]);
    game
}

/// The five-move answer, and those of the 512 sequences that reach it.
fn winners(board: &Board) -> (u32, Vec<String>) {
    let mut games =
        vec![(String::new(), dir_table::Game::new(board.side(), &cells(board)).unwrap())];
    for ways in ["UDLR", "UDLR", "UDLR", "UDLR", "UL"] {
        let after = |(name, game): &(String, _)| {
            ways.chars().map(|way| (format!("{name}{way}"), moved(game, way))).collect::<Vec<_>>()
        };
        games = games.iter().flat_map(after).collect();
    }
    let mut by_tile = BTreeMap::<_, Vec<_>>::new();
    for (name, game) in games {
        by_tile.entry(game.largest_tile(0).cast_unsigned()).or_default().push(name);
    }
    by_tile.pop_last().unwrap()
}

#[test]
fn each_pin_is_won_by_its_sequence_alone() {
    [bank_file("pin.txt"), bank_file("crowded-pin.txt")].concat().par_iter().for_each(
        |(sequence, pin)| {
            assert_eq!(
                winners(&pin.board),
                (pin.answer.unwrap(), vec![sequence.clone()]),
                "{pin:?}"
            );
        },
    );
}

#[test]
fn each_sequence_that_cannot_be_pinned_wins_a_board_with_one_rival() {
    let entries = bank_file("near-pin.txt");
    assert_eq!(entries.len(), 10);
    for (sequence, entry) in entries {
        let (_, winners) = winners(&entry.board);
        assert!(winners.len() == 2 && winners.contains(&sequence), "{sequence}: {winners:?}");
    }
}

#[test]
fn each_sequence_makes_its_answer_and_up_to_six_moves_nothing_beats_it() {
    for file in fs::read_dir(path("fuzz/core/bank")).unwrap() {
        let entries = bank_file(file.unwrap().file_name().to_str().unwrap());
        entries.par_iter().for_each(|(sequence, entry)| {
            let (side, cells) = (entry.board.side(), cells(&entry.board));
            let (moves, answer) = (entry.moves.unwrap(), entry.answer.unwrap().cast_signed());
            let start = dir_table::Game::new(side, &cells).unwrap();
            let end = sequence.trim_matches('-').chars().fold(start, |game, way| moved(&game, way));
            assert!(sequence.len() <= moves.max(1) && entry.board.max_tile() <= 1024, "{entry:?}");
            assert_eq!(end.largest_tile(0), answer, "{entry:?}");
            if moves <= 6 {
                let other_port = compact_merge::Game::new(side, &cells).unwrap();
                assert_eq!(other_port.largest_tile(moves), answer, "{entry:?}");
            }
        });
    }
}

/// Above six moves only the solver can afford to, and it must not have changed its mind.
#[test]
fn the_solver_gives_each_stated_answer_at_every_move_count() {
    let oracle = Oracle::on(Solver::fastest()).quick();
    let mut deepest = 0;
    for file in fs::read_dir(path("fuzz/core/bank")).unwrap() {
        let entries = bank_file(file.unwrap().file_name().to_str().unwrap());
        entries.par_iter().for_each(|(_, entry)| {
            let case = Case::new(entry.board.clone(), entry.moves.unwrap()).unwrap();
            assert_eq!(Some(assert_agrees(&oracle, &case)), entry.answer, "{entry:?}");
        });
        deepest = entries.iter().filter_map(|(_, entry)| entry.moves).fold(deepest, usize::max);
    }
    assert_eq!(deepest, 10);
}

#[test]
fn the_first_thousand_boards_pin_every_sequence_that_can_be_pinned() {
    (0..2).into_par_iter().for_each(|seed| {
        let run = Generator::new(seed).moves(5).unwrap().run().take(1000).map(|made| made.case);
        let checked =
            run.inspect(|case| _ = assert_agrees(&Oracle::on(Solver::fastest()).quick(), case));
        let pinned: BTreeSet<_> = checked.filter_map(|case| FiveMoves::pin_of(&case)).collect();
        assert_eq!(pinned.len(), 448, "seed {seed}");
        // The miner proves that the other 64 cannot be pinned.
        assert!(
            pinned.into_iter().eq(FiveMoves::all().filter(|sequence| sequence.can_be_pinned()))
        );
    });
}
