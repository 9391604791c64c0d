//! The oracle's verdict as a report.

use std::fmt;

use diff2048_core::case::{Case, one_line};
use diff2048_core::finding::each_answer;
use diff2048_core::words::counted;
use diff2048_solver::HAS_ASSERTIONS;
use diff2048_wording::report::{Block, Panel, Report, Tone};

use super::verdict::{Nature, Needs, Verdict};

/// A report spells out this many lines of input. More are only saved.
const MOST_LISTED: usize = 40;

impl From<&Verdict> for Report {
    /// It draws only what the oracle kept, since the solver may be what panics or hangs.
    fn from(verdict: &Verdict) -> Self {
        let title = [vec![verdict.summary()], verdict.conditions()].concat().join("\n");
        let backtrace = match &verdict.nature {
            Nature::Panic(Some(backtrace)) => backtrace.to_string(),
            _ => String::new(),
        };
        Self::new(if verdict.agrees() { Tone::Good } else { Tone::Bad }, "", title)
            .with(verdict.pictures())
            .with(verdict.answers_in_words())
            .with(Block::quoted("Backtrace:", backtrace.trim_end()))
            .with(verdict.ways_to_reproduce())
    }
}

impl Verdict {
    /// What else it takes to meet the finding again, a sentence for each thing.
    pub(super) fn conditions(&self) -> Vec<String> {
        let cases = match &self.needs {
            Needs::Nothing | Needs::Calls(_) => None,
            Needs::Earlier(earlier) => Some(format!(
                "The case passes alone. It fails after {}, so an engine keeps state between cases.",
                counted(earlier.len(), "earlier case")
            )),
            Needs::Unknown { remembered: 0 } => {
                Some("The case passes when it is tried again alone.".into())
            }
            Needs::Unknown { remembered } => Some(format!(
                "The case passes alone, and no run of the {} before it was found to make it fail again.",
                counted(*remembered, "case")
            )),
        };
        let build = if self.needs_assertions() {
            Some(
                "It may take a build with the solver's assertions. The fuzzer, `cargo test` and \
                 `cargo run` have them, and an installed diff2048 does not.",
            )
        } else {
            (self.blames_solver() && !HAS_ASSERTIONS)
                .then_some("It was found in a release build, and may pass without `--release`.")
        };
        cases.into_iter().chain(build.map(String::from)).collect()
    }

    fn needs_assertions(&self) -> bool {
        HAS_ASSERTIONS && self.blames_solver() && matches!(self.nature, Nature::Panic(_))
    }

    fn pictures(&self) -> Vec<Block> {
        match (&self.nature, &self.finding) {
            (Nature::Play { earlier, request, breach }, _) => {
                let advice = "If it is meant to add new tiles, make `GameEngine::spawns` say so.";
                let advice = breach.is_just_a_new_tile().then(|| Block::Advice(advice.into()));
                advice.into_iter().chain(breach.pictures(earlier, request)).collect()
            }
            (_, Some(finding)) if !finding.boards.is_empty() => {
                Block::boards(finding.boards.clone())
            }
            (_, Some(_)) => {
                let given = Panel::of("given", self.case.board());
                vec![Block::Detail(vec![Block::Boards(vec![given])])]
            }
            (_, None) => Vec::new(),
        }
    }

    fn answers_in_words(&self) -> Option<Block> {
        let disputed = self.finding.as_ref().and_then(|finding| finding.answers.as_ref());
        let (compared, answers) =
            disputed.map_or((self.compared_moves, &self.answers), |(moves, all)| (*moves, all));
        let moves = self.case.moves();
        let deeper = self.answer.filter(|_| self.compared_moves < moves && compared < moves);
        let deeper = deeper.map(|tile| {
            format!(" (the ports cannot afford {moves}, where the solver gives {tile})")
        });
        let (compared, deeper) = (counted(compared, "move"), deeper.unwrap_or_default());
        (!answers.is_empty() && !matches!(self.nature, Nature::Play { .. })).then(|| {
            Block::Said(format!("Answers at {compared}{deeper}: {}", each_answer(answers)))
        })
    }

    fn ways_to_reproduce(&self) -> Vec<Block> {
        let (input, source, moves) = if self.calls().is_none() && self.cases().len() == 1 {
            let source = format!("echo \"{}\"", one_line(&self.case));
            (Block::input(&self.case), source, format!(" --moves {}", self.case.moves()))
        } else {
            let lines = match self.calls() {
                Some(program) => program.to_string().lines().map(String::from).collect(),
                None => one_to_a_line(&self.cases()),
            };
            if lines.len() > MOST_LISTED {
                let said = format!("The input is {} lines, too many to show.", lines.len());
                return vec![Block::Said(said)];
            }
            let source = format!("printf '%s\\n' '{}'", lines.join("' '"));
            (Block::to_copy("Input:", lines.join("\n")), source, String::new())
        };
        // The command lacks outside engines, so it would not reproduce what they did.
        if self.agrees() || !self.outside_engines.is_empty() {
            return vec![input];
        }
        let fault = self.fault.map(|fault| format!(" --fault {fault}")).unwrap_or_default();
        let full = if self.is_full { " --full" } else { "" };
        let command = if self.needs_assertions() { "cargo run -p diff2048 --" } else { "diff2048" };
        let command = format!("{source} | {command} replay -{moves}{fault}{full}");
        vec![input, Block::to_copy("Reproduce:", command)]
    }
}

fn one_to_a_line(cases: &[Case]) -> Vec<String> {
    let mut lines = Vec::new();
    for alike in cases.chunk_by(|one, other| one.moves() == other.moves()) {
        lines.push(format!("moves: {}", alike[0].moves()));
        lines.extend(alike.iter().map(one_line));
    }
    lines
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Report::from(self).fmt(f)
    }
}
