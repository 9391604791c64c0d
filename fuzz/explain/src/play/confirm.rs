//! Meeting a breach again in a fresh process, and making it small.
//!
//! A fresh process gets the same request many times. If every reply fails, the request is all that it
//! takes. If the same ones fail each time, the engine keeps state, and if others do, it draws at random.
//! If none fails, the requests that came before it in the run are sent too.

use std::io;
use std::ops::RangeInclusive;
use std::time::{Duration, Instant};

use diff2048_core::grid::{Grid, tile_of};
use diff2048_core::shrink::{fewest, shrink};
use diff2048_play::{Law, Request, Rules};

use super::record::{Record, Seen, judge};
use super::{Confirmation, EngineProcess, Finding, TimeLimit, ends_the_process};

/// How often a fresh process gets the request, to learn how it fails.
const PROBES: usize = 400;
/// A request that fails at random is repeated until this many failures are due, so that a try misses
/// it once in 20,000.
const DUE_FAILURES: usize = 10;
/// A new tile can hide a wrong move by chance.
const LEAST_REPEATS_WITH_SPAWNS: usize = 4;
/// At most this many of the run's requests are sent before one that passes alone.
const MOST_EARLIER: usize = 1 << 17;
/// What shrinking one finding may spend. The clock is a backstop for slow engines.
const MOST_STARTS: usize = 400;
const MOST_HANGS: usize = 10;
const MOST_TIME: Duration = Duration::from_secs(20);

/// The record's breaches, each confirmed and shrunk within `sides` and the tiles that were sent. `run`
/// gives the run's requests again.
pub fn confirm(
    record: &Record,
    engine: &mut dyn EngineProcess,
    sides: RangeInclusive<usize>,
    run: &(impl Iterator<Item = Request> + Clone),
) -> io::Result<Vec<Finding>> {
    let mut findings: Vec<Finding> = Vec::new();
    for (&law, seen) in &record.seen {
        let mut search = Search {
            engine: &mut *engine,
            rules: record.rules,
            law,
            sides: sides.clone(),
            max_tile: record.largest_sent,
            starts: 0,
            hangs: 0,
            deadline: Instant::now() + MOST_TIME,
            saw_a_wrong_move: false,
        };
        let finding = search.confirm(seen, run.clone())?;
        // Where a wrong move leaves a gap, the new tile can make it look like a right one.
        let is_a_hidden_move = law == Law::Spawn && search.saw_a_wrong_move;
        match findings.first_mut() {
            Some(first) if first.breach.law == Law::Move && is_a_hidden_move => {
                first.count += finding.count
            }
            _ => findings.push(finding),
        }
    }
    engine.stop();
    Ok(findings)
}

struct Search<'a> {
    engine: &'a mut dyn EngineProcess,
    rules: Rules,
    law: Law,
    sides: RangeInclusive<usize>,
    max_tile: u32,
    starts: usize,
    hangs: usize,
    deadline: Instant,
    saw_a_wrong_move: bool,
}

