//! Each file under `tests/regressions/` is a test of its own name: boards or calls, as text or as a raw
//! crash file.

use std::path::Path;
use std::process::ExitCode;

use anyhow::bail;
use diff2048_files::{Found, load};
use diff2048_harness::Oracle;
use libtest_mimic::{Arguments, Trial};

fn main() -> anyhow::Result<ExitCode> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("regressions");
    let mut trials = Vec::new();
    for found in load(std::slice::from_ref(&folder), None) {
        let file = match found? {
            Found::Cases(file, _) => file.path,
            Found::Calls(file, _) => file,
            Found::PassedOver { why, is_suspect: false } => {
                eprintln!("passed over {why}");
                continue;
            }
            Found::PassedOver { why, .. } | Found::NoCase(why) => bail!(why),
        };
        let name = file.strip_prefix(&folder)?.display().to_string();
        trials.push(Trial::test(name, move || Ok(Oracle::new().replay(file).map(drop)?)));
    }
    // One at a time, since a regression may depend on the state that its first cases leave.
    let arguments = Arguments { test_threads: Some(1), ..Arguments::from_args() };
    Ok(libtest_mimic::run(&arguments, trials).exit_code())
}
