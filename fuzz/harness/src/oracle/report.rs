//! The oracle's verdict as a report.

use std::fmt;

use super::finding::{DepthFinding, Finding, Needs};
use super::verdict::Verdict;
use super::wording::odd_ones;
use diff2048_core::case::Case;
use diff2048_core::words::{counted, escaped};
use diff2048_play::Habit;
use diff2048_wording::report::{Block, Panel, Report, Tone};

/// A report spells out this many boards. More are only saved.
const MOST_LISTED: usize = 40;

impl From<&Verdict> for Report {
    fn from(verdict: &Verdict) -> Self {
        verdict.report()
    }
}

impl Verdict {
    /// It draws only what the oracle kept, since the solver may be what panics or hangs.
    fn report(&self) -> Report {
        let title = [vec![self.summary()], self.conditions()].concat().join("\n");
        let backtrace = self.backtrace.as_ref().map(ToString::to_string).unwrap_or_default();
        Report::new(if self.agrees() { Tone::Good } else { Tone::Bad }, "", title)
            .with(self.pictures())
            .with(self.answers_in_words())
            .with(Block::quoted("Backtrace:", backtrace.trim_end()))
            .with(self.ways_to_reproduce())
    }

    fn pictures(&self) -> Vec<Block> {
        let (given, side) = (Panel::of("given", self.case.board()), self.case.board().side());
        let plain = |title: &str, cells: &[i32]| Panel::new(title, side, cells, |_| false);
        let panels = match &self.finding {
            None => return Vec::new(),
            Some(Finding::Boards { before, after, .. }) => {
                return Block::dispute(plain("before", before), &odd_first(after));
            }
            Some(Finding::Play { earlier, request, breach, .. }) => {
                let advice = breach.habit.map(|habit| match habit {
                    Habit::Spawns => "If it adds new tiles, make `GameEngine::spawns` say so.",
                    Habit::ScoresTheSum => {
                        "Its score is the sum of the board. If so by design, leave it out."
                    }
                });
                let advice = advice.map(|advice| Block::Advice(advice.into()));
                return advice.into_iter().chain(breach.pictures(earlier, request)).collect();
            }
            Some(Finding::Law { before, after, .. }) => {
                vec![plain("before", before), plain("after", after)]
            }
            Some(Finding::Depth(DepthFinding::Orientation { turned, .. })) => {
                vec![given, Panel::of("turned", turned)]
            }
            Some(Finding::Depth(DepthFinding::LaterInduction { board, .. })) => {
                vec![given, Panel::of("later", board)]
            }
            Some(Finding::Depth(DepthFinding::Copy { boards, .. })) => {
                vec![Panel::of("board", &boards[0]), Panel::of("copy", &boards[1])]
            }
            Some(Finding::Together { board, .. }) => vec![Panel::of("the board", board)],
            Some(_) => return vec![Block::Detail(vec![Block::Boards(vec![given])])],
        };
        vec![Block::Boards(panels)]
    }

    fn answers_in_words(&self) -> Option<Block> {
        let moves = self.case.moves();
        let (compared, answers) = match &self.finding {
            Some(Finding::Answers { moves, answers }) => (*moves, answers),
            Some(Finding::Play { .. }) => return None,
            _ => (self.compared_moves, &self.answers),
        };
        let deeper = self.answer.filter(|_| self.compared_moves < moves && compared < moves);
        let deeper = deeper.map(|tile| {
            format!(" (the ports cannot afford {moves}, where the solver gives {tile})")
        });
        let each: Vec<_> = odd_first(answers)
            .iter()
            .map(|(name, tile)| format!("{} {tile}", escaped(name)))
            .collect();
        let sentence = format!(
            "Answers at {}{}: {}",
            counted(compared, "move"),
            deeper.unwrap_or_default(),
            each.join(", ")
        );
        (!answers.is_empty() && !matches!(self.needs, Needs::Group(_)))
            .then_some(Block::Said(sentence))
    }

    fn ways_to_reproduce(&self) -> Vec<Block> {
        let cases = self.cases();
        let one_line = |case: &Case| format!("{} / {:?}", case.board().side(), case.board());
        let (input, source, moves) = match cases.as_slice() {
            [case] => (
                Block::input(case),
                format!("echo \"{}\"", one_line(case)),
                format!(" --moves {}", case.moves()),
            ),
            _ if cases.len() > MOST_LISTED => {
                return vec![Block::Said(format!(
                    "The input is {} boards, too many to show.",
                    cases.len()
                ))];
            }
            _ => {
                let mut lines = Vec::new();
                for alike in cases.chunk_by(|one, other| one.moves() == other.moves()) {
                    lines.push(format!("moves: {}", alike[0].moves()));
                    lines.extend(alike.iter().map(one_line));
                }
                let source = format!("printf '%s\\n' '{}'", lines.join("' '"));
                (Block::to_copy("Input:", lines.join("\n")), source, String::new())
            }
        };
        // The command lacks outside engines, so it would not reproduce what they did.
        if self.agrees() || !self.outside_engines.is_empty() {
            return vec![input];
        }
        let fault = self.fault.map(|fault| format!(" --fault {fault}")).unwrap_or_default();
        let full = if self.is_full { " --full" } else { "" };
        let command = if self.needs_assertions() { "cargo run -p diff2048 --" } else { "diff2048" };
        vec![
            input,
            Block::to_copy(
                "Reproduce:",
                format!("{source} | {command} replay -{moves}{fault}{full}"),
            ),
        ]
    }
}

/// The engine that is wrong is the one that a reader looks for.
fn odd_first<T: Clone + PartialEq>(results: &[(String, T)]) -> Vec<(String, T)> {
    let (odd, mut sorted) = (odd_ones(results), results.to_vec());
    sorted.sort_by_key(|(name, _)| !odd.contains(&name.as_str()));
    sorted
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.report().fmt(f)
    }
}
