//! Reading a stack trace: the user's own frames, and the line that the crash was on.

use std::collections::HashSet;

use crate::check::toolchain::build::Source;
use crate::check::toolchain::language::PYTHON;
use crate::check::toolchain::source::pattern;

/// A frame of Java, Kotlin, C#, Node, Python, Ruby or Go.
const FRAME: &str = r#"^\s+(at |from |File "|\.\.\. \d+ |/\S+\.go:\d+)"#;

/// The lines of stderr without the frames of libraries and the repeats that would hide the error.
pub(super) fn own_lines(stderr: &str, source: Option<&Source>) -> Vec<String> {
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
    entries.concat().into_iter().map(str::to_owned).collect()
}

/// The innermost line of the user's source that a trace names.
pub(in crate::check) fn line_in(trace: &str, source: &Source) -> Option<usize> {
    let mention = pattern(&format!(r#"{}(?::|", line )(\d+)"#, regex_lite::escape(&source.name)));
    let mut lines = mention.captures_iter(trace).filter_map(|found| found[1].parse().ok());
    if *source.language == PYTHON { lines.last() } else { lines.next() }
}
