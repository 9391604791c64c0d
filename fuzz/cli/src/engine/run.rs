//! Sending an engine its requests: generated ones, or those of a saved file.

use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use diff2048_core::grid::tile_of;
use diff2048_explain::play::{Answer, EngineProcess, NoReply, Record, TimeLimit, introductions};
use diff2048_play::{EARLY_TILE, Law, Request, Requests};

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

/// How a run is going.
struct Progress<'a> {
    record: &'a mut Record,
    restarts: usize,
}

impl Progress<'_> {
    fn add(&mut self, position: usize, request: &Request, answer: &Answer) -> Result<()> {
        self.restarts +=
            usize::from(answer.as_ref().is_err_and(|failure| failure.ends_the_process));
        Ok(self.record.add(position, request, answer)?)
    }

    fn cut(&self) -> Option<Cut> {
        if progress::interrupted() {
            Some(Cut::Interrupted)
        } else if self.record.count(Law::Hang) >= MOST_HANGS {
            Some(Cut::Hangs(MOST_HANGS))
        } else {
            (self.restarts >= MOST_RESTARTS).then_some(Cut::Restarts(MOST_RESTARTS))
        }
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
    let mut progress = Progress { record, restarts: 0 };
    let (mut batch, mut length) = (Vec::new(), 1);
    while let left @ 1.. = wanted.unwrap_or(usize::MAX) - progress.record.requests {
        batch.extend(requests.by_ref().take(length.min(left).saturating_sub(batch.len())));
        let started = Instant::now();
        let answers = engine.ask(&batch, TimeLimit::Full)?;
        if let Some(Err(failure)) = answers.first().filter(|_| !engine.has_replied()) {
            insist_on_a_reply(engine, failure, requests.clone())?;
        }
        for (request, answer) in batch.drain(..answers.len()).zip(&answers) {
            progress.add(progress.record.requests, &request, answer)?;
        }
        length = if started.elapsed() < BATCH_TIME {
            LARGEST_BATCH.min(2 * length)
        } else {
            length.div_ceil(2)
        };
        bar.set_position(progress.record.requests as u64);
        if progress.cut().is_some() || deadline.is_some_and(|end| Instant::now() >= end) {
            break;
        }
    }
    Ok(progress.cut())
}

/// An engine that replies to nothing is not set up rightly, and that says nothing of its rules.
fn insist_on_a_reply(engine: &mut Engine, first: &NoReply, later: Requests) -> Result<()> {
    let tries = if first.law == Law::Hang { MOST_HANGS - 1 } else { OTHER_TRIES };
    let mut hangs = 0;
    for request in later.skip(1100).step_by(37).take(tries) {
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
        if let Some(Err(failure)) = answers.first().filter(|_| !engine.has_replied()) {
            insist_on_a_reply(
                engine,
                failure,
                Requests::new(0, largest.side..=largest.side, Some(EARLY_TILE)),
            )?;
        }
        record.meet(&requests, &answers)?;
        engine.stop();
    }
    let mut progress = Progress { record, restarts: 0 };
    for Saved { line, request, restarts } in saved {
        if *restarts {
            engine.stop();
            progress.record.restart();
        }
        if progress.cut().is_some() {
            return Ok(progress.cut());
        }
        for answer in engine.ask(std::slice::from_ref(request), TimeLimit::Full)? {
            progress.add(*line, request, &answer)?;
        }
    }
    Ok(progress::interrupted().then_some(Cut::Interrupted))
}
