//! The result of a check, for a person or as JSON.

use std::collections::BTreeMap;

use diff2048_core::grid::FiveMoves;
use diff2048_explain::{Diagnosis, Explanation, Reply, Ruling, Trial};
use diff2048_harness::{Case, Fault};
use diff2048_wording::report::{Block, Report, Tone, playback};
use diff2048_wording::{message, say, spelled, wrapped};

use super::outcome::{Checked, InSource, Outcome, ProgramFailure};
use super::watch::report as watch_report;
use crate::report::json::Location;
use crate::report::{diagnosis, json};

const COMPILER_LINES: usize = 40;
/// The best line on a larger board would not fit on a screen, so it is only spelled out.
const DRAWN_SIDE: usize = 10;

pub(crate) fn of(checked: &Checked) -> Report {
    let Checked { name, seed, moves, kinds, outcome, .. } = checked;
    let word = match outcome {
        Outcome::Failure(failure)
            if matches!(failure.explanation.trial.reply(), Reply::OutOfMemory { .. })
                && verdict(outcome) == "crash" =>
        {
            say!("verdict-memory")
        }
        // In Korean, the usual word is the judge's own for an accepted program.
        Outcome::Pass { is_too_slow: true, .. } => say!("verdict-too-slow"),
        Outcome::Pass { .. } if !checked.warnings.is_empty() => say!("verdict-pass-with-warnings"),
        _ => message(&format!("verdict-{}", verdict(outcome)), &[]),
    };
    match outcome {
        Outcome::CompileError(message) => {
            let lines: Vec<_> = message.lines().take(COMPILER_LINES).collect();
            Report::new(Tone::Bad, &word, say!("does-not-compile", name))
                .with(Block::quoted(&say!("compiler-said"), &lines.join("\n")))
        }
        Outcome::Pass { pinned, slowest, luck, .. } => {
            let is_generated = kinds.iter().any(|&kind| kind != "given");
            let mut lines =
                vec![say!("passed", name, boards = say!("boards", count = kinds.len()), moves)];
            lines.extend(is_generated.then(|| say!("what-was-tried")));
            if *moves == Case::DEFAULT_MOVES && is_generated {
                let all = FiveMoves::PINNABLE;
                lines.push(if *pinned < all {
                    say!("tried-some-orders", pinned, all)
                } else {
                    say!("tried-all-orders", all)
                });
            }
            let seconds = format!("{:.2}", slowest.as_secs_f64());
            lines.push(say!("end-of-pass", seconds, seed));
            let luck = luck.as_deref().into_iter().flat_map(|(case, found)| {
                place(found).into_iter().chain([Block::to_copy(&say!("input"), case.board())])
            });
            Report::new(Tone::Good, &word, lines.join("\n")).with(luck)
        }
        Outcome::Failure(failure) => {
            let again = Block::to_copy(&say!("run-again", seed), &failure.rerun);
            Report::new(Tone::Bad, &word, say!("failed-on", name, board = kinds.len()))
                .with(advice(failure))
                .with(evidence(failure))
                .with([again])
        }
    }
}

/// For somebody who is watching, while the explanation is worked out.
pub(crate) fn first_sight(trial: &Trial) -> String {
    let (board, got) = (trial.case.board(), expected_and_got(trial));
    say!("first-sight", board = board.to_string().trim_end(), got) + "\n"
}

pub(crate) fn verdict(outcome: &Outcome) -> &'static str {
    match outcome {
        Outcome::CompileError(_) => "compile-error",
        Outcome::Pass { .. } => "pass",
        Outcome::Failure(failure) => match failure.explanation.trial.ruling() {
            Ruling::Pass => "pass",
            Ruling::WrongAnswer => "wrong-answer",
            Ruling::Crash => "crash",
            Ruling::Timeout => "timeout",
            Ruling::BadOutput => "bad-output",
            Ruling::Flaky => "flaky",
        },
    }
}

