//! Talking to an engine's process, which may crash, hang, flood its output or close its pipes.
//!
//! A request is written only when the one before it has its reply, since many adapters take whatever
//! has arrived for one line. A thread does that, so a pipe that blocks for good blocks only the thread.

use std::ffi::OsString;
use std::io::{self, BufReader, Write};
use std::process::{ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

use diff2048_explain::play::{Answer, EngineProcess, NoReply, TimeLimit, ends_the_process};
use diff2048_play::{Law, Request};

use super::protocol::{self, Line, Message};
use crate::process::capture::{Capture, last_lines, printable};
use crate::process::group::Group;
use crate::process::lock;
use crate::progress;

const POLL: Duration = Duration::from_millis(10);
/// An engine may print this much between two replies.
const MOST_CHATTER_MIB: usize = 8;
/// How long a process gets to exit or to flush, once a pipe has closed.
const GRACE: Duration = Duration::from_millis(500);
/// A first reply may always take this long, since the engine has to start.
const LEAST_START_TIME: Duration = Duration::from_secs(2);
const SHORT_LIMIT_DIVISOR: u32 = 20;

pub(super) struct Engine<'a> {
    command: &'a [OsString],
    time_limit: Duration,
    process: Option<Process>,
    /// How long the first reply of all took, once there is one.
    start_time: Option<Duration>,
    /// Those of the first reply.
    unknown_fields: Arc<OnceLock<Vec<String>>>,
}

struct Process {
    group: Group,
    batches: Sender<Vec<Request>>,
    /// Says that a batch has all of its answers. It hangs up when the thread has given up.
    finished: Receiver<()>,
    shared: Arc<Shared>,
    stderr: Capture,
    /// Hangs up when stderr has been read to its end.
    stderr_is_open: Receiver<()>,
    is_new: bool,
}

#[derive(Default)]
struct Shared {
    stdin: Mutex<Option<ChildStdin>>,
    answers: Mutex<Vec<Answer>>,
    /// The last line since the last reply that was passed over.
    chatter: Mutex<Vec<u8>>,
    unknown_fields: Arc<OnceLock<Vec<String>>>,
}

impl<'a> Engine<'a> {
    pub(super) fn new(command: &'a [OsString], time_limit: Duration) -> Self {
        Self {
            command,
            time_limit,
            process: None,
            start_time: None,
            unknown_fields: Arc::default(),
        }
    }

    pub(super) fn unknown_fields(&self) -> &[String] {
        self.unknown_fields.get().map_or(&[], Vec::as_slice)
    }

    pub(super) fn has_replied(&self) -> bool {
        self.start_time.is_some()
    }

    /// Lets the engine see the end of its input, and finish what it writes.
    pub(super) fn finish(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.close_input();
            process.exit_status();
        }
    }

    /// Waits for a batch or the process to end. `false` means that a reply took too long.
    fn wait(&mut self, process: &mut Process, limit: Duration) -> bool {
        let (mut answered, mut since, mut exited) = (0, Instant::now(), None);
        loop {
            let is_running = process.finished.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout);
            let answers = lock(&process.shared.answers);
            if answers.len() > answered {
                if !answers.iter().all(ends_the_process) {
                    self.start_time.get_or_insert_with(|| since.elapsed());
                }
                (answered, since, process.is_new) = (answers.len(), Instant::now(), false);
            }
            let allowed = match self.start_time {
                _ if !process.is_new => limit,
                Some(start_time) => limit + 2 * start_time,
                None => limit.max(LEAST_START_TIME),
            };
            drop(answers);
            // A child of the engine may hold its pipes open, so they do not tell of an exit.
            if is_running && process.group.try_wait().is_ok_and(|status| status.is_some()) {
                exited.get_or_insert_with(Instant::now);
            }
            if !is_running
                || progress::interrupted()
                || exited.is_some_and(|at| at.elapsed() > GRACE)
            {
                return true;
            } else if exited.is_none() && since.elapsed() > allowed {
                return false;
            }
        }
    }
}

impl EngineProcess for Engine<'_> {
    fn ask(&mut self, requests: &[Request], limit: TimeLimit) -> io::Result<Vec<Answer>> {
        if progress::interrupted() {
            return Ok(Vec::new());
        }
        let limit =
            self.time_limit / if limit == TimeLimit::Short { SHORT_LIMIT_DIVISOR } else { 1 };
        let mut process = self.process.take().map_or_else(|| Process::start(self), Ok)?;
        // If the thread is gone, the wait below says so.
        let _ = process.batches.send(requests.to_vec());
        let is_in_time = self.wait(&mut process, limit);
        let mut answers = std::mem::take(&mut *lock(&process.shared.answers));
        if progress::interrupted() || answers.last().is_some_and(ends_the_process) {
            return Ok(answers);
        } else if answers.len() == requests.len() {
            // It may have ended just as its time did.
            self.process = (is_in_time || process.finished.recv().is_ok()).then_some(process);
            return Ok(answers);
        }
        if !is_in_time && !self.has_replied() && process.replies_once_its_input_ends() {
            return Err(io::Error::other(
                "the engine replies only when its input ends; it must read a line, reply, and flush stdout",
            ));
        }
        answers.push(Err(process.post_mortem(is_in_time, limit)));
        Ok(answers)
    }

    fn stop(&mut self) {
        self.process = None;
    }

    fn is_cancelled(&self) -> bool {
        progress::interrupted()
    }
}

