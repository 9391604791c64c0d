//! The bodies of the fuzz targets. They live here so that clippy and the tests reach them.
#![doc(hidden)]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs, io, process};

use diff2048_harness::{Case, Oracle, text};

static HONEST: LazyLock<Oracle> = LazyLock::new(Oracle::new);

static FAULTY: LazyLock<Oracle> = LazyLock::new(|| {
    let id = env::var_os("DIFF2048_FAULT").filter(|id| !id.is_empty());
    match id.unwrap_or_else(|| "merges-twice".into()).to_string_lossy().parse() {
        Ok(fault) => Oracle::new().with_fault(fault),
        Err(error) => give_up(&format!("DIFF2048_FAULT: {error}")),
    }
});

pub fn differential(case: &Case) {
    assert_agreement(&HONEST, case);
}

/// Refuses a bad `DIFF2048_FAULT` before fuzzing starts, when it would pass for a crash.
pub fn plant_fault() {
    LazyLock::force(&FAULTY);
}

pub fn canary(case: &Case) {
    assert_agreement(&FAULTY, case);
}

fn assert_agreement(oracle: &Oracle, case: &Case) {
    let verdict = oracle.check(case).expect("the harness could not run an engine");
    assert!(verdict.agrees(), "\n{verdict}");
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
    let strict = str::from_utf8(bytes).ok().and_then(|text| text.parse().ok());
    if let (Some(board), [Ok(entry)]) = (strict, entries.as_slice()) {
        assert_eq!(entry.board, board);
    }
}

pub fn mutate(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let bytes = diff2048_harness::mutate(&Case::from_bytes(&data[..size]), seed.into()).to_bytes();
    // A case that is cut short still decodes.
    let size = bytes.len().min(max_size);
    data[..size].copy_from_slice(&bytes[..size]);
    size
}

/// Copies the committed seeds into the target's own corpus, which git ignores and `cmin` may empty.
pub fn copy_seeds(target: &str) {
    let fuzz = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (seeds, corpus) = (fuzz.join("seeds").join(target), fuzz.join("corpus").join(target));
    // A run on other files or folders, such as a crash file, is left as it was asked for.
    let is_corpus =
        |argument| Some(corpus.canonicalize().ok()? == fs::canonicalize(argument).ok()?);
    if env::args_os().any(|argument| is_corpus(argument) == Some(true)) {
        let copy_all = || -> io::Result<()> {
            for seed in fs::read_dir(&seeds)? {
                let seed = seed?;
                let copy = corpus.join(seed.file_name());
                if !copy.exists() {
                    fs::copy(seed.path(), copy)?;
                }
            }
            Ok(())
        };
        if let Err(error) = copy_all() {
            give_up(&format!("cannot copy the seeds from {}: {error}", seeds.display()));
        }
    }
}

fn give_up(message: &str) -> ! {
    eprintln!("error: {message}");
    process::exit(2)
}
