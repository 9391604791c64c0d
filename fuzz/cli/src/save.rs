//! Writing files: whole or not at all, and never over a user's.

use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use diff2048_harness::Case;
use tempfile::NamedTempFile;

use crate::output;

/// Creates a file, and any folders above it. It is an error if the file exists.
pub(crate) fn new_file(path: &Path, contents: &str) -> Result<()> {
    match draft(path, contents)?.persist_noclobber(path) {
        Ok(_) => Ok(()),
        Err(failed) if failed.error.kind() == ErrorKind::AlreadyExists => Err(exists(path)),
        Err(failed) => Err(failed.error).with_context(|| cannot_write(path)),
    }
}

/// Creates `STEM.in` with a board, and `STEM.out` with its answer.
pub(crate) fn test_pair(stem: &Path, case: &Case) -> Result<()> {
    let answer = stem.with_extension("out");
    // A board must never end up beside somebody else's answer.
    if answer.exists() {
        return Err(exists(&answer));
    }
    new_file(&stem.with_extension("in"), &case.board().to_string())?;
    new_file(&answer, &format!("{}\n", case.answer()))
}

/// Creates or replaces one of our own files.
pub(crate) fn replace_file(path: &Path, contents: &str) -> Result<()> {
    draft(path, contents)?.persist(path).map(drop).with_context(|| cannot_write(path))
}

pub(crate) fn exists(path: &Path) -> anyhow::Error {
    anyhow::anyhow!("{} exists already, and is left as it is", output::path(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", output::path(path))
}

fn draft(path: &Path, contents: &str) -> Result<NamedTempFile> {
    let write = || -> std::io::Result<NamedTempFile> {
        let folder =
            path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
        fs::create_dir_all(folder)?;
        // Opened as any other file, since a temporary one is readable by its owner alone.
        let mut file =
            tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        file.write_all(contents.as_bytes())?;
        Ok(file)
    };
    write().with_context(|| cannot_write(path))
}

/// `tests/regressions/NAME.txt` in the checkout around the current folder, or else under it.
pub(crate) fn regression_path(name: &str) -> Result<PathBuf> {
    let here = std::env::current_dir().context("cannot find the current folder")?;
    let mut folders = here.ancestors().map(|folder| folder.join("tests/regressions"));
    let folder = folders.find(|folder| folder.is_dir()).unwrap_or("tests/regressions".into());
    let path = folder.join(format!("{}.txt", name.strip_suffix(".txt").unwrap_or(name)));
    Ok(path.strip_prefix(&here).unwrap_or(&path).to_owned())
}

/// A short name for a value, for use in a file name.
pub(crate) fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
