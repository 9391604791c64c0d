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
