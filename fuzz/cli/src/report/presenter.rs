//! Showing reports on the terminal, and keeping the same ones for the page.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use diff2048_core::words::shown;
use diff2048_files as files;
use diff2048_wording::report::Report;
use diff2048_wording::say;
use serde::Serialize;

use super::json;
use super::page::{self, Page};
use crate::output::{self, Output};

#[derive(clap::Args)]
pub(crate) struct FormFlags {
    #[arg(help = say!("help-html"))]
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[arg(help = say!("help-json"))]
    #[arg(long)]
    pub(crate) json: bool,
}

pub(crate) struct Presenter<'a> {
    pub(crate) out: &'a mut Output,
    /// JSON takes the place of the reports on stdout.
    is_json: bool,
    page: Option<(&'a Path, Page)>,
}

impl<'a> Presenter<'a> {
    /// It fails at once if the page has nowhere to go, and not after a long job.
    pub(crate) fn new(flags: &'a FormFlags, out: &'a mut Output) -> Result<Self> {
        let path = flags.html.as_deref();
        path.map_or(Ok(()), refuse_a_users_file)?;
        Ok(Self { out, is_json: flags.json, page: path.map(|path| (path, Page::default())) })
    }

    /// Whether a section that is added now would be drawn.
    pub(crate) fn has_room(&self) -> bool {
        self.page.as_ref().is_some_and(|(_, page)| page.has_room())
    }

    pub(crate) fn has_page(&self) -> bool {
        self.page.is_some()
    }

    /// The whole result, if JSON was asked for.
    pub(crate) fn json(&mut self, result: &impl Serialize) -> io::Result<()> {
        if self.is_json { writeln!(self.out, "{}", json::text(result)) } else { Ok(()) }
    }

    /// One part of the result.
    pub(crate) fn section(&mut self, report: &Report) -> Result<()> {
        self.on_the_page(report);
        self.on_the_terminal(report)
    }

    pub(crate) fn on_the_terminal(&mut self, report: &Report) -> Result<()> {
        if !self.is_json {
            self.out.report(report, true)?;
        }
        Ok(())
    }

    /// A part that the terminal leaves out.
    pub(crate) fn on_the_page(&mut self, report: &Report) {
        if let Some((_, page)) = &mut self.page {
            page.add(report);
        }
    }

    pub(crate) fn warnings(&mut self, warnings: &[String]) {
        warnings.iter().for_each(output::warning);
        self.notices(warnings.iter().map(|warning| format!("{} {warning}", say!("warning"))));
    }

    pub(crate) fn error(&mut self, error: &anyhow::Error) {
        output::error(error);
        self.notices([format!("{} {error:#}", say!("error"))]);
    }

    fn notices(&mut self, notices: impl IntoIterator<Item = String>) {
        if let Some((_, page)) = &mut self.page {
            page.notices.extend(notices);
        }
    }

    /// The result as a whole, which ends the terminal's text and heads the page.
    pub(crate) fn conclude(self, report: &Report) -> Result<()> {
        if !self.is_json {
            self.out.report(report, false)?;
        }
        self.write_page(report)
    }

    pub(crate) fn write_page(self, head: &Report) -> Result<()> {
        let Some((path, page)) = self.page else { return Ok(()) };
        self.out.flush()?;
        refuse_a_users_file(path)?;
        files::replace(path, &page.finish(head))?;
        output::note(say!("wrote-page", file = shown(path)));
        Ok(())
    }
}

fn refuse_a_users_file(path: &Path) -> Result<()> {
    let is_ours = || {
        let is_writable =
            path.metadata().is_ok_and(|it| it.is_file() && !it.permissions().readonly());
        is_writable && files::read(path).is_ok_and(|bytes| page::is_as_written(&bytes))
    };
    ensure!(!path.exists() || is_ours(), files::already_there(path));
    Ok(())
}
