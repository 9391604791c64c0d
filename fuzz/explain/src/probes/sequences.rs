//! Which sequences a subject fails to play, in words.

use diff2048_core::grid::{FiveMoves, Grid, opposite, tile_of};
use diff2048_solver::Direction;
use diff2048_wording::{direction_name, say, spelled};

use crate::subject::Trial;

/// A longer list is no pattern any more.
const MOST_PATTERNS: usize = 4;

type Test = Box<dyn Fn(&[Direction; 5]) -> bool>;

/// Something that a sequence does, in words that follow "never".
struct Pattern {
    words: String,
    test: Test,
}

impl Pattern {
    /// The last move can go either way on its axis, so it must be so both ways.
    fn holds(&self, sequence: FiveMoves) -> bool {
        let mut other = sequence.moves();
        other[4] = opposite(other[4]);
        (self.test)(&sequence.moves()) && (self.test)(&other)
    }
}

#[derive(Default)]
struct Patterns(Vec<Pattern>);

impl Patterns {
    fn add(&mut self, words: String, test: impl Fn(&[Direction; 5]) -> bool + 'static) {
        self.0.push(Pattern { words, test: Box::new(test) });
    }

    fn add_start(&mut self, first: Vec<Direction>) {
        self.add(say!("sequence-starts", first = spelled(&first)), move |s| s.starts_with(&first));
    }
}

/// The plainest first, since of two that fit equally the earlier is chosen.
fn patterns() -> Vec<Pattern> {
    let mut all = Patterns::default();
    let axis = |way: Direction| way as u8 / 2;
    let ways = Direction::ALL;
    for way in ways {
        all.add(say!("sequence-moves", way = direction_name(way)), move |s| s.contains(&way));
        all.add_start(vec![way]);
    }
    all.add(say!("sequence-undoes"), |s| s.windows(2).any(|w| w[1] == opposite(w[0])));
    let times = [say!("twice"), say!("three-times"), say!("four-times"), say!("five-times")];
    for (length, times) in (2..).zip(times) {
        let runs = move |s: &[Direction; 5], same: &dyn Fn(Direction, Direction) -> bool| {
            s.windows(length).any(|run| run.iter().all(|&way| same(run[0], way)))
        };
        let uses =
            move |s: &[Direction; 5], way| s.iter().filter(|&&it| it == way).count() >= length;
        all.add(say!("sequence-direction-running", times), move |s| runs(s, &|a, b| a == b));
        all.add(say!("sequence-axis-running", times), move |s| runs(s, &|a, b| axis(a) == axis(b)));
        all.add(say!("sequence-direction-in-all", times), move |s| s.iter().any(|&it| uses(s, it)));
        for (it, way) in ways.map(|it| (it, direction_name(it))) {
            all.add(say!("sequence-way-running", way, times), move |s| runs(s, &|_, b| b == it));
            all.add(say!("sequence-way-in-all", way, times), move |s| uses(s, it));
        }
    }
    all.add(say!("sequence-all-four"), move |s| ways.iter().all(|way| s.contains(way)));
    all.add(say!("sequence-goes-back"), |s| s.windows(3).any(|w| w[0] == w[2]));
    all.add(say!("sequence-opposite-of-earlier"), |s| s.windows(3).any(|w| w[0] == opposite(w[2])));
    for (name, wanted) in [(say!("vertical"), 0), (say!("horizontal"), 1)] {
        for at in 0..5 {
            all.add(say!("sequence-axis-at", at = at + 1, name), move |s| axis(s[at]) == wanted);
        }
    }
    for at in 1..5 {
        for way in ways {
            let words = say!("sequence-way-at", way = direction_name(way), at = at + 1);
            all.add(words, move |s| s[at] == way);
        }
        for before in 0..at {
            let (first, second) = (before + 1, at + 1);
            all.add(say!("sequence-repeats", first, second), move |s| s[at] == s[before]);
            let words = say!("sequence-keeps-axis", second, first);
            all.add(words, move |s| axis(s[at]) == axis(s[before]));
        }
    }
    for (a, b) in ways.into_iter().flat_map(|a| ways.map(|b| (a, b))) {
        let words = say!("sequence-follows", a = direction_name(a), b = direction_name(b));
        all.add(words, move |s| s.windows(2).any(|w| w == [a, b]));
        all.add_start(vec![a, b]);
        for c in ways {
            all.add_start(vec![a, b, c]);
            ways.into_iter().for_each(|d| all.add_start(vec![a, b, c, d]));
        }
    }
    all.0
}

/// For each board that pins a sequence: the sequence, and whether the answer was too low.
fn pins(trials: &[&Trial]) -> Vec<(FiveMoves, bool)> {
    let pin = |trial: &&Trial| Some((FiveMoves::pin_of(&trial.case)?, trial.is_too_low()));
    trials.iter().filter_map(pin).collect()
}

/// Whether each answer that is too low is all that the sequences with none of the patterns reach.
fn account_for(patterns: &[&Pattern], all: &[Trial]) -> bool {
    fn beats(tile: i64, grid: &Grid, played: &mut Vec<Direction>, patterns: &[&Pattern]) -> bool {
        if let Ok(sequence) = played.as_slice().try_into() {
            return i64::from(tile_of(grid.max_rank())) > tile
                && !patterns.iter().any(|pattern| (pattern.test)(sequence));
        }
        Direction::ALL.into_iter().any(|direction| {
            played.push(direction);
            let does = beats(tile, &grid.slide(direction), played, patterns);
            played.pop();
            does
        })
    }
    let is_beaten = |trial: &Trial| {
        let grid = Grid::of(trial.case.board());
        trial.number().is_some_and(|got| beats(got, &grid, &mut Vec::new(), patterns))
    };
    !all.iter().filter(|trial| trial.is_too_low()).any(is_beaten)
}

/// A few patterns that account for every wrong answer, with no exception.
pub(super) fn skipped(trials: &[&Trial], all: &[Trial]) -> Option<String> {
    let pins = pins(trials);
    let mut unexplained: Vec<FiveMoves> =
        pins.iter().filter(|pin| pin.1).map(|pin| pin.0).collect();
    let (missed, played) = (unexplained.len(), pins.len() - unexplained.len());
    if all.iter().any(Trial::is_too_high) || played == 0 {
        return None;
    }
    let (mut candidates, all_pins) = (patterns(), self::pins(&all.iter().collect::<Vec<_>>()));
    candidates.retain(|pattern| {
        all_pins.iter().all(|&(sequence, is_missed)| is_missed || !pattern.holds(sequence))
    });
    let mut chosen = Vec::new();
    while !unexplained.is_empty() {
        let covers = |pattern: &&Pattern| unexplained.iter().filter(|&&s| pattern.holds(s)).count();
        let best = candidates.iter().rev().max_by_key(covers).filter(|best| covers(best) > 0)?;
        unexplained.retain(|&sequence| !best.holds(sequence));
        chosen.push(best);
    }
    // With under three boards for each pattern, any scattered misses would fit.
    let is_pattern = (1..=MOST_PATTERNS).contains(&chosen.len()) && missed >= 3 * chosen.len();
    if !is_pattern || !account_for(&chosen, all) {
        return None;
    }
    let each = chosen.iter().map(|pattern| say!("never", words = pattern.words));
    let never = each.reduce(|first, second| say!("and-also", first, second))?;
    Some(say!("skips-sequences", never, missed, played))
}
