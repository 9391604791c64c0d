//! Running a process that may do anything: hang, fork, flood its pipes or eat the memory.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::progress;

/// An answer is a few bytes, so a program that prints this much is stopped.
const STDOUT_CAP: usize = 1024 * 1024;
/// How much is kept of each end of stderr. The rest is read and dropped.
const STDERR_KEPT: usize = 64 * 1024;
const POLL: Duration = Duration::from_millis(10);
const MEMORY_POLL: Duration = Duration::from_millis(50);
/// How long to wait for the pipes to close, in case a process that left the group holds them.
const PIPE_GRACE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    pub(super) memory_mib: u64,
}

pub(super) enum End {
    Exited(ExitStatus),
    Timeout,
    OutOfMemory,
    OutputFlood,
}

pub(super) struct Run {
    pub(super) end: End,
    pub(super) stdout: Vec<u8>,
    pub(super) stderr_start: Vec<u8>,
    pub(super) stderr_end: Vec<u8>,
}

/// Gives children a large stack, as the judge does, and no core dumps. If the system refuses,
/// they run with its defaults.
pub(super) fn set_inherited_limits() {
    #[cfg(unix)]
    {
        use rlimit::Resource;
        let _ = Resource::CORE.set(0, 0);
        if let Ok((soft, hard)) = Resource::STACK.get() {
            let _ = Resource::STACK.set(soft.max(hard.min(256 * 1024 * 1024)), hard);
        }
    }
}

/// Runs `command` in `folder`, with no shell. Its whole process group is gone when this returns.
///
/// Stdin is a file, so a program that never reads it blocks nothing, and `/dev/stdin` opens.
pub(super) fn run(
    command: &[OsString],
    folder: &Path,
    stdin: Option<File>,
    limits: Limits,
) -> io::Result<Run> {
    let mut wrapped = CommandWrap::with_new(&command[0], |process| {
        process.args(&command[1..]).current_dir(folder);
        process.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
        process.stdout(Stdio::piped()).stderr(Stdio::piped());
        // Sources are copied as UTF-8, and Java class names become file names.
        process.env("LC_ALL", "C.UTF-8").env("PYTHONDONTWRITEBYTECODE", "1");
        process.env_remove("RUST_BACKTRACE");
    });
    #[cfg(unix)]
    wrapped.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    wrapped.wrap(process_wrap::std::JobObject);
    let mut child = Group(wrapped.spawn().map_err(|error| {
        io::Error::new(error.kind(), format!("cannot run {}: {error}", command[0].display()))
    })?);

    let (open, pipes) = mpsc::channel();
    let stdout = Capture::start(child.0.stdout().take(), STDOUT_CAP, open.clone())?;
    let stderr = Capture::start(child.0.stderr().take(), STDERR_KEPT, open)?;
    let end = watch(child.0.as_mut(), limits, &stdout, &pipes)?;
    drop(child);
    let _ = pipes.recv_timeout(PIPE_GRACE);

    let (stdout, stderr) =
        (std::mem::take(&mut *stdout.lock()), std::mem::take(&mut *stderr.lock()));
    let end = if stdout.start.len() >= STDOUT_CAP { End::OutputFlood } else { end };
    Ok(Run { end, stdout: stdout.start, stderr_start: stderr.start, stderr_end: stderr.end })
}

/// `pipes` carries nothing. It hangs up when both pipes have closed, which wakes this at once.
fn watch(
    child: &mut dyn ChildWrapper,
    limits: Limits,
    stdout: &Capture,
    pipes: &mpsc::Receiver<()>,
) -> io::Result<End> {
    let started = Instant::now();
    let mut weighed = started;
    loop {
        if pipes.recv_timeout(POLL) == Err(mpsc::RecvTimeoutError::Disconnected) {
            // The exit status follows within microseconds, unless the program closed them itself.
            thread::sleep((started.elapsed() / 20).min(POLL));
        }
        if progress::interrupted() {
            return Err(io::Error::other("interrupted"));
        } else if let Some(status) = child.try_wait()? {
            return Ok(End::Exited(status));
        } else if stdout.lock().start.len() >= STDOUT_CAP {
            return Ok(End::OutputFlood);
        } else if started.elapsed() > limits.time {
            return Ok(End::Timeout);
        } else if weighed.elapsed() > MEMORY_POLL {
            weighed = Instant::now();
            if resident_kib(child.id()) > limits.memory_mib * 1024 {
                return Ok(End::OutOfMemory);
            }
        }
    }
}

/// Kills the process group on every way out.
struct Group(Box<dyn ChildWrapper>);

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only if nothing is left to kill or to wait for.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
    }
}

/// The memory that a process group really uses, or 0 where there is no `/proc`.
/// A limit on address space would not do: Java, Node and sanitizers reserve far more than they use.
fn resident_kib(group: u32) -> u64 {
    let of_member = |process: fs::DirEntry| {
        let stat = fs::read_to_string(process.path().join("stat")).ok()?;
        // The name comes first, in brackets, and may hold anything.
        let its_group = stat.rsplit(')').next()?.split_whitespace().nth(2)?;
        (its_group.parse() == Ok(group)).then_some(())?;
        let status = fs::read_to_string(process.path().join("status")).ok()?;
        status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse::<u64>().ok()
    };
    fs::read_dir("/proc").into_iter().flatten().flatten().filter_map(of_member).sum()
}

#[derive(Default)]
struct Kept {
    start: Vec<u8>,
    end: Vec<u8>,
}

/// A pipe that a thread drains, so that the writer never blocks.
struct Capture(Arc<Mutex<Kept>>);

impl Capture {
    fn start(
        pipe: Option<impl Read + Send + 'static>,
        cap: usize,
        open: mpsc::Sender<()>,
    ) -> io::Result<Self> {
        let mut pipe = pipe.ok_or_else(|| io::Error::other("the process has no pipe"))?;
        let capture = Self(Arc::default());
        let shared = Self(Arc::clone(&capture.0));
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; 16 * 1024];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let Kept { start, end } = &mut *shared.lock();
                start.extend_from_slice(&buffer[..length.min(cap - start.len())]);
                end.extend_from_slice(&buffer[..length]);
                end.drain(..end.len().saturating_sub(STDERR_KEPT));
            }
            drop(open);
        })?;
        Ok(capture)
    }

    fn lock(&self) -> MutexGuard<'_, Kept> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What a process printed, with nothing left in it that a terminal would obey.
pub(super) fn printable(bytes: &[u8]) -> String {
    let text = String::from_utf8_lossy(bytes).replace('\t', "    ");
    let text = strip_ansi_escapes::strip_str(text);
    text.chars().filter(|&c| c == '\n' || !c.is_control()).collect::<String>().trim().to_owned()
}
