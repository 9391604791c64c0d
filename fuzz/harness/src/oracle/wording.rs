//! A finding in one line, and the name of its kind.

use diff2048_core::grid::Best;
use diff2048_solver::HAS_ASSERTIONS;

use super::answers::majority;
use super::finding::{DepthFinding, Finding, Needs};
use super::verdict::Verdict;
use diff2048_core::words::{counted, steers};
use diff2048_wording::spelled;

impl Verdict {
    /// One line that says who is wrong, and which law shows it.
    pub fn summary(&self) -> String {
        let Some(finding) = &self.finding else { return "all engines agree".into() };
        let moves = self.case.moves();
        let summary = match finding {
            Finding::Boards { sequence, after, .. } => {
                format!("{} after {}", who_differs(after), spelled(sequence))
            }
            Finding::Law { sequence, law, .. } => {
                format!("after {}, all engines break the law that {law}", spelled(sequence))
            }
            Finding::Sequence { sequence, claimed, reached } => {
                let outcome = match reached {
                    _ if reached != claimed => format!("reaches {reached}"),
                    _ if sequence.len() > moves => "is longer than that".into(),
                    _ => "goes on after making it".into(),
                };
                let (within, played) = (counted(moves, "move"), spelled(sequence));
                format!(
                    "the solver claims {claimed} within {within}, but its sequence ({played}) {outcome}"
                )
            }
            Finding::Answers { answers, .. } => format!("{} on the answer", who_differs(answers)),
            Finding::Depth(finding) => depth_summary(finding, moves),
            Finding::Together { moves, others, alone, together, .. } => format!(
                "at {} the solver gives {alone} for a board alone, but {} when it is solved with {}",
                counted(*moves, "move"),
                together.map_or("a list of the wrong length".into(), |tile| tile.to_string()),
                counted(*others, "other")
            ),
            Finding::Sets { sets, solutions } => {
                let [one, other] = [0, 1].map(|at| {
                    let (tile, played) = (solutions[at].tile(), spelled(solutions[at].moves()));
                    format!("{tile} ({played}) on {}", sets[at])
                });
                format!("the solver's solution is {one}, but {other}")
            }
            Finding::Threads => RACE.into(),
            Finding::Play { request, breach, .. } => {
                format!("{}: {}", self.kind().unwrap_or_default(), breach.summary(request))
            }
            Finding::Interface(law) => format!("the solver breaks the law that {law}"),
            Finding::Panic { engine, task, message, location } => {
                let at = location.as_ref().map(|line| format!(", at {line}")).unwrap_or_default();
                format!("{engine} panicked while {task}{at}: {message}")
            }
            Finding::Hang { engine, task, limit } => {
                format!("{engine} hangs: it was still {task} after {} s", limit.as_secs_f64())
            }
        };
        // An engine's name and its panic message are somebody's text, and must not steer a terminal.
        (summary + &self.instruction_set_note()).replace(steers, " ")
    }

    /// What sort of finding this is, with no detail that depends on the board, or `None` if there
    /// is no finding. Failures of one kind probably have one cause. The words may change between
    /// versions.
    pub fn kind(&self) -> Option<String> {
        let kind = match self.finding.as_ref()? {
            Finding::Boards { after, .. } => format!("{} on a move", who_differs(after)),
            Finding::Law { law, .. } => format!("all engines break the law that {law}"),
            Finding::Sequence { .. } => "the solver's sequence does not fit its claim".into(),
            // How deep the ports reach depends on the size, so shrinking turns one into the other.
            Finding::Answers { answers, .. } if odd_ones(answers) == ["solver"] => {
                WRONG_SEARCH.into()
            }
            Finding::Depth(_) => WRONG_SEARCH.into(),
            Finding::Play { engine, breach, .. } => {
                format!("{engine} breaks the law `{}`", breach.law)
            }
            Finding::Sets { .. } => "the solver's instruction sets differ".into(),
            Finding::Threads => RACE.into(),
            Finding::Together { .. } => {
                "the solver is wrong on boards that it solves together".into()
            }
            Finding::Answers { answers, .. } => {
                format!("{} gives a wrong answer", odd_ones(answers).join(" or "))
            }
            Finding::Interface(law) => format!("the solver breaks the law that {law}"),
            Finding::Panic { engine, location, .. } => {
                format!("{engine} panics at {}", location.as_deref().unwrap_or("an unknown line"))
            }
            Finding::Hang { engine, .. } => format!("{engine} hangs"),
        };
        Some(kind.replace(steers, " "))
    }

    pub(crate) fn blames_solver(&self) -> bool {
        match &self.finding {
            None | Some(Finding::Play { .. }) => false,
            Some(Finding::Boards { after, .. }) => odd_ones(after).contains(&"solver"),
            Some(Finding::Answers { answers, .. }) => odd_ones(answers).contains(&"solver"),
            Some(Finding::Panic { engine, .. } | Finding::Hang { engine, .. }) => {
                engine == "solver"
            }
            Some(_) => true,
        }
    }

