//! Which pinned board goes where: every sequence once, in the order that rules out most soonest.
//!
//! A program seldom skips one sequence. It skips those that share a *pattern*: some moves fixed,
//! such as "starts with right" or "moves 2 to 4 are all down". So each next sequence is the one
//! with the most weight of patterns not yet played.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::grid::{FiveMoves, Grid};
use rand::prelude::*;

use super::bank::{BankFile, Entry};
use super::dice::Dice;
use super::kind::Kind;
use super::schedule;
use crate::case::Case;

/// A board of the bank, turned so that it pins a given sequence.
struct Pin {
    file: BankFile,
    entry: &'static Entry,
    orientation: usize,
}

/// The boards for each sequence, by its index.
static PINS: LazyLock<Vec<Vec<Pin>>> = LazyLock::new(|| {
    let mut pins: Vec<Vec<Pin>> = FiveMoves::all().map(|_| Vec::new()).collect();
    for file in [BankFile::Pin, BankFile::CrowdedPin, BankFile::NearPin] {
        for entry in file.entries() {
            let sequence = FiveMoves::parse(entry.sequence).expect("a pin has five moves");
            for orientation in 0..8 {
                pins[sequence.oriented(orientation).index()].push(Pin { file, entry, orientation });
            }
        }
    }
    pins
});

static ORDER: LazyLock<Vec<FiveMoves>> = LazyLock::new(most_telling_first);

/// The sequence for each pin slot of the schedule, for as many rounds as it takes to play them all.
static SEQUENCE_BY_SLOT: LazyLock<Vec<FiveMoves>> = LazyLock::new(|| {
    let slots: Vec<_> = schedule::pin_slots().collect();
    let mut queue = ORDER.iter().copied().cycle();
    let mut by_slot = Vec::new();
    for _ in 0..ORDER.len().div_ceil(slots.len()) {
        // Within a round, each slot takes the waiting sequence whose boards suit it best.
        let mut waiting: Vec<_> = queue.by_ref().take(slots.len()).collect();
        for (kind, sides) in &slots {
            let best_fit = |&at: &usize| {
                PINS[waiting[at].index()].iter().map(|pin| pin.misfit(*kind, sides)).min()
            };
            let chosen = (0..waiting.len()).min_by_key(best_fit).expect("one waits for each slot");
            by_slot.push(waiting.remove(chosen));
        }
    }
    by_slot
});

impl Pin {
    /// 0 for a board that is just what a slot asks for. Too large is worst, since a small board can
    /// be spread out but a large one cannot be cut down.
    fn misfit(&self, kind: Kind, sides: &RangeInclusive<usize>) -> usize {
        let side = self.entry.grid.side;
        let is_crowd_wanted = kind == Kind::CrowdedPin;
        let wrong_file = usize::from(is_crowd_wanted != (self.file == BankFile::CrowdedPin));
        let too_small = if is_crowd_wanted { sides.start().saturating_sub(side) } else { 0 };
        100 * side.saturating_sub(*sides.end()) + 30 * wrong_file + too_small
    }
}

/// The board for the pin slot with this number, counting through all rounds. It may be larger than
/// `sides` allows. Turning every board of a run the same way keeps the order as good as it was.
pub(super) fn board(
    number: u64,
    kind: Kind,
    sides: &RangeInclusive<usize>,
    dice: &mut Dice,
) -> Option<Grid> {
    let sequence = SEQUENCE_BY_SLOT[number.checked_rem(SEQUENCE_BY_SLOT.len() as u64)? as usize];
    let pins = &PINS[sequence.index()];
    let least = pins.iter().map(|pin| pin.misfit(kind, sides)).min()?;
    let pin = pins.iter().filter(|pin| pin.misfit(kind, sides) == least).choose(dice)?;
    Some(pin.entry.grid.oriented(pin.orientation))
}

/// The smallest board that pins each five-move sequence, the most telling first.
pub fn smallest_pins() -> impl Iterator<Item = Case> {
    ORDER.iter().filter_map(|sequence| {
        let pins = PINS[sequence.index()].iter().filter(|pin| pin.file == BankFile::Pin);
        let pin = pins.min_by_key(|pin| pin.entry.grid.side)?;
        Some(pin.entry.grid.oriented(pin.orientation).case(Case::DEFAULT_MOVES))
    })
}

/// Each pattern of a sequence as a number, with its weight.
fn patterns(sequence: FiveMoves) -> Vec<(usize, u32)> {
    let moves = sequence.moves();
    let pattern = |fixed: usize| {
        let places = (0..moves.len()).filter(|place| fixed >> place & 1 == 1);
        let number = places.clone().map(|at| (moves[at] as usize + 1) * 5_usize.pow(at as u32));
        // Loops go wrong on neighbouring moves, and most of all at their ends, where one direction
        // repeats. The last move stands for either direction of its axis.
        let ways: Vec<usize> = places.clone().map(|at| moves[at] as usize).collect();
        let repeats =
            places.zip(&ways).all(|(at, &way)| way == ways[0] || at == 4 && way == ways[0] & 2);
        let is_run = (fixed >> fixed.trailing_zeros()).count_ones()
            == (fixed >> fixed.trailing_zeros()).trailing_ones();
        let boost = if is_run { 4 } else { 1 } * if is_run && repeats { 64 } else { 1 };
        (number.sum(), boost * 4_u32.pow(5 - fixed.count_ones()))
    };
    (1..32).map(pattern).collect()
}

/// The sequences that the bank has a board for. Those that it cannot pin come last.
fn most_telling_first() -> Vec<FiveMoves> {
    let banked = FiveMoves::all().filter(|sequence| !PINS[sequence.index()].is_empty());
    let (pinned, nearly): (Vec<_>, Vec<_>) = banked.partition(|sequence| sequence.can_be_pinned());
    let mut left: Vec<_> =
        pinned.into_iter().map(|sequence| (sequence, patterns(sequence))).collect();
    let mut is_played = vec![false; 5_usize.pow(5)];
    let mut order = Vec::new();
    loop {
        let news = |at: &usize| {
            let unplayed = left[*at].1.iter().filter(|(pattern, _)| !is_played[*pattern]);
            Reverse(unplayed.map(|(_, weight)| weight).sum::<u32>())
        };
        let Some(best) = (0..left.len()).min_by_key(news) else { return [order, nearly].concat() };
        let (sequence, patterns) = left.remove(best);
        patterns.iter().for_each(|(pattern, _)| is_played[*pattern] = true);
        order.push(sequence);
    }
}
