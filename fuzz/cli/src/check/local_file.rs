//! Spotting a failure that comes from a local file, left over from testing, in place of stdin or stdout.

use std::io;
use std::path::Path;

use diff2048_harness::{Case, Engine};

use super::args::local_name;
use super::judge::{Trial, Verdict};
use super::program::{Program, Reply};
use super::source::pattern;

/// A name in the source is only a suspicion, since the line may never run. The program's
/// behaviour has to bear it out.
pub(super) fn cause(program: &Program, trial: &Trial) -> io::Result<Option<String>> {
    let reply = &trial.replies[0];
    let mut names = program.file_names.clone();
    if let Reply::Crash { stderr, .. } = reply {
        let mentioned = pattern(r"[^\s'\x22:]+\.(?:txt|in)\b");
        names.extend(mentioned.find_iter(stderr).map(|name| name.as_str().to_owned()));
    }
    names.retain(|name| Some(Path::new(name)) != program.input_file.as_deref());
    let Some(first) = names.first() else { return Ok(None) };
    let blame = |name: &str| {
        format!(
            "the program opens {name:?}, but the judge gives it only stdin and stdout. Remove that"
        )
    };
    if !ignores_stdin(program, trial)? {
        return Ok(None);
    }
    for name in &names {
        if let Ok(file) = local_name(name)
            && !program.run(&trial.case, Some(&file))?.is_like(reply)
        {
            return Ok(Some(format!("{}, or pass --input-file {name}", blame(name))));
        }
    }
    // A file outside the program's folder cannot be supplied, and one for output changes nothing.
    let is_silent = matches!(reply, Reply::BadOutput { printed, .. } if printed.is_empty());
    let outside = names.iter().find(|name| local_name(name).is_err());
    Ok(outside.or(is_silent.then(|| names.last().unwrap_or(first))).map(|name| blame(name)))
}

/// Whether two easy boards with different answers both fail as the trial did.
fn ignores_stdin(program: &Program, trial: &Trial) -> io::Result<bool> {
    for board in ["2  2 2  0 0", "2  8 8  0 0"] {
        let case = board.parse().and_then(|board| Case::new(board, trial.case.moves()));
        let case = case.map_err(io::Error::other)?;
        let reply = program.answer(&case)?;
        // With nothing read, a program may also work on whatever was in memory.
        let is_noise =
            trial.verdict() == Verdict::Flaky && reply != Reply::Number(case.answer().into());
        if !reply.is_like(&trial.replies[0]) && !is_noise {
            return Ok(false);
        }
    }
    Ok(true)
}
