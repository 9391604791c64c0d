//! The README's sample output is what the command really prints.

use crate::{Desk, data, has, workspace};

#[test]
fn every_console_sample_is_true() {
    if !has("g++") {
        return;
    }
    let desk = Desk::new();
    let source = "wrong-solutions/one-global-backup.cpp";
    desk.write(&format!("tests/data/{source}"), data(source));

    let readme = std::fs::read_to_string(workspace("README.md")).unwrap();
    let samples: Vec<_> = readme
        .split("```console\n$ ")
        .skip(1)
        .map(|rest| rest.split("```").next().unwrap())
        .collect();
    assert!(samples.len() >= 2);
    for sample in samples {
        let (command, expected) = sample.split_once('\n').unwrap();
        let printed = desk.shell(command).stdout;
        assert_eq!(printed, expected, "{command}");
    }
}

#[test]
fn the_targets_body_is_shown_as_it_is() {
    let read = |file| std::fs::read_to_string(workspace(file)).unwrap();
    let (readme, target) = (read("README.md"), read("fuzz/fuzz_targets/differential.rs"));
    let body = &target[target.find("fn check").unwrap()..];
    assert!(readme.contains(&format!("```rust\n{body}```")), "copy this into the README:\n{body}");
}
