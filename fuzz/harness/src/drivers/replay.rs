//! Putting saved files through the oracle from a test.

use std::path::Path;

use diff2048_core::Case;
use diff2048_core::words::{escaped, shown};
use diff2048_files::{CaseFile, Found, load};

use super::failure::{Failure, unless_all_skipped};
use super::with_users_time_limit;
use crate::oracle::{History, Oracle};
use crate::tally::Tally;

impl Oracle {
    /// Checks every case in a file, or in the files under a folder, and any answer that they state.
    /// The cases of a file are also [checked as one](Oracle::check_as_one). A file may be text or the
    /// fuzzer's bytes, of cases or of [calls](Oracle::check_calls). A README, a source or a backup in a folder is passed over, and the tally lists it.
    /// It also lists the lines whose numbers were not used.
    ///
    /// # Errors
    /// At the first case that fails, which is shrunk and saved under `fuzz/artifacts/replay/`. Also
    /// if a file that may be a case cannot be read, or if an engine's limits leave out every case.
    pub fn replay(&self, path: impl AsRef<Path>) -> Result<Tally, Failure> {
        let oracle = with_users_time_limit(self.clone())?;
        let (mut tally, mut history) = (Tally::default(), History::default());
        for found in load(&[path.as_ref().into()], None) {
            match found.map_err(|error| Failure::new(error.to_string()))? {
                Found::Cases(file, _) => oracle.replay_file(&file, &mut tally, &mut history)?,
                Found::Calls(path, program) => {
                    let verdict = oracle.check_calls(&program)?;
                    tally.add(&verdict);
                    if !verdict.agrees() {
                        return Err(Failure::of(&oracle, &verdict, "replay", &shown(&path)));
                    }
                }
                // Nobody reads a list under a test that passes.
                Found::PassedOver { why, is_suspect: true } => return Err(Failure::new(why)),
                Found::PassedOver { why, .. } => tally.passed_over.push(why),
                // A new project has no regressions yet.
                Found::NoCase(_) => {}
            }
        }
        unless_all_skipped(tally)
    }

    fn replay_file(
        &self,
        file: &CaseFile,
        tally: &mut Tally,
        history: &mut History,
    ) -> Result<(), Failure> {
        let failure = |verdict| Failure::of(self, &verdict, "replay", &escaped(&file.name));
        for part in file.parts(None, diff2048_files::MOST_AT_ONCE) {
            let part = part?;
            let cases: Vec<Case> = part.iter().map(|loaded| loaded.case.clone()).collect();
            self.check_as_one(&cases)?.map_or(Ok(()), |(_, verdict)| Err(failure(verdict)))?;
            for loaded in part {
                let verdict = self.check(&loaded.case)?;
                tally.add(&verdict);
                let Some(answer) = verdict.answer() else {
                    return Err(failure(self.isolate(verdict, history.cases())?));
                };
                history.push(&loaded.case);
                if let Some(problem) = loaded.misstatement(answer) {
                    return Err(Failure::new(format!("{}: {problem}", loaded.place(&file.name))));
                }
            }
        }
        tally.warnings.extend(file.warnings());
        Ok(())
    }
}
