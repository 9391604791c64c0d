//! The oracle's verdict in words.

use std::fmt;

use diff2048_solver::Direction;

use crate::Verdict;
use crate::draw::{Panel, side_by_side};
use crate::oracle::{Finding, majority};

impl Verdict {
    /// One line that says who differs, and where.
    pub fn summary(&self) -> String {
        match &self.finding {
            None => "all engines agree".into(),
            Some(Finding::Boards { line, after, .. }) => {
                format!("{} after {}", who_differs(after), spelled(line))
            }
            Some(Finding::Law { line, law, .. }) => {
                format!("after {}, all engines break the law that {law}", spelled(line))
            }
            Some(Finding::Line { line, claimed, reached }) => format!(
                "the solver claims {claimed} within {} moves, but its line of {} ({}) reaches {reached}",
                self.case.moves(),
                line.len(),
                spelled(line)
            ),
            Some(Finding::Answers) => format!("{} on the answer", who_differs(&self.answers)),
        }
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
            _ => Vec::new(),
        }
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

        write!(f, "Answers at {} moves", self.compared_moves)?;
        if self.compared_moves < moves {
            write!(
                f,
                " (the ports cannot afford {moves}, where the solver gives {})",
                self.case.answer()
            )?;
        }
        let answers = self.answers().map(|(name, answer)| format!("{name} {answer}"));
        writeln!(f, ": {}\n", answers.collect::<Vec<_>>().join(", "))?;
        write!(f, "Input:\n{board}")?;

        if !self.agrees() {
            let fault = self.fault.map(|fault| format!(" --fault {fault}")).unwrap_or_default();
            writeln!(f, "\nReproduce:")?;
            let side = board.side();
            writeln!(f, "echo \"{side} / {board:?}\" | diff2048 replay - --moves {moves}{fault}")?;
        }
        Ok(())
    }
}

fn spelled(line: &[Direction]) -> String {
    line.iter().map(Direction::to_string).collect::<Vec<_>>().join(", ")
}

/// Names the minority, or everyone if there is no majority.
fn who_differs<T: PartialEq>(results: &[(String, T)]) -> String {
    let values: Vec<&T> = results.iter().map(|(_, value)| value).collect();
    let common = majority(&values).copied();
    let odd_ones = results.iter().filter(|(_, value)| Some(value) != common);
    let names: Vec<&str> = odd_ones.map(|(name, _)| name.as_str()).collect();
    let verb = match (common, names.len()) {
        (None, _) => "disagree",
        (Some(_), 1) => "differs from the other engines",
        (Some(_), _) => "differ from the other engines",
    };
    format!("{} {verb}", names.join(", "))
}
