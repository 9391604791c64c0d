//! The faults of the catalogue that give every board that an engine has given.

use diff2048_core::faults::FaultyPlayer;
use diff2048_core::grid::tile_of;
use diff2048_core::{Fault, faults};
use diff2048_play::{EARLY_TILE, Request, new_tile};

/// So many ids that fit the same few boards say nothing about the cause.
const MOST_IDS: usize = 3;

struct Suspect {
    fault: Fault,
    player: FaultyPlayer,
    /// A fault that has been right so far fits any right engine, and explains nothing.
    has_been_wrong: bool,
    /// An engine may have a second fault that takes large tiles, so the early boards count apart.
    has_been_wrong_early: bool,
    fits_late: bool,
}

pub(super) struct Suspects {
    left: Vec<Suspect>,
    spawns: bool,
}

impl Suspects {
    pub(super) fn new(spawns: bool) -> Self {
        let suspect = |fault: Fault| {
            let player = FaultyPlayer::of(fault)?;
            let (has_been_wrong, has_been_wrong_early) = (false, false);
            Some(Suspect { fault, player, has_been_wrong, has_been_wrong_early, fits_late: true })
        };
        Self { left: faults::all_variants().into_iter().filter_map(suspect).collect(), spawns }
    }

    pub(super) fn add(&mut self, request: &Request, right: &[i64], got: &[i64]) {
        let is_early = tile_of(request.grid.max_rank()) <= EARLY_TILE;
        self.left.retain_mut(|suspect| {
            let cells = suspect.player.slide(&request.grid, request.direction).cells();
            let fits = cells == got || (self.spawns && new_tile(&cells, got).is_some());
            suspect.has_been_wrong |= cells != right;
            suspect.has_been_wrong_early |= cells != right && is_early;
            suspect.fits_late &= fits;
            fits || !is_early
        });
    }

    pub(super) fn restart(&mut self) {
        self.left.iter_mut().for_each(|suspect| suspect.player.restart());
    }

    /// With whether they fit the late boards too.
    pub(super) fn fitting(&self) -> (Vec<Fault>, bool) {
        let such = |fits: fn(&&Suspect) -> bool| -> Vec<Fault> {
            self.left.iter().filter(fits).map(|suspect| suspect.fault).collect()
        };
        let whole = such(|suspect| suspect.has_been_wrong && suspect.fits_late);
        let is_whole = !whole.is_empty();
        let faults = if is_whole { whole } else { such(|suspect| suspect.has_been_wrong_early) };
        let ids = faults.chunk_by(|one, other| one.id() == other.id()).count();
        (if ids <= MOST_IDS { faults } else { Vec::new() }, is_whole)
    }
}
