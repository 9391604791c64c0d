//! What a property test needs from the oracle, whichever framework runs it.

use std::cell::{Cell, RefCell};
use std::io;

use diff2048_core::{Case, Program};

use super::failure::{Failure, unless_all_skipped};
use super::with_users_time_limit;
use crate::oracle::{History, Oracle, Verdict};
use crate::tally::Tally;

/// A property test of your own. The property gets the solver's results through this, and so never runs
/// the solver unguarded. A failure is shrunk, and saved under `fuzz/artifacts/`.
pub struct PropertyRun {
    oracle: Oracle,
    tally: RefCell<Tally>,
    /// What the current run of the property has asked about, and what the oracle objected to.
    asked: RefCell<Vec<Case>>,
    objection: RefCell<Option<Verdict>>,
    /// It is the smallest, once the framework has shrunk it.
    last_failure: RefCell<Option<Failed>>,
    history: RefCell<History>,
    /// Set by a finding that the framework cannot shrink: a hang, a program, or several cases.
    is_over: Cell<bool>,
}

enum Failed {
    Oracle(Box<Verdict>),
    Property { message: String, asked: Vec<Case> },
}

impl PropertyRun {
    /// A run that asks this oracle.
    ///
    /// # Errors
    /// If `DIFF2048_TIME_LIMIT` is no number of seconds.
    pub fn new(oracle: &Oracle) -> io::Result<Self> {
        Ok(Self {
            oracle: with_users_time_limit(oracle.clone())?,
            tally: RefCell::default(),
            asked: RefCell::default(),
            objection: RefCell::default(),
            last_failure: RefCell::default(),
            history: RefCell::default(),
            is_over: Cell::new(false),
        })
    }

    /// The solver's answer, if the case passes the oracle.
    pub fn answer(&self, case: &Case) -> Result<u32, String> {
        self.asked.borrow_mut().push(case.clone());
        let verdict = self.check(case).map_err(|error| Failure::from(error).to_string())?;
        verdict.answer().ok_or_else(|| {
            self.is_over
                .set(verdict.is_hang() || verdict.passes_alone() || verdict.cases().len() > 1);
            self.objection.borrow_mut().insert(verdict).summary()
        })
    }

    /// Passes if the program does.
    pub fn calls(&self, program: &Program) -> Result<(), String> {
        let verdict = self.oracle.check_calls(program);
        let verdict = verdict.map_err(|error| Failure::from(error).to_string())?;
        self.tally.borrow_mut().add(&verdict);
        self.is_over.set(!verdict.agrees());
        if verdict.agrees() {
            Ok(())
        } else {
            Err(self.objection.borrow_mut().insert(verdict).summary())
        }
    }

    fn check(&self, case: &Case) -> io::Result<Verdict> {
        let (verdict, mut history) = (self.oracle.check(case)?, self.history.borrow_mut());
        self.tally.borrow_mut().add(&verdict);
        // While the framework shrinks, the first failure has already been seen to need nothing else.
        let is_first = self.last_failure.borrow().is_none();
        let verdict = if is_first && !verdict.agrees() {
            self.oracle.isolate(verdict, history.cases())?
        } else {
            verdict
        };
        history.push(case);
        Ok(verdict)
    }

    /// One run of a property.
    pub(super) fn judge(
        &self,
        property: impl FnOnce() -> Result<(), String>,
    ) -> Result<(), String> {
        if self.is_over.get() {
            return Ok(());
        }
        let result = property();
        let (asked, objection) = (self.asked.take(), self.objection.take());
        result.inspect_err(|message| {
            let of_property = Failed::Property { message: message.clone(), asked };
            let failed = objection.map_or(of_property, |verdict| Failed::Oracle(verdict.into()));
            self.last_failure.replace(Some(failed));
        })
    }

    /// Ends the test. `outcome` is the framework's own.
    pub(super) fn conclude(
        &self,
        framework: &str,
        seed: u64,
        outcome: Result<(), String>,
    ) -> Result<Tally, Failure> {
        let context = format!("{framework} with seed {seed}");
        match (self.last_failure.take(), outcome) {
            (None, Ok(())) => unless_all_skipped(self.tally.take()),
            (Some(Failed::Oracle(verdict)), _) => {
                Err(Failure::of(&self.oracle, &verdict, framework, &context))
            }
            (Some(Failed::Property { message, asked }), _) => {
                Err(failure_of_property(framework, &context, &message, &asked)?)
            }
            // The property panicked, so its last run is the only trace.
            (None, Err(message)) => {
                Err(failure_of_property(framework, &context, &message, &self.asked.take())?)
            }
        }
    }
}

/// Saves each case that the property looked at. They carry the ports' answers, so a replay shows
/// which of the solver's was wrong.
fn failure_of_property(
    framework: &str,
    context: &str,
    message: &str,
    asked: &[Case],
) -> io::Result<Failure> {
    let texts = asked.iter().map(|case| case.regression(message));
    let text = texts.collect::<io::Result<String>>()?;
    let report = format!("{context}: {message}\n\n{text}");
    Ok(if asked.is_empty() {
        Failure::new(report)
    } else {
        Failure::saving(report, framework, &text)
    })
}
