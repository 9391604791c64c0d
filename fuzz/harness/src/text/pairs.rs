//! Tests that come as two files: `NAME.in` with `NAME.out` or `NAME.ans`, and `inputK.txt` with
//! `outputK.txt`.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::decode::decode_text;

/// The name with `from` at its start changed to `to`, in the same letter case.
fn renamed(path: &Path, from: &str, to: &str) -> Option<PathBuf> {
    let name = path.file_name()?.to_str().filter(|_| has_extension(path, "txt"))?;
    let (start, rest) =
        name.split_at_checked(from.len()).filter(|(start, _)| start.eq_ignore_ascii_case(from))?;
    let to = match start.chars().filter(char::is_ascii_uppercase).count() {
        0 => to.to_owned(),
        1 => to[..1].to_uppercase() + &to[1..],
        _ => to.to_uppercase(),
    };
    Some(path.with_file_name(to + rest))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|actual| actual.eq_ignore_ascii_case(extension))
}

/// The first that exists of the file under these extensions, if it has one of `own`.
fn sibling(path: &Path, own: &[&str], wanted: &[&str]) -> Option<PathBuf> {
    let extensions = wanted.iter().filter(|_| own.iter().any(|own| has_extension(path, own)));
    let spellings =
        extensions.flat_map(|extension| [extension.to_string(), extension.to_uppercase()]);
    spellings.map(|extension| path.with_extension(extension)).find(|file| file.is_file())
}

/// The file of boards that this one holds the answers of.
pub fn boards_of(answers: &Path) -> Option<PathBuf> {
    sibling(answers, &["out", "ans"], &["in"])
        .or(renamed(answers, "output", "input").filter(|file| file.is_file()))
}

/// The answers that lie beside a file of `boards` boards, one for each.
///
/// # Errors
/// If there is such a file, and it holds anything else.
pub fn answers_beside(path: &Path, boards: usize) -> io::Result<Option<Vec<u32>>> {
    let renamed = renamed(path, "input", "output").filter(|file| file.is_file());
    let Some(file) = sibling(path, &["in"], &["out", "ans"]).or(renamed) else { return Ok(None) };
    let refusal = |cause: String| {
        io::Error::other(format!("{:?}: {cause}", file.file_name().unwrap_or_default()))
    };
    let bytes = fs::read(&file).map_err(|error| refusal(error.to_string()))?;
    let text = decode_text(&bytes);
    // Some judges number their answers, as in `#1 16`.
    let words = text.split_whitespace().filter(|word| !word.starts_with('#'));
    let answer = |word: &str| {
        word.parse()
            .map_err(|_| refusal(format!("{:?} is not an answer", super::grammar::excerpt(word))))
    };
    let answers = words.map(answer).collect::<io::Result<Vec<u32>>>()?;
    if answers.len() != boards {
        return Err(refusal(format!(
            "it should hold {boards} answers, one for each board, but has {}",
            answers.len()
        )));
    }
    Ok(Some(answers))
}
