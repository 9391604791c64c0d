//! A process with all that it starts.

use std::io::{self, ErrorKind};
use std::process::{ChildStderr, ChildStdin, ChildStdout, Command, ExitStatus};

use diff2048_core::words::shown;
use diff2048_wording::say;

use super::leftovers;

#[cfg(unix)]
type Leader = std::process::Child;
#[cfg(windows)]
type Leader = Box<dyn process_wrap::std::ChildWrapper>;

/// Kills the process group on every way out.
pub(crate) struct Group {
    leader: Leader,
    status: Option<ExitStatus>,
    /// The most memory that the first process had, once it has exited, or 0 if the system does not tell.
    pub(super) peak_memory_kib: u64,
}

pub(crate) struct Pipes {
    pub(crate) stdin: Option<ChildStdin>,
    pub(crate) stdout: Option<ChildStdout>,
    pub(crate) stderr: Option<ChildStderr>,
}

impl Group {
    pub(crate) fn start(command: Command) -> io::Result<(Self, Pipes)> {
        let name = shown(command.get_program().as_ref());
        let (leader, pipes) = Self::spawn(command).map_err(|error| {
            let is_quoted = error.kind() == ErrorKind::NotFound && name.contains(' ');
            let hint =
                if is_quoted { format!("\n{}", say!("drop-the-quotes")) } else { String::new() };
            io::Error::new(error.kind(), say!("cannot-run", name, error, hint))
        })?;
        leftovers::note_start_or_end(leader.id());
        Ok((Self { leader, status: None, peak_memory_kib: 0 }, pipes))
    }

    pub(super) fn id(&self) -> u32 {
        self.leader.id()
    }

    /// How the first process ended, if it has. Its children may still have been running.
    pub(crate) fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        if self.status.is_none() && self.has_exited()? {
            self.status = Some(self.end()?);
        }
        Ok(self.status)
    }
}

#[cfg(unix)]
impl Group {
    fn spawn(mut command: Command) -> io::Result<(Leader, Pipes)> {
        let mut leader =
            std::os::unix::process::CommandExt::process_group(&mut command, 0).spawn()?;
        let (stdin, stdout, stderr) =
            (leader.stdin.take(), leader.stdout.take(), leader.stderr.take());
        Ok((leader, Pipes { stdin, stdout, stderr }))
    }

    fn has_exited(&mut self) -> io::Result<bool> {
        use rustix::process::{Pid, WaitId, WaitIdOptions as Wait, waitid};
        let leader = WaitId::Pid(Pid::from_child(&self.leader));
        Ok(waitid(leader, Wait::EXITED | Wait::NOHANG | Wait::NOWAIT)?.is_some())
    }

    /// The group is killed before its leader is waited for, since only until then is its number ours.
    fn end(&mut self) -> io::Result<ExitStatus> {
        use rustix::process::{Pid, Signal, WaitOptions, kill_process_group, waitpgid};
        let group = Pid::from_child(&self.leader);
        // The leader may have left its group. Each fails only if nothing is left to kill.
        let _ = (kill_process_group(group, Signal::KILL), self.leader.kill());
        let ended = wait4::Wait4::wait4(&mut self.leader)?;
        self.peak_memory_kib = ended.rusage.maxrss / 1024;
        // On Linux the orphans have become our children.
        while waitpgid(group, WaitOptions::empty()).is_ok() {}
        Ok(ended.status)
    }
}

#[cfg(windows)]
impl Group {
    fn spawn(command: Command) -> io::Result<(Leader, Pipes)> {
        use process_wrap::std::{CommandWrap, JobObject};
        let mut leader = CommandWrap::from(command).wrap(JobObject).spawn()?;
        let (stdin, stdout) = (leader.stdin().take(), leader.stdout().take());
        let stderr = leader.stderr().take();
        Ok((leader, Pipes { stdin, stdout, stderr }))
    }

    fn has_exited(&mut self) -> io::Result<bool> {
        Ok(self.leader.try_wait()?.is_some())
    }

    fn end(&mut self) -> io::Result<ExitStatus> {
        // It fails only if nothing is left to kill.
        let _ = self.leader.start_kill();
        self.leader.wait()
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        if self.status.is_none() {
            // It fails only if nothing is left to wait for.
            let _ = self.end();
        }
        leftovers::note_start_or_end(self.id());
    }
}
