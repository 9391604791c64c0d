//! Tests that come as two files, under the names that judges, test tools and editors give them.

use std::path::{Path, PathBuf};

use diff2048_wording::say;

use super::contents::has_extension;
use diff2048_core::words::quoted;
use diff2048_text::decode_text;

/// Where a tool keeps both, `ans` is the right answer and `out` is what the program printed.
const EXTENSIONS: [&str; 8] = ["ans", "answer", "expected", "exp", "a", "sol", "out", "output"];
const INPUT_WORDS: [&str; 3] = ["in", "input", "inputs"];
const ANSWER_WORDS: [&str; 8] =
    ["ans", "answer", "answers", "expected", "expected_output", "out", "output", "outputs"];

pub(crate) fn is_named_as_answers(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS)
}

/// A file's folder, however its path is spelled.
pub(crate) fn real_folder(file: &Path) -> PathBuf {
    let folder = Path::new(".").join(file.parent().unwrap_or(file));
    folder.canonicalize().unwrap_or(folder)
}

/// The names that the answers to a file of boards may have, the likeliest first.
pub(crate) fn names_beside(path: &Path) -> Vec<PathBuf> {
    let (Some(name), Some(folder)) = (path.file_name(), path.parent()) else { return Vec::new() };
    let mut names = Vec::new();
    // `1.in` and `1.out`; `1.txt` and `1.ans`; `01` and `01.a`.
    if path.extension().is_none() || has_extension(path, &["in", "txt"]) {
        let spellings = EXTENSIONS.iter().flat_map(|word| [word.to_string(), word.to_uppercase()]);
        names.extend(spellings.map(|extension| path.with_extension(extension)));
    }
    // `a_input0.txt` and `a_output0.txt`; `in1.txt` and `ans1.txt`; `a.in.1` and `a.out.1`.
    let renamed = name.to_str().map(with_answer_words).unwrap_or_default();
    names.extend(renamed.iter().map(|name| folder.join(name)));
    // `input/1.txt` and `output/1.txt`, with the file renamed or not.
    let folder = real_folder(path);
    let other_folders = folder.file_name().and_then(|name| name.to_str()).map(with_answer_words);
    let here: Vec<PathBuf> = names.iter().cloned().chain([path.to_owned()]).collect();
    for other in other_folders.unwrap_or_default() {
        let other = folder.with_file_name(other);
        names.extend(
            here.iter()
                .filter(|_| other.is_dir())
                .filter_map(|file| Some(other.join(file.file_name()?))),
        );
    }
    names
}

/// The name with its last word for the input changed to each for the answer, in the same letter case.
fn with_answer_words(name: &str) -> Vec<String> {
    let mut words = name.rsplit(|c: char| !c.is_ascii_alphabetic());
    let Some(word) =
        words.find(|word| INPUT_WORDS.iter().any(|input| word.eq_ignore_ascii_case(input)))
    else {
        return Vec::new();
    };
    let start = word.as_ptr().addr() - name.as_ptr().addr();
    let respell = |answer: &str| match word.chars().filter(char::is_ascii_uppercase).count() {
        0 => answer.to_owned(),
        1 => answer[..1].to_uppercase() + &answer[1..],
        _ => answer.to_uppercase(),
    };
    ANSWER_WORDS
        .map(|answer| [&name[..start], &respell(answer), &name[start + word.len()..]].concat())
        .into()
}

/// One answer for each of `boards` boards, or else the cause.
pub(crate) fn parse(bytes: &[u8], boards: usize) -> Result<Vec<u32>, String> {
    let text = decode_text(bytes);
    // Some judges number their answers, as in `#1 16`.
    let words = text.split_whitespace().filter(|word| !word.starts_with('#'));
    let answer = |word: &str| word.parse().map_err(|_| say!("not-an-answer", text = quoted(word)));
    let answers = words.map(answer).collect::<Result<Vec<u32>, _>>()?;
    if answers.len() != boards {
        return Err(say!("answer-count", boards, found = answers.len()));
    }
    Ok(answers)
}
