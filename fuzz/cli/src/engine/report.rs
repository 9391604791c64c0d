//! The result of `engine`, for a person or as JSON.

use diff2048_core::words::{counted, shown};
use diff2048_explain::play::{Confirmation, Finding};
use diff2048_harness::Fault;
use diff2048_play::{Breach, Habit, Law, Request, Value};
use diff2048_wording::report::{Block, Report, Tone};

use super::args::Args;
use super::outcome::{Origin, Outcome};
use super::protocol;
use super::run::Cut;
use crate::report::{diagnosis, json};

/// More requests than this are only saved.
const MOST_LISTED: usize = 8;
/// Fewer wrong replies than this show no pattern.
const MANY: usize = 100;
/// A new tile cannot be told from a stray one, so its cell is marked like any other that differs.
const NEW_TILE: &str = "The right board has no new tile, so one marked 2 or 4 may be just that.";

pub(super) fn of_finding(args: &Args, outcome: &Outcome, finding: &Finding) -> Report {
    let Finding { request, breach, earlier, count, .. } = finding;
    let place = match (&outcome.origin, outcome.line(finding)) {
        (Origin::Log(file, _) | Origin::Saved(file), Some(line)) => {
            format!(" The smallest is on line {line} of {file}.")
        }
        _ => String::new(),
    };
    let all = counted(outcome.record.requests, noun(outcome));
    let title =
        format!("{}\nIt broke this law in {count} of {all}.{place}", breach.summary(request));
    let named = diagnosis::paragraphs(
        &outcome.diagnosis(finding),
        "That fault gives every board that the engine gave.",
    );
    let requests: String = earlier.iter().chain([request]).map(protocol::request_line).collect();
    let label = if earlier.is_empty() { "Request:" } else { "Requests:" };
    Report::new(Tone::Bad, &format!("{}:", breach.law), title)
        .with(named.into_iter().chain(advice(args, outcome, finding)).map(Block::Advice))
        .with(breach.pictures(earlier, request))
        .with((args.spawns && breach.law == Law::Move).then(|| Block::Said(NEW_TILE.into())))
        .with(Block::quoted("It printed:", &finding.printed))
        .with(conditions(finding).into_iter().map(Block::Said))
        .with((earlier.len() < MOST_LISTED).then(|| Block::to_copy(label, requests)))
}

fn noun(outcome: &Outcome) -> &'static str {
    if matches!(outcome.origin, Origin::Log(..)) { "move" } else { "request" }
}

/// Mistakes that are more often the adapter's than the engine's.
fn about_the_adapter(outcome: &Outcome, finding: &Finding) -> Option<String> {
    let (Outcome { record, .. }, Breach { law, habit, .. }) = (outcome, &finding.breach);
    let is_nearly_all = finding.count >= MANY && 20 * finding.count >= 19 * record.requests;
    match (law, record.mix_ups().join(", ")) {
        _ if habit.is_some() => None,
        (Law::Move, mix_ups) if !mix_ups.is_empty() => {
            Some(format!("Every time, it plays {mix_ups}. Check how the move's name is passed on."))
        }
        (Law::Move, _) if is_nearly_all => Some(
            "Nearly every board is wrong. Check that the engine is given the request's board, and \
             that the reply holds its board after the move."
                .into(),
        ),
        (Law::Score, _) if !finding.earlier.is_empty() => {
            Some("`score` is that of this move alone, not the game's total.".into())
        }
        _ => None,
    }
}

