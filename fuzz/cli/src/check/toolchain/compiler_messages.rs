//! What a compiler's output has to say about a failure.

use std::collections::BTreeSet;

use diff2048_wording::say;

use super::source::pattern;

const MOST_WARNINGS: usize = 5;

/// The warnings of gcc and clang about code that is likely wrong, and not only untidy.
pub(in crate::check) fn telling_warnings(output: &str) -> Vec<String> {
    let telling = pattern(concat!(
        r": warning: .*\[-W(return-|(maybe-|sometimes-)?uninitialized|array-bounds|aggressive-loop|",
        r"stringop-|format=?\]|overflow|parentheses|sequence-point|unsequenced|empty-body|",
        r"int-conversion|implicit-function|div-by-zero|infinite-recursion|sizeof-|memset-|",
        r"unused-value|tautological|shift-count)"
    ));
    let mut lines: Vec<_> = output.lines().filter(|line| telling.is_match(line)).collect();
    lines.dedup();
    lines.into_iter().take(MOST_WARNINGS).map(str::to_owned).collect()
}

pub(super) fn complaints(output: &str) -> String {
    output
        .split_inclusive('\n')
        .filter(|line| line.contains("error") || line.contains("undefined"))
        .collect()
}

/// Says so if code, or a complaint about it, names something that only Windows has and the code does not define.
pub(super) fn windows_only(text: &str) -> Option<String> {
    let names = pattern(concat!(
        r"\b((?:[fs]?scanf|[fs]?printf|fopen|freopen|gets|strn?c(?:py|at)|strtok|mem(?:cpy|move))_s|__int64|_getch|_tmain|",
        r"(?:stdafx|pch|conio|tchar|crtdbg|[wW]indows)\.h)\b"
    ));
    let is_defined = |name: &str| pattern(&format!(r"#\s*define\s+{name}\b")).is_match(text);
    let used: BTreeSet<&str> = names.find_iter(text).map(|found| found.as_str()).collect();
    let name = used.into_iter().rfind(|name| !is_defined(name))?;
    let advice =
        name.strip_suffix("_s").map_or(say!("remove-it"), |plain| say!("use-instead", plain));
    Some(say!("visual-studio-only", name, advice))
}

/// For a source that the first of two sets of flags refused with `message`, and that the second took.
pub(super) fn other_dialect(flags: [&str; 2], message: &str) -> Option<String> {
    let dialect = pattern(r"-std=gnu\+\+(\d+)|--edition (\d+)|--release (\d+)");
    let name = |flags| {
        let versions = dialect.captures(flags)?;
        let mut named = ["C++", "Rust ", "Java "].into_iter().zip(versions.iter().skip(1));
        named.find_map(|(language, version)| Some(format!("{language}{}", version?.as_str())))
    };
    let refused = name(flags[0])?;
    // An old compiler refuses the flag, which says nothing of the source.
    let error = message
        .lines()
        .find(|line| line.contains("error"))
        .filter(|line| !line.contains("-std=") && !line.contains("release version"))?;
    Some(match name(flags[1]) {
        _ if flags[1].contains("-include") => say!("lacks-a-header", error),
        Some(taken) => say!("other-dialect", taken, refused, error),
        None => say!("newer-than-the-judge", refused, error),
    })
}

/// A warning for each package that Python's check of a source has listed.
pub(super) fn outside_packages(output: &str) -> impl Iterator<Item = String> {
    let packages = output.lines().filter_map(|line| line.strip_prefix("outside package: "));
    packages.map(|package| say!("outside-package", package))
}
