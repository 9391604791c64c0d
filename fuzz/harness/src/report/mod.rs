//! The oracle's verdict in words and pictures.

pub(crate) mod wording;

use std::{fmt, io};

use crate::draw::{Panel, side_by_side};
use crate::engine::plain_cells;
use crate::oracle::{DepthFinding, Finding};
use crate::{Case, Oracle, Verdict};

impl Case {
    /// The case as a regression file: what went wrong, the move count, the board, and the
    /// [answer that most engines give](Oracle::majority_answer) if there is one.
    ///
    /// # Errors
    /// If an engine could not be run.
    pub fn regression(&self, what_went_wrong: &str) -> io::Result<String> {
        let answer = Oracle::majority_answer(self)?;
        let answer = answer.map(|answer| format!("answer: {answer}\n")).unwrap_or_default();
        let comment = what_went_wrong.replace(char::is_control, " ");
        Ok(format!("# Found: {comment}\n{self:?}{answer}"))
    }
}

impl Verdict {
    /// The boards that show the finding, or else the case's own.
    #[doc(hidden)]
    pub fn pictures(&self) -> Vec<Panel> {
        let board = self.case.board();
        let given = || vec![Panel::new("given", board.side(), &plain_cells(board), |_| false)];
        Some(self.panels()).filter(|panels| !panels.is_empty()).unwrap_or_else(given)
    }

    fn panels(&self) -> Vec<Panel> {
        let side = self.case.board().side();
        let plain = |title: &str, cells: &[i32]| Panel::new(title, side, cells, |_| false);
        match &self.finding {
            Some(Finding::Boards { before, after, .. }) => {
                let disputed =
                    |cell| after.iter().any(|(_, c)| c.get(cell) != after[0].1.get(cell));
                let engines = after.iter().map(|(name, c)| Panel::new(name, side, c, disputed));
                std::iter::once(plain("before", before)).chain(engines).collect()
            }
            Some(Finding::Law { before, after, .. }) => {
                vec![plain("before", before), plain("after", after)]
            }
            Some(Finding::Depth(DepthFinding::Orientation { turned, .. })) => {
                let given = plain("given", &plain_cells(self.case.board()));
                vec![given, plain("turned", &plain_cells(turned))]
            }
            _ => Vec::new(),
        }
    }

    fn write_answers(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let moves = self.case.moves();
        let (compared, answers) = match &self.finding {
            Some(Finding::Answers { moves, answers }) => (*moves, answers),
            _ => (self.compared_moves, &self.answers),
        };
        if answers.is_empty() {
            return Ok(());
        }
        write!(f, "Answers at {compared} moves")?;
        if let Some(answer) =
            self.answer.filter(|_| self.compared_moves < moves && compared < moves)
        {
            write!(f, " (the ports cannot afford {moves}, where the solver gives {answer})")?;
        }
        let answers = answers.iter().map(|(name, answer)| format!("{name} {answer}"));
        writeln!(f, ": {}\n", answers.collect::<Vec<_>>().join(", "))
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, moves) = (self.case.board(), self.case.moves());
        writeln!(f, "{}\n", self.summary())?;
        let panels = self.panels();
        if !panels.is_empty() {
            writeln!(f, "{}", side_by_side(&panels))?;
        }
        self.write_answers(f)?;
        if self.has_outside_engines {
            // The command lacks those engines, so it would not reproduce anything.
            return write!(f, "Input:\n{:?}", self.case);
        }
        write!(f, "Input:\n{board}")?;

        if !self.agrees() {
            let fault = self.fault.map(|fault| format!(" --fault {fault}")).unwrap_or_default();
            let full = if self.is_full { " --full" } else { "" };
            let input = format!("{} / {board:?}", board.side());
            // An installed command is built without the solver's assertions and overflow checks.
            let command = match &self.finding {
                Some(Finding::Panic { engine, .. }) if engine == "solver" => {
                    "cargo run -p diff2048 --"
                }
                _ => "diff2048",
            };
            writeln!(f, "\nReproduce:")?;
            writeln!(f, "echo \"{input}\" | {command} replay - --moves {moves}{fault}{full}")?;
        }
        Ok(())
    }
}
