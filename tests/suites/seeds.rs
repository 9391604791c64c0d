//! The committed seeds still pass, and reach the corpus wherever the checkout is.

#[expect(dead_code, reason = "its `main` is for a program of its own")]
#[path = "../../fuzz/fuzz_targets/parse.rs"]
mod parse;

use std::collections::BTreeSet;
use std::fs;

use diff2048_harness::{Case, Oracle};

use crate::{assert_agrees, path};

fn files(folder: &str) -> Vec<Vec<u8>> {
    let paths = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> = paths.map(|path| fs::read(path).unwrap()).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

#[test]
fn the_differential_seeds_pass_and_hold_every_size() {
    let mut sides = BTreeSet::new();
    for case in files("fuzz/seeds/differential").iter().map(|bytes| Case::from_bytes(bytes)) {
        assert_agrees(&Oracle::new(), &case);
        sides.insert(case.board().side());
    }
    assert_eq!(sides, (1..=20).collect());
}

#[test]
fn the_shortcut_for_plain_boards_changes_nothing_after_any_slip_of_one_byte() {
    let widest = format!("20\r\n{}", format!("{}\r\n", "1048576 ".repeat(20)).repeat(20));
    parse::check(widest.repeat(3).as_bytes());
    for name in ["plain-boards.txt", "plain-then-labels.txt"] {
        let text = fs::read(path("fuzz/seeds/parse").join(name)).unwrap();
        for (at, &byte) in
            (0..text.len()).flat_map(|at| b"0124 \n\r\t:\0\xb2".iter().map(move |b| (at, b)))
        {
            parse::check(&[&text[..at], &[byte], &text[at..]].concat());
            parse::check(&[&text[..at], &[byte], &text[at + 1..]].concat());
        }
    }
}

#[test]
fn the_parse_seeds_pass_and_so_does_every_cut_of_them() {
    for bytes in files("fuzz/seeds/parse") {
        (0..=bytes.len()).for_each(|length| parse::check(&bytes[..length]));
    }
}

#[test]
fn seeds_come_from_beside_the_corpus_and_not_from_where_the_target_was_built() {
    let moved = tempfile::tempdir().unwrap();
    let fuzz = moved.path().join("fuzz");
    fs::create_dir_all(fuzz.join("fuzz_targets")).unwrap();
    fs::write(fuzz.join("fuzz_targets/parse.rs"), "").unwrap();
    let seeds = |corpus| diff2048_fuzz::seeds_for(&fuzz.join(corpus), "parse");
    assert_eq!(seeds("corpus/parse"), Some(fuzz.join("seeds/parse")));
    assert_eq!(seeds("artifacts/parse"), None);
}
