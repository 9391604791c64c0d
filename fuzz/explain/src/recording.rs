//! The boards that were seen in one run of a program.

use std::collections::{BTreeMap, HashMap, HashSet};

/// Cells row by row. They need not be tiles.
pub(crate) type Cells = Vec<i64>;

pub struct Recording {
    /// Each once, in the order in which they first appeared.
    pub(crate) boards: Vec<Cells>,
    /// `None` if the boards were printed.
    pub(crate) trace: Option<Trace>,
}

#[derive(Default)]
pub(crate) struct Trace {
    pub(crate) rows: Vec<Cells>,
    pub(crate) looks: Vec<Look>,
    /// The first sighting of each board, at each place.
    pub(crate) places: BTreeMap<Place, Vec<Sighting>>,
    /// By board, the look that first saw it.
    pub(crate) first_looks: Vec<usize>,
    /// How often each spot was passed. It was looked at only the first `most_visits` times.
    pub(crate) visits: HashMap<u64, usize>,
    pub(crate) most_visits: usize,
    /// Whether the run was traced to its end.
    pub(crate) is_whole: bool,
}

/// What the variables held before a statement.
pub(crate) struct Look {
    pub(crate) spot: u64,
    /// The source line that ran last.
    pub(crate) line: usize,
    pub(crate) held: Vec<(Slot, Value)>,
}

/// A variable, and which of its values: some keep a board for each depth.
pub(crate) type Slot = (u64, usize);
/// A spot and a variable. It is the same in every run.
pub(crate) type Place = (u64, u64);

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Value {
    Board(usize),
    Row(usize),
}

#[derive(Clone, Copy)]
pub(crate) struct Sighting {
    pub(crate) look: usize,
    pub(crate) board: usize,
}

/// How much of a run is wanted.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    /// Some hundred moves.
    Start,
    Whole,
}

impl Recording {
    /// Reads what a recorder wrote. `None` if it is broken or unfinished. Its lines are:
    ///
    /// - `board CELL...` or `row CELL...`: a new value. They are numbered from 0.
    /// - `look SPOT LINE VARIABLE VALUE...`: what a spot sees, if that differs from its last look.
    /// - `visits SPOT COUNT`, and then `whole` or `cut`.
    pub fn of_trace(text: &str, side: usize, most_visits: usize) -> Option<Self> {
        let mut trace = Trace { most_visits, ..Trace::default() };
        let (mut boards, mut values, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for line in text.lines() {
            let mut words = line.split(' ');
            let kind = words.next()?;
            numbers.clear();
            for word in words {
                numbers.push(word.parse::<i64>().ok()?);
            }
            match (kind, &numbers[..]) {
                // No move makes a 1, but a flag or a counter often is one.
                ("board" | "row", cells) if cells.iter().all(|&cell| cell < 2) => values.push(None),
                ("board", cells) if cells.len() == side * side => {
                    values.push(Some(Value::Board(boards.len())));
                    boards.push(cells.to_vec());
                }
                ("row", cells) => {
                    values.push(Some(Value::Row(trace.rows.len())));
                    trace.rows.push(cells.to_vec());
                }
                ("look", &[spot, line, ref pairs @ ..]) => {
                    let mut held = Vec::new();
                    let pairs: &[[i64; 2]] = pairs.as_chunks().0;
                    for (at, &[variable, value]) in pairs.iter().enumerate() {
                        let slice =
                            pairs[..at].iter().filter(|[other, _]| *other == variable).count();
                        let value = *values.get(value as usize)?;
                        held.extend(value.map(|value| ((variable as u64, slice), value)));
                    }
                    trace.looks.push(Look { spot: spot as u64, line: line as usize, held });
                }
                ("visits", &[spot, count]) => {
                    trace.visits.insert(spot as u64, count as usize);
                }
                ("whole" | "cut", []) => {
                    trace.is_whole = kind == "whole";
                    trace.find_places(boards.len());
                    return Some(Self { boards, trace: Some(trace) });
                }
                _ => return None,
            }
        }
        None
    }

    pub fn board_count(&self) -> usize {
        self.boards.len()
    }

    /// Whether the run was traced to its end.
    pub fn is_whole(&self) -> bool {
        self.trace.as_ref().is_some_and(|trace| trace.is_whole)
    }

    pub(crate) fn is_printed(&self) -> bool {
        self.trace.is_none()
    }
}

impl Trace {
    fn find_places(&mut self, boards: usize) {
        self.first_looks = vec![usize::MAX; boards];
        let mut met = HashSet::new();
        for (at, look) in self.looks.iter().enumerate() {
            for ((variable, _), board) in look.boards() {
                self.first_looks[board] = self.first_looks[board].min(at);
                if met.insert((look.spot, variable, board)) {
                    self.places
                        .entry((look.spot, variable))
                        .or_default()
                        .push(Sighting { look: at, board });
                }
            }
        }
    }

    /// Whether every board that a place held was seen.
    pub(crate) fn has_all_of(&self, (spot, _): Place) -> bool {
        self.is_whole && self.visits.get(&spot).is_none_or(|&visits| visits <= self.most_visits)
    }
}

impl Look {
    pub(crate) fn boards(&self) -> impl DoubleEndedIterator<Item = (Slot, usize)> {
        self.held.iter().filter_map(|&(slot, value)| match value {
            Value::Board(board) => Some((slot, board)),
            Value::Row(_) => None,
        })
    }
}
