//! The result of `engine`, for a person or as JSON.

use std::collections::BTreeSet;

use diff2048_core::words::{counted, shown};
use diff2048_explain::play::{Confirmation, ENOUGH_TILES, Finding};
use diff2048_harness::Fault;
use diff2048_play::{EARLY_TILE, Law, Value, largest_reachable};
use diff2048_wording::report::{Block, Report, Tone};

use super::advice::advice;
use super::args::Args;
use super::outcome::{Origin, Outcome};
use super::protocol;
use super::run::Cut;
use crate::report::{diagnosis, json};

/// More requests than this are only saved.
const MOST_LISTED: usize = 8;
/// A new tile cannot be told from a stray one, so its cell is marked like any other that differs.
const NEW_TILE: &str = "The right board has no new tile, so one marked 2 or 4 may be just that.";

pub(super) fn of_finding(outcome: &Outcome, finding: &Finding) -> Report {
    let Finding { request, breach, earlier, count, .. } = finding;
    let (law, summary) = (format!("{}:", breach.law), breach.summary(request));
    let advice = advice(outcome, finding).into_iter().map(Block::Advice);
    if matches!(breach.got, Value::Pattern(_)) {
        return Report::new(Tone::Bad, &law, summary).with(advice);
    }
    let place = match (&outcome.origin, outcome.line(finding)) {
        (Origin::Log(file, _) | Origin::Saved(file), Some(line)) => {
            format!(" The smallest is on line {line} of {file}.")
        }
        _ => String::new(),
    };
    let all = counted(outcome.record.requests, noun(outcome));
    let title = format!("{summary}\nIt broke this law in {count} of {all}.{place}");
    let is_whole = outcome.record.diagnosis().1;
    let reach = if is_whole { String::new() } else { format!(" from tiles up to {EARLY_TILE}") };
    let fit = format!("That fault gives every board that the engine gave{reach}.");
    let named = diagnosis::paragraphs(&outcome.diagnosis(finding), &fit);
    let requests: String = earlier.iter().chain([request]).map(protocol::request_line).collect();
    let label = if earlier.is_empty() { "Request:" } else { "Requests:" };
    Report::new(Tone::Bad, &law, title)
        .with(named.into_iter().map(Block::Advice).chain(advice))
        .with(breach.pictures(earlier, request))
        .with((breach.may_spawn && breach.law == Law::Move).then(|| Block::Said(NEW_TILE.into())))
        .with(Block::quoted("It printed:", &finding.printed))
        .with(conditions(finding).into_iter().map(Block::Said))
        .with((earlier.len() < MOST_LISTED).then(|| Block::to_copy(label, requests)))
}