fn advice(args: &Args, outcome: &Outcome, finding: &Finding) -> Vec<String> {
    let habit = finding.breach.habit.map(|habit| match habit {
        Habit::Spawns => "The only difference is one new 2 or 4. If the engine adds tiles, pass --spawns.",
        Habit::ScoresTheSum => "Its score is the sum of the board. If that is by design, leave `score` out of the reply.",
    });
    let lacks_spawns = args.spawns
        && finding
            .breach
            .board
            .as_ref()
            .is_some_and(|got| finding.breach.expected == Value::Board(got.clone()));
    let lacks_spawns =
        lacks_spawns.then_some("If the engine never adds tiles, leave --spawns out.");
    let requests = finding.earlier.iter().chain([&finding.request]);
    let tile = requests.filter_map(Request::large_tile).max();
    let needs_large_tiles = tile.filter(|_| finding.confirmation == Confirmation::Shrunk).map(|tile| {
        format!(
            "It takes a tile of {tile}: no board was found to fail with smaller ones. If the engine stops \
             there by design, pass --max-tile {}.",
            tile / 2
        )
    });
    let flags = habit.into_iter().chain(lacks_spawns).map(String::from).chain(needs_large_tiles);
    about_the_adapter(outcome, finding).into_iter().chain(flags).collect()
}

fn conditions(finding: &Finding) -> Vec<String> {
    let confirmation = match finding.confirmation {
        Confirmation::PartlyShrunk => {
            Some("Shrinking ran out of runs or time, so a smaller case may fail too.")
        }
        Confirmation::PassesInAFreshProcess => Some(
            "It did not fail again in a fresh process, alone or after the same requests, so it is shown as it was seen.",
        ),
        Confirmation::Shrunk | Confirmation::NotTried => None,
    };
    let chance = (finding.repeats > 1).then(|| {
        format!(
            "Its replies to this request vary, as new tiles do, so --save writes it {} times.",
            finding.repeats
        )
    });
    chance.into_iter().chain(confirmation.map(String::from)).collect()
}

pub(super) fn of_the_whole(args: &Args, outcome: &Outcome) -> Report {
    let all = counted(outcome.record.requests, noun(outcome));
    let broken = listed(outcome.findings.iter().map(|finding| finding.breach.law));
    let (tone, verdict, title) = match outcome.findings.len() {
        0 if outcome.is_interrupted() => {
            (Tone::Bad, "interrupted:", format!("no verdict after {all}"))
        }
        0 => (Tone::Good, "pass:", format!("the engine kept the laws in {all}")),
        laws => (
            Tone::Bad,
            "fail:",
            format!("the engine broke {} in {all}: {broken}", counted(laws, "law")),
        ),
    };
    let cut = outcome.cut.as_ref().map(|cut| match cut {
        Cut::Interrupted => "The run was interrupted.".into(),
        Cut::Hangs(hangs) => format!("The run ended early, after {hangs} hangs."),
        Cut::Restarts(restarts) => {
            format!("The run ended early, after the engine had to be started {restarts} times.")
        }
    });
    let lines: Vec<String> =
        [title].into_iter().chain(cut).chain(coverage(args, outcome)).collect();
    let saved = args.save.as_ref().map(|file| match outcome.is_saved {
        true if args.log.is_none() => Block::to_copy(
            &format!("Saved {}. Send it again:", shown(file)),
            args.replay_command(file),
        ),
        true => Block::Said(format!("Saved {}.", shown(file))),
        false => Block::Said("Nothing was saved.".into()),
    });
    let rerun = match outcome.origin {
        Origin::Generated { seed, .. } if !outcome.findings.is_empty() && !outcome.is_saved => {
            Some(Block::to_copy("Run it again:", args.rerun_command(seed, outcome.record.requests)))
        }
        _ => None,
    };
    Report::new(tone, verdict, lines.join("\n")).with(saved).with(rerun)
}

