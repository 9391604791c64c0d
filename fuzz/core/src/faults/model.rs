//! One plain solution to the puzzle, with a hook for each mistake. With no mistake it is right.

use std::collections::{HashMap, HashSet};

use crate::grid::{Grid, line_cells, opposite, tile_of};
use diff2048_solver::{Direction, MAX_SIDE};

use super::lines;
use super::lines::MoveMistake;

/// A search of more moves than this takes shortcuts that cannot change its answer.
const DEEP: usize = 6;
/// One shortcut remembers boards. Larger ones seldom repeat, and would fill the memory.
const REPEATING_SIDE: usize = 6;

/// A mistake. The catalogue explains each.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mistake {
    #[cfg(test)]
    None,
    Move(MoveMistake),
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

impl Mistake {
    pub(super) fn varies_by_direction(self) -> bool {
        // People write four move routines, but one vector kernel serves all directions.
        matches!(self, Self::Move(_) | Self::DirectionMissing)
            && self != Self::Move(MoveMistake::LostLane)
    }

    /// Whether it plays only legal moves, and no more than it may, so that it is never too high.
    fn only_loses(self) -> bool {
        use Mistake::{
            BoardNotRestored, LastMoveNeedsNeighbours, Move, OneGlobalBackup, OneMoveOver, TenMoves,
        };
        !matches!(
            self,
            Move(_)
                | LastMoveNeedsNeighbours
                | OneMoveOver
                | TenMoves
                | BoardNotRestored
                | OneGlobalBackup
        )
    }

    /// Whether it keeps the sum or loses some, and doubles a tile at most once a move.
    fn obeys_the_sum_bound(self) -> bool {
        !matches!(self, Self::Move(mistake) if mistake.cascades() || mistake == MoveMistake::OldCellNotCleared)
    }