fn noun(outcome: &Outcome) -> &'static str {
    if matches!(outcome.origin, Origin::Log(..)) { "move" } else { "request" }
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
    let lines: Vec<String> = [title]
        .into_iter()
        .chain(cut)
        .chain(habits(outcome))
        .chain(coverage(args, outcome))
        .collect();
    let saved = args.save.as_ref().map(|file| match outcome.is_saved {
        true if args.log.is_none() => Block::to_copy(
            &format!("Saved {}. Send it again:", shown(file)),
            args.replay_command(file, outcome.record.rules.spawns),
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

/// What the run found out about the engine's kind.
fn habits(Outcome { record, findings, .. }: &Outcome) -> impl Iterator<Item = String> {
    let spawns = match (record.rules.spawns, findings.iter().any(|it| it.breach.law == Law::Spawn))
    {
        (true, _) => "The engine spawns: it adds a tile after a move.",
        (false, false) => "The engine does not spawn: it adds no tile after a move.",
        (false, true) => {
            "The engine was taken not to spawn, since most of its first replies had no new tile."
        }
    };
    let stops = (record.stops_at_the_goal() && record.count(Law::Spawn) == 0)
        .then(|| format!("It stops the game at {}.", record.rules.goal));
    record.has_found_out().then(|| spawns.into()).into_iter().chain(stops)
}

/// A law counts as covered if it was broken, or if some reply could have broken it either way.
fn covered_laws(outcome: &Outcome) -> Vec<Law> {
    let Outcome { record, findings, .. } = outcome;
    let kept =
        record.checked.iter().copied().filter(|&law| law != Law::Won || record.has_met_a_win);
    let laws: BTreeSet<Law> = kept.chain(findings.iter().map(|it| it.breach.law)).collect();
    laws.into_iter().collect()
}

/// What the run covered, and what it did not.
fn coverage(args: &Args, outcome: &Outcome) -> Vec<String> {
    let Outcome { record, origin, .. } = outcome;
    if record.requests == 0 {
        return Vec::new();
    }
    let sides: Vec<usize> = record.sides.iter().copied().collect();
    let sides = match *sides {
        [side] => format!("size {side}"),
        [least, .., most] if most - least + 1 == sides.len() => format!("sizes {least} to {most}"),
        _ => format!("sizes {}", listed(sides.iter())),
    };
    let (mut covered, tile) = (vec![sides], record.largest_played);
    covered.extend((tile > 0).then(|| format!("tiles up to {tile}")));
    let mut left_out = Vec::new();
    match origin {
        Origin::Generated { exhausted_side, .. } => {
            // A pattern has up to three different tiles, from 2 to 8.
            let exhausted_side = exhausted_side.filter(|&side| tile >= 1 << side.min(3));
            covered.extend(exhausted_side.map(|side| match *args.sides().end() {
                most if most == side => "every line pattern".into(),
                _ => format!("every line pattern up to size {side}"),
            }));
            left_out.push("other sizes (--size)".to_owned());
            let has_larger = tile < largest_reachable(*args.sides().end());
            left_out.extend(has_larger.then(|| "larger tiles".into()));
        }
        Origin::Saved(file) => left_out.push(format!("any request that is not in {file}")),
        Origin::Board => left_out.push("any other board".into()),
        Origin::Log(_, counts) => {
            covered.push(counted(record.games, "game"));
            left_out.push("boards that those games did not reach".into());
            let starts = format!(
                "how {} came to the first board, which has a tile over 4",
                counted(record.games_taken_up, "game")
            );
            left_out.extend((record.games_taken_up > 0).then_some(starts));
            left_out.extend((counts.unchecked > 0).then(|| {
                format!("{} on boards that hold what is no tile", counted(counts.unchecked, "move"))
            }));
        }
    }
    if record.has_unplayed_tiles() {
        let goal = record.rules.goal;
        left_out.push(format!("boards with a tile of {goal} or more, which it left as they were"));
    }
    let laws = covered_laws(outcome).into_iter().filter(|&law| law <= Law::Won);
    covered.extend(laws.clone().next().map(|_| format!("the laws of {}", listed(laws))));
    let tiles = record.new_tiles();
    covered.extend((tiles >= ENOUGH_TILES).then(|| format!("the odds of {tiles} new tiles")));
    let fields = outcome.unchecked_fields();
    let why = if outcome.findings.is_empty() {
        "which its replies lack, or have only where any value is right"
    } else {
        "which its replies lack, or have only beside an earlier mistake"
    };
    left_out.extend(fields.clone().next().map(|_| format!("{}, {why}", listed(fields))));
    let untested = [
        (
            record.checked.contains(&Law::Won) && !record.has_met_a_win,
            "won, since no move made the goal",
        ),
        (
            record.checked.contains(&Law::Over) && !record.has_met_an_end,
            "a game over that goes unnoticed",
        ),
        (!record.rules.spawns, "new tiles"),
    ];
    left_out.extend(untested.iter().filter(|(is_so, _)| *is_so).map(|(_, what)| what.to_string()));
    if record.rules.spawns && record.new_tiles() < ENOUGH_TILES && !record.is_unfair() {
        left_out.push(format!("the odds of new tiles, which take {ENOUGH_TILES} of them"));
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

pub(super) fn as_json(outcome: &Outcome) -> json::EngineResult<'_> {
    let finding = |finding: &Finding| {
        let Finding { request, breach, .. } = finding;
        let value = |value: &Value| match value {
            Value::Board(cells) => cells.chunks(request.grid.side).collect(),
            Value::Number(number) => (*number).into(),
            Value::Truth(truth) => (*truth).into(),
            Value::Moves(moves) => moves.iter().map(ToString::to_string).collect(),
            Value::Trouble(_) | Value::Pattern(_) => serde_json::Value::Null,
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
            advice: advice(outcome, finding),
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
        max_tile: outcome.record.largest_played,
        laws: covered_laws(outcome).iter().map(ToString::to_string).collect(),
        spawns: outcome.record.rules.spawns,
        stops_at: outcome.record.stops_at_the_goal().then_some(outcome.record.rules.goal),
        warnings: &outcome.warnings,
    }
}
