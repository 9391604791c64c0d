//! What a move does to one line, rightly or with a mistake. Lines hold ranks, with the wall at 0.

/// The first line past a vector of 16 lanes.
pub(super) const LOST_LANE: usize = 16;

/// Java caches the `Integer`s up to 127, so `==` works on tiles below `2^7`.
const FIRST_BOXED_RANK: u8 = 7;

/// A mistake in the move. The catalogue explains each.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum MoveMistake {
    MergesTwice,
    MergesUntilStable,
    MergesTwiceAcrossGap,
    TripleFromFarEnd,
    SinglePass,
    GapBlocksMerge,
    GapLeftAfterMerge,
    MergesThroughTile,
    SlidesOneCell,
    NeverSlides,
    FlagsNeverReset,
    OldCellNotCleared,
    BoxedCompare,
    LostLane,
    OneMergeALine,
    FixedPairs,
    FarEdgeNeverMoves,
}

impl MoveMistake {
    /// Whether a tile can merge more than once in a move.
    pub(super) fn cascades(self) -> bool {
        matches!(
            self,
            Self::MergesTwice
                | Self::MergesUntilStable
                | Self::MergesTwiceAcrossGap
                | Self::SinglePass
        )
    }
}

/// Moves the line at `index`. `flags` marks the cells that earlier moves merged into.
/// Returns the largest rank that a right merge made, or 0.
pub(super) fn slide(
    move_mistake: Option<MoveMistake>,
    index: usize,
    line: &mut [u8],
    flags: &mut [bool],
) -> u8 {
    let Some(move_mistake) = move_mistake else { return stack(line, |_, _, fresh| !fresh) };
    match move_mistake {
        MoveMistake::MergesTwice => drop(stack(line, |_, _, _| true)),
        MoveMistake::MergesUntilStable => while stack(line, |_, _, fresh| !fresh) > 0 {},
        MoveMistake::MergesTwiceAcrossGap => {
            absorb_across_gaps(line);
            pack(line);
        }
        MoveMistake::TripleFromFarEnd => {
            line.reverse();
            stack(line, |_, _, fresh| !fresh);
            line.reverse();
            pack(line);
        }
        MoveMistake::SinglePass => {
            for at in 1..line.len() {
                merge_pair(line, at - 1, at);
                step_forward(line, at);
            }
        }
        MoveMistake::GapBlocksMerge => {
            merge_neighbours(line);
            pack(line);
        }
        MoveMistake::GapLeftAfterMerge => {
            pack(line);
            merge_neighbours(line);
        }
        MoveMistake::MergesThroughTile => {
            for at in 0..line.len() {
                (at + 1..line.len()).any(|partner| merge_pair(line, at, partner));
            }
            pack(line);
        }
        MoveMistake::SlidesOneCell => {
            merge_neighbours(line);
            (1..line.len()).for_each(|at| step_forward(line, at));
        }
        MoveMistake::NeverSlides => merge_neighbours(line),
        MoveMistake::FlagsNeverReset => {
            stack(line, |at, _, _| !std::mem::replace(&mut flags[at], true));
        }
        MoveMistake::OldCellNotCleared => {
            let old = line.to_vec();
            stack(line, |_, _, fresh| !fresh);
            line.iter_mut()
                .zip(old)
                .filter(|(new, _)| **new == 0)
                .for_each(|(new, old)| *new = old);
        }
        MoveMistake::BoxedCompare => {
            stack(line, |_, rank, fresh| !fresh && rank < FIRST_BOXED_RANK);
        }
        MoveMistake::OneMergeALine => {
            let mut has_merged = false;
            stack(line, |_, _, _| !std::mem::replace(&mut has_merged, true));
        }
        MoveMistake::FixedPairs => {
            pack(line);
            for at in (1..line.len()).step_by(2) {
                merge_pair(line, at - 1, at);
            }
            pack(line);
        }
        MoveMistake::FarEdgeNeverMoves => {
            let last = line.len() - 1;
            stack(&mut line[..last], |_, _, fresh| !fresh);
        }
        MoveMistake::LostLane if index == LOST_LANE => line.fill(0),
        MoveMistake::LostLane => drop(stack(line, |_, _, fresh| !fresh)),
    }
    0
}

/// Stacks the tiles against the wall. When a tile lands on its equal, `may_merge` gets that cell,
/// its rank, and whether this move made it. Returns the largest rank made.
fn stack(line: &mut [u8], mut may_merge: impl FnMut(usize, u8, bool) -> bool) -> u8 {
    let (mut height, mut fresh, mut largest) = (0, false, 0);
    for at in 0..line.len() {
        let rank = std::mem::take(&mut line[at]);
        if rank == 0 {
            continue;
        }
        fresh = height > 0 && line[height - 1] == rank && may_merge(height - 1, rank, fresh);
        if fresh {
            line[height - 1] = rank.saturating_add(1);
            largest = largest.max(line[height - 1]);
        } else {
            line[height] = rank;
            height += 1;
        }
    }
    largest
}

fn pack(line: &mut [u8]) {
    stack(line, |_, _, _| false);
}

fn merge_pair(line: &mut [u8], at: usize, partner: usize) -> bool {
    let merges = line[at] > 0 && line[at] == line[partner];
    if merges {
        (line[at], line[partner]) = (line[at] + 1, 0);
    }
    merges
}

fn merge_neighbours(line: &mut [u8]) {
    for at in 1..line.len() {
        merge_pair(line, at - 1, at);
    }
}

fn step_forward(line: &mut [u8], at: usize) {
    if line[at - 1] == 0 {
        line.swap(at - 1, at);
    }
}

fn absorb_across_gaps(line: &mut [u8]) {
    for at in 0..line.len().saturating_sub(1) {
        if line[at] == 0 || merge_pair(line, at, at + 1) {
            continue;
        }
        for partner in at + 1..line.len() {
            if line[partner] > 0 && !merge_pair(line, at, partner) {
                break;
            }
        }
    }
}
