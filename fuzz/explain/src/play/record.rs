//! What a run of replies showed: each broken law, and all that was covered.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use diff2048_core::Fault;
use diff2048_core::grid::{Grid, tile_of};
use diff2048_core::words::counted;
use diff2048_play::{Breach, Law, Played, Request, Rules, Value, legal_moves, new_tile};
use diff2048_solver::Direction;

use super::habits::{Stopping, shows_a_new_tile};
use super::hints::{Hint, Hints};
use super::mix_ups::MixUps;
use super::odds::Odds;
use super::suspects::Suspects;
use super::{Answer, Finding};

/// With so many more replies for it than against, it is settled whether the engine adds tiles.
const DECISIVE_LEAD: i32 = 12;

pub(super) struct Seen {
    pub(super) smallest: Finding,
    pub(super) first: Request,
    /// The positions of the requests that the process had before the first breach.
    pub(super) before_the_first: std::ops::Range<usize>,
}

pub struct Record {
    pub rules: Rules,
    pub(super) seen: BTreeMap<Law, Seen>,
    pub requests: usize,
    /// How many of them ended the process.
    pub endings: usize,
    pub sides: BTreeSet<usize>,
    pub(super) largest_sent: u32,
    /// Among the requests that the engine played. One that has stopped at the goal plays none.
    pub largest_played: u32,
    /// The laws that some reply was held to.
    pub checked: BTreeSet<Law>,
    /// Whether `won`, and `over`, were ever due to be true.
    pub has_met_a_win: bool,
    pub has_met_an_end: bool,
    /// The games of a log, and those of them that were under way at their first line.
    pub games: usize,
    pub games_taken_up: usize,
    /// The replies that spoke for `rules.spawns`, less those against.
    lead: i32,
    /// The same run under the other rule for new tiles, until that is settled.
    rival: Option<Box<Self>>,
    stopping: Stopping,
    odds: Odds,
    /// The last request whose new tile was counted, with its position.
    last_counted: Option<(usize, Request)>,
    /// The first game of a log that starts wrongly.
    bad_start: Option<Finding>,
    hints: Hints,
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

impl Record {
    pub fn new(rules: Rules, share_of_fours: f64) -> Self {
        Self {
            rules,
            seen: BTreeMap::new(),
            requests: 0,
            endings: 0,
            sides: BTreeSet::new(),
            largest_sent: 0,
            largest_played: 0,
            checked: BTreeSet::new(),
            has_met_a_win: false,
            has_met_an_end: false,
            games: 0,
            games_taken_up: 0,
            lead: 0,
            rival: None,
            stopping: Stopping::default(),
            odds: Odds::new(share_of_fours),
            last_counted: None,
            bad_start: None,
            hints: Hints::new(rules.spawns),
            suspects: Suspects::new(rules.spawns),
            mix_ups: MixUps::new(),
            start: None,
        }
    }

    /// One that finds out whether the engine adds tiles. `rules.spawns` holds if no reply shows it.
    pub fn finding_out(rules: Rules, share_of_fours: f64) -> Self {
        let rival = Self::new(Rules { spawns: !rules.spawns, ..rules }, share_of_fours);
        Self { rival: Some(rival.into()), ..Self::new(rules, share_of_fours) }
    }

    /// Learns the engine's kind from the answers to the [`introductions`](super::introductions), and
    /// judges none of them.
    pub fn meet(&mut self, requests: &[Request], answers: &[Answer]) -> io::Result<()> {
        for (request, played) in
            requests.iter().zip(answers.iter().map_while(|it| it.as_ref().ok()))
        {
            self.learn(request, &request.agreed_move()?, played);
        }
        self.rival.take_if(|_| self.lead > 0);
        Ok(())
    }

    fn learn(&mut self, request: &Request, right: &[i64], played: &Played) {
        self.stopping.add(&mut self.rules, request, right, played);
        let Some(mut rival) = self.rival.take() else { return };
        rival.learn(request, right, played);
        if let Some(spawns) = shows_a_new_tile(&request.cells(), right, played.cells()) {
            self.lead += if spawns == self.rules.spawns { 1 } else { -1 };
            rival.lead = -self.lead;
        }
        if self.lead < 0 {
            std::mem::swap(self, &mut rival);
        }
        self.rival = (self.lead < DECISIVE_LEAD).then_some(rival);
    }

    /// `position` is the request's number in its run, or its line in a file.
    pub fn add(&mut self, position: usize, request: &Request, answer: &Answer) -> io::Result<()> {
        let right = request.agreed_move()?;
        if let Ok(played) = answer {
            self.learn(request, &right, played);
        }
        if let Some(rival) = &mut self.rival {
            rival.charge(position, request, right.clone(), answer);
        }
        self.charge(position, request, right, answer);
        Ok(())
    }

