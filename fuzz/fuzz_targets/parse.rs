//! The text reader never panics, its shortcut changes nothing, and printing a board then reading it gives
//! the same board.
#![cfg_attr(fuzzing, no_main)]

use diff2048_solver::Board;

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(init: diff2048_fuzz::start("parse"), |bytes: &[u8]| check(bytes));

// One input in eight starts afresh, and libFuzzer's own edits make the others.
#[cfg(fuzzing)]
libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, most: usize, seed: u32| {
    if !seed.is_multiple_of(8) {
        return libfuzzer_sys::fuzzer_mutate(data, size, most);
    }
    let text = diff2048_core::generate::nearly_plain_text(seed.into());
    let size = text.len().min(most);
    data[..size].copy_from_slice(&text.as_bytes()[..size]);
    size
});

#[cfg(not(fuzzing))]
fn main() {
    check(b"");
}

pub(crate) fn check(bytes: &[u8]) {
    let entries: Vec<_> = diff2048_text::read(bytes).collect();
    assert!(!entries.is_empty(), "a text gives a board or an error");
    assert_eq!(entries, Vec::from_iter(diff2048_text::read_with_no_shortcut(bytes)));
    for entry in entries.iter().flatten() {
        let printed = entry.board.to_string();
        let again: Vec<_> =
            diff2048_text::read(printed.as_bytes()).map(|e| e.map(|e| e.board)).collect();
        assert_eq!(again, [Ok(entry.board.clone())], "printed as:\n{printed}");
        assert_eq!(printed.parse().as_ref(), Ok(&entry.board), "printed as:\n{printed}");
    }
    // The solver's strict reader is a second opinion: what it takes must mean the same here.
    let strict =
        str::from_utf8(bytes).ok().and_then(|text| Some((text, text.parse::<Board>().ok()?)));
    if let Some((text, board)) = strict {
        match entries.as_slice() {
            [Ok(entry)] => assert_eq!(entry.board, board),
            // It ignores where lines end, so it takes damaged rows that are rightly refused here.
            _ => assert_ne!(rows_of(text), rows_of(&format!("{board}")), "{entries:?}"),
        }
    }
}

fn rows_of(text: &str) -> Vec<Vec<&str>> {
    let rows = text.split(['\n', '\r']).map(|row| row.split_whitespace().collect::<Vec<_>>());
    rows.filter(|row| !row.is_empty()).collect()
}
