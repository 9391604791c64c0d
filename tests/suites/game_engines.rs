//! An engine that plays one move gets every driver, with no search of its own.

use std::io;
use std::time::Duration;

use diff2048_core::faults;
use diff2048_core::faults::FaultyPlayer;
use diff2048_core::grid::{Grid, tile_of};
use diff2048_harness::support::FuzzTarget;
use diff2048_harness::{Board, Direction, Fault, GameEngine, Limits, Oracle, Played};
use diff2048_tests::case;

/// An engine that is the function that it holds.
#[derive(Clone, Copy)]
struct Game {
    play: fn(&Board, Direction) -> Played,
    spawns: bool,
    ceiling: Option<u32>,
}

impl GameEngine for Game {
    fn play(&mut self, board: &Board, direction: Direction) -> io::Result<Played> {
        assert!(board.max_tile() > 0 && board.side() == 4);
        Ok((self.play)(board, direction))
    }

    fn spawns(&self) -> bool {
        self.spawns
    }

    fn ceiling(&self) -> Option<u32> {
        self.ceiling
    }
}

const RIGHT: Game = Game { play: slid, spawns: false, ceiling: None };

fn slid(board: &Board, direction: Direction) -> Played {
    Played::new(board.slide(direction).cells())
}

fn with_a_new_tile(board: &Board, direction: Direction, always: bool) -> Played {
    let after = board.slide(direction);
    let gap = after.cells().position(|cell| cell == 0).filter(|_| always || after != *board);
    Played::new(after.cells().enumerate().map(|(at, cell)| if Some(at) == gap { 2 } else { cell }))
}

fn oracle(game: Game) -> Oracle {
    Oracle::new().quick().with_game_engine(move || game)
}

/// The report of a failing proptest, whose saved file fails again.
fn failure(oracle: &Oracle) -> String {
    let failure = oracle.proptest(1, 2000).unwrap_err();
    let file = failure.file().unwrap();
    let again = oracle.replay(file).unwrap_err();
    assert!(Oracle::new().replay(file).is_ok());
    [file, again.file().unwrap()].iter().for_each(|file| drop(std::fs::remove_file(file)));
    failure.to_string()
}

#[test]
fn right_engines_pass_under_both_frameworks_and_skip_nothing() {
    let spawning =
        Game { play: |board, way| with_a_new_tile(board, way, false), spawns: true, ..RIGHT };
    for game in [RIGHT, spawning] {
        assert_eq!(oracle(game).proptest(1, 200).unwrap().skipped().count(), 0);
        assert_eq!(oracle(game).quickcheck(1, 200).unwrap().cases(), 200);
    }
}

#[test]
fn each_law_a_panic_and_a_hang_are_findings() {
    let wrong = |play| Game { play, ..RIGHT };
    for (game, expected) in [
        (wrong(|board, _| Played::new(board.cells())), "Game breaks the law `move`"),
        (wrong(|board, way| with_a_new_tile(board, way, false)), "`GameEngine::spawns`"),
        (Game { spawns: true, ..wrong(|board, way| with_a_new_tile(board, way, true)) }, "`spawn`"),
        (wrong(|board, way| slid(board, way).score(0)), "but the merges make 4"),
        (wrong(|board, way| slid(board, way).moved(true)), "`moved`"),
        (wrong(|board, way| slid(board, way).legal(Direction::ALL)), "`legal`"),
        (
            wrong(|board, way| slid(board, way).over(board.slide(way).cells().all(|c| c > 0))),
            "`over`",
        ),
        (wrong(|_, _| Played::new([2])), "its board has 1 cells, not 16"),
        (wrong(|_, _| panic!("oops")), "Game panicked while making a move"),
    ] {
        let report = failure(&oracle(game));
        assert!(report.contains(expected), "{report}");
    }
    let sleeper = wrong(|_, _| {
        loop {
            std::thread::park();
        }
    });
    let oracle = oracle(sleeper).time_limit(Duration::from_millis(200));
    assert!(oracle.check(&case(4, &[2; 16], 0)).unwrap().is_hang());
}

struct Faulty(FaultyPlayer, Limits);

impl GameEngine for Faulty {
    fn play(&mut self, board: &Board, direction: Direction) -> io::Result<Played> {
        Ok(Played::new(self.0.slide(&Grid::of(board), direction).ranks.into_iter().map(tile_of)))
    }

    fn limits(&self) -> Limits {
        self.1
    }
}

fn faulty(id: &str, limits: Limits) -> Oracle {
    let fault: Fault = id.parse().unwrap();
    Oracle::new().quick().with_game_engine(move || Faulty(FaultyPlayer::of(fault).unwrap(), limits))
}

#[test]
fn stale_state_is_shown_with_the_one_move_that_left_it() {
    let report = failure(&faulty("merge-flags-never-reset", Limits::new().sides(2..=2)));
    assert!(report.contains("fails after 1 earlier request:"), "{report}");
    assert!(report.contains("moves: 0"), "{report}");
}

#[test]
fn a_declared_ceiling_is_right_and_an_undeclared_one_is_found() {
    // Tiles of 128 and up never merge under this fault.
    let play = |board: &Board, way| {
        let fault: Fault = "boxed-compare".parse().unwrap();
        Played::new(faults::move_grid(fault, &Grid::of(board), way).ranks.into_iter().map(tile_of))
    };
    assert!(oracle(Game { play, ceiling: Some(128), ..RIGHT }).proptest(1, 300).is_ok());
    assert!(failure(&oracle(Game { play, ..RIGHT })).contains("128"));
    assert!(failure(&oracle(Game { ceiling: Some(128), ..RIGHT })).contains("256"));
}

#[test]
fn the_fuzzers_mutator_aims_at_the_engine_and_finds_its_fault() {
    let oracle = faulty("merges-twice-across-gap:up", Limits::new().sides(6..=6));
    let (target, mut data) = (FuzzTarget::new(oracle.clone()).unwrap(), [0; 512]);
    let fails = |seed| {
        let size = target.mutate(&mut data, 0, 512, seed).unwrap();
        !oracle.check(&diff2048_harness::Case::from_bytes(&data[..size])).unwrap().agrees()
    };
    assert!((0..300).any(fails));
}
