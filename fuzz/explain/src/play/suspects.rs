//! The faults of the catalogue that give every board that an engine has given.

use diff2048_core::Fault;
use diff2048_core::faults;
use diff2048_core::faults::FaultyPlayer;
use diff2048_play::{Request, new_tiles};

/// So many ids that fit the same few boards say nothing about the cause.
const MOST_IDS: usize = 3;

struct Suspect {
    fault: Fault,
    player: FaultyPlayer,
    /// A fault that has been right so far fits any right engine, and explains nothing.
    has_been_wrong: bool,
}

pub(super) struct Suspects {
    left: Vec<Suspect>,
    spawns: bool,
}

impl Suspects {
    pub(super) fn new(spawns: bool) -> Self {
        let suspect = |fault: Fault| {
            Some(Suspect { fault, player: FaultyPlayer::of(fault)?, has_been_wrong: false })
        };
        Self { left: faults::all_variants().into_iter().filter_map(suspect).collect(), spawns }
    }

    pub(super) fn add(&mut self, request: &Request, right: &[i64], got: &[i64]) {
        self.left.retain_mut(|suspect| {
            let cells = suspect.player.slide(&request.grid, request.direction).cells();
            suspect.has_been_wrong |= cells != right;
            match new_tiles(&cells, got).as_deref() {
                Some([]) => true,
                Some(&[cell]) => self.spawns && matches!(got[cell], 2 | 4),
                _ => false,
            }
        });
    }

    pub(super) fn restart(&mut self) {
        self.left.iter_mut().for_each(|suspect| suspect.player.restart());
    }

    pub(super) fn fitting(&self) -> Vec<Fault> {
        let wrong = self.left.iter().filter(|suspect| suspect.has_been_wrong);
        let faults: Vec<Fault> = wrong.map(|suspect| suspect.fault).collect();
        let ids = faults.chunk_by(|one, other| one.id() == other.id()).count();
        if ids <= MOST_IDS { faults } else { Vec::new() }
    }
}
