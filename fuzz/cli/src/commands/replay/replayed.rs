//! A case on its way through a replay.

use std::sync::Arc;

use diff2048_files::Loaded;
use diff2048_harness::Verdict;

/// A case that has been read.
pub(super) struct Waiting {
    pub(super) file: Arc<str>,
    pub(super) loaded: Loaded,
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

    pub(super) fn place(&self) -> String {
        self.from.loaded.place(&self.from.file)
    }

    pub(super) fn problem(&self) -> Option<String> {
        let Some(answer) = self.verdict.answer() else { return Some(self.reported().summary()) };
        self.from.loaded.misstatement(answer)
    }
}
