//! One plain solution to the puzzle, with a hook for each mistake. With no flaw it is right.

use std::collections::{HashMap, HashSet};

use diff2048_solver::{Direction, MAX_MOVES, MAX_SIDE};

use super::lines::{self, Slip};
use crate::sketch::{Sketch, line_cells, opposite, tile_of};

/// A search of more moves than this takes shortcuts that cannot change its answer.
const DEEP: usize = 6;
/// One shortcut remembers boards. Larger ones seldom repeat, and would fill the memory.
const REPEATING_SIDE: usize = 6;

/// A mistake. The catalogue explains each.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Flaw {
    #[cfg(test)]
    None,
    Move(Slip),
    OneMoveShort,
    OneMoveOver,
    TenMoves,
    DirectionMissing,
    NeverRepeatsDirection,
    VisitedIgnoresDepth,
    BoardNotRestored,
    OneGlobalBackup,
    MoveDiscarded,
    StuckPrintsZero,
    OnlyMergedTilesCount,
    TopLeftOnly,
    BoundOffByOne,
    AxisPrunedAfterMerge,
    MergelessMovePruned,
    LastMoveNeedsNeighbours,
    TableWithoutDepth,
}

impl Flaw {
    pub(super) fn varies_by_direction(self) -> bool {
        // People write four move routines, but one vector kernel serves all directions.
        matches!(self, Self::Move(_) | Self::DirectionMissing) && self != Self::Move(Slip::LostLane)
    }

    pub(super) fn varies_by_order(self) -> bool {
        use Flaw::{BoardNotRestored, OneGlobalBackup, TableWithoutDepth, VisitedIgnoresDepth};
        matches!(self, VisitedIgnoresDepth | BoardNotRestored | OneGlobalBackup | TableWithoutDepth)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rules {
    pub(super) flaw: Flaw,
    /// Which of `Direction::ALL` have the flaw.
    pub(super) affected: [bool; 4],
    pub(super) order: [Direction; 4],
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    sketch: Sketch,
    /// The cells that earlier moves merged into. Empty unless the flaw keeps them.
    flags: Vec<bool>,
}

impl Rules {
    /// The default variant of a flaw.
    pub(super) fn with(flaw: Flaw) -> Self {
        let everywhere = flaw != Flaw::DirectionMissing;
        Self { flaw, affected: [everywhere, everywhere, everywhere, true], order: Direction::ALL }
    }

    pub(super) fn affects(&self, direction: Direction) -> bool {
        self.affected[direction as usize]
    }

    pub(super) fn first_move(&self, sketch: &Sketch, direction: Direction) -> Sketch {
        let mut position = self.start(sketch);
        self.slide(&mut position, direction, self.slip(direction));
        position.sketch
    }

    /// The rank of the tile that the program prints.
    pub(super) fn answer(&self, sketch: &Sketch, moves: usize) -> u8 {
        let moves = match self.flaw {
            Flaw::OneMoveShort => moves.saturating_sub(1),
            Flaw::OneMoveOver => moves + 1,
            Flaw::TenMoves => MAX_MOVES,
            _ => moves,
        };
        let mut search = Search {
            rules: self,
            moves,
            best: 0,
            seen: HashSet::new(),
            left_behind: HashMap::new(),
        };
        let mut position = self.start(sketch);
        if matches!(self.flaw, Flaw::BoardNotRestored | Flaw::OneGlobalBackup) {
            search.explore_in_place(&mut position.clone(), &mut position, moves);
        } else {
            search.explore(&position, moves, None);
        }
        search.best
    }

    fn start(&self, sketch: &Sketch) -> Position {
        let keeps_flags = self.flaw == Flaw::Move(Slip::FlagsNeverReset);
        let flags = vec![false; if keeps_flags { sketch.ranks.len() } else { 0 }];
        Position { sketch: sketch.clone(), flags }
    }

    fn slip(&self, direction: Direction) -> Option<Slip> {
        match self.flaw {
            Flaw::Move(slip) if self.affects(direction) => Some(slip),
            _ => None,
        }
    }

    /// Returns the largest rank that a right merge made, or 0.
    fn slide(&self, position: &mut Position, direction: Direction, slip: Option<Slip>) -> u8 {
        let Position { sketch: Sketch { side, ranks }, flags } = position;
        let (mut line, mut line_flags) = ([0; MAX_SIDE], [false; MAX_SIDE]);
        let mut merged = 0;
        for index in 0..*side {
            let cells = line_cells(*side, direction, index).enumerate();
            for (depth, cell) in cells.clone() {
                line[depth] = ranks[cell];
                line_flags[depth] = flags.get(cell) == Some(&true);
            }
            merged = merged.max(lines::slide(slip, index, &mut line[..*side], &mut line_flags));
            for (depth, cell) in cells {
                ranks[cell] = line[depth];
                if let Some(flag) = flags.get_mut(cell) {
                    *flag = line_flags[depth];
                }
            }
        }
        merged
    }
}

struct Search<'a> {
    rules: &'a Rules,
    moves: usize,
    best: u8,
    /// Positions met, with the moves left and the last move where those are part of the key.
    seen: HashSet<(Position, usize, Option<Direction>)>,
    /// The board and the backup that a search in place ended on, by its board and moves left.
    left_behind: HashMap<(Position, usize), (Position, Position)>,
}

impl Search<'_> {
    fn explore(&mut self, position: &Position, left: usize, previous: Option<Direction>) {
        let flaw = self.rules.flaw;
        self.read_result(&position.sketch, left);
        if self.is_cut_off(position, left, previous) {
            return;
        }
        for direction in self.rules.order {
            if self.is_skipped(direction, previous) {
                continue;
            }
            let slip = match flaw {
                Flaw::LastMoveNeedsNeighbours if left == 1 => Some(Slip::GapBlocksMerge),
                _ => self.rules.slip(direction),
            };
            let mut next = position.clone();
            let merged = self.rules.slide(&mut next, direction, slip);
            match flaw {
                Flaw::StuckPrintsZero if next == *position => continue,
                Flaw::MergelessMovePruned if merged == 0 => continue,
                Flaw::OnlyMergedTilesCount => self.best = self.best.max(merged),
                Flaw::MoveDiscarded => next.clone_from(position),
                _ => {}
            }
            self.explore(&next, left - 1, Some(direction));
        }
    }