impl Process {
    fn start(Engine { command, unknown_fields, .. }: &Engine) -> io::Result<Self> {
        let mut process = Command::new(&command[0]);
        process.args(&command[1..]);
        process.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (group, pipes) = Group::start(process)?;
        let (open, stderr_is_open) = mpsc::channel();
        let stderr = Capture::start(pipes.stderr, open)?;
        let stdout = pipes.stdout.ok_or_else(|| io::Error::other("the process has no pipe"))?;
        let shared = Arc::new(Shared {
            stdin: Mutex::new(pipes.stdin),
            unknown_fields: Arc::clone(unknown_fields),
            ..Shared::default()
        });
        let ((batches, inbox), (outbox, finished)) =
            (mpsc::channel::<Vec<Request>>(), mpsc::channel());
        let theirs = Arc::clone(&shared);
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            for batch in inbox {
                for request in batch {
                    let Some(answer) = exchange(&theirs, &mut stdout, &request) else { return };
                    let is_last = ends_the_process(&answer);
                    lock(&theirs.answers).push(answer);
                    if is_last {
                        return;
                    }
                }
                let _ = outbox.send(());
            }
        })?;
        Ok(Self { group, batches, finished, shared, stderr, stderr_is_open, is_new: true })
    }

    /// It stays open if the thread is stuck in a write.
    fn close_input(&self) {
        if let Ok(mut stdin) = self.shared.stdin.try_lock() {
            *stdin = None;
        }
    }

    fn replies_once_its_input_ends(&mut self) -> bool {
        self.close_input();
        let _ = self.finished.recv_timeout(GRACE);
        !lock(&self.shared.answers).is_empty()
    }

    fn exit_status(&mut self) -> Option<ExitStatus> {
        let started = Instant::now();
        loop {
            match self.group.try_wait() {
                Ok(None) if started.elapsed() < GRACE => {
                    thread::sleep(POLL / 20 + started.elapsed() / 10)
                }
                status => return status.ok().flatten(),
            }
        }
    }

    /// Why there was no reply. If there was time left, the process has ended or a pipe has closed.
    fn post_mortem(mut self, is_in_time: bool, limit: Duration) -> NoReply {
        let status = if is_in_time { self.exit_status() } else { None };
        let (law, what_happened) = match status {
            Some(status) if status.success() => {
                (Law::Crash, "it exited with no reply; it must go on until its input ends".into())
            }
            Some(status) => (Law::Crash, format!("it crashed ({status})")),
            None if is_in_time => (Law::Crash, "it closed its input or its output".into()),
            None => (Law::Hang, format!("no reply came within {} s", limit.as_secs_f64())),
        };
        drop(self.group);
        let _ = self.stderr_is_open.recv_timeout(GRACE);
        let printed =
            [lock(&self.shared.chatter).clone(), self.stderr.lock().end.clone()].join(&b'\n');
        NoReply { law, what_happened, printed: shown(&printed), ends_the_process: true }
    }
}

fn shown(printed: &[u8]) -> String {
    last_lines(printable(printed).lines().filter(|line| !line.is_empty()))
}

/// Waking a thread that sleeps on a pipe takes longer than a compiled engine's move.
#[cfg(unix)]
fn await_a_quick_reply(stdout: &BufReader<ChildStdout>) {
    let deadline = Instant::now() + Duration::from_micros(50);
    while rustix::io::ioctl_fionread(stdout.get_ref()) == Ok(0) && Instant::now() < deadline {
        thread::yield_now();
    }
}

/// `None` if a pipe has closed.
fn exchange(
    shared: &Shared,
    stdout: &mut BufReader<ChildStdout>,
    request: &Request,
) -> Option<Answer> {
    lock(&shared.chatter).clear();
    lock(&shared.stdin).as_mut()?.write_all(protocol::request_line(request).as_bytes()).ok()?;
    #[cfg(unix)]
    await_a_quick_reply(stdout);
    let (mut line, mut chatter) = (Vec::new(), 0);
    let refusal = |what_happened, line: &[u8], ends_the_process| {
        Err(NoReply { law: Law::Reply, what_happened, printed: shown(line), ends_the_process })
    };
    loop {
        match protocol::read_line(stdout, &mut line).ok()? {
            Line::End => return None,
            Line::Object => break,
            Line::TooLong if protocol::starts_an_object(&line) => {
                let what =
                    format!("its reply is a line of over {} MiB", protocol::MAX_LINE_BYTES >> 20);
                return Some(refusal(what, &line, true));
            }
            Line::Other | Line::TooLong if chatter <= MOST_CHATTER_MIB << 20 => {
                // Counting each line as a long one ends a flood of empty ones as soon.
                chatter += line.len().max(16);
                lock(&shared.chatter).clone_from(&line);
            }
            _ => {
                let what =
                    format!("it floods its output: over {MOST_CHATTER_MIB} MiB with no reply");
                return Some(refusal(what, &line, true));
            }
        }
    }
    let message = Message::parse(&line).inspect(|message| {
        shared.unknown_fields.get_or_init(|| message.unknown_fields());
    });
    // After a line that is no reply, the next may be the real one, and every later one would be late.
    let is_no_reply = !message.as_ref().is_ok_and(Message::has_a_board);
    let played = message.and_then(|message| message.played(request.grid.side));
    let unusable =
        |cause| refusal(format!("the reply cannot be used: {cause}"), &line, is_no_reply);
    Some(played.or_else(unusable))
}