/// What the run covered, and what it did not.
fn coverage(args: &Args, outcome: &Outcome) -> Vec<String> {
    let Outcome { record, origin, .. } = outcome;
    let sides: Vec<usize> = record.sides.iter().copied().collect();
    let sides = match *sides {
        [side] => format!("size {side}"),
        [least, .., most] if most - least + 1 == sides.len() => format!("sizes {least} to {most}"),
        _ => format!("sizes {}", listed(sides.iter())),
    };
    let mut covered = vec![sides, format!("tiles up to {}", record.largest_tile)];
    let mut left_out = Vec::new();
    match origin {
        Origin::Generated { exhausted_side, .. } => {
            covered.extend(exhausted_side.map(|side| match *args.sides().end() {
                most if most == side => "every line pattern".into(),
                _ => format!("every line pattern up to size {side}"),
            }));
            left_out.push("other sizes (--size); larger tiles (--max-tile)".to_owned());
        }
        Origin::Saved(file) => left_out.push(format!("any request that is not in {file}")),
        Origin::Log(_, counts) => {
            covered.push(counted(counts.games, "game"));
            left_out.push("boards that those games did not reach".into());
            left_out.extend((counts.unchecked > 0).then(|| {
                format!("{} on boards that hold what is no tile", counted(counts.unchecked, "move"))
            }));
        }
    }
    let laws = record.checked.iter().filter(|&&law| law <= Law::Over);
    covered.extend(laws.clone().next().map(|_| format!("the laws of {}", listed(laws))));
    let fields = outcome.unchecked_fields();
    let why = if outcome.findings.is_empty() {
        "which its replies lack"
    } else {
        "which its replies lack, or have only beside an earlier mistake"
    };
    left_out.extend(fields.clone().next().map(|_| format!("{}, {why}", listed(fields))));
    if !args.spawns {
        left_out.push("new tiles, and a game over that goes unnoticed (--spawns)".into());
    }
    let seed = match origin {
        Origin::Generated { seed, .. } => Some(format!("Seed {seed}.")),
        _ => None,
    };
    [format!("Covered: {}.", covered.join("; ")), format!("Not covered: {}.", left_out.join("; "))]
        .into_iter()
        .chain(seed)
        .collect()
}

fn listed(items: impl Iterator<Item = impl ToString>) -> String {
    items.map(|item| item.to_string()).collect::<Vec<_>>().join(", ")
}

pub(super) fn as_json<'a>(args: &Args, outcome: &'a Outcome) -> json::EngineResult<'a> {
    let finding = |finding: &Finding| {
        let Finding { request, breach, .. } = finding;
        let value = |value: &Value| match value {
            Value::Board(cells) => cells.chunks(request.grid.side).collect(),
            Value::Number(number) => (*number).into(),
            Value::Truth(truth) => (*truth).into(),
            Value::Moves(moves) => moves.iter().map(ToString::to_string).collect(),
            Value::Trouble(_) => serde_json::Value::Null,
        };
        let faults = outcome.diagnosis(finding);
        json::EngineFinding {
            law: breach.law.to_string(),
            request: json::Request::of(request),
            expected: value(&breach.expected),
            got: value(&breach.got),
            earlier: finding.earlier.iter().map(json::Request::of).collect(),
            count: finding.count,
            diagnosis: diagnosis::ids(&faults),
            variants: faults.iter().map(Fault::to_string).collect(),
            message: breach.summary(request),
            advice: advice(args, outcome, finding),
            printed: finding.printed.clone(),
            repeats: finding.repeats,
            confirmed: matches!(
                finding.confirmation,
                Confirmation::Shrunk | Confirmation::PartlyShrunk
            ),
            line: outcome.line(finding),
        }
    };
    json::EngineResult {
        verdict: match outcome.findings.len() {
            0 if outcome.is_interrupted() => "interrupted",
            0 => "pass",
            _ => "fail",
        },
        seed: match outcome.origin {
            Origin::Generated { seed, .. } => Some(seed),
            _ => None,
        },
        requests: outcome.record.requests,
        findings: outcome.findings.iter().map(finding).collect(),
        sizes: outcome.record.sides.iter().copied().collect(),
        max_tile: outcome.record.largest_tile,
        laws: outcome.record.checked.iter().map(ToString::to_string).collect(),
        warnings: &outcome.warnings,
    }
}
