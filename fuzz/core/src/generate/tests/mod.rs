//! A generator that stops reaching its goal would fail in silence, so each goal is tested.

mod reach;

use std::collections::BTreeSet;

use crate::grid::FiveMoves;
use crate::grid::{Best, Grid, plain_bests};
use diff2048_solver::Direction;

use super::*;
use super::{Generated, Generator};
use crate::case::Case;
use crate::limits::Limits;

fn hundred(seed: u64, moves: usize) -> Vec<Generated> {
    Generator::new(seed).moves(moves).unwrap().run().take(100).collect()
}

/// The percentage of the boards of a kind that pass a test.
fn share(run: &[Generated], kind: &str, test: impl Fn(&Case) -> bool) -> usize {
    let cases: Vec<_> = run.iter().filter(|generated| generated.kind == kind).collect();
    100 * cases.iter().filter(|generated| test(&generated.case)).count() / cases.len()
}

fn best(case: &Case, moves: usize) -> Best {
    plain_bests(&Grid::of(case.board()), moves, usize::MAX)[moves]
}

#[test]
fn nearly_plain_texts_have_one_slip_which_is_often_at_the_start() {
    let texts: Vec<_> = (0..500).map(nearly_plain_text).collect();
    let is_stray = |c: char| !c.is_ascii_digit() && c != ' ' && c != '\n';
    assert!(texts.iter().all(|text| text.matches(is_stray).count() <= 1));
    assert!(texts.iter().filter(|text| text.starts_with(is_stray)).count() > 25);
    assert!(texts.iter().any(|text| text.starts_with("20\n")));
}

#[test]
fn the_first_hundred_start_small_and_cover_every_kind() {
    for seed in 0..3 {
        let run = hundred(seed, 5);
        let kinds: BTreeSet<_> = run.iter().map(|generated| generated.kind).collect();
        assert_eq!(
            kinds.into_iter().collect::<Vec<_>>().join(" "),
            "cascade crowded diagonal exact-sum full idle-giant ladder largest-tile late lone-tile \
             long-run near-miss one-pair planted rim sharp stuck swarm symmetric"
        );
        assert!(run[..48].iter().all(|generated| generated.case.board().side() <= 5));
        assert_eq!(run[0].case.board().side(), 1);
    }
}

#[test]
fn each_kind_is_what_its_name_says() {
    let run = [hundred(3, 5), hundred(4, 5)].concat();
    let needs_five = |case: &Case| best(case, 5).length == 5;
    let is_sharp = |case: &Case| needs_five(case) && best(case, 5).count <= 8;
    let is_pin = |case: &Case| needs_five(case) && best(case, 5).count == 2;
    let is_near_miss = |case: &Case| best(case, 6).length == 6;
    let grid = |case: &Case| Grid::of(case.board());
    let is_stuck =
        |case: &Case| Direction::ALL.iter().all(|&way| grid(case).slide(way) == grid(case));
    let is_symmetric = |case: &Case| (1..8).any(|way| grid(case).oriented(way) == grid(case));
    let answer = |case: &Case| best(case, 5).tile;
    assert!(share(&run, "sharp", is_sharp) >= 85);
    assert_eq!(share(&run, "crowded", is_pin), 100);
    assert_eq!(share(&run, "rim", is_pin), 100);
    assert_eq!(share(&run, "near-miss", is_near_miss), 100);
    assert_eq!(share(&run, "ladder", is_near_miss), 100);
    assert_eq!(share(&run, "one-pair", |case| best(case, 1).count == 2), 100);
    assert_eq!(share(&run, "stuck", is_stuck), 100);
    assert!(share(&run, "symmetric", |case| needs_five(case) && is_symmetric(case)) >= 80);
    assert_eq!(share(&run, "full", |case| needs_five(case) && case.tile_count() == 16), 100);
    assert_eq!(share(&run, "late", |case| needs_five(case) && best(case, 3).length == 0), 100);
    assert_eq!(share(&run, "cascade", |case| answer(case) == 32 * case.board().max_tile()), 100);
    assert_eq!(share(&run, "largest-tile", |case| answer(case) == 32768), 100);
    assert_eq!(share(&run, "idle-giant", |case| answer(case) == case.board().max_tile()), 100);
    assert_eq!(share(&run, "diagonal", |case| answer(case) == case.board().cells().sum()), 100);
}

