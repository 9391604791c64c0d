//! Somebody's program as the subject of an investigation.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use diff2048_explain::recording::{Extent, Recording};
use diff2048_explain::{Reply, Subject};
use diff2048_harness::Case;
use indicatif::ProgressBar;
use tempfile::TempDir;

use super::reply;
use crate::check::io_style::IoStyle;
use crate::check::toolchain::build::Source;
use crate::check::toolchain::source::pattern;
use crate::check::watch;
use crate::process::capture::Kept;
use crate::process::lock;
use crate::process::run::{End, Run, RunLimits, run};
use crate::progress;

pub(in crate::check) struct Finished {
    /// With an output file, its stdout is that file.
    pub(in crate::check) run: Run,
    /// A file that the program made, and that nobody asked for.
    pub(super) written: Option<String>,
}

/// Over all runs so far.
#[derive(Clone, Copy, Default)]
pub(in crate::check) struct Seen {
    /// The CPU time of the slowest that ended by itself.
    pub(in crate::check) slowest: Duration,
    pub(in crate::check) peak_memory_mib: u64,
    /// Whether any printed white space before its answer.
    pub(in crate::check) has_leading_space: bool,
    time_used: Duration,
}

pub(in crate::check) struct Program {
    command: Vec<OsString>,
    /// Built when it is first needed.
    watched_command: OnceLock<Option<Vec<OsString>>>,
    pub(super) limits: RunLimits,
    pub(in crate::check) io_style: IoStyle,
    /// `None` for a command.
    pub(in crate::check) source: Option<Source>,
    /// The user's other files that the source imports, copied beside it.
    imports: Vec<PathBuf>,
    /// Holds the build, and a folder for each run.
    folder: TempDir,
    seen: Mutex<Seen>,
    /// Counts the runs.
    pub(in crate::check) bar: ProgressBar,
}

impl Subject for Program {
    fn reply(&self, case: &Case) -> io::Result<Reply> {
        self.bar.inc(1);
        self.reply_with(case, &self.io_style)
    }

    fn record(
        &self,
        case: &Case,
        extent: Extent,
        usual: Option<i64>,
    ) -> io::Result<Option<Recording>> {
        self.bar.inc(1);
        watch::record(self, case, extent, usual)
    }

    fn has_a_cheap_start(&self) -> bool {
        self.source.as_ref().is_some_and(watch::has_a_cheap_start)
    }

    fn time_used(&self) -> Duration {
        self.seen().time_used
    }

    fn is_cancelled(&self) -> bool {
        progress::interrupted()
    }
}

impl Program {
    pub(in crate::check) fn new(
        command: Vec<OsString>,
        limits: RunLimits,
        io_style: IoStyle,
        source: Option<Source>,
        folder: TempDir,
    ) -> Self {
        Self {
            command,
            watched_command: OnceLock::new(),
            limits,
            io_style,
            source,
            imports: Vec::new(),
            folder,
            seen: Mutex::default(),
            bar: ProgressBar::hidden(),
        }
    }

    pub(in crate::check) fn watched_command(&self) -> Option<&Vec<OsString>> {
        self.watched_command.get_or_init(|| self.source.as_ref().and_then(watch::build)).as_ref()
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub(in crate::check) fn seen(&self) -> Seen {
        *lock(&self.seen)
    }

    /// The file beside the user's source that a crash was for want of. Supplying files only on
    /// demand keeps a stray `queue.py` from hiding Python's own.
    pub(in crate::check) fn missing_import(&self, reply: &Reply) -> Option<String> {
        let (Reply::Crash { stderr, .. }, Some(source)) = (reply, &self.source) else {
            return None;
        };
        let missing = pattern(
            r#"(?:No module named '|Cannot find module '|cannot load such file -- )(?:[^'\n]*/)?([^'/\s]+)"#,
        );
        let module = &missing.captures(stderr)?[1];
        let is_new = |name: &String| {
            source.origin.join(name).is_file() && !self.folder.path().join(name).exists()
        };
        [module.to_owned(), format!("{module}.{}", source.language.extensions[0])]
            .into_iter()
            .find(is_new)
    }

    pub(in crate::check) fn supply_import(&mut self, name: &str) -> io::Result<()> {
        if let Some(source) = &self.source {
            let copy = self.folder.path().join(name);
            fs::copy(source.origin.join(name), &copy)?;
            self.imports.push(copy);
        }
        Ok(())
    }

    /// Runs `command` on one board in a fresh folder, with `slowness` times the program's time.
    pub(in crate::check) fn execute(
        &self,
        mut command: Vec<OsString>,
        environment: &[(OsString, OsString)],
        case: &Case,
        io_style: &IoStyle,
        slowness: u32,
    ) -> io::Result<Finished> {
        let scratch = tempfile::tempdir_in(self.folder.path())?;
        let (stdin, folder) = (scratch.path().join("stdin"), scratch.path().join("run"));
        let input = format!("{}{}", if io_style.test_count { "1\n" } else { "" }, case.board());
        fs::write(&stdin, &input)?;
        fs::create_dir(&folder)?;
        let [input_file, output_file] = [&io_style.input_file, &io_style.output_file]
            .map(|name| Some(folder.join(name.as_ref()?)));
        for file in input_file.iter().chain(&output_file) {
            fs::create_dir_all(file.parent().unwrap_or(&folder))?;
        }
        input_file.iter().try_for_each(|file| fs::write(file, &input))?;
        // A script may look for such a file beside itself.
        if let Some(source) = self.source.as_ref().filter(|source| source.language.is_script())
            && (input_file.is_some() || output_file.is_some())
        {
            let beside = |file: &Path| folder.join(file.file_name().unwrap_or_default());
            for file in self.imports.iter().chain([&source.copy]) {
                fs::copy(file, beside(file))?;
            }
            command.pop();
            command.push(beside(&source.copy).into());
        }

        let supplied = files_in(&folder);
        let limits = RunLimits { time: self.limits.time * slowness, ..self.limits };
        let mut run = run(&command, environment, &folder, Some(File::open(stdin)?), limits)?;
        lock(&self.seen).time_used += run.usage.cpu + run.usage.waiting;
        if let Some(file) = &output_file {
            run.stdout = Kept::of_file(file, limits.output_bytes);
        }
        let is_news =
            |name: &PathBuf| !supplied.contains(name) && Some(folder.join(name)) != output_file;
        let written = files_in(&folder).into_iter().find(is_news);
        Ok(Finished { run, written: written.map(|name| name.to_string_lossy().into()) })
    }

    /// Runs the program as it is.
    pub(in crate::check) fn run_on(&self, case: &Case) -> io::Result<Finished> {
        self.execute(self.command.clone(), &[], case, &self.io_style, 1)
    }

    pub(in crate::check) fn reply_with(
        &self,
        case: &Case,
        io_style: &IoStyle,
    ) -> io::Result<Reply> {
        let finished = self.execute(self.command.clone(), &[], case, io_style, 1)?;
        let (Run { end, stdout, usage, .. }, mut seen) = (&finished.run, lock(&self.seen));
        if matches!(end, End::Exited(_)) {
            seen.slowest = seen.slowest.max(usage.cpu);
        }
        seen.peak_memory_mib = seen.peak_memory_mib.max(usage.peak_memory_kib / 1024);
        let starts_blank = stdout.start.first().is_some_and(u8::is_ascii_whitespace);
        seen.has_leading_space |= starts_blank && !io_style.last_line;
        drop(seen);
        Ok(reply::of(self, &finished, case, io_style))
    }
}

fn files_in(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().is_file()).map(|entry| entry.file_name().into()).collect()
}
