//! What a target does before libFuzzer starts. An error later on would pass for a crash.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};
use std::{env, fs, io, process};

use diff2048_core::libfuzzer::{is_named_for_its_hash, time_limit};
use diff2048_core::words::shown;
use diff2048_core::{Fault, calls};

/// libFuzzer looks at the clock only every half of this, so it reports a hang within 30 s.
const HANG_SECONDS: f64 = 19.0;
/// The sanitizer's bookkeeping that serves only reports on unsafe code.
const SANITIZER_OPTIONS: &str =
    "replace_intrin=0:malloc_context_size=0:quarantine_size_mb=1:detect_stack_use_after_return=0";

static TARGET: OnceLock<&str> = OnceLock::new();

/// Sets libFuzzer's defaults, copies the seeds in, and refuses what the target would misread.
pub fn start(target: &'static str) {
    TARGET.get_or_init(|| target);
    restart_with_default_flags(target);
    if is_canary() {
        planted_fault();
    }
    for path in env::args_os().skip(1).filter_map(|argument| fs::canonicalize(argument).ok()) {
        // Git ignores the corpus, and `cmin` may empty it. Other folders are left as they are.
        let seeds = seeds_for(&path, target);
        if let Some(seeds) = seeds.as_ref().filter(|_| !is_canary())
            && let Err(error) = copy_missing(seeds, &path)
        {
            give_up(&format!("cannot copy the seeds from {}: {error}", shown(seeds)));
        }
        // What libFuzzer has added to the target's own corpus is of the right kind, and may be much.
        let inside = fs::read_dir(&path).into_iter().flatten().flatten().map(|entry| entry.path());
        let inside = inside.filter(|file| seeds.is_none() || !is_named_for_its_hash(file));
        for file in inside.chain([path.clone()]).filter(|_| target != "parse") {
            refuse_if_misread(&file, file == path, target);
        }
    }
}

fn refuse_if_misread(file: &Path, is_named: bool, target: &str) {
    let Ok(bytes) = fs::read(file) else { return };
    let (cause, may_be_cut_short) = match (calls::read(&bytes), target == "calls") {
        (Some(Ok(_)), true) | (None, false) => return,
        (Some(Err(error)), true) => (error.to_string(), true),
        (None, true) => {
            ("it holds no calls; a board is for `differential`".into(), bytes.is_empty())
        }
        (Some(program), false) => {
            ("it holds calls, which are for the target `calls`".into(), program.is_err())
        }
    };
    // Another worker may be writing a file of the corpus just now.
    if is_named || !may_be_cut_short {
        give_up(&format!("{}: {cause}", shown(file)));
    }
    eprintln!("warning: passed over {}: {cause}", shown(file));
}

/// libFuzzer takes its settings from the command line alone, so the program starts itself again with
/// ours. Those that were given come later, and win.
fn restart_with_default_flags(target: &str) {
    const MARK: &str = "DIFF2048_HAS_DEFAULT_FLAGS";
    let limit = time_limit(env::var_os).unwrap_or_else(|error| give_up(&error));
    let seconds = limit.map_or(HANG_SECONDS, |limit| limit.as_secs_f64());
    let mut command = process::Command::new(env::current_exe().unwrap_or_default());
    command
        .arg(format!("-timeout={}", seconds.ceil() as i32))
        .args(["-entropic=0", "-detect_leaks=0"]);
    command.args((target == "calls").then_some("-max_len=1000000")).args(env::args_os().skip(1));
    let mut options = OsString::from(format!("{SANITIZER_OPTIONS}:"));
    options.push(env::var_os("ASAN_OPTIONS").unwrap_or_default());
    command.env("ASAN_OPTIONS", options).env(MARK, "1");
    #[cfg(unix)]
    if env::var_os(MARK).is_none() {
        let error = std::os::unix::process::CommandExt::exec(&mut command);
        give_up(&format!("the target could not start itself again: {error}"));
    }
}

pub(crate) fn is_canary() -> bool {
    TARGET.get() == Some(&"canary")
}

/// The canary's faulty engine: the one named in `DIFF2048_FAULT`, or `merges-twice`.
pub fn planted_fault() -> Fault {
    static FAULT: LazyLock<Fault> = LazyLock::new(|| {
        let id = env::var_os("DIFF2048_FAULT").filter(|id| !id.is_empty());
        let fault = id.unwrap_or_else(|| "merges-twice".into()).to_string_lossy().parse();
        fault.unwrap_or_else(|error| give_up(&format!("DIFF2048_FAULT: {error}")))
    });
    *FAULT
}

/// The committed seeds for a target's own corpus. They are found from the corpus, since the checkout
/// may have moved after the target was built.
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
            // Another worker may be reading the corpus, and must not see half of a file.
            let draft = corpus.with_extension(process::id().to_string());
            fs::copy(seed.path(), &draft).and_then(|_| fs::rename(&draft, copy))?;
        }
    }
    Ok(())
}

fn give_up(message: &str) -> ! {
    eprintln!("error: {message}");
    process::exit(2)
}
