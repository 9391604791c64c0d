//! A replay's results as they come. It keeps only the totals and the groups.

use std::io::Write;
use std::sync::Arc;

use anyhow::{Result, bail};
use diff2048_core::case::found;
use diff2048_core::shrink::size;
use diff2048_core::words::{counted, escaped, shown};
use diff2048_files::{Destination, save_failure};
use diff2048_harness::{Case, Tally, Verdict};
use diff2048_wording::report::{Block, Report, Table, Tone, playback};

use super::replayed::Replayed;
use crate::exit::Exit;
use crate::output;
use crate::report::json;
use crate::report::presenter::Presenter;

/// Failures after this many get one line each on the terminal.
const FULL_REPORTS: usize = 3;
/// The overview lists this many files, those with failures first.
const LISTED_FILES: usize = 50;

/// The findings of one kind.
struct Group {
    kind: String,
    count: usize,
    smallest: Verdict,
    /// Where the smallest came from.
    place: String,
    is_shrunk: bool,
}

pub(super) struct Results<'a> {
    pub(super) presenter: Presenter<'a>,
    pub(super) failures: usize,
    is_json: bool,
    tally: Tally,
    errors: Vec<String>,
    /// In the order that the kinds first came up.
    groups: Vec<Group>,
    /// For the page: each file, its cases and its failures.
    files: Vec<(Arc<str>, usize, usize)>,
    /// The first failure, or else the first case, and what was wrong with it.
    to_save: Option<(Verdict, String)>,
}

