//! What a broken law gives back.

use std::fmt;

use crate::panel::{Panel, side_by_side};
use crate::words::{counted, escaped};

/// What each engine gave, by name.
pub type Results<T> = Vec<(String, T)>;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Finding {
    /// What went wrong, with no detail of the case. The shrinker keeps it the same.
    pub kind: String,
    /// One line that says who is wrong, and how.
    pub summary: String,
    pub blames_solver: bool,
    /// Drawn side by side.
    pub boards: Vec<Panel>,
    /// The move count at which the engines' answers differ, and those answers.
    pub answers: Option<(usize, Results<i32>)>,
}

impl Finding {
    /// A finding against the solver.
    pub fn new(kind: impl Into<String>, summary: impl Into<String>) -> Self {
        Self { kind: kind.into(), summary: summary.into(), blames_solver: true, ..Self::default() }
    }

    #[must_use]
    pub fn showing(self, boards: impl IntoIterator<Item = Panel>) -> Self {
        Self { boards: boards.into_iter().collect(), ..self }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.summary)?;
        if !self.boards.is_empty() {
            write!(f, "\n{}", side_by_side(&self.boards))?;
        }
        self.answers.iter().try_for_each(|(moves, answers)| {
            writeln!(f, "\nAnswers at {}: {}", counted(*moves, "move"), each_answer(answers))
        })
    }
}

/// `wrong 2, solver 4, dir_table 4`.
pub fn each_answer(answers: &Results<i32>) -> String {
    let each = odd_first(answers).into_iter().map(|(name, tile)| format!("{name} {tile}"));
    escaped(&each.collect::<Vec<_>>().join(", "))
}

/// The minority, or everyone if there is no majority. An engine that stands alone beside the
/// solver is compared only after the solver has passed its laws, so it is the odd one.
pub(crate) fn odd_ones<T: PartialEq>(results: &Results<T>) -> Vec<&str> {
    let values = || results.iter().map(|(_, value)| value);
    let is_common = |value: &&T| {
        results.len() == 2 || 2 * values().filter(|other| other == value).count() > results.len()
    };
    let common = values().find(is_common);
    let odd_ones = results.iter().filter(|(_, value)| Some(value) != common);
    odd_ones.map(|(name, _)| name.as_str()).collect()
}

/// The engine that is wrong is the one that a reader looks for.
pub(crate) fn odd_first<T: Clone + PartialEq>(results: &Results<T>) -> Results<T> {
    let odd = odd_ones(results);
    let (first, rest): (Vec<_>, _) =
        results.iter().cloned().partition(|(name, _)| odd.contains(&name.as_str()));
    [first, rest].concat()
}

pub(crate) fn who_differs<T: PartialEq>(results: &Results<T>) -> String {
    let names = odd_ones(results);
    let verb = match names.len() {
        all if all == results.len() => "disagree",
        1 => "differs from the other engines",
        _ => "differ from the other engines",
    };
    format!("{} {verb}", names.join(", "))
}
