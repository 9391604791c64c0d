use std::collections::HashSet;

use super::*;
use crate::legal_moves;

#[test]
fn no_board_is_empty_or_outside_the_sizes_and_tiles() {
    for (sides, tile) in [(1..=1, 2), (1..=20, 4), (2..=3, 8), (4..=4, 512), (5..=9, MAX_TILE)] {
        let requests: Vec<_> = Requests::new(3, sides.clone(), Some(tile)).take(6000).collect();
        let seen: HashSet<usize> = requests.iter().map(|request| request.grid.side).collect();
        assert_eq!(seen, sides.collect());
        let ranks = requests.iter().map(|request| u32::from(request.grid.max_rank()));
        assert_eq!((ranks.clone().min(), ranks.max()), (Some(1), Some(tile.ilog2())));
    }
}

#[test]
fn with_no_limit_each_side_gets_tiles_up_to_what_it_can_reach() {
    let requests: Vec<_> = Requests::new(3, 1..=5, None).take(6000).collect();
    let largest = |side| {
        let ranks = requests.iter().filter(|r| r.grid.side == side).map(|r| r.grid.max_rank());
        1 << ranks.max().unwrap()
    };
    assert_eq!([1, 2, 3, 4, 5].map(largest), [4, 32, 1024, 131_072, MAX_TILE]);
}

#[test]
fn every_line_pattern_has_come_in_all_directions_when_it_says_so() {
    let requests = Requests::new(4, 3..=8, None);
    let count = (0..).find(|&count| requests.exhausted_side(count) == Some(6)).unwrap();
    let mut lines = HashSet::new();
    for Request { grid, direction } in requests.take(count) {
        for line in 0..grid.side {
            let cells = line_cells(grid.side, direction, line);
            lines.insert((direction, cells.map(|cell| grid.ranks[cell]).collect::<Vec<_>>()));
        }
    }
    for (side, direction) in (3..=6).flat_map(|side| Direction::ALL.map(|way| (side, way))) {
        for number in 0..line_patterns::count(side) {
            let mut line = vec![0; side];
            line_patterns::fill(&mut line, number);
            assert!(lines.contains(&(direction, line)), "{side} {direction} {number}");
        }
    }
}

#[test]
fn dead_boards_last_moves_long_slides_and_whole_games_are_reached() {
    let requests: Vec<_> = Requests::new(5, 4..=4, None).take(5000).collect();
    let count = |test: &dyn Fn(&Request) -> bool| requests.iter().filter(|r| test(r)).count();
    let is_dead = |grid: Grid| {
        legal_moves(&Request { grid, direction: Direction::Up }.cells(), 4, None).is_empty()
    };
    assert!(count(&|request| is_dead(request.grid.clone())) >= 100);
    let ends = |Request { grid, direction }: &Request| {
        let moved = grid.slide(*direction);
        let gap = moved.ranks.iter().position(|&rank| rank == 0);
        moved != *grid && gap.is_some_and(|cell| is_dead(moved.with(cell, 1)))
    };
    assert!(count(&ends) >= 100);
    let most_slide = |Request { grid, direction }: &Request| {
        let mut walls = (0..4).flat_map(|line| line_cells(4, *direction, line).next());
        grid.tiles().len() >= 10 && walls.all(|cell| grid.ranks[cell] == 0)
    };
    assert!(count(&most_slide) >= 100);
    let follows = |pair: &&[Request]| {
        let (moved, next) = (pair[0].grid.slide(pair[0].direction), &pair[1].grid);
        next.max_rank() >= 6 && (0..16).filter(|&c| moved.ranks[c] != next.ranks[c]).count() == 1
    };
    assert!(requests.windows(2).filter(follows).count() >= 300);
}
