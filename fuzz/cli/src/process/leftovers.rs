//! Ending the processes that killing a group does not reach.
//!
//! A process can leave its group with `setsid`. On Linux such a one becomes our child once its parent
//! is gone, and so can be found. And if we are killed, nobody is left to kill the groups. So a second
//! copy of this program, the *sweeper*, is told of each one, and kills the rest when its input ends.

use std::collections::HashSet;
use std::env;
use std::io::{self, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use super::lock;

const IS_SWEEPER: &str = "DIFF2048_SWEEPER";

static SWEEPER: Mutex<Option<Child>> = Mutex::new(None);

/// Leftovers are ended when this is dropped. Where the system refuses a step, a run goes on without it.
pub(crate) struct Guard(());

impl Guard {
    pub(crate) fn new() -> Self {
        #[cfg(target_os = "linux")]
        let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
        let start = |program| {
            let mut command = Command::new(program);
            command
                .env(IS_SWEEPER, "1")
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            // A signal to our own group must not end it too.
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut command, 0);
            command.spawn()
        };
        if cfg!(unix) {
            *lock(&SWEEPER) = env::current_exe().and_then(start).ok();
        }
        Self(())
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        if let Some(mut sweeper) = lock(&SWEEPER).take() {
            let _ = sweeper.wait();
        }
        end_escaped();
    }
}

pub(super) fn note_start_or_end(group: u32) {
    let mut sweeper = lock(&SWEEPER);
    if let Some(input) = sweeper.as_mut().and_then(|sweeper| sweeper.stdin.as_mut()) {
        let _ = input.write_all(format!("{group}\n").as_bytes());
    }
}

/// Does the sweeper's job if this process is the sweeper, and returns whether it is.
pub(crate) fn sweep_if_asked() -> bool {
    if env::var_os(IS_SWEEPER).is_none() {
        return false;
    }
    let mut running: HashSet<i32> = HashSet::new();
    for group in io::stdin().lines().map_while(|line| line.ok()?.parse().ok()) {
        if !running.remove(&group) {
            running.insert(group);
        }
    }
    #[cfg(unix)]
    for group in running.into_iter().filter(|&id| id > 1).filter_map(rustix::process::Pid::from_raw)
    {
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
    }
    true
}

/// Kills our children that are in a session of their own, which none that we started is.
#[cfg(target_os = "linux")]
pub(super) fn end_escaped() {
    use procfs::process::{Process, all_processes};
    use rustix::process::{Pid, Signal, WaitOptions, kill_process, waitpid};

    // Two threads must not wait for the same child.
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    let Ok(we) = Process::myself().and_then(|process| process.stat()) else { return };
    loop {
        let mut has_ended_one = false;
        for process in all_processes().into_iter().flatten().flatten() {
            if let Ok(other) = process.stat()
                && other.ppid == we.pid
                && other.session != we.session
                && let Some(child) = Pid::from_raw(other.pid)
                && kill_process(child, Signal::KILL).is_ok()
            {
                has_ended_one |= waitpid(Some(child), WaitOptions::empty()).is_ok();
            }
        }
        // Their own children are ours next.
        if !has_ended_one {
            return;
        }
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn end_escaped() {}