    /// The machine that reads a report may have other instruction sets than the one that wrote it.
    fn instruction_set_note(&self) -> String {
        if self.blames_solver() {
            format!(" (found with {} instructions)", self.solver)
        } else {
            String::new()
        }
    }

    /// What else it takes to meet the finding again, a sentence for each thing.
    pub(crate) fn conditions(&self) -> Vec<String> {
        let cases = match &self.needs {
            Needs::Nothing => None,
            Needs::Group(group) => Some(format!(
                "It takes a call that solves {} together, the fewest found.",
                counted(group.len(), "board")
            )),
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
        let build = self.needs_assertions().then(|| {
            "It may take a build with the solver's assertions. The fuzzer, `cargo test` and `cargo run` \
             have them, and an installed diff2048 does not."
                .into()
        });
        cases.into_iter().chain(build).collect()
    }

    pub(crate) fn needs_assertions(&self) -> bool {
        HAS_ASSERTIONS
            && self.blames_solver()
            && matches!(self.finding, Some(Finding::Panic { .. }))
    }
}

const RACE: &str = "the solver gives another solution while a second thread is solving";
const WRONG_SEARCH: &str = "the solver's search gives a wrong result";

fn depth_summary(finding: &DepthFinding, moves: usize) -> String {
    let at = |moves| counted(moves, "move");
    match finding {
        DepthFinding::Growth { moves, before, after } => format!(
            "the solver gives {before} at {} and {after} at {moves}, but one more move never \
             lowers the answer, and at most doubles it",
            at(moves - 1)
        ),
        DepthFinding::Shortest { claimed, tile, length } => format!(
            "the solver says that its shortest sequence makes {} in {}, but it answers {tile} \
             from {} on",
            claimed.tile,
            at(claimed.length),
            at(*length)
        ),
        DepthFinding::Induction { claimed, derived, first } if claimed.tile != derived.tile => {
            format!(
                "the solver gives {} at {}, but {} at {} after moving {first}, and an answer is \
                 the best of the four answers after one move",
                claimed.tile,
                at(moves),
                derived.tile,
                moves - 1
            )
        }
        DepthFinding::Induction { claimed, derived, .. } => format!(
            "the solver finds {}, but its own results after each first move add up to {}",
            described(*claimed),
            described(*derived)
        ),
        DepthFinding::LaterInduction { played, claimed, derived, .. } => format!(
            "{} into its own sequence the solver finds {}, but its results after each next move \
             add up to {}",
            at(*played),
            described(*claimed),
            described(*derived)
        ),
        DepthFinding::Orientation { best, turned_best, .. } => {
            let [best, turned] = contrasted(*best, *turned_best);
            format!("the solver finds {best}, but {turned} for the same board turned or mirrored")
        }
        DepthFinding::Copy { moves, answers: [original, copy], .. } => format!(
            "at {} the solver gives {original} for a board, but {copy} for a copy that is only \
             turned, scaled or spread out",
            at(*moves)
        ),
        DepthFinding::PlainSearch { moves, claimed, found } => {
            let [claimed, found] = contrasted(*claimed, *found);
            format!(
                "at {} the solver finds {claimed}, but a search with no pruning finds {found}",
                at(*moves)
            )
        }
    }
}

/// The tiles, or all three figures if the tiles are the same.
fn contrasted(one: Best, other: Best) -> [String; 2] {
    [one, other]
        .map(|best| if one.tile == other.tile { described(best) } else { best.tile.to_string() })
}

fn described(Best { tile, length, count }: Best) -> String {
    let sequences = counted(count as usize, "shortest sequence");
    format!("{sequences} of {} to {tile}", counted(length, "move"))
}

/// The minority, or everyone if there is no majority. An engine that stands alone beside the
/// solver is compared only after the solver has passed its laws, so it is the odd one.
pub(super) fn odd_ones<T: PartialEq>(results: &[(String, T)]) -> Vec<&str> {
    let values: Vec<&T> = results.iter().map(|(_, value)| value).collect();
    let common = if values.len() == 2 { Some(values[0]) } else { majority(&values).copied() };
    let odd_ones = results.iter().filter(|(_, value)| Some(value) != common);
    odd_ones.map(|(name, _)| name.as_str()).collect()
}

fn who_differs<T: PartialEq>(results: &[(String, T)]) -> String {
    let names = odd_ones(results);
    let verb = match names.len() {
        all if all == results.len() => "disagree",
        1 => "differs from the other engines",
        _ => "differ from the other engines",
    };
    format!("{} {verb}", names.join(", "))
}
