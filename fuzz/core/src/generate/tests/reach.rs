//! The mutators reach the whole of the solver's domain.

use std::collections::BTreeSet;

use diff2048_solver::{Board, Error, Solver};
use rand::prelude::*;

use crate::calls::Call;
use crate::generate::merge_tree::merge_tree;
use crate::generate::{Dice, WARM_UP, mutate_file, program, size};
use crate::grid::{Grid, tile_of};
use crate::reach::Reach;
use crate::{Case, Generator, Limits};

fn range(reach: &Reach, topic: &str) -> (usize, usize) {
    let values = &reach.0[topic];
    (*values.first_key_value().unwrap().0, *values.last_key_value().unwrap().0)
}

#[test]
fn sizes_cover_every_magnitude_and_both_sides_of_every_power_of_two() {
    let dice = &mut Dice::seed_from_u64(1);
    let drawn: Vec<usize> = (0..20_000).map(|_| size::up_to(200_000, dice)).collect();
    for power in (0..=17).map(|k| 1 << k) {
        assert!([power - 1, power, power + 1].iter().all(|size| drawn.contains(size)), "{power}");
        assert!(drawn.iter().filter(|size| (power..2 * power).contains(size)).count() > 500);
    }
    assert!(drawn.iter().all(|&size| size <= 200_000));
    assert_eq!(size::up_to(0, dice), 0);
}

#[test]
fn merge_trees_need_every_move_and_their_smallest_tile_or_just_fall_short() {
    let dice = &mut Dice::seed_from_u64(2);
    for (side, moves) in [(3, 4), (4, 5), (4, 10), (7, 8), (13, 3), (20, 5)] {
        let (mut exact, mut with_bystanders, mut short, mut deepest) = (0, 0, 0, 0);
        for _ in 0..200 {
            let grid = merge_tree(side, moves, 20, dice);
            let (line, sum) = (grid.case(moves).best_line(), grid.cells().iter().sum::<i64>());
            let is_won = line.tile() == tile_of(21) && line.moves().len() == moves;
            exact += usize::from(is_won && sum == 1 << 21);
            with_bystanders += usize::from(is_won && sum > 1 << 21);
            short += usize::from(sum < 1 << 21);
            if is_won && sum == 1 << 21 {
                deepest = deepest.max(grid.max_rank() - grid.min_rank());
            }
        }
        let counts = [exact, with_bystanders, short];
        assert!(counts.iter().all(|&count| count >= 5), "{side}, {moves}: {counts:?}");
        assert_eq!(usize::from(deepest), moves - 1, "{side}, {moves}");
    }
}

#[test]
fn the_count_of_shortest_sequences_takes_every_magnitude() {
    let generator = Generator::new(3).whole_range(Limits::new().sides(6..=8).moves(7..=10));
    let magnitude = |index| {
        let case = generator.draw(index).case;
        Solver::fastest().shortest(case.board(), case.moves()).unwrap().1.ilog2()
    };
    let magnitudes: BTreeSet<u32> = (0..6000).map(magnitude).collect();
    assert!(magnitudes.is_superset(&(0..=17).collect()), "{magnitudes:?}");
}

#[test]
fn one_mutated_case_in_a_hundred_is_the_problem_as_it_is_set() {
    let (mut file, mut reach) = (Vec::new(), Reach::default());
    for seed in 0..30_000 {
        file = mutate_file(&file, Limits::new(), WARM_UP, seed);
        reach.add_case(&Case::from_bytes(&file));
    }
    assert!(reach.0["as judged"][&1] >= 300, "{reach}");
    assert_eq!((reach.0["sizes"].len(), reach.0["moves"].len()), (20, 11));
    assert_eq!(range(&reach, "tiles on a board"), (0, 400));
    assert_eq!(range(&reach, "doublings from its smallest tile to its largest"), (0, 19));
}

#[test]
fn a_large_parent_is_edited_as_often_as_a_small_one() {
    for side in [4, 20] {
        let parent =
            Grid::from_fn(side, |row, column| 1 + ((7 * row + column * column) % 19) as u8);
        let is_near = |seed: &u64| {
            let child = mutate_file(&parent.case(5).to_bytes(), Limits::new(), WARM_UP, *seed);
            let kept = child[2..].iter().zip(&parent.ranks).filter(|(new, old)| new == old);
            usize::from(child[0]) == side && kept.count() + 3 >= side * side
        };
        assert!((0..1000).filter(is_near).count() >= 100, "{side}");
    }
}

#[test]
fn programs_reach_every_count_past_16_bits_and_every_refusal() {
    let (mut reach, mut outcomes) = (Reach::default(), BTreeSet::new());
    let name = |result: Result<Board, Error>| {
        result.map_or_else(|error| format!("{error:?}")[..4].to_owned(), |_| "Ok".into())
    };
    for program in (0..30_000).map(program) {
        reach.add_program(&program);
        for call in program.calls() {
            if let Call::Parse(text) = call {
                let text: String = text.iter().map(|(count, piece)| piece.repeat(*count)).collect();
                outcomes.insert(name(text.parse()));
            }
        }
    }
    for topic in [
        "repeats",
        "boards solved together",
        "bytes parsed",
        "cells given to new",
        "moves asked for",
    ] {
        let (least, most) = range(&reach, topic);
        assert!(least <= 1 && most > 65_536, "{topic}: {least} to {most}");
    }
    assert!(range(&reach, "calls in a program").1 > 65_536);
    assert_eq!((range(&reach, "threads"), reach.0["instructions"].len()), ((1, 16), 7));
    assert_eq!(Vec::from_iter(outcomes), ["Cell", "NoBo", "NotA", "Ok", "Side", "Tile"]);
}
