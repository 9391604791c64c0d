//! Writing files: whole or not at all, and never over a user's.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::{env, fs};

use diff2048_wording::say;
use tempfile::NamedTempFile;

use diff2048_core::words::shown;

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// Where a failure is kept.
pub enum Destination<'a> {
    /// `tests/regressions/NAME.txt`, in the checkout around the current folder or else under it.
    Regression(&'a str),
    /// `fuzz/artifacts/DRIVER/`, found in the same way, under a name that comes from the contents.
    Artifacts(&'a str),
    /// Under such a name, with this before it.
    Prefixed(&'a str),
}

/// Saves the text of a regression, and returns its path.
pub fn save_failure(destination: Destination, text: &str) -> io::Result<PathBuf> {
    let here = env::current_dir()?;
    // A test runs in its own package's folder, which may lie below the checkout's root.
    let root = |landmark: &str| {
        here.ancestors().find(|folder| folder.join(landmark).exists()).unwrap_or(&here)
    };
    let hashed = format!("failure-{}.txt", fingerprint(text));
    let path = match destination {
        Destination::Regression(name) => {
            let file = format!("{}.txt", name.strip_suffix(".txt").unwrap_or(name));
            let path = root("tests/regressions").join("tests/regressions").join(file);
            path.strip_prefix(&here).unwrap_or(&path).to_owned()
        }
        Destination::Artifacts(driver) => {
            root("fuzz/Cargo.toml").join("fuzz/artifacts").join(driver).join(hashed)
        }
        Destination::Prefixed(prefix) => format!("{prefix}{hashed}").into(),
    };
    // The same failure may have been saved before, or by another worker just now.
    let is_there = || fs::read(&path).is_ok_and(|bytes| bytes == text.as_bytes());
    create(&path, text).or_else(|error| if is_there() { Ok(()) } else { Err(error) })?;
    Ok(path)
}

/// Creates a file, and any folders above it. It is an error if the file exists.
pub fn create(path: &Path, contents: &str) -> io::Result<()> {
    match draft(path, contents).and_then(|draft| Ok(draft.persist_noclobber(path)?)) {
        Ok(_) => Ok(()),
        Err(_) if path.symlink_metadata().is_ok() => Err(already_there(path)),
        Err(error) => Err(cannot_write(path, &error)),
    }
}

/// Creates or replaces one of our own files. A link to it stays a link, and its mode stays.
pub fn replace(path: &Path, contents: &str) -> io::Result<()> {
    let write = || {
        let next = |link: &PathBuf| Some(link.with_file_name(fs::read_link(link).ok()?));
        let links = std::iter::successors(Some(path.to_owned()), next).take(MOST_LINKS);
        let target = links.last().unwrap_or_default();
        let draft = draft(&target, contents)?;
        match fs::metadata(&target) {
            Ok(old) => draft.as_file().set_permissions(old.permissions())?,
            Err(error) if error.kind() == ErrorKind::NotFound => {}
            Err(error) => return Err(error),
        }
        draft.persist(&target).map(drop).map_err(Into::into)
    };
    write().map_err(|error| cannot_write(path, &error))
}

pub fn already_there(path: &Path) -> io::Error {
    io::Error::other(say!("exists-already", file = shown(path)))
}

fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    io::Error::other(say!("cannot-write", file = shown(path), error))
}

fn draft(path: &Path, contents: &str) -> io::Result<NamedTempFile> {
    let folder =
        path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref());
    fs::create_dir_all(folder)?;
    // Opened as any other file, since a temporary one is readable by its owner alone.
    let mut file = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
    file.write_all(contents.as_bytes())?;
    Ok(file)
}

/// A short name for a value, for use in a file name.
pub fn fingerprint(value: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}