    fn charge(&mut self, position: usize, request: &Request, right: Vec<i64>, answer: &Answer) {
        let start = *self.start.get_or_insert(position);
        self.requests += 1;
        self.sides.insert(request.grid.side);
        let tile = tile_of(request.grid.max_rank());
        self.largest_sent = self.largest_sent.max(tile);
        let is_frozen =
            answer.as_ref().is_ok_and(|it| self.rules.is_frozen(&request.cells(), it.cells()));
        if !is_frozen {
            self.largest_played = self.largest_played.max(tile);
        }
        match answer {
            Ok(_) if is_frozen => {}
            Ok(played) => self.study(position, request, &right, played),
            Err(failure) if failure.ends_the_process => {
                self.endings += 1;
                self.restart();
            }
            Err(_) => {}
        }

        let breach = match judge(self.rules, request, right, answer) {
            Ok(kept) => {
                self.checked.extend(kept);
                return;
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
    }

    /// Looks for what only many replies can show.
    fn study(&mut self, position: usize, request: &Request, right: &[i64], played: &Played) {
        let got = played.cells();
        self.suspects.add(request, right, got);
        self.mix_ups.add(request, right, got);
        self.hints.add(request, right, played);
        self.has_met_a_win |= self.rules.is_won_by(request, right);
        if let Some(cell) =
            new_tile(right, got).filter(|_| self.rules.spawns && right != request.cells())
        {
            self.odds.add(request, right, cell, got[cell]);
            self.last_counted = Some((position, request.clone()));
            self.has_met_an_end |= legal_moves(got, request.grid.side, None).is_empty();
        }
    }

    /// The engine has lost all of its state.
    pub fn restart(&mut self) {
        (self.start, self.hints.total) = (None, 0);
        self.suspects.restart();
        self.rival.iter_mut().for_each(|rival| rival.restart());
    }

    /// A logged game starts. A board with a tile over 4 is taken for one that is under way.
    pub fn start_game(&mut self, line: usize, grid: &Grid, score: i64) {
        self.restart();
        self.rival.iter_mut().for_each(|rival| rival.start_game(line, grid, score));
        self.hints.total = score;
        self.games += 1;
        let tiles = grid.tiles().len();
        if grid.max_rank() > 2 {
            self.games_taken_up += 1;
        } else if self.rules.spawns && tiles != grid.ranks.len().min(2) {
            let tiles = if tiles == 1 { "one tile".into() } else { counted(tiles, "tile") };
            let what = format!("the game on line {line} starts with {tiles}, not two");
            let request = Request { grid: grid.clone(), direction: Direction::Left };
            self.bad_start.get_or_insert(pattern(line, &request, what, 0)).count += 1;
        }
    }

    pub fn count(&self, law: Law) -> usize {
        self.seen.get(&law).map_or(0, |seen| seen.smallest.count)
    }

    /// The breaches as they were seen, in the order of the laws.
    pub fn breaches(&self) -> Vec<Finding> {
        self.seen.values().map(|seen| seen.smallest.clone()).collect()
    }

    /// The `breaches`, perhaps shrunk, with what only the whole run shows of the law `spawn`.
    pub fn findings(&self, mut breaches: Vec<Finding>) -> Vec<Finding> {
        if let Some(first) = breaches.first_mut()
            && self.hint(first.breach.law) == Some(Hint::AddsATile)
            && self.diagnosis().0.is_empty()
        {
            first.breach.law = Law::Spawn;
        }
        let unfair = self.odds.unfair().into_iter().filter_map(|what| {
            let (position, request) = self.last_counted.as_ref()?;
            Some(pattern(*position, request, what, self.new_tiles()))
        });
        for found in unfair.chain(self.bad_start.clone()) {
            let at = breaches.partition_point(|earlier| earlier.breach.law < Law::Spawn);
            match breaches.get_mut(at).filter(|same| same.breach.law == Law::Spawn) {
                Some(same) => same.patterns.push(found.breach.summary(&found.request)),
                None => breaches.insert(at, found),
            }
        }
        breaches
    }

    /// Whether its replies have shown that it is as `rules.spawns` says.
    pub fn has_found_out(&self) -> bool {
        self.lead > 0
    }

    pub fn stops_at_the_goal(&self) -> bool {
        self.stopping.stops(self.rules)
    }

    /// Whether its largest tiles were sent only to a game that had stopped.
    pub fn has_unplayed_tiles(&self) -> bool {
        self.largest_played < self.largest_sent
    }

    /// How many new tiles were counted for their odds.
    pub fn new_tiles(&self) -> usize {
        self.odds.tiles()
    }

    pub fn is_unfair(&self) -> bool {
        !self.odds.unfair().is_empty()
    }

    pub fn has_odd_fours(&self) -> bool {
        self.odds.has_only_odd_fours()
    }

    pub fn hint(&self, law: Law) -> Option<Hint> {
        self.hints.on(law)
    }

    /// The variants of known faults that give every board that the engine gave, wrong ones among them.
    /// If the flag is false, that holds only for boards that are far from the goal.
    pub fn diagnosis(&self) -> (Vec<Fault>, bool) {
        self.suspects.fitting()
    }

    /// The directions that it always played as another, or as none.
    pub fn mix_ups(&self) -> Vec<String> {
        self.mix_ups.certain()
    }
}

fn pattern(position: usize, request: &Request, what: String, count: usize) -> Finding {
    let pattern = Value::Pattern(what);
    let (expected, got) = (pattern.clone(), pattern);
    let breach = Breach { law: Law::Spawn, expected, got, board: None, may_spawn: false };
    Finding { position, count, ..Finding::new(request, breach, &Ok(Played::new([0; 0]))) }
}
