//! What a run of replies showed: each broken law, and all that was covered.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use diff2048_core::Fault;
use diff2048_core::grid::tile_of;
use diff2048_play::{Breach, Law, Request, Rules};

use super::Answer;
use super::mix_ups::MixUps;
use super::spawns::Spawns;
use super::suspects::Suspects;

/// One broken law, with its smallest case.
#[derive(Clone)]
pub struct Finding {
    pub request: Request,
    pub breach: Breach,
    /// What the engine printed in place of a reply.
    pub printed: String,
    /// Where the request stood, unless shrinking has replaced it.
    pub position: usize,
    /// The replies of the run that broke this law.
    pub count: usize,
    /// The requests that must come first.
    pub earlier: Vec<Request>,
    /// How often to send the request to be sure of a failure. It is 1 unless the engine draws at random.
    pub repeats: usize,
    pub confirmation: Confirmation,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Confirmation {
    NotTried,
    Shrunk,
    /// It failed again, but shrinking ran out of runs or time.
    PartlyShrunk,
    PassesInAFreshProcess,
}

pub(super) struct Seen {
    pub(super) smallest: Finding,
    pub(super) first: Request,
    /// The positions of the requests that the process had before the first breach.
    pub(super) before_the_first: std::ops::Range<usize>,
}

pub struct Record {
    pub(super) rules: Rules,
    pub(super) seen: BTreeMap<Law, Seen>,
    pub requests: usize,
    pub sides: BTreeSet<usize>,
    pub largest_tile: u32,
    /// The laws that some reply was held to.
    pub checked: BTreeSet<Law>,
    spawns: Spawns,
    suspects: Suspects,
    mix_ups: MixUps,
    /// The position of the first request that the present process got.
    start: Option<usize>,
}

/// The laws that an answer keeps, or else its breach.
pub(super) fn judge(
    rules: Rules,
    request: &Request,
    right: Vec<i64>,
    answer: &Answer,
) -> Result<Vec<Law>, Box<Breach>> {
    match answer {
        Ok(played) => rules.judge(request, right, played),
        Err(failure) => {
            Err(Breach::unanswered(failure.law, right, failure.what_happened.clone()).into())
        }
    }
}

impl Finding {
    pub(super) fn new(request: &Request, breach: Breach, answer: &Answer) -> Self {
        Self {
            request: request.clone(),
            breach,
            printed: answer
                .as_ref()
                .err()
                .map(|failure| failure.printed.clone())
                .unwrap_or_default(),
            position: 0,
            count: 1,
            earlier: Vec::new(),
            repeats: 1,
            confirmation: Confirmation::NotTried,
        }
    }

    /// All the requests that it takes to meet it again, in order.
    pub fn requests(&self) -> Vec<Request> {
        [self.earlier.clone(), vec![self.request.clone(); self.repeats]].concat()
    }
}

impl Record {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            seen: BTreeMap::new(),
            requests: 0,
            sides: BTreeSet::new(),
            largest_tile: 0,
            checked: BTreeSet::new(),
            spawns: Spawns::default(),
            suspects: Suspects::new(rules.spawns),
            mix_ups: MixUps::new(),
            start: None,
        }
    }

    /// `position` is the request's number in its run, or its line in a file.
    pub fn add(&mut self, position: usize, request: &Request, answer: &Answer) -> io::Result<()> {
        let right = request.agreed_move()?;
        let start = *self.start.get_or_insert(position);
        self.requests += 1;
        self.sides.insert(request.grid.side);
        self.largest_tile = self.largest_tile.max(tile_of(request.grid.max_rank()));
        match answer {
            Ok(played) => {
                self.suspects.add(request, &right, played.cells());
                self.mix_ups.add(request, &right, played.cells());
                self.spawns.add(request.grid.side, &right, played.cells());
            }
            Err(failure) if failure.ends_the_process => self.restart(),
            Err(_) => {}
        }

        let breach = match judge(self.rules, request, right, answer) {
            Ok(kept) => {
                self.checked.extend(kept);
                return Ok(());
            }
            Err(breach) => *breach,
        };
        let law = breach.law;
        self.checked.insert(law);
        let mut finding = Finding { position, ..Finding::new(request, breach, answer) };
        if let Some(Seen { smallest, .. }) = self.seen.get_mut(&law) {
            smallest.count += 1;
            if request.size() < smallest.request.size() {
                finding.count = smallest.count;
                *smallest = finding;
            }
        } else {
            let first = request.clone();
            self.seen
                .insert(law, Seen { smallest: finding, first, before_the_first: start..position });
        }
        Ok(())
    }

    /// The engine has lost all of its state.
    pub fn restart(&mut self) {
        self.start = None;
        self.suspects.restart();
    }

    pub fn count(&self, law: Law) -> usize {
        self.seen.get(&law).map_or(0, |seen| seen.smallest.count)
    }

    /// As they were seen, in the order of the laws.
    pub fn findings(&self) -> Vec<Finding> {
        self.seen.values().map(|seen| seen.smallest.clone()).collect()
    }

    /// The variants of known faults that give every board that the engine gave, wrong ones among them.
    pub fn diagnosis(&self) -> Vec<Fault> {
        self.suspects.fitting()
    }

    /// The directions that it always played as another, or as none.
    pub fn mix_ups(&self) -> Vec<String> {
        self.mix_ups.certain()
    }

    /// What is odd about the new tiles, though it breaks no law.
    pub fn warnings(&self) -> Vec<String> {
        if self.rules.spawns && self.count(Law::Move) == 0 {
            self.spawns.warnings()
        } else {
            Vec::new()
        }
    }
}
