//! The words around boards: stated answers, move counts, labels and titles.

use diff2048_solver::MAX_TILE;

pub(super) const ARROWS: [&str; 5] = ["=>", "->", "→", "⇒", "➔"];

/// Longer words come before the words that they start with.
const ANSWER_WORDS: [&str; 13] = [
    "answer",
    "ans",
    "output",
    "out",
    "expected",
    "result",
    "correct",
    "정답",
    "답",
    "출력",
    "결과",
    "기댓값",
    "기대값",
];
/// Words that may stand among those without making a title of the line.
const FILLER_WORDS: [&str; 14] = [
    "the",
    "is",
    "right",
    "sample",
    "example",
    "예제",
    "예상",
    "기대",
    "실제",
    "올바른",
    "값",
    "은",
    "는",
    "이",
];

pub(super) enum Statement<'a> {
    /// The text from where the answer's number should start.
    Answer(&'a str),
    /// A heading such as `output`, with the answer on the next line.
    AnswerHeading,
}

/// Recognizes `=> 16`, `답: 64`, `expected output 8` and the like. `sample` is the number that
/// ended the last title, so that `Output 2` after `Input 2` is a heading.
pub(super) fn answer_statement<'a>(text: &'a str, sample: &str) -> Option<Statement<'a>> {
    let mut rest = split_digits(text).1.strip_prefix('번').unwrap_or(text);
    let mut is_answer =
        text.starts_with(">>") || (text.starts_with('=') && !text.starts_with("=="));
    let mut is_sample = false;
    while let Some(next) = rest.chars().next().filter(|_| !starts_with_number(rest)) {
        if let Some(after) = strip_word(rest, &ANSWER_WORDS).or_else(|| strip_word(rest, &ARROWS)) {
            (rest, is_answer) = (after, true);
        } else if let Some(after) = strip_word(rest, &FILLER_WORDS) {
            is_sample |= strip_word(rest, &["sample", "example", "예제"]).is_some();
            rest = after;
        } else if next.is_alphanumeric() {
            return None;
        } else {
            rest = &rest[next.len_utf8()..];
        }
    }
    let (digits, after) = split_digits(rest);
    let is_bare = after.is_empty() && !text.contains([':', '=', '>']);
    match after.strip_prefix(':').map(str::trim) {
        _ if !is_answer => None,
        // A number before a colon counts the samples, as in `Output 2: 16`.
        Some("") => Some(Statement::AnswerHeading),
        Some(answer) => Some(Statement::Answer(answer)),
        None if rest.is_empty() || (is_bare && (is_sample || digits == sample)) => {
            Some(Statement::AnswerHeading)
        }
        // `16입니다` is an answer, but `2번` and `16인` count or describe something else.
        None if after.starts_with(|c| is_hangul(c) && !"이입임가".contains(c)) => None,
        None => Some(Statement::Answer(rest)),
    }
}

fn starts_with_number(text: &str) -> bool {
    !split_digits(text.strip_prefix('-').unwrap_or(text)).0.is_empty()
}

pub(super) fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn is_hangul(c: char) -> bool {
    ('가'..='힣').contains(&c)
}

/// The text after `moves:`.
pub(super) fn move_count(text: &str) -> Option<&str> {
    strip_word(text, &["moves"])?.trim_start().strip_prefix([':', '=']).map(str::trim)
}

/// The text after a label such as `N =`, `input:` or `int board[2][2] =`.
pub(super) fn after_label(text: &str) -> Option<&str> {
    let (label, rest) = text.rsplit_once([':', '='])?;
    let names_input =
        strip_word(label, &["n", "input", "입력"]).is_some_and(|l| l.trim().is_empty());
    // A label with a single number, as in `Case: 2`, is a title.
    let could_start = |word| is_cell(word) || word.len() <= 2;
    let is_row = words(rest).nth(1).is_some() && words(rest).take(1).all(could_start);
    let opens_board = is_row || rest.trim_start().starts_with(['[', '{']);
    (names_input || (opens_board && words(label).filter(|word| is_cell(word)).count() <= 2))
        .then_some(rest)
}

/// Whether a line that is not all numbers can be skipped. If it could be a damaged row, it cannot.
pub(super) fn is_title(text: &str) -> bool {
    let count = |test: fn(&str) -> bool| words(text).filter(|word| test(word)).count();
    let (cells, real_words) = (count(is_cell), count(is_real_word));
    let is_numbering = |text: &str| {
        let digits = text.trim_matches(|c: char| c.is_whitespace() || "-=*~#.:()<>".contains(c));
        let decorated = !text.starts_with('-') || text.starts_with("--");
        decorated && digits.bytes().all(|byte| byte.is_ascii_digit())
    };
    let has_neighbouring_cells =
        words(text).zip(words(text).skip(1)).any(|(a, b)| is_cell(a) && is_cell(b));
    let is_size = text.split_once(['x', 'X', '×']).is_some_and(|(a, b)| a.trim() == b.trim());
    // `Q1`, `①`, `1-1` or a date.
    let is_tag = words(text).nth(1).is_none()
        && (text.starts_with(|c| {
            ('①'..='⑳').contains(&c) || (c.is_ascii_alphabetic() && !"OoIl".contains(c))
        }) || text.rfind('-').is_some_and(|at| at > 0)
            || text.matches('.').count() >= 2);
    !text.contains(char::is_numeric)
        || is_tag
        || ["12100", "12094"].contains(&split_digits(text).0)
        || is_numbering(text)
        || is_size
        || (real_words > 0 && cells <= real_words.max(if has_neighbouring_cells { 1 } else { 2 }))
}

pub(super) fn is_separator(c: char) -> bool {
    c.is_whitespace() || ",;/|[]{}()\"'`\u{feff}\u{200b}\u{1a}，".contains(c)
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

fn is_cell(word: &str) -> bool {
    word.parse::<u32>()
        .is_ok_and(|n| n == 0 || (n.is_power_of_two() && (2..=MAX_TILE).contains(&n)))
}

/// A word that no move_mistake of the finger or of text recognition makes out of a number.
fn is_real_word(word: &str) -> bool {
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !"OoIl".contains(c)).count();
    letters >= 2 || word.contains(is_hangul) || word.to_lowercase().starts_with("no")
}

/// Strips one of `words` in any letter case, unless it is the start of a longer English word.
fn strip_word<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
    words.iter().find_map(|word| {
        let (start, rest) = text.split_at_checked(word.len())?;
        let is_letter = |c: char| c.is_ascii_alphabetic();
        let runs_on = word.starts_with(is_letter) && rest.starts_with(is_letter);
        (start.eq_ignore_ascii_case(word) && !runs_on).then_some(rest)
    })
}