impl Search<'_> {
    fn confirm(&mut self, seen: &Seen, run: impl Iterator<Item = Request>) -> io::Result<Finding> {
        let mut found = self.probe(&seen.smallest.request)?;
        if found.is_none() && seen.first != seen.smallest.request {
            found = self.probe(&seen.first)?;
        }
        if found.is_none() {
            let before = &seen.before_the_first;
            let start = before.start.max(before.end.saturating_sub(MOST_EARLIER));
            let earlier: Vec<Request> = run.take(before.end).skip(start).collect();
            found = self.fails_afresh(&earlier, &seen.first, 1, TimeLimit::Full)?;
        }
        let Some(found) = found else {
            let confirmation = if self.engine.is_cancelled() {
                Confirmation::NotTried
            } else {
                Confirmation::PassesInAFreshProcess
            };
            return Ok(Finding { confirmation, ..seen.smallest.clone() });
        };
        self.deadline = Instant::now() + MOST_TIME;
        let smallest = self.shrink(found)?;
        let confirmation =
            if self.is_spent() { Confirmation::PartlyShrunk } else { Confirmation::Shrunk };
        Ok(Finding { count: seen.smallest.count, confirmation, ..smallest })
    }

    /// How a request fails in a fresh process, if it does.
    fn probe(&mut self, request: &Request) -> io::Result<Option<Finding>> {
        let (copies, mut patterns, mut found) = (vec![request.clone(); PROBES], Vec::new(), None);
        for _ in 0..3 {
            self.restart();
            let failures = self.failures(&copies, TimeLimit::Full)?;
            let pattern: Vec<bool> = failures.iter().map(Option::is_some).collect();
            found = found.or(failures.into_iter().flatten().next());
            if found.is_none() || (patterns.is_empty() && !pattern.contains(&false)) {
                return Ok(found);
            }
            patterns.push(pattern);
        }
        Ok(found.map(|found| {
            if patterns.iter().all(|pattern| *pattern == patterns[0]) {
                let passes = patterns[0].iter().take_while(|&&fails| !fails).count();
                return Finding { earlier: copies[..passes].to_vec(), ..found };
            }
            let all = patterns.concat();
            let failures = all.iter().filter(|&&fails| fails).count();
            Finding { repeats: DUE_FAILURES * all.len() / failures, ..found }
        }))
    }

    fn shrink(&mut self, mut found: Finding) -> io::Result<Finding> {
        if found.earlier.is_empty() {
            // Starting a process is slow, so one tries all candidates, and a fresh one has the last word.
            let repeats = self.repeats(&found);
            let small = self.shrunk(&found.request, |search, candidate| {
                let failures =
                    search.failures(&vec![candidate.clone(); repeats], TimeLimit::Short)?;
                Ok(failures.iter().any(Option::is_some))
            })?;
            if small == found.request {
                return Ok(found);
            }
            match self.probe(&small)? {
                Some(small) if small.earlier.is_empty() => return Ok(small),
                Some(small) => found = small,
                None => {}
            }
        }
        let smallest = self.shrink_afresh(found.clone())?;
        if self.law != Law::Hang {
            return Ok(smallest);
        }
        // A slow reply could have passed for the hang.
        let Finding { earlier, request, repeats, .. } = &smallest;
        Ok(self.fails_afresh(earlier, request, *repeats, TimeLimit::Full)?.unwrap_or(found))
    }

    /// Gives each candidate a process of its own, and shrinks the earlier requests too.
    fn shrink_afresh(&mut self, mut best: Finding) -> io::Result<Finding> {
        let repeats = best.repeats;
        let improves =
            |search: &mut Self, best: &mut Finding, earlier: &[Request], request: &Request| {
                let found = if search.is_spent() {
                    None
                } else {
                    search.fails_afresh(earlier, request, repeats, TimeLimit::Short)?
                };
                Ok::<_, io::Error>(found.map(|found| *best = found).is_some())
            };
        loop {
            let before = best.requests();
            let (earlier, request) = (best.earlier.clone(), best.request.clone());
            if !earlier.is_empty() && !improves(self, &mut best, &[], &request)? {
                fewest(earlier, |fewer| improves(self, &mut best, fewer, &request))?;
            }
            for index in 0..best.earlier.len() {
                let mut earlier = best.earlier.clone();
                self.shrunk(&earlier[index].clone(), |search, candidate| {
                    earlier[index] = candidate.clone();
                    improves(search, &mut best, &earlier, &request)
                })?;
            }
            let earlier = best.earlier.clone();
            self.shrunk(&request, |search, candidate| {
                improves(search, &mut best, &earlier, candidate)
            })?;
            if best.requests() == before {
                return Ok(best);
            }
        }
    }

    /// The smallest board found on which the same move still `fails`.
    fn shrunk(
        &mut self,
        request: &Request,
        mut fails: impl FnMut(&mut Self, &Request) -> io::Result<bool>,
    ) -> io::Result<Request> {
        let with = |grid| Request { grid, direction: request.direction };
        if self.is_spent() {
            return Ok(request.clone());
        }
        let mut large_tile = request.large_tile();
        let smallest = shrink(&request.grid.case(0), |candidates| {
            for (index, candidate) in candidates.iter().enumerate() {
                let grid = Grid::of(candidate.board());
                let is_taken = self.sides.contains(&grid.side)
                    && (2..=self.max_tile).contains(&tile_of(grid.max_rank()));
                let candidate = with(grid);
                if is_taken
                    && candidate.large_tile() <= large_tile
                    && !self.is_spent()
                    && fails(self, &candidate)?
                {
                    large_tile = candidate.large_tile();
                    return Ok(Some(index));
                }
            }
            Ok::<_, io::Error>(None)
        })?;
        Ok(with(Grid::of(smallest.board())))
    }

    fn repeats(&self, found: &Finding) -> usize {
        found.repeats.max(if self.rules.spawns { LEAST_REPEATS_WITH_SPAWNS } else { 1 })
    }

    fn fails_afresh(
        &mut self,
        earlier: &[Request],
        request: &Request,
        repeats: usize,
        limit: TimeLimit,
    ) -> io::Result<Option<Finding>> {
        self.restart();
        let failures =
            self.failures(&[earlier, &vec![request.clone(); repeats]].concat(), limit)?;
        let found = failures.into_iter().skip(earlier.len()).flatten().next();
        Ok(found.map(|found| Finding { earlier: earlier.into(), repeats, ..found }))
    }

    /// For each request that was answered, its finding if it breaks the law.
    fn failures(
        &mut self,
        requests: &[Request],
        limit: TimeLimit,
    ) -> io::Result<Vec<Option<Finding>>> {
        let limit = if self.law == Law::Hang { limit } else { TimeLimit::Full };
        let mut failures = Vec::new();
        for (request, answer) in requests.iter().zip(self.engine.ask(requests, limit)?) {
            self.starts += usize::from(ends_the_process(&answer));
            let breach = judge(self.rules, request, request.agreed_move()?, &answer).err();
            let law = breach.as_ref().map(|breach| breach.law);
            self.hangs += usize::from(law == Some(Law::Hang));
            self.saw_a_wrong_move |= law == Some(Law::Move) && requests.len() == PROBES;
            let breach = breach.filter(|breach| breach.law == self.law);
            failures.push(breach.map(|breach| Finding::new(request, *breach, &answer)));
        }
        Ok(failures)
    }

    fn restart(&mut self) {
        self.starts += 1;
        self.engine.stop();
    }

    fn is_spent(&self) -> bool {
        self.starts >= MOST_STARTS
            || self.hangs >= MOST_HANGS
            || Instant::now() >= self.deadline
            || self.engine.is_cancelled()
    }
}
