//! One run of a program, within limits.

use std::ffi::OsString;
use std::fs::File;
use std::path::Path;
use std::process::{Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::{Duration, Instant};
use std::{io, thread};

use diff2048_wording::say;

use super::capture::{Capture, Kept};
use super::group::Group;
use super::leftovers;
use super::usage::Usage;
use crate::progress;

const POLL: Duration = Duration::from_millis(10);
/// How long to wait for the pipes to close, in case a process that left the group holds them.
const PIPE_GRACE: Duration = Duration::from_secs(1);
/// What a program gets, as on the judge.
pub(crate) const STACK_BYTES: u32 = 256 << 20;
/// A program may sleep or wait for this many times its limit of CPU time.
pub(crate) const WAITING_FACTOR: u32 = 3;

#[derive(Clone, Copy)]
pub(crate) struct RunLimits {
    /// CPU time, so that a busy machine changes no verdict.
    pub(crate) time: Duration,
    pub(crate) memory_mib: u64,
    /// A program that prints this much on stdout is stopped.
    pub(crate) output_bytes: usize,
}

pub(crate) enum End {
    Exited(ExitStatus),
    Timeout,
    WaitedTooLong,
    OutOfMemory,
    OutputFlood,
}

pub(crate) struct Run {
    pub(crate) end: End,
    pub(crate) stdout: Kept,
    pub(crate) stderr: Kept,
    pub(crate) usage: Usage,
}

/// Gives children a large stack, as the judge does, and no core dumps. If the system refuses,
/// they run with its defaults.
pub(crate) fn set_inherited_limits() {
    #[cfg(unix)]
    {
        use rlimit::Resource;
        let _ = Resource::CORE.set(0, 0);
        if let Ok((soft, hard)) = Resource::STACK.get() {
            let _ = Resource::STACK.set(soft.max(hard.min(STACK_BYTES.into())), hard);
        }
    }
}

/// Runs `command` in `folder`, with no shell. Its whole process group is gone when this returns.
///
/// Stdin is a file, so a program that never reads it blocks nothing, and `/dev/stdin` opens.
pub(crate) fn run(
    command: &[OsString],
    environment: &[(OsString, OsString)],
    folder: &Path,
    stdin: Option<File>,
    limits: RunLimits,
) -> io::Result<Run> {
    let mut process = Command::new(&command[0]);
    process.args(&command[1..]).current_dir(folder);
    process.stdin(stdin.map_or_else(Stdio::null, Stdio::from));
    process.stdout(Stdio::piped()).stderr(Stdio::piped());
    // Sources are copied as UTF-8, and Java class names become file names.
    process.env("LC_ALL", "C.UTF-8").env("PYTHONDONTWRITEBYTECODE", "1");
    // What a killed compiler leaves behind goes with our folder.
    process.envs(["TMPDIR", "TMP", "TEMP"].map(|name| (name, folder)));
    // Windows ignores the locale above. Messages are read for their English words.
    process.envs([("PYTHONUTF8", "1"), ("VSLANG", "1033"), ("DOTNET_CLI_UI_LANGUAGE", "en")]);
    process.env("DOTNET_CLI_TELEMETRY_OPTOUT", "1").env("DOTNET_NOLOGO", "1");
    process.envs(environment.iter().cloned());
    // The judge has none of these, and they change what a program prints.
    for name in [
        "RUST_BACKTRACE",
        "FORCE_COLOR",
        "CLICOLOR_FORCE",
        "PYTHON_COLORS",
        "PYTHONINSPECT",
        "NODE_OPTIONS",
    ] {
        process.env_remove(name);
    }
    // Memory that is never freed is no mistake in a solution.
    process
        .env("ASAN_OPTIONS", "detect_leaks=0:handle_abort=1")
        .env("UBSAN_OPTIONS", "print_stacktrace=1");
    let (mut child, streams) = Group::start(process)?;

    let (open, pipes) = mpsc::channel();
    let stdout = Capture::start(streams.stdout, open.clone())?;
    let stderr = Capture::start(streams.stderr, open)?;
    let mut usage = Usage::new(child.id());
    let end = watch(&mut child, limits, &stdout, &pipes, &mut usage)?;
    drop(child);
    if pipes.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        leftovers::end_escaped();
        let _ = pipes.recv_timeout(PIPE_GRACE);
    }

    let (stdout, stderr) =
        (std::mem::take(&mut *stdout.lock()), std::mem::take(&mut *stderr.lock()));
    let end = if stdout.length >= limits.output_bytes { End::OutputFlood } else { end };
    Ok(Run { end, stdout, stderr, usage })
}

/// `pipes` carries nothing. It hangs up when both pipes have closed, which wakes this at once.
fn watch(
    child: &mut Group,
    limits: RunLimits,
    stdout: &Capture,
    pipes: &mpsc::Receiver<()>,
    usage: &mut Usage,
) -> io::Result<End> {
    let started = Instant::now();
    loop {
        if pipes.recv_timeout(POLL) == Err(RecvTimeoutError::Disconnected) {
            // The exit status follows within microseconds, unless the program closed them itself.
            thread::sleep((started.elapsed() / 20).min(POLL));
        }
        let may_have_exited = usage.update();
        if progress::interrupted() {
            return Err(io::Error::other(say!("interrupted")));
        } else if usage.cpu > limits.time {
            return Ok(End::Timeout);
        } else if may_have_exited && let Some(status) = child.try_wait()? {
            usage.note_peak_at_exit(child.peak_memory_kib);
            let is_over = usage.peak_memory_kib > limits.memory_mib * 1024;
            return Ok(if is_over { End::OutOfMemory } else { End::Exited(status) });
        } else if stdout.lock().length >= limits.output_bytes {
            return Ok(End::OutputFlood);
        } else if usage.waiting > limits.time * WAITING_FACTOR {
            return Ok(End::WaitedTooLong);
        } else if usage.peak_memory_kib > limits.memory_mib * 1024 {
            return Ok(End::OutOfMemory);
        }
    }
}
