//! The law that the project is named for.

use super::WRONG_SEARCH;
use crate::case::Case;
use crate::engine::{Engine, answers_of};
use crate::finding::{Finding, odd_ones, who_differs};

/// **All engines give the same answer.**
///
/// The ports try every sequence and share no code with the solver, so they do not share its
/// mistakes. They are slow: give this a case that they can afford.
pub fn same_answer(case: &Case, engines: &[&dyn Engine]) -> Result<(), Finding> {
    let answers = answers_of(case, engines);
    if answers.iter().all(|(_, answer)| *answer == answers[0].1) {
        return Ok(());
    }
    let odd = odd_ones(&answers);
    Err(Finding {
        kind: match odd[..] {
            ["solver"] => WRONG_SEARCH.into(),
            _ => format!("{} gives a wrong answer", odd.join(" or ")),
        },
        summary: format!("{} on the answer", who_differs(&answers)),
        blames_solver: odd.contains(&"solver"),
        boards: Vec::new(),
        answers: Some((case.moves(), answers)),
    })
}
