//! What libFuzzer does, for the project's own targets and for those that the harness makes.

use std::path::Path;

/// Whether a file's name ends in a SHA-1, as those of libFuzzer's corpus and crash files do.
pub fn is_named_for_its_hash(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().as_encoded_bytes();
    name.last_chunk::<40>().is_some_and(|end| end.iter().all(u8::is_ascii_hexdigit))
}
