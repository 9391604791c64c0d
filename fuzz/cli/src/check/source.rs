//! Reading a source file as people save it.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8};
use regex_lite::{Captures, Regex};

use super::language::Language;

pub(super) fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The source in UTF-8 with no byte order mark, which every compiler takes under any locale.
pub(super) fn decode(bytes: &[u8], language: Language) -> String {
    let unmarked = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    let encoding = Encoding::for_bom(bytes).map_or(unmarked, |(encoding, _)| encoding);
    let text = encoding.decode(bytes).0;
    if language == Language::Python {
        // A line that declares the old encoding would now be wrong.
        let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
        return declaration.replace(&text, "${1}utf-8").into_owned();
    }
    text.into_owned()
}

/// The code with its comments blanked out, and its string literals too unless `keep_strings`.
pub(super) fn code(text: &str, language: Language, keep_strings: bool) -> Cow<'_, str> {
    let comment = if language == Language::Python { r"#.*" } else { r"//.*|/\*(?s:.*?)\*/" };
    let tokens = pattern(&format!(r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|{comment}"#));
    tokens.replace_all(text, |found: &Captures| {
        found.get(1).filter(|_| keep_strings).map_or(" ", |string| string.as_str()).to_owned()
    })
}

/// The strings in the code that could name a file that it opens on the judge.
pub(super) fn file_names(code: &str) -> Vec<String> {
    let local_only = pattern(
        r"(?s)#\s*if(?:ndef\s+(?:ONLINE_JUDGE|BOJ)|def\s+(?:LOCAL|_?DEBUG|_WIN32)).*?#\s*(?:else|endif)",
    );
    let code = local_only.replace_all(code, "");
    let name = pattern(
        r#"(?:open|File\w*|fstream \w+)\s*\(\s*r?["']([^"'\n]+)["']|["']/?([^"'\n/]*\.(?:txt|in))["']|["']([^"'\n]*\.(?:txt|in))["']"#,
    );
    let names = name.captures_iter(&code).filter_map(|found| found.iter().skip(1).flatten().next());
    let mut names: Vec<String> = names.map(|name| name.as_str().replace(r"\\", r"\")).collect();
    names.retain(|name| !name.starts_with("/dev/"));
    names.dedup();
    names
}
