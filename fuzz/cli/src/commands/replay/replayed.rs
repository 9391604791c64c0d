//! A case on its way through a replay.

use std::sync::Arc;

use diff2048_core::words::escaped;
use diff2048_files::Loaded;
use diff2048_harness::{Program, Verdict};

pub(super) enum Subject {
    Case(Box<Loaded>),
    Calls(Program),
}

/// A case or a program that has been read.
pub(super) struct Waiting {
    pub(super) file: Arc<str>,
    pub(super) subject: Subject,
    pub(super) is_shown: bool,
    /// What it was blamed for when its whole file was checked as one.
    pub(super) in_its_file: Option<Verdict>,
}

/// A case that has been through the oracle.
pub(super) struct Replayed {
    pub(super) from: Waiting,
    pub(super) verdict: Verdict,
    /// The verdict on the smallest case, if there was a finding to shrink.
    pub(super) shrunk: Option<Verdict>,
}

impl Replayed {
    pub(super) fn reported(&self) -> &Verdict {
        self.shrunk.as_ref().unwrap_or(&self.verdict)
    }

    pub(super) fn loaded(&self) -> Option<&Loaded> {
        if let Subject::Case(loaded) = &self.from.subject { Some(loaded) } else { None }
    }

    pub(super) fn place(&self) -> String {
        self.loaded()
            .map_or_else(|| escaped(&self.from.file), |loaded| loaded.place(&self.from.file))
    }

    pub(super) fn problem(&self) -> Option<String> {
        if !self.verdict.agrees() {
            return Some(self.reported().summary());
        }
        self.loaded()?.misstatement(self.verdict.answer()?)
    }
}
