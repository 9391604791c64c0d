//! All that a run of `engine` found out.

use diff2048_explain::play::{Finding, Record};
use diff2048_harness::Fault;
use diff2048_play::{Law, Value};

use super::files::LogCounts;
use super::run::Cut;

pub(super) struct Outcome {
    pub(super) record: Record,
    pub(super) origin: Origin,
    pub(super) cut: Option<Cut>,
    pub(super) findings: Vec<Finding>,
    pub(super) warnings: Vec<String>,
    pub(super) errors: Vec<anyhow::Error>,
    pub(super) is_saved: bool,
}

/// Where the requests came from. A file's name is safe to show.
pub(super) enum Origin {
    Generated { seed: u64, exhausted_side: Option<usize> },
    Saved(String),
    Board,
    Log(String, LogCounts),
}

impl Outcome {
    pub(super) fn is_interrupted(&self) -> bool {
        matches!(self.cut, Some(Cut::Interrupted))
    }

    /// `breaches` are the record's, as they were seen or shrunk.
    pub(super) fn new(
        breaches: Vec<Finding>,
        record: Record,
        origin: Origin,
        cut: Option<Cut>,
    ) -> Self {
        let (findings, warnings) = (record.findings(breaches), Vec::new());
        Self { record, origin, cut, findings, warnings, errors: Vec::new(), is_saved: false }
    }

    /// The faults that fit belong to the first finding about a board.
    pub(super) fn diagnosis(&self, finding: &Finding) -> Vec<Fault> {
        let law = finding.breach.law;
        if matches!(finding.breach.got, Value::Board(_)) && law == self.findings[0].breach.law {
            self.record.diagnosis().0
        } else {
            Vec::new()
        }
    }

    pub(super) fn unchecked_fields(&self) -> impl Iterator<Item = Law> + Clone {
        let fields = [Law::Score, Law::Moved, Law::Legal, Law::Over, Law::Won];
        fields.into_iter().filter(|law| !self.record.checked.contains(law))
    }

    /// A field that nobody reads may be a missing one under another name.
    pub(super) fn warn_of(&mut self, unknown_fields: &[String]) {
        if !unknown_fields.is_empty() && self.unchecked_fields().next().is_some() {
            self.warnings.push(format!(
                "no law reads {}; the fields are board, score, moved, legal, over and won",
                unknown_fields.join(", ")
            ));
        }
    }

    /// The line of a file that a finding is on.
    pub(super) fn line(&self, finding: &Finding) -> Option<usize> {
        matches!(self.origin, Origin::Saved(_) | Origin::Log(..)).then_some(finding.position)
    }
}
