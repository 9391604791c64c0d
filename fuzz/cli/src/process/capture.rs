//! Keeping what a process prints, and making it safe to show.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use diff2048_core::words::steers;

use super::lock;

/// How much is kept of each end of a stream. The rest is read and dropped.
const KEPT_BYTES: usize = 64 * 1024;
/// Of a run of white space, about this much is kept, so that it pushes no answer out.
const KEPT_BLANKS: usize = 1024;
const SHOWN_LINES: usize = 12;
const SHOWN_WIDTH: usize = 200;

/// The two ends of a stream, which overlap if it is short.
#[derive(Default)]
pub(crate) struct Kept {
    pub(crate) start: Vec<u8>,
    pub(crate) end: Vec<u8>,
    pub(super) length: usize,
    /// Whether anything but white space is missing from the end.
    is_cut: bool,
}

impl Kept {
    /// Up to `limit` bytes of a file. One that is missing is empty.
    pub(crate) fn of_file(path: &Path, limit: usize) -> Self {
        let kept = Mutex::default();
        if let Some(Ok(file)) = path.is_file().then(|| File::open(path)) {
            drain(file.take(limit as u64), &kept);
        }
        kept.into_inner().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn is_whole(&self) -> bool {
        !self.is_cut
    }

    /// All that was kept, once. A trace may have its error at either end.
    pub(crate) fn both_ends(&self) -> Vec<u8> {
        let missing = if self.is_cut { self.length - self.end.len() } else { 0 };
        let before_the_end = missing.min(self.start.len());
        [&self.start[..before_the_end], &self.end].concat()
    }
}

/// A pipe that a thread drains, so that the writer never blocks.
pub(crate) struct Capture(Arc<Mutex<Kept>>);

impl Capture {
    pub(crate) fn start(
        pipe: Option<impl Read + Send + 'static>,
        open: mpsc::Sender<()>,
    ) -> io::Result<Self> {
        let pipe = pipe.ok_or_else(|| io::Error::other("the process has no pipe"))?;
        let capture = Self(Arc::default());
        let shared = Arc::clone(&capture.0);
        thread::Builder::new().spawn(move || {
            drain(pipe, &shared);
            drop(open);
        })?;
        Ok(capture)
    }

    pub(crate) fn lock(&self) -> MutexGuard<'_, Kept> {
        lock(&self.0)
    }
}

fn drain(mut stream: impl Read, kept: &Mutex<Kept>) {
    let mut buffer = [0; 16 * 1024];
    while let Ok(length @ 1..) = stream.read(&mut buffer) {
        let Kept { start, end, length: total, is_cut } = &mut *lock(kept);
        *total += length;
        start.extend_from_slice(&buffer[..length.min(KEPT_BYTES - start.len())]);
        let is_blank = |bytes: &[u8]| bytes.iter().all(u8::is_ascii_whitespace);
        let blanks = end.last_chunk::<KEPT_BLANKS>().filter(|last| is_blank(*last));
        match blanks.filter(|_| is_blank(&buffer[..length])) {
            Some(blanks) if blanks.contains(&b'\n') || !buffer[..length].contains(&b'\n') => {}
            _ => end.extend_from_slice(&buffer[..length]),
        }
        *is_cut |= end.len() > KEPT_BYTES;
        end.drain(..end.len().saturating_sub(KEPT_BYTES));
    }
}

/// What a process printed, with nothing left in it that a terminal would obey.
pub(crate) fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace('\t', "    ");
    let text = strip_ansi_escapes::strip_str(text);
    text.chars().filter(|&c| c == '\n' || !steers(c)).collect::<String>().trim().to_owned()
}

/// The answer or the error comes last, so the end is what is shown.
pub(crate) fn last_lines<'a>(lines: impl Iterator<Item = &'a str>) -> String {
    let clip = |line: &str| match line.char_indices().nth(SHOWN_WIDTH) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    };
    let mut lines: Vec<String> = lines.map(clip).collect();
    if lines.len() > SHOWN_LINES {
        lines.splice(..lines.len() - SHOWN_LINES, ["...".into()]);
    }
    lines.join("\n")
}
