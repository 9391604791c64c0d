//! Telling text from the fuzzer's bytes, and both from what is no case at all.
//!
//! Every byte string decodes to a board, so decoding proves nothing. But the fuzzer writes a side, a
//! move count and ranks, which are control characters all, and text has next to none of those.

use std::path::Path;

use diff2048_core::calls::{self, InvalidProgram, Program};
use diff2048_solver::{MAX_MOVES, MAX_SIDE};
use diff2048_wording::say;
use regex_lite::Regex;

use crate::text;
use diff2048_text::decode_text;

/// The most that libFuzzer writes unless it is told otherwise.
const LONGEST_CRASH: usize = 4096;
const BACKUP_EXTENSIONS: [&str; 6] = ["bak", "orig", "old", "swp", "tmp", "rej"];
const SOURCE_EXTENSIONS: [&str; 16] = [
    "c", "cc", "cpp", "cxx", "h", "hpp", "cs", "go", "java", "js", "kt", "py", "rb", "rs", "sh",
    "toml",
];

/// How a file holds its cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    /// The judge's format, or any layout that [`text::read`] takes.
    Text,
    /// The fuzzer's corpus and crash files.
    Bytes,
}

pub(crate) fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension()
        .is_some_and(|own| extensions.iter().any(|other| own.eq_ignore_ascii_case(other)))
}

/// Whether a file's name says that it is text, by `.txt` or `.in`.
pub fn is_named_as_text(path: &Path) -> bool {
    has_extension(path, &["txt", "in"])
}

/// Why a file in a folder is no case, whatever it holds.
pub(crate) fn name_rules_out(path: &Path) -> Option<String> {
    let name = path.file_name()?.to_string_lossy().to_lowercase();
    if name.ends_with(['~', '#']) || has_extension(path, &BACKUP_EXTENSIONS) {
        Some(say!("a-backup"))
    } else if has_extension(path, &SOURCE_EXTENSIONS) {
        Some(say!("a-source"))
    } else {
        (name.starts_with("readme") && !is_named_as_text(path)).then(|| say!("a-readme"))
    }
}

/// `None` for a program, a picture and the like.
pub(crate) fn format_of(path: &Path, bytes: &[u8]) -> Option<Format> {
    let is_bare = path.extension().is_none() || has_extension(path, &["bin", "raw", "dat"]);
    // Sides 9, 10 and 13 and their ranks are white space, so the fuzzer can write a blank file.
    let is_blank = bytes.trim_ascii().is_empty();
    if is_named_as_text(path)
        || (is_printable(bytes) && !(is_blank && (is_bare || is_whole_case(bytes))))
    {
        Some(Format::Text)
    } else if starts_as_a_case(bytes) {
        Some(Format::Bytes)
    } else if text::read(bytes).all(|entry| entry.is_ok()) {
        // UTF-16 with no byte order mark.
        Some(Format::Text)
    } else {
        (is_bare && bytes.len() <= LONGEST_CRASH).then_some(Format::Bytes)
    }
}

/// The program in a file, or `None` if it does not start as one. Nothing else starts so.
pub(crate) fn calls_in(bytes: &[u8]) -> Option<Result<Program, InvalidProgram>> {
    calls::decode(bytes).or_else(|| {
        // The start is enough to tell, and a file of boards may be large.
        let is_text = calls::has_heading(&decode_text(&bytes[..bytes.len().min(1 << 16)]));
        is_text.then(|| decode_text(bytes).parse())
    })
}

pub(crate) fn is_printable(bytes: &[u8]) -> bool {
    let text = decode_text(&bytes[..bytes.len().min(LONGEST_CRASH)]);
    let is_plain = |c: char| !c.is_control() || "\t\n\r\x1b".contains(c);
    // A few high bytes spell something in one encoding or another, but text has words or lines.
    text.chars().all(is_plain)
        && (str::from_utf8(bytes).is_ok() || text.contains(char::is_whitespace))
}

fn starts_as_a_case(bytes: &[u8]) -> bool {
    let fits = |(&byte, most): (&u8, usize)| usize::from(byte) <= most;
    bytes.iter().zip([MAX_SIDE, MAX_MOVES]).all(fits)
}

fn is_whole_case(bytes: &[u8]) -> bool {
    starts_as_a_case(bytes)
        && bytes.first().is_some_and(|&side| bytes.len() == 2 + usize::from(side).pow(2))
}

/// Whether a text that would not read is a program. One shows that early on.
pub(crate) fn is_source_code(bytes: &[u8]) -> bool {
    let signs =
        r#"(?im)\\n\s*\d|"""|\);\s*$|^\s*(?:#include|import |def |public |using |fn |int main)"#;
    matches(signs, &decode_text(&bytes[..bytes.len().min(8 * LONGEST_CRASH)]))
}

fn matches(pattern: &str, text: &str) -> bool {
    Regex::new(pattern).expect("the pattern is valid").is_match(text)
}

/// What to do about a text that would not read, if it is a crash file in another form.
pub(crate) fn crash_file_advice(bytes: &[u8]) -> Option<String> {
    if bytes.trim_ascii().is_empty() || bytes.len() > 8 * LONGEST_CRASH {
        return None;
    }
    if !is_printable(bytes) {
        return starts_as_a_case(bytes).then(|| say!("a-crash-file"));
    }
    let text = decode_text(bytes);
    let matches = |pattern| matches(pattern, &text);
    // The first byte is a side, from 1 to 20.
    if matches(
        r"(?m)^Base64: |\A\s*[A-F][A-Za-z0-9+/]{2}[A-Za-z0-9+/=]((?:\r?\n)?[A-Za-z0-9+/=]{4})*\s*\z",
    ) {
        Some(say!("a-crash-file-in-base64"))
    } else if matches(
        r"(?i)\A\s*(0x[0-9a-f]{1,2},|0{7,8}:? |\\[0x][0-9a-f]|(0[1-9a-f]|1[0-4]) ?0[0-9a](\s*[01][0-9a-f])+\s*\z)",
    ) {
        Some(say!("a-crash-file-in-hex"))
    } else {
        None
    }
}
