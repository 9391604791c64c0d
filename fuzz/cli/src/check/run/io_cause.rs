//! Spotting a failure that has nothing to do with the puzzle: the program wants its input from a
//! local file or behind a test count, prints more than its answer, or writes that to a file.

use std::io;
use std::path::Path;

use diff2048_explain::{Reply, Ruling, Trial};
use diff2048_harness::Case;
use diff2048_wording::say;

use super::program::Program;
use crate::check::io_style::{IoStyle, local_name};
use crate::check::toolchain::source::pattern;
use crate::shell::command_line;

/// `others` are easy boards with different answers, or none if only the trial's may be run.
pub(in crate::check) fn cause(
    program: &Program,
    trial: &Trial,
    others: &[Case],
) -> io::Result<Option<String>> {
    let Reply::BadOutput { written: Some(name), .. } = trial.reply() else {
        return cause_with(program, &program.io_style, trial, others);
    };
    let flag = command_line(&["--output-file", name]);
    let cause = say!("cause-output-file", name = format!("{name:?}"), flag);
    // Such a program mostly reads from a file too.
    let io_style = IoStyle { output_file: Some(name.into()), ..program.io_style.clone() };
    let trial =
        Trial { replies: vec![program.reply_with(&trial.case, &io_style)?], ..trial.clone() };
    let more = if trial.ruling() == Ruling::Pass {
        None
    } else {
        cause_with(program, &io_style, &trial, others)?
    };
    Ok(Some(more.map_or(cause.clone(), |more| say!("also", cause, more))))
}

fn cause_with(
    program: &Program,
    io_style: &IoStyle,
    trial: &Trial,
    others: &[Case],
) -> io::Result<Option<String>> {
    // A style is to blame if allowing for it gets a number where there was none, or the right ones.
    let mends = |io_style: IoStyle, must_be_right: bool| -> io::Result<bool> {
        for case in [&trial.case].into_iter().chain(others) {
            match program.reply_with(case, &io_style)? {
                Reply::Number(got) if !must_be_right || got == i64::from(case.answer()) => {}
                _ => return Ok(false),
            }
        }
        Ok(true)
    };
    let is_bad_output = trial.ruling() == Ruling::BadOutput;
    if is_bad_output
        && !io_style.last_line
        && mends(IoStyle { last_line: true, ..io_style.clone() }, false)?
    {
        return Ok(Some(say!("cause-debug-output")));
    }
    if !fails_on_all(program, io_style, others)? {
        return Ok(None);
    }
    // Any program takes a count of 1 for N, and N for the only tile. That must not pass for the answer.
    let is_telling = !others.is_empty() || trial.expected as usize != trial.case.board().side();
    if !io_style.test_count
        && is_telling
        && mends(IoStyle { test_count: true, last_line: true, ..io_style.clone() }, true)?
    {
        return Ok(Some(say!("cause-test-count")));
    }
    Ok(local_file(program, io_style, trial, !others.is_empty())?
        .or_else(|| out_of_its_folder(program, trial)))
}

/// A command may look for its own code in the current folder, by a name that is no file's.
fn out_of_its_folder(program: &Program, trial: &Trial) -> Option<String> {
    let Reply::Crash { stderr, .. } = trial.reply() else { return None };
    let misses = pattern(
        r"(?i)could not find|cannot find|can't open|no module named|no such file|not found",
    );
    (program.source.is_none() && misses.is_match(stderr)).then(|| say!("cause-temporary-folder"))
}

/// Whether the program gets none of the easy boards right either.
fn fails_on_all(program: &Program, io_style: &IoStyle, others: &[Case]) -> io::Result<bool> {
    for case in others {
        if program.reply_with(case, io_style)? == Reply::Number(case.answer().into()) {
            return Ok(false);
        }
    }
    Ok(true)
}

/// A name in the source is only a suspicion, since the line may never run. The program's
/// behaviour has to bear it out.
fn local_file(
    program: &Program,
    io_style: &IoStyle,
    trial: &Trial,
    fails_on_all: bool,
) -> io::Result<Option<String>> {
    let reply = trial.reply();
    let stderr = if let Reply::Crash { stderr, .. } = reply { stderr.as_str() } else { "" };
    let mentioned = pattern(r"[^\s'\x22:]+\.(?:txt|in)\b");
    let mut names = program.source.as_ref().map_or(Vec::new(), |source| source.file_names.clone());
    names.extend(mentioned.find_iter(stderr).map(|name| name.as_str().to_owned()));
    names.retain(|name| !io_style.names(Path::new(name)));
    let blame = |name: &str| {
        let flag = command_line(&["--input-file", name]);
        let or = if local_name(name).is_ok() { say!("or-pass", flag) } else { String::new() };
        say!("cause-input-file", name = format!("{name:?}"), or)
    };
    for name in &names {
        let Ok(file) = local_name(name) else { continue };
        let supplied = IoStyle { input_file: Some(file), ..io_style.clone() };
        if !program.reply_with(&trial.case, &supplied)?.is_like(reply) {
            return Ok(Some(blame(name)));
        }
    }
    // The file lies outside the program's folder, or a second mistake hides the change. Most
    // languages then say that it is missing, but C and C++ go on with no input, or crash.
    let is_missing = pattern("No such file|NoSuchFile|ENOENT|Could not find file").is_match(stderr);
    let is_silent =
        fails_on_all && program.source.as_ref().is_some_and(|s| s.language.is_c_or_cpp());
    let outside = names.iter().find(|name| local_name(name).is_err());
    let inside = names.first().filter(|_| trial.ruling() == Ruling::Crash);
    Ok(outside.or(inside).filter(|_| is_missing || is_silent).map(|name| blame(name)))
}
