//! Many findings as a few kinds, each with its count and its smallest case.

use diff2048_harness::Verdict;

pub(super) struct Group {
    pub(super) kind: String,
    pub(super) count: usize,
    pub(super) smallest: Verdict,
    /// Where the smallest came from.
    pub(super) place: String,
    pub(super) is_shrunk: bool,
}

/// In the order that the kinds first came up.
#[derive(Default)]
pub(super) struct Groups(pub(super) Vec<Group>);

impl Groups {
    pub(super) fn add(&mut self, verdict: &Verdict, place: String, is_shrunk: bool) {
        let Some(kind) = verdict.kind() else { return };
        match self.0.iter_mut().find(|group| group.kind == kind) {
            Some(group) => {
                group.count += 1;
                if diff2048_core::shrink::size(verdict.case())
                    < diff2048_core::shrink::size(group.smallest.case())
                {
                    (group.smallest, group.place) = (verdict.clone(), place);
                }
            }
            None => {
                self.0.push(Group { kind, count: 1, smallest: verdict.clone(), place, is_shrunk })
            }
        }
    }
}
