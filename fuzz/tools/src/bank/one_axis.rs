//! Pins along one axis: the shortest row that has one, or a proof that no row of any length does.
//!
//! While the moves stay on one axis, each line plays by itself. So if a sequence ends with such a
//! stretch, one line must win by that stretch and by no other choice of its directions.
//!
//! A move acts on *runs* of equal tiles: it doubles each pair, and leaves an odd one out at the end
//! that is far from the wall. A tile too small to reach the target in the moves left only blocks.
//! So a row can be fed, tile by tile, through every choice of directions at once, with each stage
//! remembering only its current run. There are finitely many such states, and a breadth-first
//! search visits them all.

use std::collections::{HashSet, VecDeque};

/// The stages form a binary heap: stage `s` is followed by `2s` after a move left, and by `2s + 1`
/// after a move right. A tile of rank `moves + 1` wins.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Stages {
    /// The rank and the length of each stage's current run. Rank 0 only blocks.
    runs: Vec<(u8, u8)>,
    has_won: bool,
}

struct Question {
    moves: u8,
    /// The last stage of the one choice that may win.
    winner: usize,
}

/// Another choice of directions wins too.
struct Rival;

impl Question {
    fn feed(&self, stages: &mut Stages, stage: usize, rank: u8) -> Result<(), Rival> {
        let made = stage.ilog2() as u8;
        let rank = if rank > made { rank } else { 0 };
        let (current, length) = stages.runs[stage];
        // A win before the last move, or a run so long that it wins whichever way it is played.
        if rank > self.moves || (rank == current && length + 1 >= 1 << (self.moves + 1 - rank)) {
            return Err(Rival);
        }
        if made + 1 == self.moves {
            let wins = rank > 0 && rank == current;
            stages.has_won |= wins;
            stages.runs[stage] = (rank, 0);
            return if wins && stage != self.winner { Err(Rival) } else { Ok(()) };
        }
        if rank == current {
            stages.runs[stage].1 += u8::from(rank > 0);
            return Ok(());
        }
        stages.runs[stage] = (rank, u8::from(rank > 0));
        let pairs = std::iter::repeat_n(current + 1, (length / 2).into());
        let odd_one = (length % 2 == 1).then_some(current);
        let blocker = (rank == 0).then_some(0);
        let mut left = pairs.clone().chain(odd_one).chain(blocker);
        let mut right = odd_one.into_iter().chain(pairs).chain(blocker);
        left.try_for_each(|rank| self.feed(stages, 2 * stage, rank))?;
        right.try_for_each(|rank| self.feed(stages, 2 * stage + 1, rank))
    }
}

/// The ranks of the shortest row that is won only by these directions, given as "is it right?", and
/// then one more move on the axis. `None` means that there is no such row, however long.
pub(crate) fn shortest_row(goes_right: &[bool]) -> Option<Vec<u8>> {
    let moves = goes_right.len() as u8 + 1;
    let winner = goes_right.iter().fold(1, |stage, &right| 2 * stage + usize::from(right));
    let question = Question { moves, winner };
    let start = Stages { runs: vec![(0, 0); 1 << moves], has_won: false };
    let mut seen = HashSet::from([start.clone()]);
    let mut queue = VecDeque::from([(start, Vec::new())]);
    while let Some((stages, row)) = queue.pop_front() {
        // A blocker ends the row. One inside it would only make two rows of it.
        for rank in 0..=moves {
            let mut next = stages.clone();
            match question.feed(&mut next, 1, rank) {
                Ok(()) if rank == 0 && next.has_won => return Some(row),
                Ok(()) if rank > 0 && seen.insert(next.clone()) => {
                    queue.push_back((next, [row.as_slice(), &[rank]].concat()));
                }
                _ => {}
            }
        }
    }
    None
}

#[cfg(test)]
mod tests;
