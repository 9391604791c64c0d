//! From a file's bytes to text.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// Boards and sources alike. A byte order mark wins over the guess.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // The judge is Korean, and without the hint a short CP949 text is taken for something else.
    detector.guess(Some(b"kr"), Utf8Detection::Allow).decode(bytes).0
}
