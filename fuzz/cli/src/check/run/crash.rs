//! Reading a stack trace: the user's own frames, the line that the crash was on, and its plain causes.

use std::collections::{BTreeMap, HashSet};
use std::io;

use diff2048_harness::Case;
use diff2048_wording::say;
use regex_lite::Regex;

use super::program::Program;
use crate::check::toolchain::build::Source;
use crate::check::toolchain::language::PYTHON;
use crate::check::toolchain::source::pattern;
use crate::process::capture::printable;

/// A frame of Java, Kotlin, C#, Node, Python, Ruby or Go.
const FRAME: &str = r#"^\s+(at |from |File "|\.\.\. \d+ |/\S+\.go:\d+)"#;

/// The lines of stderr without the frames of libraries and the repeats that would hide the error.
pub(super) fn own_lines(stderr: &str, source: Option<&Source>) -> String {
    let stderr = source.map_or(stderr.to_owned(), |source| source.under_its_own_name(stderr));
    let frame = pattern(FRAME);
    let lines: Vec<&str> = stderr.lines().filter(|line| !line.is_empty()).collect();
    // Python puts each frame's code on the lines below it.
    let mut entries: Vec<&[&str]> =
        lines.chunk_by(|_, next| next.starts_with("    ") && !frame.is_match(next)).collect();
    entries.retain(|entry| {
        let is_frame = frame.is_match(entry[0]) || entry[0].starts_with("node:internal");
        !is_frame || source.is_none_or(|source| entry[0].contains(&source.name))
    });
    // Of repeated frames, the one nearest to the error stays.
    let ends_innermost = source.is_some_and(|source| *source.language == PYTHON);
    let mut seen = HashSet::new();
    if ends_innermost {
        entries.reverse();
    }
    entries.retain(|&entry| seen.insert(entry));
    if ends_innermost {
        entries.reverse();
    }
    entries.concat().join("\n")
}

fn mention(source: &Source) -> Regex {
    pattern(&format!(r#"{}(?::|:line |", line )(\d+)"#, regex_lite::escape(&source.name)))
}

/// The innermost line of the user's source that a trace names.
pub(in crate::check) fn line_in(trace: &str, source: &Source) -> Option<usize> {
    let mention = mention(source);
    let mut lines = mention.captures_iter(trace).filter_map(|found| found[1].parse().ok());
    if *source.language == PYTHON { lines.last() } else { lines.next() }
}

/// All that a crash prints, with the repeats that a report leaves out.
pub(in crate::check) fn whole_trace(
    program: &Program,
    source: &Source,
    case: &Case,
) -> io::Result<String> {
    Ok(source.under_its_own_name(&printable(&program.run_on(case)?.run.stderr.both_ends())))
}

/// If the stack ran out: a sentence about the call that repeats, and that call's line.
pub(in crate::check) fn endless_recursion(trace: &str, source: &Source) -> Option<(String, usize)> {
    pattern(r"(?i)RecursionError|stack[ -]?overflow|call stack size|stack level too deep")
        .find(trace)?;
    let (mention, mut frames) = (mention(source), BTreeMap::new());
    for frame in trace.lines() {
        if let Some(line) = mention.captures(frame).and_then(|found| found[1].parse::<usize>().ok())
        {
            frames.entry(line).or_insert((0, frame)).0 += 1;
        }
    }
    let (line, (_, frame)) = frames
        .into_iter()
        .max_by_key(|(_, (count, _))| *count)
        .filter(|(_, (count, _))| *count > 2)?;
    let name =
        pattern(r"\b(?:at|in) [`']?(?:[^\s(]*[.#])?([^\s(.'`/]+)(?:[ (']|$)").captures(frame);
    let name = name.map_or_else(|| say!("a-function"), |found| found[1].into());
    Some((say!("endless-recursion", name, line), line))
}

/// A sentence, if the error is that of reading past the end of the input.
pub(in crate::check) fn reads_too_much(stderr: &str) -> Option<String> {
    stderr.contains("EOFError").then(|| say!("reads-too-much"))
}