#[test]
fn boards_for_ten_moves_need_all_ten() {
    let mut run = hundred(5, 10);
    run.retain(|generated| (3..=5).contains(&generated.case.board().side()));
    let is_sharp = |case: &Case| best(case, 10).length == 10 && best(case, 10).count <= 64;
    assert!(share(&run, "sharp", is_sharp) >= 70);
    assert!(share(&run, "crowded", is_sharp) >= 70);
}

#[test]
fn the_first_hundred_play_most_triples_of_moves_and_each_direction_throughout() {
    for seed in 0..3 {
        let pins =
            hundred(seed, 5).into_iter().filter(|generated| generated.case.tile_count() < 100);
        let pins: Vec<_> =
            pins.filter_map(|g| FiveMoves::pin_of(&g.case)).map(|s| s.to_string()).collect();
        let triples: HashSet<_> = pins.iter().flat_map(|pin| [&pin[..3], &pin[1..4]]).collect();
        assert!(triples.len() >= 60, "{pins:?}");
        for run in ["UUUUU", "DDDDU", "LLLLL", "RRRRL"] {
            assert!(pins.iter().any(|pin| pin == run), "{run} is not in {pins:?}");
        }
    }
}

#[test]
fn the_whole_range_is_reached_and_a_third_of_it_is_deep() {
    let generator = Generator::new(10).whole_range(Limits::new());
    let cases: Vec<_> = (0..40_000).map(|index| generator.draw(index).case).collect();
    let shapes: HashSet<_> = cases.iter().map(|case| (case.board().side(), case.moves())).collect();
    let count = |test: fn(&&Case) -> bool| cases.iter().filter(test).count();
    assert_eq!(shapes.len(), 20 * 11);
    assert!(count(|case| case.moves() >= 5) > 40_000 / 3);
    assert!(count(|case| case.moves() > 5 && case.board().side() > 8) > 40_000 / 30);
    assert!(count(|case| case.board().max_tile() == 1 << 20) > 40_000 / 10);
}

#[test]
fn the_corners_of_large_boards_are_reached() {
    let generator = Generator::new(12).whole_range(Limits::new());
    let large = (0..40_000)
        .map(|index| generator.draw(index).case)
        .filter(|case| case.board().side() >= 16);
    let grids: Vec<Grid> = large.map(|case| Grid::of(case.board())).collect();
    let count = |test: &dyn Fn(&Grid) -> bool| grids.iter().filter(|grid| test(grid)).count();
    let holding = |grid: &Grid, rank| grid.ranks.iter().filter(|&&other| other == rank).count();

    for side in 16..=20 {
        let has_far_giants = |grid: &Grid| {
            let is_giant = |&cell: &usize| grid.ranks[cell] == grid.max_rank();
            let giants: Vec<usize> = grid.tiles().into_iter().filter(is_giant).collect();
            let apart =
                |a: usize, b: usize| (a / side).abs_diff(b / side) + (a % side).abs_diff(b % side);
            grid.side == side
                && 10 * grid.tiles().len() >= 9 * side * side
                && (2..=4).contains(&giants.len())
                && apart(giants[0], giants[giants.len() - 1]) >= 8
        };
        assert!(count(&has_far_giants) >= 30, "giants on {side}");

        let merges_nothing = |row: &[u8]| !row.contains(&0) && row.windows(2).all(|w| w[0] != w[1]);
        let has_such_lines = |grid: &Grid| {
            grid.side == side
                && grid.ranks.chunks(side).filter(|row| merges_nothing(row)).count() >= side / 2
        };
        assert!(count(&has_such_lines) >= 30, "lines of {side}");
    }
    let is_symmetric_but_for_the_corner = |grid: &Grid| {
        let mirrored = grid.oriented(1);
        let differs = |&cell: &usize| grid.ranks[cell] != mirrored.ranks[cell];
        let mut cells = (0..grid.ranks.len()).filter(differs).peekable();
        cells.peek().is_some() && cells.all(|cell| (cell / grid.side).min(cell % grid.side) >= 16)
    };
    assert!(count(&is_symmetric_but_for_the_corner) >= 5);
    let moves_only_past_256 = |grid: &Grid| {
        let merges = [Direction::Up, Direction::Left].map(|direction| grid.merges(direction));
        let first = merges.iter().flatten().map(|merge| merge.cell).min();
        !grid.ranks.contains(&0) && first >= Some(256)
    };
    assert!(count(&moves_only_past_256) >= 5);
    for tiles in 255..=257 {
        assert!(
            count(&|grid| holding(grid, grid.max_rank()) == tiles) >= 5,
            "{tiles} of the largest"
        );
        let lower = |grid: &Grid| (1..grid.max_rank()).any(|rank| holding(grid, rank) == tiles);
        assert!(count(&lower) >= 5, "{tiles} of a lower rank");
    }
}

