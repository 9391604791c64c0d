//! Reading a source file as people save it.

use std::borrow::Cow;
use std::path::Path;

use diff2048_files::decode_text;
use diff2048_wording::say;
use regex_lite::{Captures, Regex};

use super::language::Language;

pub(in crate::check) fn pattern(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

/// The source in UTF-8 with no byte order mark, which every compiler takes under any locale.
pub(super) fn decode(bytes: &[u8], language: &Language) -> String {
    let text = decode_text(bytes);
    if language.line_comment == "#" {
        // In Python and Ruby, a line that declares the old encoding would now be wrong.
        let declaration = pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=][ \t]*)[-\w.]+");
        return declaration.replace(&text, "${1}utf-8").into_owned();
    }
    text.into_owned()
}

/// Whether code uses what no C compiler has.
pub(super) fn is_cpp(code: &str) -> bool {
    pattern(r"#\s*include\s*<(?:\w+|bits/.*)>|\busing\s+namespace\b|\bstd::").is_match(code)
}

/// What runs here but would not on the judge. The source is kept in `origin`.
pub(super) fn warnings(code: &str, language: &Language, origin: &Path) -> Vec<String> {
    let mut warnings = Vec::new();
    if pattern(r#"(?i)system\s*\(\s*"pause"#).is_match(code) {
        warnings.push(say!("pause"));
    }
    for found in pattern(r#"#\s*include\s*"([^"]+)""#).captures_iter(&for_the_judge(code)) {
        if language.is_c_or_cpp() && origin.join(&found[1]).is_file() {
            warnings.push(say!("includes-a-file", file = format!("{:?}", &found[1])));
        }
    }
    warnings
}

/// The code without the parts that are compiled only on its author's machine.
pub(super) fn for_the_judge(code: &str) -> Cow<'_, str> {
    let local_only = pattern(
        r"(?s)#\s*if(?:ndef\s+(?:ONLINE_JUDGE|BOJ)|def\s+(?:LOCAL|_?DEBUG|_WIN32|_MSC_VER)).*?#\s*(?:else|endif)",
    );
    local_only.replace_all(code, "")
}

/// The code with its comments blanked out, and its string literals too unless `keep_strings`.
pub(super) fn code<'a>(text: &'a str, language: &Language, keep_strings: bool) -> Cow<'a, str> {
    let comment = if language.line_comment == "#" { r"#.*" } else { r"//.*|/\*(?s:.*?)\*/" };
    let tokens = pattern(&format!(r#"("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|{comment}"#));
    tokens.replace_all(text, |found: &Captures| {
        found.get(1).filter(|_| keep_strings).map_or(" ", |string| string.as_str()).to_owned()
    })
}

/// The strings in the code that could name a file that it opens on the judge.
pub(super) fn file_names(code: &str) -> Vec<String> {
    let code = for_the_judge(code);
    let name = pattern(
        r#"(?:open|File\w*|fstream \w+)\s*\(\s*r?["']([^"'\n]+)["']|["']/?([^"'\n/]*\.(?:txt|in))["']|["']([^"'\n]*\.(?:txt|in))["']"#,
    );
    let names = name.captures_iter(&code).filter_map(|found| found.iter().skip(1).flatten().next());
    let mut names: Vec<String> = names.map(|name| name.as_str().replace(r"\\", r"\")).collect();
    names.retain(|name| !name.starts_with("/dev/"));
    names.dedup();
    names
}
