//! The words around boards: stated answers, move counts, labels and titles.

use diff2048_solver::MAX_TILE;

pub(super) const ARROWS: [&str; 5] = ["=>", "->", "→", "⇒", "➔"];

/// Longer words come before the words that they start with.
const ANSWER_WORDS: [&str; 12] = [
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
];
/// Words that may stand among those without making a title of the line.
const FILLER_WORDS: [&str; 12] =
    ["the", "is", "right", "sample", "example", "예제", "예상", "올바른", "값", "은", "는", "이"];

pub(super) enum Statement<'a> {
    /// The text from where the answer's number should start.
    Answer(&'a str),
    /// A heading such as `output`, with the answer on the next line.
    AnswerHeading,
}

/// Recognizes `=> 16`, `답: 64`, `expected output 8` and the like.
pub(super) fn answer_statement(text: &str) -> Option<Statement<'_>> {
    let (mut rest, mut is_answer, mut is_sample) = (text, false, false);
    loop {
        let padded =
            rest.trim_start_matches(|c: char| c.is_whitespace() || ":：[]()<*\"".contains(c));
        if let Some(after) =
            strip_word(padded, &ANSWER_WORDS).or_else(|| strip_word(padded, &ARROWS))
        {
            (rest, is_answer) = (after, true);
        } else if let Some(after) = strip_word(padded, &FILLER_WORDS) {
            is_sample |= strip_word(padded, &["sample", "example", "예제"]).is_some();
            rest = after;
        } else if let Some(after) = padded.strip_prefix(['=', '>', ',']).or_else(|| {
            padded
                .strip_prefix('-')
                .filter(|after| !after.starts_with(|c: char| c.is_ascii_digit()))
        }) {
            rest = after;
        } else {
            // In `예제 출력 1` and `Output 2:` the number counts the samples.
            let counts_samples = (is_sample && !text.contains([':', '='])) || padded.ends_with(':');
            return match padded.chars().next() {
                _ if !is_answer => None,
                None => Some(Statement::AnswerHeading),
                Some('0'..='9') if counts_samples => Some(Statement::AnswerHeading),
                Some('0'..='9' | '-') => Some(Statement::Answer(padded)),
                Some(_) => None,
            };
        }
    }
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
    let opens_board = words(rest).nth(1).is_some() || rest.trim_start().starts_with(['[', '{']);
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
    !text.contains(char::is_numeric)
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

/// A word that no slip of the finger or of text recognition makes out of a number.
fn is_real_word(word: &str) -> bool {
    let letters = word.chars().filter(|&c| c.is_alphabetic() && !"OoIl".contains(c)).count();
    letters >= 2
        || word.contains(|c| ('가'..='힣').contains(&c))
        || word.to_lowercase().starts_with("no")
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
