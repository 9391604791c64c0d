//! The time and the memory that a process and its children have used.

#[cfg_attr(target_os = "linux", path = "linux.rs")]
#[cfg_attr(windows, path = "windows.rs")]
#[cfg_attr(not(any(target_os = "linux", windows)), path = "elsewhere.rs")]
mod system;

use std::time::{Duration, Instant};

use self::system::Processes;

/// Looking at all of them costs more than looking at the first.
const PERIOD: Duration = Duration::from_millis(60);

pub(crate) struct Usage {
    /// On all cores. Where the system does not tell, it is the time since the start.
    pub(crate) cpu: Duration,
    /// The time in which no thread wanted a processor.
    pub(crate) waiting: Duration,
    /// The most that was seen while they ran, or that the first had at its exit.
    pub(crate) peak_memory_kib: u64,
    looked: Instant,
    processes: Processes,
}

/// All of the processes at one moment.
#[derive(Default)]
struct Snapshot {
    cpu: Duration,
    memory_kib: u64,
    is_running: bool,
}

impl Usage {
    pub(super) fn new(leader: u32) -> Self {
        let (cpu, waiting) = (Duration::ZERO, Duration::ZERO);
        Self {
            cpu,
            waiting,
            peak_memory_kib: 0,
            looked: Instant::now(),
            processes: Processes::of(leader),
        }
    }

    /// Linux starts a child's figure at its parent's, so one that is no higher than ours says nothing.
    pub(super) fn note_peak_at_exit(&mut self, kib: u64) {
        #[cfg(target_os = "linux")]
        let kib = if kib > system::own_peak_kib() { kib } else { 0 };
        self.peak_memory_kib = self.peak_memory_kib.max(kib);
    }

    /// Returns whether the first process may have exited. Once it is waited for, its time is lost.
    pub(super) fn update(&mut self) -> bool {
        let (cpu, may_have_exited) = self.processes.leader().unwrap_or((Duration::ZERO, true));
        self.cpu = self.cpu.max(cpu);
        if self.looked.elapsed() > PERIOD {
            let now = self.processes.snapshot();
            self.waiting += if now.is_running { Duration::ZERO } else { self.looked.elapsed() };
            (self.cpu, self.looked) = (self.cpu.max(now.cpu), Instant::now());
            self.peak_memory_kib = self.peak_memory_kib.max(now.memory_kib);
        }
        may_have_exited
    }
}
