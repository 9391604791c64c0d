//! Boards that were mined ahead of time, because finding them takes the solver and much time.
//!
//! The files are in `bank/`, and `cargo run --release -p diff2048-tools bank` rewrites
//! them. Each board is a paragraph of the text format: its sequence, move count, rows and answer.

use std::sync::OnceLock;

use crate::grid::Grid;
use rand::prelude::*;

use super::dice::Dice;

/// A file of the bank.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum BankFile {
    /// One five-move sequence alone wins, and every tile is needed.
    Pin,
    /// One five-move sequence alone wins, and only if a crowd of small tiles moves exactly right.
    CrowdedPin,
    /// Few tiles, every move needed, and few winning sequences, at each move count.
    Sharp,
    /// A crowd as in `CrowdedPin`, at the other move counts.
    Crowded,
    /// One more move would win, by many sequences. So does an illegal merge along any of them.
    NearMiss,
    /// Sharp, though it equals its own mirror image or rotation.
    Symmetric,
    /// Sharp, with no empty cell.
    Full,
    /// Sharp, with nothing merging before the last moves.
    Late,
    /// Sharp, with the largest tile doubling on every move.
    Cascade,
    /// A five-move sequence that cannot be pinned wins, with as few rivals as were found.
    NearPin,
}

/// In the order of [`BankFile`].
const FILES: [&str; 10] = [
    include_str!("../../bank/pin.txt"),
    include_str!("../../bank/crowded-pin.txt"),
    include_str!("../../bank/sharp.txt"),
    include_str!("../../bank/crowded.txt"),
    include_str!("../../bank/near-miss.txt"),
    include_str!("../../bank/symmetric.txt"),
    include_str!("../../bank/full.txt"),
    include_str!("../../bank/late.txt"),
    include_str!("../../bank/cascade.txt"),
    include_str!("../../bank/near-pin.txt"),
];

pub(super) struct Entry {
    /// A shortest winning sequence, by initials.
    pub(super) sequence: &'static str,
    pub(super) moves: usize,
    pub(super) grid: Grid,
}

/// The files are our own and a test reads them all, so a flaw in one may panic.
fn parse(file: &'static str) -> Vec<Entry> {
    let entry = |paragraph: &'static str| {
        let mut words = paragraph.strip_prefix("# sequence:")?.split_ascii_whitespace();
        let (sequence, moves) = (words.next()?, words.nth(1)?.parse().ok()?);
        let side: usize = words.next()?.parse().ok()?;
        let rank = |word: &str| Some(word.parse::<u32>().ok()?.checked_ilog2().unwrap_or(0) as u8);
        let ranks = words.take(side * side).map(rank).collect::<Option<_>>()?;
        Some(Entry { sequence, moves, grid: Grid { side, ranks } })
    };
    let paragraphs = file.split_terminator("\n\n");
    paragraphs.map(|paragraph| entry(paragraph).expect("the bank is well formed")).collect()
}

impl BankFile {
    pub(super) fn entries(self) -> &'static [Entry] {
        static ENTRIES: [OnceLock<Vec<Entry>>; FILES.len()] = [const { OnceLock::new() }; _];
        ENTRIES[self as usize].get_or_init(|| parse(FILES[self as usize]))
    }

    /// One of the largest boards for this move count that fit in `side`, if any does.
    pub(super) fn choose(self, moves: usize, side: usize, dice: &mut Dice) -> Option<Grid> {
        let fitting = self.entries().iter().filter(|e| e.moves == moves && e.grid.side <= side);
        let largest = fitting.clone().map(|entry| entry.grid.side).max()?;
        let near: Vec<_> = fitting.filter(|entry| 5 * entry.grid.side > 4 * largest).collect();
        near.choose(dice).map(|entry| entry.grid.clone())
    }
}

/// Any board for this move count with at most this many tiles and this side.
pub(super) fn with_few_tiles(
    moves: usize,
    side: usize,
    tiles: usize,
    dice: &mut Dice,
) -> Option<Grid> {
    let files =
        [BankFile::Pin, BankFile::Sharp, BankFile::NearMiss, BankFile::Late, BankFile::Symmetric];
    let fits = |entry: &&Entry| {
        entry.moves == moves && entry.grid.side <= side && entry.grid.tiles().len() <= tiles
    };
    let fitting: Vec<_> = files.iter().flat_map(|file| file.entries()).filter(fits).collect();
    fitting.choose(dice).map(|entry| entry.grid.clone())
}
