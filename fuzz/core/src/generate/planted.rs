//! Boards of any size with a winning sequence built in, made without any search.
//!
//! A random sequence is played on a crowd of small tiles. Whenever it is time for a merge, a tile
//! that has just come into sight of the large *planted* tile, and has never merged, is rewritten on
//! the starting board as its partner. That tile only ever blocked, so the play up to there stays
//! the same. The planted tiles then meet only if the whole crowd moves exactly right.

use crate::grid::{Grid, JUDGE_RANK, line_cells, opposite};
use diff2048_solver::Direction;
use rand::prelude::*;

use super::dice::Dice;
use super::swarm;

/// More would bring the first planted tiles down to the crowd's ranks.
const MAX_MERGES: usize = 6;

pub(super) fn planted(side: usize, moves: usize, dice: &mut Dice) -> Grid {
    let palette: Vec<u8> = (1..=dice.random_range(2..=4)).collect();
    let density = dice.random_range(0.6..1.1_f64).min(1.0);
    // A packed board has few gaps, so a merge across one has to be asked for.
    let prefers_gaps = dice.random_ratio(1, 3);
    let mut game = Game::new(swarm::scattered(side, &palette, density, dice), prefers_gaps);
    game.play(&random_sequence(moves, dice), dice);
    game.start
}

/// Each sequence draws its own habit, so that long repeats and zigzags are not rare.
fn random_sequence(moves: usize, dice: &mut Dice) -> Vec<Direction> {
    let habit = dice.random_range(0..7);
    let mut sequence: Vec<Direction> = Vec::new();
    for _ in 0..moves {
        sequence.push(match (habit, sequence.last()) {
            (0 | 1, Some(&last)) if dice.random_ratio(4, 5) => last,
            (2, Some(&last)) if dice.random_ratio(4, 5) => opposite(last),
            _ => Direction::ALL[dice.random_range(0..4)],
        });
    }
    sequence
}

#[derive(Clone, Copy)]
struct Tile {
    rank: u8,
    /// Its cell on the starting board, until it merges.
    origin: Option<usize>,
    is_planted: bool,
}

/// A game that remembers where each tile started.
struct Game {
    start: Grid,
    cells: Vec<Option<Tile>>,
    prefers_gaps: bool,
}

impl Game {
    fn new(start: Grid, prefers_gaps: bool) -> Self {
        let tile = |(cell, &rank)| {
            (rank > 0).then_some(Tile { rank, origin: Some(cell), is_planted: false })
        };
        let cells = start.ranks.iter().enumerate().map(tile).collect();
        Self { start, cells, prefers_gaps }
    }

    /// The planted tile merges on the last move, and on some of the others.
    fn play(&mut self, sequence: &[Direction], dice: &mut Dice) {
        let (last, share) = (sequence.len().saturating_sub(1), dice.random_range(0.2..1.2_f64));
        let mut merges: Vec<usize> =
            (0..last).filter(|_| dice.random_bool(share.min(1.0))).collect();
        merges.push(last);
        merges.drain(..merges.len().saturating_sub(MAX_MERGES));
        let first_rank = JUDGE_RANK + 1 - merges.len() as u8;
        for (step, &direction) in sequence.iter().enumerate() {
            if merges.contains(&step) {
                self.plant_partner(direction, first_rank, dice);
            }
            self.slide(direction);
        }
    }

    /// The cells of tiles in sight of each other that can be the next planted ones to merge.
    fn possible_pairs(&self, direction: Direction, has_planted: bool) -> Vec<[usize; 2]> {
        let mut pairs = Vec::new();
        for line in 0..self.start.side {
            let mut previous: Option<(usize, Tile)> = None;
            for cell in line_cells(self.start.side, direction, line) {
                let Some(tile) = self.cells[cell] else { continue };
                if let Some((before, other)) = previous.replace((cell, tile))
                    && [tile, other].iter().all(|tile| tile.is_planted || tile.origin.is_some())
                    && (tile.is_planted || other.is_planted) == has_planted
                {
                    pairs.push([before, cell]);
                }
            }
        }
        pairs
    }

    /// Gives the planted tile a partner on this move, or plants the first two.
    fn plant_partner(&mut self, direction: Direction, first_rank: u8, dice: &mut Dice) {
        let planted = self.cells.iter().flatten().find(|tile| tile.is_planted).copied();
        let pairs = self.possible_pairs(direction, planted.is_some());
        let side = self.start.side;
        let has_gap = |pair: &&[usize; 2]| ![1, side].contains(&pair[0].abs_diff(pair[1]));
        let across_gap =
            pairs.iter().filter(|pair| self.prefers_gaps && has_gap(pair)).choose(dice);
        // Tiles that start far apart are the least likely to meet in another way.
        let distant = || pairs.sample(dice, 12).max_by_key(|pair| self.apart(pair));
        let Some(pair) = across_gap.or_else(distant) else { return };
        let rank = planted.map_or(first_rank, |tile| tile.rank).min(JUDGE_RANK);
        for &cell in pair {
            if let Some(Tile { origin: Some(origin), .. }) = self.cells[cell] {
                self.start.ranks[origin] = rank;
                self.cells[cell] = Some(Tile { rank, origin: None, is_planted: true });
            }
        }
    }

    fn apart(&self, pair: &[usize; 2]) -> usize {
        let side = self.start.side;
        let [a, b] = pair.map(|cell| self.cells[cell].and_then(|t| t.origin).unwrap_or(cell));
        (a / side).abs_diff(b / side) * (a % side).abs_diff(b % side)
    }

    fn slide(&mut self, direction: Direction) {
        let mut line = Vec::with_capacity(self.start.side);
        for index in 0..self.start.side {
            let cells = line_cells(self.start.side, direction, index);
            line.extend(cells.clone().filter_map(|cell| self.cells[cell].take()));
            let mut tiles = line.drain(..).peekable();
            for cell in cells {
                let Some(tile) = tiles.next() else { break };
                self.cells[cell] = Some(match tiles.next_if(|next| next.rank == tile.rank) {
                    Some(next) => Tile {
                        rank: tile.rank + 1,
                        origin: None,
                        is_planted: tile.is_planted || next.is_planted,
                    },
                    None => tile,
                });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::grid::tile_of;

    use super::*;
    use crate::engine::{DirTable, Engine};

    #[test]
    fn a_game_moves_as_a_port_does() {
        let dice = &mut Dice::seed_from_u64(1);
        for (side, direction) in (1..=20).flat_map(|side| Direction::ALL.map(|way| (side, way))) {
            let mut game = Game::new(swarm::swarm(side, dice), false);
            let expected = DirTable.slide(game.start.case(0).board(), direction).unwrap();
            game.slide(direction);
            let tile = |cell: &Option<Tile>| cell.map_or(0, |tile| tile_of(tile.rank) as i32);
            assert_eq!(game.cells.iter().map(tile).collect::<Vec<_>>(), expected);
        }
    }
}