fn kind_counts(kinds: &[&'static str]) -> BTreeMap<&'static str, usize> {
    let mut counts = BTreeMap::new();
    kinds.iter().for_each(|&kind| *counts.entry(kind).or_default() += 1);
    counts
}

fn expected_and_got(trial: &Trial) -> String {
    say!("expected-and-got", expected = trial.expected, got = got(trial))
}

/// What the program did, in a few words.
fn got(trial: &Trial) -> String {
    let worded = |reply: &Reply| match reply {
        Reply::Number(number) => number.to_string(),
        Reply::Crash { how, .. } => say!("got-crash", how),
        Reply::OutOfMemory { mebibytes } => say!("got-out-of-memory", mebibytes),
        Reply::Timeout { seconds, was_waiting: false } => say!("got-timeout", seconds),
        Reply::Timeout { seconds, .. } => say!("got-waiting", seconds),
        Reply::BadOutput { why, .. } => say!("got-bad-output", why),
    };
    if trial.ruling() != Ruling::Flaky {
        return worded(trial.reply());
    }
    let mut replies: Vec<String> = Vec::new();
    for reply in trial.replies.iter().map(worded) {
        if !replies.contains(&reply) {
            replies.push(reply);
        }
    }
    replies.into_iter().reduce(|first, second| say!("then", first, second)).unwrap_or_default()
}

/// What is wrong and where, as far as that is known.
fn advice(failure: &ProgramFailure) -> Vec<Block> {
    let Explanation { trial, diagnosis, .. } = &failure.explanation;
    let mut sentences: Vec<String> =
        failure.cause.iter().map(|cause| say!("cause", cause)).collect();
    sentences.extend(obvious(failure));
    if trial.ruling() == Ruling::Flaky && failure.cause.is_none() {
        sentences.push(say!("is-flaky"));
    }
    sentences.extend(diagnosis.iter().filter(|found| !found.faults.is_empty()).flat_map(diagnosed));
    let sentences = sentences.into_iter().map(Block::Advice);
    sentences.chain(place(&failure.in_source)).chain(watch_report::advice(failure)).collect()
}

fn place(found: &InSource) -> Option<Block> {
    found
        .whereabouts()
        .map(|place| Block::quoted(&place, &found.lines).unwrap_or(Block::Advice(place)))
}

fn obvious(failure: &ProgramFailure) -> impl Iterator<Item = String> {
    let of_a_crash = failure.in_source.obvious.iter().filter(|_| failure.cause.is_none());
    failure.explanation.obvious.iter().chain(of_a_crash).cloned()
}

fn observations(failure: &ProgramFailure) -> impl Iterator<Item = String> {
    failure.explanation.observations.iter().cloned().chain(watch_report::observation(failure))
}

/// The board, what the program did with it, and what the runs showed.
fn evidence(failure: &ProgramFailure) -> Vec<Block> {
    let Explanation { trial, shrinking_ran_out, diagnosis, .. } = &failure.explanation;
    // The program reads the board alone, but our own commands also need its move count.
    let mut blocks = vec![Block::to_copy(&say!("input"), trial.case.board())];
    if trial.case.moves() != Case::DEFAULT_MOVES {
        let with_moves = Block::to_copy(&say!("input-with-moves"), format!("{:?}", trial.case));
        blocks.push(Block::Detail(vec![with_moves]));
    }
    blocks.push(Block::Said(expected_and_got(trial)));
    blocks.extend(match trial.reply() {
        Reply::Crash { stderr, .. } => Block::quoted(&say!("end-of-stderr"), stderr),
        Reply::BadOutput { printed, .. } => Block::quoted(&say!("end-of-output"), printed),
        _ => None,
    });
    let warned = failure.in_source.compiler_warnings.join("\n");
    blocks.extend(Block::quoted(&say!("compiler-warned"), &warned));
    let matters = trial.ruling() == Ruling::WrongAnswer && failure.cause.is_none();
    blocks.extend(best_line(&trial.case, matters));

    let unnamed = diagnosis.iter().filter(|found| found.faults.is_empty()).flat_map(diagnosed);
    let lines: Vec<_> = unnamed
        .chain(observations(failure).map(|text| wrapped(text.split(' '), "-", " ")))
        .collect();
    blocks.extend((!lines.is_empty()).then(|| Block::Said(lines.join("\n"))));
    let ran_out = say!("shrinking-ran-out");
    blocks.extend(shrinking_ran_out.then(|| Block::Said(ran_out)));
    blocks.extend(watch_report::how_to_print_boards(failure));
    blocks
}

/// The warning for a pass that a sanitizer objects to.
pub(super) fn luck(InSource { location, sanitizer, .. }: &InSource) -> Option<String> {
    let place = location.as_ref().map(|Location { file, line }| format!("{file}:{line}: "));
    Some(say!("passed-by-luck", place = place.unwrap_or_default(), what = sanitizer.as_ref()?))
}

/// Unless it `matters` to the failure, only a page shows it.
fn best_line(case: &Case, matters: bool) -> Vec<Block> {
    let best = case.best_line();
    let steps = |label: &str| Block::Steps { label: label.into(), panels: playback(case) };
    let spelled_out = match best.moves() {
        _ if !matters => None,
        [] => Some(say!("no-move-beats", tile = best.tile())),
        moves if case.board().side() > DRAWN_SIDE => {
            Some(format!("{} {}", say!("best-line"), spelled(moves)))
        }
        _ => return vec![steps(&say!("best-line"))],
    };
    let on_the_page = Block::Detail(vec![steps(&say!("move-by-move"))]);
    spelled_out.map(Block::Said).into_iter().chain([on_the_page]).collect()
}

fn diagnosed(diagnosis: &Diagnosis) -> Vec<String> {
    let Diagnosis { faults, is_settled, boards, too_low, too_high } = diagnosis;
    if faults.is_empty() {
        let lead = if *is_settled { say!("no-fault-fits") } else { say!("no-fault-confirmed") };
        let boards = say!("boards", count = boards);
        return vec![say!("low-and-high", lead, boards, too_low, too_high)];
    }
    let wrong = too_low + too_high;
    diagnosis::paragraphs(faults, &say!("same-answers", boards, wrong))
}

pub(crate) fn as_json(checked: &Checked) -> json::CheckResult<'_> {
    let mut report = json::CheckResult {
        verdict: verdict(&checked.outcome),
        seed: checked.seed,
        moves: checked.moves,
        runs: checked.kinds.len(),
        warnings: &checked.warnings,
        kinds: kind_counts(&checked.kinds),
        ..json::CheckResult::default()
    };
    let failure = match &checked.outcome {
        Outcome::Pass { pinned, slowest, luck, .. } => {
            let found = luck.as_deref().map(|(_, found)| found);
            let slowest_seconds = Some(slowest.as_secs_f64());
            return json::CheckResult {
                sequences_pinned: Some(*pinned),
                slowest_seconds,
                location: found.and_then(|found| found.location.as_ref()),
                sanitizer: found.and_then(|found| found.sanitizer.as_deref()),
                ..report
            };
        }
        Outcome::CompileError(message) => {
            return json::CheckResult { message: Some(message.clone()), ..report };
        }
        Outcome::Failure(failure) => failure,
    };
    let Explanation { trial, shrinking_ran_out, diagnosis, missed_sequences, .. } =
        &failure.explanation;
    let faults = diagnosis.as_ref().map_or(&[][..], |diagnosis| &diagnosis.faults);
    (report.got, report.message) = match trial.reply() {
        Reply::Number(number) => {
            let message = say!("printed-wrong", got = got(trial), expected = trial.expected);
            (Some(number.to_string()), Some(message))
        }
        Reply::BadOutput { printed, written, .. } => {
            report.output_file = written.as_deref();
            (Some(printed.clone()), Some(got(trial)))
        }
        Reply::Crash { stderr, .. } => (None, Some(format!("{}\n{stderr}", got(trial)))),
        _ => (None, Some(got(trial))),
    };
    json::CheckResult {
        board: Some(json::rows(trial.case.board())),
        expected: Some(trial.expected),
        best_moves: json::moves(&trial.case.best_line()),
        diagnosis: diagnosis::ids(faults),
        variants: faults.iter().map(Fault::to_string).collect(),
        shrink_ran_out: *shrinking_ran_out,
        rerun: Some(&failure.rerun),
        observations: obvious(failure)
            .chain(watch_report::of_the_search(failure).map(|sentences| sentences.join(" ")))
            .chain(observations(failure))
            .collect(),
        mistake_in: watch_report::mistake_in(failure),
        illegal_move: watch_report::as_json(failure),
        missed_sequences: missed_sequences.iter().map(FiveMoves::to_string).collect(),
        location: failure.in_source.location.as_ref(),
        sanitizer: failure.in_source.sanitizer.as_deref(),
        compiler_warnings: &failure.in_source.compiler_warnings,
        ..report
    }
}