impl<'a> Results<'a> {
    pub(super) fn start(presenter: Presenter<'a>, is_json: bool) -> Result<Self> {
        if is_json {
            write!(presenter.out, r#"{{"results":["#)?;
        }
        let (tally, errors, groups, files) = Default::default();
        Ok(Self { presenter, failures: 0, is_json, tally, errors, groups, files, to_save: None })
    }

    pub(super) fn error(&mut self, error: &anyhow::Error) {
        self.presenter.error(error);
        self.errors.push(format!("{error:#}"));
    }

    pub(super) fn add(&mut self, replayed: &Replayed) -> Result<()> {
        let (verdict, place, problem) = (replayed.reported(), replayed.place(), replayed.problem());
        self.count(replayed, problem.as_deref());
        if self.is_json {
            let separator = if self.tally.cases() > 1 { "," } else { "" };
            write!(self.presenter.out, "{separator}{}", json::text(&result_of(replayed)))?;
        }
        let best_line = || {
            let steps =
                Block::Steps { label: "Best line:".into(), panels: playback(verdict.case()) };
            Block::Detail(vec![steps])
        };
        let mut report = match problem {
            // It is reported with its group.
            Some(_) if replayed.shrunk.is_some() => return Ok(()),
            Some(problem) if verdict.agrees() => Report::new(Tone::Bad, "", problem)
                .with([best_line(), Block::Detail(vec![Block::input(verdict.case())])]),
            Some(_) => Report::from(verdict),
            None if replayed.from.is_shown => {
                Report::from(verdict).with(replayed.loaded().map(|_| best_line()))
            }
            None => return Ok(()),
        };
        if self.failures > FULL_REPORTS {
            report.blocks = vec![Block::Detail(report.blocks)];
        }
        let word = if report.tone == Tone::Bad { "FAIL" } else { "ok" };
        self.presenter.section(&report.about(word, &place))?;
        Ok(self.presenter.out.flush()?)
    }

    fn count(&mut self, replayed: &Replayed, problem: Option<&str>) {
        let (verdict, file) = (replayed.reported(), &replayed.from.file);
        self.tally.add(&replayed.verdict);
        self.failures += usize::from(problem.is_some());
        self.group(verdict, replayed.place(), replayed.shrunk.is_some());
        if self.to_save.is_none() || (problem.is_some() && self.failures == 1) {
            self.to_save =
                Some((verdict.clone(), problem.unwrap_or("a case worth keeping").into()));
        }
        if self.presenter.has_page() && self.files.last().is_none_or(|last| last.0 != *file) {
            self.files.push((Arc::clone(file), 0, 0));
        }
        if let Some((_, cases, failures)) = self.files.last_mut() {
            (*cases, *failures) = (*cases + 1, *failures + usize::from(problem.is_some()));
        }
    }

    fn group(&mut self, verdict: &Verdict, place: String, is_shrunk: bool) {
        let Some(kind) = verdict.kind() else { return };
        let Some(group) = self.groups.iter_mut().find(|group| group.kind == kind) else {
            self.groups.push(Group { kind, count: 1, smallest: verdict.clone(), place, is_shrunk });
            return;
        };
        group.count += 1;
        if size(verdict.case()) < size(group.smallest.case()) {
            (group.smallest, group.place) = (verdict.clone(), place);
        }
    }

    fn save(&self, name: &str) -> Result<String> {
        let cases = self.tally.cases();
        let Some((verdict, problem)) =
            self.to_save.as_ref().filter(|_| self.failures > 0 || cases == 1)
        else {
            bail!(
                "--save needs a failure or exactly one case, but found {}",
                counted(cases, "passing case")
            );
        };
        let text = match verdict.calls() {
            _ if !verdict.agrees() => verdict.regression(),
            Some(program) => Ok(format!("{}{program}", found(problem))),
            None => verdict.case().regression(problem),
        };
        Ok(shown(&save_failure(Destination::Regression(name), &text?)?))
    }

    pub(super) fn finish(mut self, save_as: Option<&str>, passed_over: &[String]) -> Result<Exit> {
        let saved =
            save_as.and_then(|name| self.save(name).map_err(|error| self.error(&error)).ok());
        for Group { kind, count, smallest, place, .. } in self.groups.iter().filter(|g| g.is_shrunk)
        {
            let lead = if self.failures > 1 {
                format!("{}: {kind}\nThe smallest is from ", counted(*count, "case"))
            } else {
                String::new()
            };
            self.presenter.section(
                &Report::from(smallest).about("FAIL", &format!("{lead}{place} (shrunk)")),
            )?;
        }
        let (cases, capped, failures) = (self.tally.cases(), self.tally.capped(), self.failures);
        let exit = match (self.errors.len(), failures) {
            (0, 0) => Exit::Passed,
            (0, _) => Exit::Found,
            _ => Exit::Trouble,
        };
        let mut lines = vec![format!(
            "{}: {failures} failed, {}",
            counted(cases, "case"),
            counted(self.errors.len(), "error")
        )];
        lines.extend((capped > 0).then(|| {
            format!("{} --full runs the ports all the way.", output::capped_note(capped))
        }));
        lines.extend(saved.iter().map(|path| format!("Saved {path}")));
        let summary = Report::new(Tone::Plain, "", lines.join("\n")).with([self.overview()]);

        if self.is_json {
            let groups = self.groups.iter().map(group_of).collect();
            let summary = json::ReplaySummary {
                cases,
                failures,
                capped,
                errors: &self.errors,
                saved,
                groups,
                passed_over,
            };
            // The summary's fields go on in the object that `start` opened.
            writeln!(self.presenter.out, "],{}", &json::text(&summary)[1..])?;
        }
        if cases == 0 {
            self.presenter.write_page(&Report::new(
                Tone::Bad,
                "error:",
                "no case could be checked",
            ))?;
        } else {
            self.presenter.conclude(&summary)?;
        }
        Ok(exit)
    }

    /// The kinds of failure and the files, if there are several files.
    fn overview(&mut self) -> Block {
        let table = |head: [&str; 3], rows: Vec<[String; 3]>| {
            let rows = [head.map(String::from)].into_iter().chain(rows).map(Vec::from).collect();
            Block::Table(Table { rows, hottest: None })
        };
        let mut blocks = Vec::new();
        if self.files.len() > 1 {
            let kinds =
                self.groups.iter().map(|g| [g.kind.clone(), g.count.to_string(), g.place.clone()]);
            blocks.extend((kinds.len() > 0).then(|| {
                table(["Kind of failure", "Cases", "The smallest is from"], kinds.collect())
            }));
            self.files.sort_by_key(|&(_, _, failures)| failures == 0);
            let row = |(file, cases, failures): &(Arc<str>, usize, usize)| {
                [escaped(file), cases.to_string(), failures.to_string()]
            };
            blocks.push(table(
                ["File", "Cases", "Failed"],
                self.files.iter().take(LISTED_FILES).map(row).collect(),
            ));
            let more = self.files.len().saturating_sub(LISTED_FILES);
            blocks.extend(
                (more > 0).then(|| Block::Said(format!("And {}.", counted(more, "more file")))),
            );
        }
        Block::Detail(blocks)
    }
}

fn result_of(replayed: &Replayed) -> json::ReplayResult<'_> {
    let (verdict, problem) = (replayed.reported(), replayed.problem());
    json::ReplayResult {
        file: &replayed.from.file,
        line: replayed.loaded().and_then(|loaded| loaded.line),
        ok: problem.is_none(),
        problem,
        kind: verdict.kind(),
        input: input_of(verdict),
        compared_moves: verdict.calls().is_none().then(|| verdict.compared_moves()),
        answers: verdict.answers().collect(),
        stated_answer: replayed.loaded().and_then(|loaded| loaded.stated),
    }
}

fn input_of(verdict: &Verdict) -> json::ReplayInput {
    let case = verdict.calls().is_none().then(|| verdict.case());
    json::ReplayInput {
        board: case.map(|case| json::rows(case.board())),
        moves: case.map(Case::moves),
        calls: verdict.calls().map(ToString::to_string),
    }
}

fn group_of(group: &Group) -> json::ReplayGroup<'_> {
    json::ReplayGroup {
        kind: &group.kind,
        count: group.count,
        from: &group.place,
        problem: group.smallest.summary(),
        input: input_of(&group.smallest),
    }
}
