//! From a file's bytes to UTF-8.

use std::borrow::Cow;

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

pub(super) fn to_utf8(bytes: &[u8]) -> Cow<'_, str> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    // UTF-16 with no byte order mark shows in the zero half of its first character.
    let wide = marked.filter(|&encoding| encoding != UTF_8).or(match bytes {
        [1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, ..] => Some(UTF_16BE),
        _ => None,
    });
    if let Some(encoding) = wide {
        return encoding.decode(bytes).0;
    }
    // Line by line, because a list pasted together from several sources can mix encodings.
    str::from_utf8(bytes).map_or_else(
        |_| Cow::Owned(bytes.split_inclusive(|&byte| byte == b'\n').map(decode_line).collect()),
        Cow::Borrowed,
    )
}

/// `EUC_KR` here is CP949. Windows-1252 is for the non-breaking spaces of Western editors.
fn decode_line(line: &[u8]) -> Cow<'_, str> {
    [UTF_8, EUC_KR]
        .iter()
        .find_map(|encoding| encoding.decode_without_bom_handling_and_without_replacement(line))
        .unwrap_or_else(|| WINDOWS_1252.decode_without_bom_handling(line).0)
}
