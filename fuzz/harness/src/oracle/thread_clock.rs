//! How much time another thread has had, leaving out its waits for a processor.

use std::time::Duration;

#[cfg(target_os = "linux")]
#[derive(Clone, Copy)]
pub(super) struct ThreadId(rustix::thread::Pid);

#[cfg(target_os = "linux")]
impl ThreadId {
    pub(super) fn current() -> Self {
        Self(rustix::thread::gettid())
    }

    /// Keeps an abandoned thread out of the way. If the system refuses, it only costs speed.
    pub(super) fn make_least_urgent(self) {
        let _ = rustix::process::setpriority_process(Some(self.0), 19);
    }

    /// The processor time that it has used, and whether it is asleep.
    fn usage(self) -> Option<(Duration, bool)> {
        let process = procfs::process::Process::myself().ok()?;
        let stat = process.task_from_tid(self.0.as_raw_pid()).ok()?.stat().ok()?;
        let millis = (stat.utime + stat.stime) * 1000 / procfs::ticks_per_second();
        Some((Duration::from_millis(millis), stat.state == 'S'))
    }
}

/// Other systems show another thread's time only through `unsafe` calls.
#[cfg(not(target_os = "linux"))]
#[derive(Clone, Copy)]
pub(super) struct ThreadId;

#[cfg(not(target_os = "linux"))]
impl ThreadId {
    pub(super) fn current() -> Self {
        Self
    }

    pub(super) fn make_least_urgent(self) {}

    fn usage(self) -> Option<(Duration, bool)> {
        None
    }
}

/// Counts a thread's processor time and its sleep, so that a deadlock is a hang too.
pub(super) struct Stopwatch {
    thread: ThreadId,
    used_at_start: Option<Duration>,
    asleep: Duration,
}

impl Stopwatch {
    pub(super) fn start(thread: ThreadId) -> Self {
        Self { thread, used_at_start: thread.usage().map(|(used, _)| used), asleep: Duration::ZERO }
    }

    /// The total, now that the caller has waited for one more `tick`. Ticks stand in for the wall
    /// clock, so that a stopped process or a suspended machine adds nothing.
    pub(super) fn after(&mut self, tick: Duration) -> Duration {
        let (used, is_asleep) = match (self.thread.usage(), self.used_at_start) {
            (Some((used, is_asleep)), Some(start)) => (used.saturating_sub(start), is_asleep),
            _ => (Duration::ZERO, true),
        };
        if is_asleep {
            self.asleep += tick;
        }
        used + self.asleep
    }
}
