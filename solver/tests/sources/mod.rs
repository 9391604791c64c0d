//! The solver's source, for the tests that read it.

use std::fs;
use std::path::{Path, PathBuf};

fn under(path: PathBuf) -> Vec<(PathBuf, String)> {
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| under(entry.unwrap().path())).collect(),
        Err(_) => vec![(path.clone(), fs::read_to_string(path).unwrap())],
    }
}

pub(crate) fn of_the_solver() -> Vec<(PathBuf, String)> {
    let files = under(Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(files.len() >= 8, "only {} files were read", files.len());
    files
}
