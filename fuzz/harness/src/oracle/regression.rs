//! A finding as the text of a regression file.

use std::io;

use super::settings::Oracle;
use super::verdict::Verdict;
use diff2048_core::case::with_answer;
use diff2048_core::words::escaped;
use diff2048_files::OUTSIDE_ENGINE;

impl Verdict {
    /// The finding as a regression file: what went wrong, and [all the cases](Verdict::cases) that it
    /// takes. The last one, or in a group the one that was wrong, states its answer.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn regression(&self) -> io::Result<String> {
        let (cases, blamed) = (self.cases(), self.blamed_case());
        let mut text = format!("# Found: {}\n", self.summary());
        self.conditions().iter().for_each(|sentence| text += &format!("# {sentence}\n"));
        if !self.outside_engines.is_empty() && !self.blames_solver() {
            text += &format!("{OUTSIDE_ENGINE}{}\n", escaped(&self.outside_engines.join(" and ")));
        }
        let stated = cases.iter().rposition(|case| *case == blamed);
        for (index, case) in cases.iter().enumerate() {
            text += &if Some(index) == stated {
                with_answer(case, Oracle::majority_answer(case)?)
            } else {
                format!("{case:?}")
            };
        }
        Ok(text)
    }
}