    /// The search of programs that keep one board for all branches.
    fn explore_in_place(&mut self, board: &mut Position, backup: &mut Position, left: usize) {
        self.read_result(&board.sketch, left);
        if left == 0 {
            return;
        }
        let key = self.remembers(board).then(|| (board.clone(), left));
        if let Some(end) = key.as_ref().and_then(|key| self.left_behind.get(key)) {
            (*board, *backup) = end.clone();
            return;
        }
        backup.sketch.ranks.copy_from_slice(&board.sketch.ranks);
        for direction in self.rules.order {
            self.rules.slide(board, direction, None);
            self.explore_in_place(board, backup, left - 1);
            if self.rules.flaw == Flaw::OneGlobalBackup {
                board.sketch.ranks.copy_from_slice(&backup.sketch.ranks);
            }
        }
        self.left_behind.extend(key.map(|key| (key, (board.clone(), backup.clone()))));
    }

    fn remembers(&self, position: &Position) -> bool {
        self.moves > DEEP && position.sketch.side <= REPEATING_SIDE
    }

    fn read_result(&mut self, sketch: &Sketch, left: usize) {
        self.best = self.best.max(match self.rules.flaw {
            Flaw::TopLeftOnly if left == 0 => sketch.ranks[0],
            Flaw::TopLeftOnly | Flaw::OnlyMergedTilesCount => 0,
            Flaw::StuckPrintsZero if left == self.moves => 0,
            _ => sketch.max_rank(),
        });
    }

    fn is_skipped(&self, direction: Direction, previous: Option<Direction>) -> bool {
        match self.rules.flaw {
            Flaw::DirectionMissing => self.rules.affects(direction),
            Flaw::NeverRepeatsDirection => previous == Some(direction),
            Flaw::AxisPrunedAfterMerge => {
                previous.is_some_and(|last| last == direction || last == opposite(direction))
            }
            _ => false,
        }
    }

    fn is_cut_off(
        &mut self,
        position: &Position,
        left: usize,
        previous: Option<Direction>,
    ) -> bool {
        let deep = self.moves > DEEP;
        let key = match self.rules.flaw {
            Flaw::TableWithoutDepth => (0, None),
            _ if left == 0 => return true,
            Flaw::VisitedIgnoresDepth => (0, None),
            Flaw::BoundOffByOne if self.spare_sum(position, left) <= 0 => return true,
            Flaw::TenMoves | Flaw::OneMoveOver if deep && self.spare_sum(position, left) < 0 => {
                return true;
            }
            _ if self.remembers(position) => (left, previous),
            _ => return false,
        };
        !self.seen.insert((position.clone(), key.0, key.1)) || left == 0
    }

    /// The sum bound: by how much the tiles that could still take part exceed the next tile up.
    fn spare_sum(&self, position: &Position, left: usize) -> i64 {
        let target = self.best + 1;
        let ranks = position.sketch.ranks.iter();
        let usable = ranks.filter(|&&rank| usize::from(rank) + left >= target.into());
        usable.map(|&rank| i64::from(tile_of(rank))).sum::<i64>() - (1 << target)
    }
}
