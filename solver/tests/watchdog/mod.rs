//! Ends the tests if the search does not, since nothing can stop a thread in an endless loop.

use std::io::Write;
use std::time::Duration;
use std::{io, process, thread};

/// The tests take a second or two, and under an emulator about a minute.
const PATIENCE: Duration =
    Duration::from_secs(if cfg!(target_arch = "x86_64") { 120 } else { 900 });

pub(crate) fn start() {
    thread::spawn(|| {
        thread::sleep(PATIENCE);
        let _ = writeln!(io::stderr(), "error: the solver hangs; `fuzz/run` will find the board");
        process::exit(101);
    });
}
