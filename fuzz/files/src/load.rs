//! From paths to files of cases.

use std::collections::HashSet;
use std::io;
use std::path::{Path, PathBuf};

use diff2048_wording::say;
use walkdir::WalkDir;

use super::answers;
use super::case_file::{CaseFile, STDIN, read, refusal};
use super::contents::{self, Format};
use diff2048_core::Program;
use diff2048_core::libfuzzer::is_named_for_its_hash;
use diff2048_core::words::escaped;

/// What [`load`] made of one file, or of a whole folder.
pub enum Found {
    /// A file that has been read to its end, and how many cases it holds.
    Cases(CaseFile, usize),
    /// A file of the `calls` target, in either form.
    Calls(PathBuf, Program),
    /// A file in a folder that is no case: its name and why. It `is_suspect` if it may be a damaged one.
    PassedOver { why: String, is_suspect: bool },
    /// A folder in which nothing was a case, in words.
    NoCase(String),
}

enum Step {
    Named(PathBuf),
    InFolder(PathBuf),
    EndOfFolder(PathBuf),
}

/// Reads files, stdin, and the files under folders in order of name, one at a time. Hidden files and
/// those that hold another's answers are left out. A `format` overrides what names and contents say.
pub fn load(paths: &[PathBuf], format: Option<Format>) -> impl Iterator<Item = io::Result<Found>> {
    let steps: Vec<io::Result<Step>> = paths.iter().flat_map(|path| walk(path)).collect();
    let file = |step: &Step| match step {
        Step::Named(file) | Step::InFolder(file) => Some(file.clone()),
        Step::EndOfFolder(_) => None,
    };
    let files = steps.iter().flatten().filter_map(file).filter(|_| format != Some(Format::Bytes));
    let real = |file: &Path| answers::real_folder(file).join(file.file_name().unwrap_or_default());
    let answer_files: HashSet<PathBuf> =
        files.filter_map(|file| answers_of(&file)).map(|file| real(&file)).collect();

    let (mut has_files, mut has_cases) = (false, false);
    steps.into_iter().filter_map(move |step| {
        let found = match step {
            Ok(Step::Named(file) | Step::InFolder(file))
                if !answer_files.is_empty() && answer_files.contains(&real(&file)) =>
            {
                return None;
            }
            Ok(Step::Named(file)) => return Some(open(&file, format)),
            Ok(Step::InFolder(file)) => open_in_folder(&file, format),
            Ok(Step::EndOfFolder(folder)) => {
                let what = if std::mem::take(&mut has_files) {
                    say!("folder-has-no-case")
                } else {
                    say!("folder-is-empty")
                };
                let message = refusal(&folder, what);
                return (!std::mem::take(&mut has_cases))
                    .then(|| Ok(Found::NoCase(message.to_string())));
            }
            Err(error) => Err(error),
        };
        has_files = true;
        has_cases |= !matches!(found, Ok(Found::PassedOver { .. }));
        Some(found)
    })
}

fn walk(path: &Path) -> Vec<io::Result<Step>> {
    if !path.is_dir() {
        return vec![Ok(Step::Named(path.into()))];
    }
    let walk = WalkDir::new(path).follow_links(true).min_depth(1).sort_by_file_name().into_iter();
    let shown = walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."));
    let step = |entry: walkdir::Result<walkdir::DirEntry>| match entry {
        Ok(entry) if entry.file_type().is_dir() => None,
        Ok(entry) if entry.file_type().is_file() => Some(Ok(Step::InFolder(entry.into_path()))),
        Ok(entry) => Some(Err(refusal(entry.path(), say!("not-a-regular-file")))),
        Err(error) => Some(Err(io::Error::other(escaped(&error.to_string())))),
    };
    shown.filter_map(step).chain([Ok(Step::EndOfFolder(path.into()))]).collect()
}

/// The file beside this one that holds its answers. `a.out` may also be a compiled program.
fn answers_of(file: &Path) -> Option<PathBuf> {
    // A corpus has many thousands of files, each named for its hash, and none has answers.
    if is_named_for_its_hash(file) || file.as_os_str() == STDIN {
        return None;
    }
    answers::names_beside(file).into_iter().find(|name| {
        name.is_file()
            && read(name).map_or(true, |bytes| contents::is_printable(&bytes) || bytes.len() < 64)
    })
}

fn open(path: &Path, format: Option<Format>) -> io::Result<Found> {
    let bytes = read(path)?;
    if let Some(calls) = open_calls(path, &bytes) {
        return calls;
    }
    let format = format.or((path.as_os_str() == STDIN).then_some(Format::Text));
    let format = format.or_else(|| contents::format_of(path, &bytes));
    let format = format.ok_or_else(|| refusal(path, say!("neither-but-readable")))?;
    let file = CaseFile::new(path, bytes, format);
    let count = file.count()?;
    with_answers(file, format, count)
}

fn open_in_folder(path: &Path, format: Option<Format>) -> io::Result<Found> {
    let pass_over =
        |why: io::Error, is_suspect| Ok(Found::PassedOver { why: why.to_string(), is_suspect });
    let has_readme_name = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("readme"));
    if let Some(why) = contents::name_rules_out(path).filter(|_| format.is_none()) {
        return pass_over(refusal(path, why), false);
    }
    if format.is_some() || (contents::is_named_as_text(path) && !has_readme_name) {
        return open(path, format);
    }
    let bytes = match read(path) {
        Ok(bytes) => bytes,
        // A build's output may be of any size.
        Err(error) if path.metadata().is_ok_and(|file| file.len() > 1 << 20) => {
            return pass_over(error, false);
        }
        Err(error) => return Err(error),
    };
    if let Some(calls) = open_calls(path, &bytes) {
        return calls;
    }
    let Some(format) = contents::format_of(path, &bytes) else {
        return pass_over(refusal(path, say!("neither")), false);
    };
    if format == Format::Text && answers::is_named_as_answers(path) {
        return pass_over(refusal(path, say!("stray-answers")), false);
    }
    let file = CaseFile::new(path, bytes, format);
    match file.count() {
        Ok(count) => with_answers(file, format, count),
        Err(error) => {
            let is_prose = has_readme_name || contents::has_extension(path, &["md", "html", "log"]);
            let has_numbers = file.bytes().iter().any(u8::is_ascii_digit);
            pass_over(
                error,
                !is_prose && (has_numbers || contents::crash_file_advice(file.bytes()).is_some()),
            )
        }
    }
}

fn open_calls(path: &Path, bytes: &[u8]) -> Option<io::Result<Found>> {
    let program = contents::calls_in(bytes)?.map_err(|cause| refusal(path, cause));
    Some(program.map(|program| Found::Calls(path.into(), program)))
}

fn with_answers(mut file: CaseFile, format: Format, count: usize) -> io::Result<Found> {
    if let Some(answers) = (format == Format::Text).then(|| answers_of(&file.path)).flatten() {
        file.state_answers(count, &answers, &read(&answers)?)?;
    }
    Ok(Found::Cases(file, count))
}
