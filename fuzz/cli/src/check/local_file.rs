//! Spotting a failure that comes from a local file, left over from testing, in place of stdin.

use std::io;
use std::path::Path;

use diff2048_harness::{Case, Engine};

use super::args::local_name;
use super::judge::{Trial, Verdict};
use super::language::Language;
use super::program::{Program, Reply};
use super::source::pattern;

/// A name in the source is only a suspicion, since the line may never run. The program's
/// behaviour has to bear it out.
pub(super) fn cause(program: &Program, trial: &Trial) -> io::Result<Option<String>> {
    let reply = &trial.replies[0];
    let stderr = if let Reply::Crash { stderr, .. } = reply { stderr.as_str() } else { "" };
    let mentioned = pattern(r"[^\s'\x22:]+\.(?:txt|in)\b");
    let mut names = program.file_names.clone();
    names.extend(mentioned.find_iter(stderr).map(|name| name.as_str().to_owned()));
    names.retain(|name| Some(Path::new(name)) != program.input_file.as_deref());
    if names.is_empty() || !ignores_stdin(program, trial)? {
        return Ok(None);
    }
    let blame = |name: &str| {
        format!("the program opens {name:?}, but the judge gives it only stdin. Remove that")
    };
    for name in &names {
        if let Ok(file) = local_name(name)
            && !program.run(&trial.case, Some(&file))?.is_like(reply)
        {
            return Ok(Some(format!("{}, or pass --input-file {name}", blame(name))));
        }
    }
    // A file outside the program's folder cannot be supplied. Most languages then say that it is
    // missing, but C and C++ go on with no input.
    let is_missing = pattern("No such file|NoSuchFile|ENOENT").is_match(stderr);
    let is_silent = matches!(program.language, Some(Language::C | Language::Cpp));
    let outside = names.iter().find(|name| local_name(name).is_err());
    let culprit =
        if is_missing { outside.or(names.first()) } else { outside.filter(|_| is_silent) };
    Ok(culprit.map(|name| blame(name)))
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