#[test]
fn fresh_and_mutated_cases_keep_to_their_limits() {
    for (side, moves, tile) in [(1, 0, 2), (2, 10, 4), (4, 5, 1024), (20, 7, 8)] {
        let limits = Limits::new().sides(side..=side).moves(moves..=moves).max_tile(tile);
        for index in 0..300 {
            let fresh = Generator::new(11).whole_range(limits).draw(index).case;
            let mutated = Case::from_bytes(&mutate_file(&fresh.to_bytes(), limits, 0, index));
            assert!(limits.takes(&fresh) && limits.takes(&mutated), "{fresh:?}");
        }
    }
}

#[test]
fn a_run_is_judge_legal_and_repeats_no_board() {
    let run: Vec<_> = Generator::new(6).moves(5).unwrap().run().take(500).map(|g| g.case).collect();
    assert!(run.iter().all(Case::is_judge_legal));
    assert_eq!(run.iter().collect::<HashSet<_>>().len(), 500);
}

#[test]
fn every_kind_works_at_every_size_and_move_count() {
    for (index, side) in
        (0..100).flat_map(|index| [1, 2, 3, index % 17 + 4].map(|side| (index, side)))
    {
        let moves = if side > 8 { index % 7 } else { (index + side) % 11 };
        let case =
            Generator::new(7).moves(moves).unwrap().side(side).unwrap().draw(index as u64).case;
        assert!(case.is_judge_legal(), "{case:?}");
        assert_eq!((case.board().side(), case.moves()), (side, moves));
    }
}

#[test]
fn a_run_ends_when_its_size_has_no_more_boards() {
    assert_eq!(Generator::new(8).moves(5).unwrap().side(1).unwrap().run().count(), 10);
}

#[test]
fn a_tile_cap_holds() {
    assert!(
        Generator::new(9)
            .max_tiles(5)
            .run()
            .take(60)
            .all(|g| (1..=5).contains(&g.case.tile_count()))
    );
}

#[test]
fn the_mutator_reaches_every_size_and_move_count_and_leaves_the_judges_limits() {
    let mut case = Case::from_bytes(&[]);
    let (mut sides, mut moves, mut largest) = (BTreeSet::new(), BTreeSet::new(), 0);
    for seed in 0..20_000 {
        case = mutate(&case, seed);
        sides.insert(case.board().side());
        moves.insert(case.moves());
        largest = largest.max(case.board().max_tile());
        if (sides.len(), moves.len(), largest) == (20, 11, 1 << 20) {
            return;
        }
    }
    panic!("reached only the sides {sides:?}, the move counts {moves:?} and the tile {largest}");
}
