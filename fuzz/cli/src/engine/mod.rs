//! `diff2048 engine`: somebody's game engine under the laws of play.
//!
//! Its replies come from a process ([`conversation`]) or from a log ([`files`]). Either way they go
//! into one record, from which [`report`] tells what was broken and what was covered.

mod advice;
mod args;
mod conversation;
mod files;
mod outcome;
mod protocol;
mod report;
mod run;
mod template;

use std::io::Write;

use anyhow::{Result, ensure};
use diff2048_explain::play::{Confirmation, Finding, confirm};
use diff2048_files::already_there;
use diff2048_play::{Law, Requests};

pub(crate) use self::args::Args;
use self::conversation::Engine;
use self::files::LogCounts;
use self::outcome::{Origin, Outcome};
use crate::exit::Exit;
use crate::output::Output;
use crate::process::leftovers;
use crate::report::presenter::Presenter;
use crate::{options, progress};

pub(crate) fn run(args: &Args, out: &mut Output) -> Result<Exit> {
    if let Some(template) = args.template {
        out.write_all(template.text().as_bytes())?;
        return Ok(Exit::Passed);
    }
    let mut presenter = Presenter::new(&args.form, out)?;
    if let Some(file) = &args.save {
        ensure!(file.symlink_metadata().is_err(), already_there(file));
    }
    let mut outcome = examine(args)?;
    if let Some(file) = args.save.as_ref().filter(|_| !outcome.findings.is_empty()) {
        // The findings are still worth showing.
        let run = match outcome.origin {
            Origin::Generated { seed, .. } if outcome.record.is_unfair() => {
                Some(Requests::new(seed, args.sides(), args.max_tile).take(outcome.record.requests))
            }
            _ => None,
        };
        match files::save(file, &outcome.findings, run.into_iter().flatten()) {
            Ok(is_saved) => outcome.is_saved = is_saved,
            Err(error) => outcome.errors.push(error.into()),
        }
    }

    presenter.warnings(&outcome.warnings);
    presenter.json(&report::as_json(&outcome))?;
    for finding in &outcome.findings {
        presenter.section(&report::of_finding(&outcome, finding))?;
    }
    outcome.errors.iter().for_each(|error| presenter.error(error));
    presenter.conclude(&report::of_the_whole(args, &outcome))?;
    Ok(match (outcome.errors.is_empty(), outcome.findings.is_empty()) {
        (false, _) => Exit::Trouble,
        (true, false) => Exit::Found,
        (true, true) if outcome.is_interrupted() => Exit::Trouble,
        (true, true) => Exit::Passed,
    })
}

fn examine(args: &Args) -> Result<Outcome> {
    let mut record = args.blank_record();
    if let Some(log) = &args.log {
        let mut counts = LogCounts::default();
        let read = files::read_log(log, &mut record, &mut counts);
        let unknown_fields = counts.unknown_fields.take().unwrap_or_default();
        let origin = Origin::Log(files::name_of(log), counts);
        let mut outcome = Outcome::new(record.breaches(), record, origin, None);
        outcome.warn_of(&unknown_fields);
        match read {
            // What the lines before a broken one showed is not lost, but a pass would be no whole one.
            Err(error) if !outcome.findings.is_empty() => outcome.errors.push(error),
            Err(error) => return Err(passed_so_far(error, outcome.record.requests)),
            Ok(()) => {}
        }
        return Ok(outcome);
    }

    let saved = match (&args.replay, &args.board) {
        (Some(file), _) => Some((files::read_saved(file)?, Origin::Saved(files::name_of(file)))),
        (_, Some(text)) => {
            Some((files::read_board("--board".as_ref(), text.clone().into())?, Origin::Board))
        }
        _ => None,
    };
    // From here on there are processes to end.
    progress::catch_every_ending()?;
    let _leftovers = leftovers::Guard::new();
    let mut engine = Engine::new(&args.command, args.time_limit());
    if let Some(((saved, warnings), origin)) = saved {
        let cut = run::saved(&mut engine, &saved, &mut record)?;
        engine.finish();
        return Ok(Outcome { warnings, ..Outcome::new(record.breaches(), record, origin, cut) });
    }

    let seed = options::seed_or_random(args.seed);
    let requests = Requests::new(seed, args.sides(), args.max_tile);
    let cut = run::generated(args, &mut engine, requests.clone(), &mut record)?;
    engine.finish();
    let bar = progress::bar("shrinking", None);
    bar.tick();
    let breaches = confirm(&record, &mut engine, args.sides(), &requests)?;
    let origin =
        Origin::Generated { seed, exhausted_side: requests.exhausted_side(record.requests) };
    let mut outcome = Outcome::new(breaches, record, origin, cut);
    outcome.warn_of(engine.unknown_fields());
    // A busy machine can make any engine late, but one that ended the run is no accident.
    let is_accident = |finding: &mut Finding| {
        finding.breach.law == Law::Hang
            && finding.confirmation == Confirmation::PassesInAFreshProcess
    };
    if outcome.cut.is_none() && outcome.findings.extract_if(.., is_accident).count() > 0 {
        outcome
            .warnings
            .push("a reply came too late, but in time when it was asked for again".into());
    }
    Ok(outcome)
}

fn passed_so_far(error: anyhow::Error, moves: usize) -> anyhow::Error {
    match moves {
        0 => error,
        1 => anyhow::anyhow!("{error:#}\nThe move before it keeps the laws."),
        _ => anyhow::anyhow!("{error:#}\nThe {moves} moves before it keep the laws."),
    }
}
