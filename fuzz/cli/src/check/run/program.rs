//! Somebody's program as the subject of an investigation.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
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
use crate::process::run::{End, Run, RunLimits, run};
use crate::progress;

pub(in crate::check) struct Finished {
    /// With an output file, its stdout is that file.
    pub(in crate::check) run: Run,
    /// A file that the program made, and that nobody asked for.
    pub(super) written: Option<String>,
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
    peak_memory_kib: AtomicU64,
    has_leading_space: AtomicBool,
    /// The CPU time of the slowest run, and the time of all of them.
    most_microseconds: AtomicU64,
    microseconds_used: AtomicU64,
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
        Duration::from_micros(self.microseconds_used.load(Ordering::Relaxed))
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
            peak_memory_kib: AtomicU64::new(0),
            has_leading_space: AtomicBool::new(false),
            most_microseconds: AtomicU64::new(0),
            microseconds_used: AtomicU64::new(0),
            bar: ProgressBar::hidden(),
        }
    }

    pub(in crate::check) fn watched_command(&self) -> Option<&Vec<OsString>> {
        self.watched_command.get_or_init(|| self.source.as_ref().and_then(watch::build)).as_ref()
    }

    pub(super) fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// The CPU time of the slowest run that ended by itself.
    pub(in crate::check) fn slowest(&self) -> Duration {
        Duration::from_micros(self.most_microseconds.load(Ordering::Relaxed))
    }

    /// The most that any run was seen to use.
    pub(in crate::check) fn peak_memory_mib(&self) -> u64 {
        self.peak_memory_kib.load(Ordering::Relaxed) / 1024
    }

    /// Whether any run printed white space before its answer.
    pub(in crate::check) fn has_printed_leading_space(&self) -> bool {
        self.has_leading_space.load(Ordering::Relaxed)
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
        let spent = run.usage.cpu + run.usage.waiting;
        self.microseconds_used.fetch_add(spent.as_micros() as u64, Ordering::Relaxed);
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
        let usage = &finished.run.usage;
        if matches!(finished.run.end, End::Exited(_)) {
            self.most_microseconds.fetch_max(usage.cpu.as_micros() as u64, Ordering::Relaxed);
        }
        self.peak_memory_kib.fetch_max(usage.peak_memory_kib, Ordering::Relaxed);
        let starts_blank = finished.run.stdout.start.first().is_some_and(u8::is_ascii_whitespace);
        self.has_leading_space.fetch_or(starts_blank && !io_style.last_line, Ordering::Relaxed);
        Ok(reply::of(self, &finished, case, io_style))
    }
}

fn files_in(folder: &Path) -> BTreeSet<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(|entry| entry.path().is_file()).map(|entry| entry.file_name().into()).collect()
}
