//! A process with all that it starts.

use std::ffi::OsStr;
use std::io::{self, ErrorKind};

use diff2048_core::words::shown;
use diff2048_wording::say;
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::leftovers;

/// Kills the process group on every way out.
pub(crate) struct Group(pub(crate) Box<dyn ChildWrapper>);

impl Group {
    pub(crate) fn start(mut command: CommandWrap, name: &OsStr) -> io::Result<Self> {
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn().map_err(|error| {
            let name = shown(name.as_ref());
            let is_quoted = error.kind() == ErrorKind::NotFound && name.contains(' ');
            let hint =
                if is_quoted { format!("\n{}", say!("drop-the-quotes")) } else { String::new() };
            io::Error::new(error.kind(), say!("cannot-run", name, error, hint))
        })?;
        leftovers::note_start_or_end(child.id());
        Ok(Self(child))
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail only if nothing is left to kill or to wait for.
        let _ = self.0.start_kill();
        let _ = self.0.wait();
        leftovers::note_start_or_end(self.0.id());
    }
}
