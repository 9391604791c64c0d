//! Running cases again in a new copy of this program.
//!
//! Only a new process is sure to have none of an engine's state, and only this program has the
//! engines. So it starts itself with the same arguments, and sends the cases to its stdin.

use std::io::{self, Read, Write};
use std::process::{self, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use arbitrary::{Arbitrary, Unstructured};
use diff2048_core::Case;

use crate::oracle::Oracle;

/// Set in the copy, to the time limit in nanoseconds.
const VARIABLE: &str = "DIFF2048_RERUN";
/// The copy's last words. An engine may print too, and a sanitizer may change the exit code.
const RESULTS: [&str; 2] = ["\ndiff2048 rerun passed\n", "\ndiff2048 rerun failed\n"];

impl Oracle {
    /// Has [`Oracle::isolate`] make its tries in new processes. It is for a program that builds the
    /// same oracle from the same arguments, and calls this before it does anything else: in the copy,
    /// this runs the cases and exits.
    pub(super) fn rerunning_this_program(self) -> Self {
        let Some(nanos) = env::var(VARIABLE).ok().and_then(|nanos| nanos.parse().ok()) else {
            return self.rerunning_by(in_a_copy);
        };
        process::exit(i32::from(serve(&self.time_limit(Duration::from_nanos(nanos))).is_err()))
    }
}

fn serve(oracle: &Oracle) -> io::Result<()> {
    let mut bytes = Vec::new();
    io::stdin().read_to_end(&mut bytes)?;
    let (mut input, mut cases) = (Unstructured::new(&bytes), Vec::new());
    while !input.is_empty() {
        cases.push(Case::arbitrary(&mut input).map_err(io::Error::other)?);
    }
    let result = RESULTS[usize::from(oracle.fails_here(&cases)?)];
    io::stdout().write_all(result.as_bytes())
}

fn in_a_copy(oracle: &Oracle, cases: &[Case]) -> Option<bool> {
    let mut command = Command::new(env::current_exe().ok()?);
    command
        .args(env::args_os().skip(1))
        .env(VARIABLE, oracle.limit().as_nanos().min(u64::MAX.into()).to_string());
    let mut copy =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().ok()?;
    let (mut stdin, bytes) =
        (copy.stdin.take()?, cases.iter().flat_map(Case::to_bytes).collect::<Vec<_>>());
    thread::spawn(move || stdin.write_all(&bytes));
    let printed = copy.wait_with_output().ok()?.stdout;
    let printed = String::from_utf8_lossy(&printed);
    RESULTS.iter().position(|result| printed.contains(result)).map(|index| index == 1)
}
