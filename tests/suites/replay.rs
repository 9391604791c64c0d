//! Every committed seed and regression still opens, and still passes.

use std::collections::BTreeSet;
use std::fs;

use diff2048_harness::{Case, Oracle, text};

use crate::{assert_agrees, path};

fn files(folder: &str) -> Vec<(String, Vec<u8>)> {
    let paths = fs::read_dir(path(folder)).unwrap().map(|entry| entry.unwrap().path());
    let files: Vec<_> =
        paths.map(|path| (path.display().to_string(), fs::read(path).unwrap())).collect();
    assert!(!files.is_empty(), "{folder} is empty");
    files
}

#[test]
fn the_differential_seeds_pass_and_hold_every_size() {
    let cases: Vec<_> =
        files("fuzz/seeds/differential").iter().map(|(_, bytes)| Case::from_bytes(bytes)).collect();
    cases.iter().for_each(diff2048_fuzz::differential);
    assert_eq!(
        cases.iter().map(|case| case.board().side()).collect::<BTreeSet<_>>(),
        (1..=20).collect()
    );
}

#[test]
fn the_parse_seeds_pass_and_so_does_every_cut_of_them() {
    for (_, bytes) in files("fuzz/seeds/parse") {
        (0..=bytes.len()).for_each(|length| diff2048_fuzz::parse(&bytes[..length]));
    }
}

#[test]
fn every_regression_passes_with_its_stated_answer() {
    for (name, bytes) in files("tests/regressions") {
        for entry in text::read(&bytes) {
            let entry = entry.unwrap_or_else(|error| panic!("{name}: {error}"));
            let case = Case::new(entry.board, entry.moves.unwrap_or(Case::DEFAULT_MOVES)).unwrap();
            assert_agrees(&Oracle::new(), &case);
            assert_eq!(Some(case.answer()), entry.answer, "{name}");
        }
    }
}
