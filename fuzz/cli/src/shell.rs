//! Commands for a reader to paste into a shell.

use std::ffi::OsStr;

use diff2048_core::words::steers;

pub(crate) fn command_line(words: &[impl AsRef<OsStr>]) -> String {
    if cfg!(windows) {
        return for_windows(
            &words.iter().map(|word| word.as_ref().to_string_lossy()).collect::<Vec<_>>(),
        );
    }
    words.iter().map(|word| quoted(word.as_ref())).collect::<Vec<_>>().join(" ")
}

/// A word for a POSIX shell. One that is not plain text is spelled in octal, so that it can be shown.
fn quoted(word: &OsStr) -> String {
    let text = word.to_str().filter(|text| !text.contains(steers));
    text.and_then(|text| shlex::try_quote(text).ok()).map(Into::into).unwrap_or_else(|| {
        let spell = |&byte: &u8| match byte {
            b'.' | b'/' | b'_' => char::from(byte).to_string(),
            _ if byte.is_ascii_alphanumeric() => char::from(byte).to_string(),
            _ => format!("\\{byte:03o}"),
        };
        format!("\"$(printf '{}')\"", word.as_encoded_bytes().iter().map(spell).collect::<String>())
    })
}

/// For cmd.exe and PowerShell alike. A word that they cannot share is written for PowerShell, and then
/// the line starts with `&`, which cmd.exe refuses to run.
fn for_windows(words: &[impl AsRef<str>]) -> String {
    let is_plain = |word: &str| {
        let marks = if word.starts_with('-') { "-_" } else { r"-_./\:" };
        !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || marks.contains(c))
    };
    let is_shared = |word: &str| {
        !word.ends_with('\\') && !word.contains(|c| steers(c) || "$`%!\"“”„".contains(c))
    };
    let for_powershell = |c: char| match c {
        '\'' | '‘' | '’' | '‚' | '‛' => format!("{c}{c}"),
        _ if steers(c) => format!("'+[char]{}+'", u32::from(c)),
        _ => c.into(),
    };
    let quoted = |word: &str| match word {
        _ if is_plain(word) => word.into(),
        _ if is_shared(word) => format!("\"{word}\""),
        _ => format!("('{}')", word.chars().map(for_powershell).collect::<String>()),
    };
    let quoted: Vec<String> = words.iter().map(|word| quoted(word.as_ref())).collect();
    let is_command = quoted.first().is_some_and(|first| !first.starts_with('-'));
    let call =
        if is_command && quoted.iter().any(|word| word.starts_with('(')) { "& " } else { "" };
    format!("{call}{}", quoted.join(" "))
}

#[cfg(test)]
mod tests;
