//! The bodies of the fuzz targets. They live here so that clippy and the tests reach them.
#![doc(hidden)]

use std::path::{Path, PathBuf};
use std::{env, fs, io, process};

use diff2048_harness::{Oracle, text};
use diff2048_solver::Board;

pub fn differential() -> Oracle {
    copy_seeds("differential");
    Oracle::new()
}

/// Refuses a bad `DIFF2048_FAULT` before fuzzing starts, when it would pass for a crash.
pub fn canary() -> Oracle {
    let id = env::var_os("DIFF2048_FAULT").filter(|id| !id.is_empty());
    match id.unwrap_or_else(|| "merges-twice".into()).to_string_lossy().parse() {
        Ok(fault) => Oracle::new().with_fault(fault),
        Err(error) => give_up(&format!("DIFF2048_FAULT: {error}")),
    }
}

pub fn parse(bytes: &[u8]) {
    let entries: Vec<_> = text::read(bytes).collect();
    assert!(!entries.is_empty(), "a text gives a board or an error");
    for entry in entries.iter().flatten() {
        let printed = entry.board.to_string();
        let again: Vec<_> = text::read(printed.as_bytes()).map(|e| e.map(|e| e.board)).collect();
        assert_eq!(again, [Ok(entry.board.clone())], "printed as:\n{printed}");
        assert_eq!(printed.parse().as_ref(), Ok(&entry.board), "printed as:\n{printed}");
    }
    // The solver's strict reader is a second opinion: what it takes must mean the same here.
    let strict =
        str::from_utf8(bytes).ok().and_then(|text| Some((text, text.parse::<Board>().ok()?)));
    if let Some((text, board)) = strict {
        match entries.as_slice() {
            [Ok(entry)] => assert_eq!(entry.board, board),
            // It ignores where lines end, so it takes damaged rows that are rightly refused here.
            _ => assert_ne!(rows_of(text), rows_of(&format!("{board}")), "{entries:?}"),
        }
    }
}

fn rows_of(text: &str) -> Vec<Vec<&str>> {
    let rows = text.split(['\n', '\r']).map(|row| row.split_whitespace().collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).collect()
}

/// Copies the committed seeds into the target's own corpus, which git ignores and `cmin` may empty.
/// A run on other files or folders, such as a crash file, is left as it was asked for.
pub fn copy_seeds(target: &str) {
    for corpus in env::args_os().skip(1).filter_map(|argument| fs::canonicalize(argument).ok()) {
        if let Some(seeds) = seeds_for(&corpus, target)
            && let Err(error) = copy_missing(&seeds, &corpus)
        {
            give_up(&format!("cannot copy the seeds from {}: {error}", seeds.display()));
        }
    }
}

/// They are found from the corpus, since the checkout may have moved after the target was built.
pub fn seeds_for(corpus: &Path, target: &str) -> Option<PathBuf> {
    let fuzz = corpus.parent()?.parent()?;
    let is_ours = corpus.ends_with(Path::new("corpus").join(target))
        && fuzz.join("fuzz_targets").join(target).with_extension("rs").is_file();
    is_ours.then(|| fuzz.join("seeds").join(target))
}

fn copy_missing(seeds: &Path, corpus: &Path) -> io::Result<()> {
    for seed in fs::read_dir(seeds)? {
        let seed = seed?;
        let copy = corpus.join(seed.file_name());
        if !copy.exists() {
            fs::copy(seed.path(), copy)?;
        }
    }
    Ok(())
}

fn give_up(message: &str) -> ! {
    eprintln!("error: {message}");
    process::exit(2)
}
