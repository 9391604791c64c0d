//! Keeping a person's code and boards from the other users of a machine.
//!
//! On Windows the temporary and the cache folder are each user's own. On Unix the modes must say so.

use std::path::Path;
use std::{fs, io};

use tempfile::TempDir;

#[cfg(unix)]
fn owner_only() -> fs::Permissions {
    std::os::unix::fs::PermissionsExt::from_mode(0o700)
}

pub(super) fn temporary_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(owner_only());
    builder.prefix("diff2048-").tempdir()
}

/// Creates a folder under a [`Mask`], or closes one that is there already.
pub(super) fn folder(path: &Path) -> io::Result<()> {
    fs::create_dir_all(path)?;
    #[cfg(unix)]
    fs::set_permissions(path, owner_only())?;
    Ok(())
}

/// While this lives, all that we and our children create is private, a compiler's own cache included.
pub(super) struct Mask {
    #[cfg(unix)]
    usual: rustix::fs::Mode,
}

impl Mask {
    pub(super) fn new() -> Self {
        Self {
            #[cfg(unix)]
            usual: rustix::process::umask(rustix::fs::Mode::RWXG | rustix::fs::Mode::RWXO),
        }
    }
}

impl Drop for Mask {
    fn drop(&mut self) {
        #[cfg(unix)]
        rustix::process::umask(self.usual);
    }
}
