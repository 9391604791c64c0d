//! Sending an engine its requests: generated ones, or those of a saved file.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use diff2048_core::grid::tile_of;
use diff2048_explain::play::{Answer, EngineProcess, NoReply, Record, TimeLimit, introductions};
use diff2048_play::{EARLY_TILE, Law, Requests};

use super::args::Args;
use super::conversation::Engine;
use super::files::Saved;
use crate::progress;

/// Either takes a Python engine a few seconds, and has every line pattern up to size 6.
const DEFAULT_REQUESTS: usize = 20_000;
const DEFAULT_REQUESTS_ON_LARGE_BOARDS: usize = 6_000;
const LARGE_SIDE: usize = 9;
/// Each hang waits out the time limit, and each crash costs a start.
const MOST_HANGS: usize = 3;
const MOST_RESTARTS: usize = 100;
/// A batch doubles while it takes less than this, so that the clock and the bar are looked at often.
const BATCH_TIME: Duration = Duration::from_millis(50);
const LARGEST_BATCH: usize = 1024;
/// If the first request gets no reply, so many others of all kinds are tried.
const OTHER_TRIES: usize = 8;

/// Why a run stopped before its end.
pub(super) enum Cut {
    Interrupted,
    Hangs(usize),
    Restarts(usize),
}

fn cut(record: &Record) -> Option<Cut> {
    if progress::interrupted() {
        Some(Cut::Interrupted)
    } else if record.count(Law::Hang) >= MOST_HANGS {
        Some(Cut::Hangs(MOST_HANGS))
    } else {
        (record.endings >= MOST_RESTARTS).then_some(Cut::Restarts(MOST_RESTARTS))
    }
}

pub(super) fn generated(
    args: &Args,
    engine: &mut Engine,
    mut requests: Requests,
    record: &mut Record,
) -> Result<Option<Cut>> {
    let default = if *args.sides().end() < LARGE_SIDE {
        DEFAULT_REQUESTS
    } else {
        DEFAULT_REQUESTS_ON_LARGE_BOARDS
    };
    let wanted = args.cases.or(args.seconds.is_none().then_some(default));
    let deadline = args.seconds.map(|time| Instant::now() + time);
    let bar = progress::bar("requests", wanted.map(|wanted| wanted as u64));
    let (mut batch, mut length) = (Vec::new(), 1);
    while let left @ 1.. = wanted.unwrap_or(usize::MAX) - record.requests {
        batch.extend(requests.by_ref().take(length.min(left).saturating_sub(batch.len())));
        let started = Instant::now();
        let answers = engine.ask(&batch, TimeLimit::Full)?;
        insist_on_a_reply(engine, &answers, &requests)?;
        for (request, answer) in batch.drain(..answers.len()).zip(&answers) {
            record.add(record.requests, &request, answer)?;
        }
        length = if started.elapsed() < BATCH_TIME {
            LARGEST_BATCH.min(2 * length)
        } else {
            length.div_ceil(2)
        };
        bar.set_position(record.requests as u64);
        if cut(record).is_some() || deadline.is_some_and(|end| Instant::now() >= end) {
            break;
        }
    }
    Ok(cut(record))
}

/// An engine that replies to nothing is not set up rightly, and that says nothing of its rules.
fn insist_on_a_reply(engine: &mut Engine, answers: &[Answer], later: &Requests) -> Result<()> {
    let Some(Err(first)) = answers.first().filter(|_| !engine.has_replied()) else { return Ok(()) };
    let tries = if first.law == Law::Hang { MOST_HANGS - 1 } else { OTHER_TRIES };
    let mut hangs = 0;
    for request in later.clone().skip(1100).step_by(37).take(tries) {
        let answers = engine.ask(&[request], TimeLimit::Full)?;
        if engine.has_replied() || progress::interrupted() {
            engine.stop();
            return Ok(());
        }
        hangs += usize::from(matches!(answers.first(), Some(Err(NoReply { law: Law::Hang, .. }))));
        if hangs == MOST_HANGS {
            break;
        }
    }
    let advice = if first.law == Law::Hang {
        "\nEach reply must be one line that starts with {. Flush stdout after it, and see that nothing else reads stdin, such as a game loop that runs on import. If the engine is slow to start, raise --time-limit."
    } else {
        ""
    };
    let printed = if first.printed.is_empty() {
        String::new()
    } else {
        format!("\nIt printed:\n  {}", first.printed.replace('\n', "\n  "))
    };
    bail!("the engine answered no request: {}{advice}{printed}", first.what_happened)
}

pub(super) fn saved(
    engine: &mut Engine,
    saved: &[Saved],
    record: &mut Record,
) -> Result<Option<Cut>> {
    let grids = saved.iter().map(|saved| &saved.request.grid);
    if let Some(largest) = grids.max_by_key(|grid| (grid.side > 1, grid.max_rank())) {
        let requests = introductions(largest.side, record.rules, tile_of(largest.max_rank()));
        let answers = engine.ask(&requests, TimeLimit::Full)?;
        let later = Requests::new(0, largest.side..=largest.side, Some(EARLY_TILE));
        insist_on_a_reply(engine, &answers, &later)?;
        record.meet(&requests, &answers)?;
        engine.stop();
    }
    for Saved { line, request, restarts } in saved {
        if *restarts {
            engine.stop();
            record.restart();
        }
        if cut(record).is_some() {
            return Ok(cut(record));
        }
        for answer in engine.ask(std::slice::from_ref(request), TimeLimit::Full)? {
            record.add(*line, request, &answer)?;
        }
    }
    Ok(progress::interrupted().then_some(Cut::Interrupted))
}
