//! A process group, as `/proc` shows it.

use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};

use super::Snapshot;

pub(super) struct Processes(i32);

fn cpu(stat: &Stat) -> Duration {
    let ticks = stat.utime + stat.stime + (stat.cutime + stat.cstime).unsigned_abs();
    Duration::from_millis(1000 * ticks / procfs::ticks_per_second())
}

pub(super) fn own_peak_kib() -> u64 {
    let status = Process::myself().and_then(|process| process.status());
    status.ok().and_then(|status| status.vmhwm).unwrap_or(u64::MAX)
}

impl Processes {
    pub(super) fn of(leader: u32) -> Self {
        Self(leader.cast_signed())
    }

    /// Its CPU time, and whether it may have exited.
    pub(super) fn leader(&self) -> Option<(Duration, bool)> {
        let stat = Process::new(self.0).and_then(|leader| leader.stat()).ok()?;
        Some((cpu(&stat), stat.state == 'Z'))
    }

    pub(super) fn snapshot(&mut self) -> Snapshot {
        let mut all = Snapshot::default();
        for process in all_processes().into_iter().flatten().flatten() {
            let Some(stat) = process.stat().ok().filter(|stat| stat.pgrp == self.0) else {
                continue;
            };
            all.cpu += cpu(&stat);
            // A limit on address space would not do: Java, Node and sanitizers reserve far more than they use.
            let status = process.status().ok();
            let resident = status
                .and_then(|status| if stat.pid == stat.pgrp { status.vmhwm } else { status.vmrss });
            all.memory_kib += resident.unwrap_or(0);
            let mut threads = process.tasks().into_iter().flatten().flatten();
            all.is_running = all.is_running
                || threads.any(|thread| thread.stat().is_ok_and(|stat| stat.state == 'R'));
        }
        all
    }
}
