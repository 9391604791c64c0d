//! From the arguments to a program that is ready to run.

use std::ffi::OsString;
use std::path::{self, Path};
use std::time::Duration;

use anyhow::{Context, Result};
use diff2048_harness::Case;
use diff2048_wording::say;

use super::program::Program;
use crate::check::args::Args;
use crate::check::private;
use crate::check::toolchain::build::{Source, Text};
use crate::check::toolchain::tool::locate;
use crate::process::run::{RunLimits, set_inherited_limits};

const COMMAND_SECONDS: u64 = 10;
/// Ten moves are a thousand times the work of five, less what the program prunes.
const HARD_FACTOR: u64 = 10;
/// An answer is a few bytes, but with `--last-line` a program may print every board that it visits.
const OUTPUT_BYTES: usize = 1 << 20;
const DEBUG_OUTPUT_BYTES: usize = 256 << 20;

pub(in crate::check) enum Built {
    Ready(Box<Program>),
    /// The compiler's message.
    Refused(String),
}

pub(in crate::check) fn prepare(
    args: &Args,
    text: Option<Text>,
    warnings: &mut Vec<String>,
) -> Result<Built> {
    set_inherited_limits();
    let folder = private::temporary_folder().context(say!("no-temporary-folder"))?;
    let (command, source) = match text {
        None => (anchored(args), None),
        Some(text) => {
            let mut source = Source::copied(args, text, folder.path(), warnings)?;
            if let Some(message) = source.compile_in_any_dialect(args, warnings)? {
                return Ok(Built::Refused(message));
            }
            (source.command(source.language.run, &[], "Main"), Some(source))
        }
    };
    let seconds = source.as_ref().map_or(COMMAND_SECONDS, |source| source.language.seconds);
    let seconds = if args.moves > Case::DEFAULT_MOVES { seconds * HARD_FACTOR } else { seconds };
    let limits = RunLimits {
        time: args.time_limit.unwrap_or(Duration::from_secs(seconds)),
        memory_mib: args.memory_mib(source.as_ref().map(|source| source.language)),
        output_bytes: if args.io_style.last_line { DEBUG_OUTPUT_BYTES } else { OUTPUT_BYTES },
    };
    Ok(Built::Ready(Box::new(Program::new(command, limits, args.io_style.clone(), source, folder))))
}

/// The command runs in a temporary folder, so the words that name files here become absolute.
fn anchored(args: &Args) -> Vec<OsString> {
    let anchor = |(index, word): (usize, &OsString)| {
        let path = Path::new(word);
        if index == 0 {
            locate(path).map_or(word.clone(), Into::into)
        } else if path.exists() && !args.io_style.names(path) {
            path::absolute(path).map_or(word.clone(), Into::into)
        } else {
            word.clone()
        }
    };
    args.command.iter().enumerate().map(anchor).collect()
}