    pub(super) fn varies_by_order(self) -> bool {
        use Mistake::{BoardNotRestored, OneGlobalBackup, TableWithoutDepth, VisitedIgnoresDepth};
        matches!(self, VisitedIgnoresDepth | BoardNotRestored | OneGlobalBackup | TableWithoutDepth)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Rules {
    pub(super) mistake: Mistake,
    /// Which of `Direction::ALL` have the mistake.
    pub(super) affected: [bool; 4],
    pub(super) order: [Direction; 4],
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Position {
    grid: Grid,
    /// The cells that earlier moves merged into. Empty unless the mistake keeps them.
    flags: Vec<bool>,
}

impl Rules {
    /// The default variant of a mistake.
    pub(super) fn with(mistake: Mistake) -> Self {
        let everywhere = mistake != Mistake::DirectionMissing;
        Self {
            mistake,
            affected: [everywhere, everywhere, everywhere, true],
            order: Direction::ALL,
        }
    }

    pub(super) fn affects(&self, direction: Direction) -> bool {
        self.affected[direction as usize]
    }

    /// `flags` is what the mistake keeps from one move to the next. It is empty before the first.
    pub(super) fn next_move(
        &self,
        grid: &Grid,
        direction: Direction,
        flags: &mut Vec<bool>,
    ) -> Grid {
        let mut position = self.start(grid);
        if !flags.is_empty() {
            position.flags = std::mem::take(flags);
        }
        self.slide(&mut position, direction, self.move_mistake(direction));
        *flags = position.flags;
        position.grid
    }

    /// The rank of the tile that the program prints. Knowing the `right` one only saves time.
    pub(super) fn answer(&self, grid: &Grid, moves: usize, right: Option<u8>) -> u8 {
        let moves = match self.mistake {
            Mistake::OneMoveShort => moves.saturating_sub(1),
            Mistake::OneMoveOver => moves + 1,
            _ => moves,
        };
        let mut search = Search {
            rules: self,
            moves,
            best: 0,
            ceiling: right.filter(|_| self.mistake.only_loses()).unwrap_or(u8::MAX),
            seen: HashSet::new(),
            left_behind: HashMap::new(),
        };
        let mut position = self.start(grid);
        if matches!(self.mistake, Mistake::BoardNotRestored | Mistake::OneGlobalBackup) {
            search.explore_in_place(&mut position.clone(), &mut position, moves);
        } else {
            search.explore(&position, moves, None);
        }
        search.best
    }

    fn start(&self, grid: &Grid) -> Position {
        let keeps_flags = self.mistake == Mistake::Move(MoveMistake::FlagsNeverReset);
        let flags = vec![false; if keeps_flags { grid.ranks.len() } else { 0 }];
        Position { grid: grid.clone(), flags }
    }

    fn move_mistake(&self, direction: Direction) -> Option<MoveMistake> {
        match self.mistake {
            Mistake::Move(move_mistake) if self.affects(direction) => Some(move_mistake),
            _ => None,
        }
    }

    /// Returns the largest rank that a right merge made, or 0.
    fn slide(
        &self,
        position: &mut Position,
        direction: Direction,
        move_mistake: Option<MoveMistake>,
    ) -> u8 {
        let Position { grid: Grid { side, ranks }, flags } = position;
        let (mut line, mut line_flags) = ([0; MAX_SIDE], [false; MAX_SIDE]);
        let mut merged = 0;
        for index in 0..*side {
            let cells = line_cells(*side, direction, index).enumerate();
            cells.clone().for_each(|(depth, cell)| line[depth] = ranks[cell]);
            // No mistake makes a tile out of nothing.
            if line == [0; MAX_SIDE] {
                continue;
            }
            let flagged = cells.clone().take(flags.len());
            flagged.clone().for_each(|(depth, cell)| line_flags[depth] = flags[cell]);
            merged =
                merged.max(lines::slide(move_mistake, index, &mut line[..*side], &mut line_flags));
            cells.for_each(|(depth, cell)| ranks[cell] = line[depth]);
            flagged.for_each(|(depth, cell)| flags[cell] = line_flags[depth]);
        }
        merged
    }
}

struct Search<'a> {
    rules: &'a Rules,
    moves: usize,
    best: u8,
    /// It is known that the program prints no more than this.
    ceiling: u8,
    /// Positions met, with the moves left and the last move where those are part of the key.
    seen: HashSet<(Position, usize, Option<Direction>)>,
    /// The board and the backup that a search in place ended on, by its board and moves left.
    left_behind: HashMap<(Position, usize), (Position, Position)>,
}

impl Search<'_> {
    fn explore(&mut self, position: &Position, left: usize, previous: Option<Direction>) {
        let mistake = self.rules.mistake;
        self.read_result(&position.grid, left);
        if self.is_wrongly_cut_off(position, left) || self.is_settled(position, left, previous) {
            return;
        }
        for direction in self.rules.order {
            if self.best >= self.ceiling || self.is_skipped(direction, previous) {
                continue;
            }
            let move_mistake = match mistake {
                Mistake::LastMoveNeedsNeighbours if left == 1 => Some(MoveMistake::GapBlocksMerge),
                _ => self.rules.move_mistake(direction),
            };
            let mut next = position.clone();
            let merged = self.rules.slide(&mut next, direction, move_mistake);
            match mistake {
                Mistake::StuckPrintsZero if next == *position => continue,
                Mistake::MergelessMovePruned if merged == 0 => continue,
                Mistake::OnlyMergedTilesCount => self.best = self.best.max(merged),
                Mistake::MoveDiscarded => next.clone_from(position),
                _ => {}
            }
            self.explore(&next, left - 1, Some(direction));
        }
    }

    /// The search of programs that keep one board for all branches.
    fn explore_in_place(&mut self, board: &mut Position, backup: &mut Position, left: usize) {
        self.read_result(&board.grid, left);
        if left == 0 {
            return;
        }
        let key = self.remembers(board).then(|| (board.clone(), left));
        if let Some(end) = key.as_ref().and_then(|key| self.left_behind.get(key)) {
            (*board, *backup) = end.clone();
            return;
        }
        backup.grid.ranks.copy_from_slice(&board.grid.ranks);
        for direction in self.rules.order {
            self.rules.slide(board, direction, None);
            self.explore_in_place(board, backup, left - 1);
            if self.rules.mistake == Mistake::OneGlobalBackup {
                board.grid.ranks.copy_from_slice(&backup.grid.ranks);
            }
        }
        self.left_behind.extend(key.map(|key| (key, (board.clone(), backup.clone()))));
    }

    fn remembers(&self, position: &Position) -> bool {
        self.moves > DEEP && position.grid.side <= REPEATING_SIDE
    }

    fn read_result(&mut self, grid: &Grid, left: usize) {
        self.best = self.best.max(match self.rules.mistake {
            Mistake::TopLeftOnly if left == 0 => grid.ranks[0],
            Mistake::TopLeftOnly | Mistake::OnlyMergedTilesCount => 0,
            Mistake::StuckPrintsZero if left == self.moves => 0,
            _ => grid.max_rank(),
        });
    }

    fn is_skipped(&self, direction: Direction, previous: Option<Direction>) -> bool {
        match self.rules.mistake {
            Mistake::DirectionMissing => self.rules.affects(direction),
            Mistake::NeverRepeatsDirection => previous == Some(direction),
            Mistake::AxisPrunedAfterMerge => {
                previous.is_some_and(|last| last == direction || last == opposite(direction))
            }
            _ => false,
        }
    }

    fn is_wrongly_cut_off(&mut self, position: &Position, left: usize) -> bool {
        match self.rules.mistake {
            Mistake::VisitedIgnoresDepth if left == 0 => false,
            Mistake::TableWithoutDepth | Mistake::VisitedIgnoresDepth => {
                !self.seen.insert((position.clone(), 0, None))
            }
            Mistake::BoundOffByOne => left > 0 && self.spare_sum(position, left) <= 0,
            _ => false,
        }
    }

    /// Whether going on could not change what the program prints. This only saves time.
    fn is_settled(
        &mut self,
        position: &Position,
        left: usize,
        previous: Option<Direction>,
    ) -> bool {
        match self.rules.mistake {
            _ if left == 0 => true,
            // For these, every board met leaves a trace that later branches see.
            Mistake::TableWithoutDepth | Mistake::VisitedIgnoresDepth => false,
            // It may print less than the board holds, which the next arm takes as read.
            Mistake::TopLeftOnly | Mistake::OnlyMergedTilesCount => {
                self.is_repeat(position, left, previous)
            }
            _ if left == 1 && !self.could_gain_in_one_move(&position.grid) => true,
            mistake if mistake.obeys_the_sum_bound() && self.spare_sum(position, left) < 0 => true,
            _ => self.is_repeat(position, left, previous),
        }
    }

    fn is_repeat(&mut self, position: &Position, left: usize, previous: Option<Direction>) -> bool {
        self.remembers(position) && !self.seen.insert((position.clone(), left, previous))
    }

    /// However wrong a move is, each tile that it makes is a sum of tiles from one line. Unless it
    /// merges a tile twice, that takes two of the best so far.
    fn could_gain_in_one_move(&self, grid: &Grid) -> bool {
        let cascades = matches!(self.rules.mistake, Mistake::Move(mistake) if mistake.cascades());
        let weight =
            |rank| if cascades || rank >= self.best { u64::from(tile_of(rank)) } else { 0 };
        let (mut columns, wanted) = ([0; MAX_SIDE], 1 << (self.best + 1));
        let mut fullest_row = 0;
        for row in grid.ranks.chunks(grid.side) {
            let mut sum = 0;
            for (column, &rank) in columns.iter_mut().zip(row) {
                sum += weight(rank);
                *column += weight(rank);
            }
            fullest_row = fullest_row.max(sum);
        }
        columns.into_iter().fold(fullest_row, u64::max) >= wanted
    }

    /// The sum bound: by how much the tiles that could still take part exceed the next tile up.
    fn spare_sum(&self, position: &Position, left: usize) -> i64 {
        let target = self.best + 1;
        let ranks = position.grid.ranks.iter();
        let usable = ranks.filter(|&&rank| usize::from(rank) + left >= target.into());
        usable.map(|&rank| i64::from(tile_of(rank))).sum::<i64>() - (1 << target)
    }
}
