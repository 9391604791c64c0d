//! A finding as the text of a regression file.

use std::io;

use diff2048_core::case::{found, with_answer};
use diff2048_core::words::escaped;
use diff2048_files::OUTSIDE_ENGINE;

use super::settings::Oracle;
use super::verdict::{Needs, Verdict};

impl Verdict {
    /// The finding as a regression file: what went wrong, and the program or
    /// [all the cases](Verdict::cases) that it takes. The last case states its answer.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn regression(&self) -> io::Result<String> {
        let mut text = found(&self.summary());
        self.conditions().iter().for_each(|sentence| text += &format!("# {sentence}\n"));
        if !self.outside_engines.is_empty() && !self.blames_solver() {
            text += &format!("{OUTSIDE_ENGINE}{}\n", escaped(&self.outside_engines.join(" and ")));
        }
        match &self.needs {
            Needs::Calls(program) => return Ok(text + &program.to_string()),
            Needs::Earlier(earlier) => text.extend(earlier.iter().map(|case| format!("{case:?}"))),
            Needs::Nothing | Needs::Unknown { .. } => {}
        }
        Ok(text + &with_answer(&self.case, Oracle::majority_answer(&self.case)?))
    }
}
