//! Files of the `calls` target, which are never taken for boards.

use std::fs;

use diff2048_harness::Program;
use serde_json::json;

use crate::{Desk, SAMPLE};

const TEXT: &str = "calls\nboard 2 / 2 2 / 0 4\nslide left; solve 5\n";

#[test]
fn replay_runs_both_forms_under_any_name_and_saves_the_text() {
    let desk = Desk::new();
    let utf16: Vec<u8> =
        format!("\u{feff}{TEXT}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    desk.write("crash-1", TEXT.parse::<Program>().unwrap().to_bytes()).write("a.txt", TEXT);
    desk.write("wide.txt", utf16);
    for arguments in ["crash-1", "crash-1 --as text", "a.txt", "a.txt --as bytes", "wide.txt"] {
        let report = desk.run(&format!("replay {arguments} --json")).exits(0).json();
        let result = &report["results"][0];
        assert_eq!(
            (&result["calls"], &result["board"]),
            (&json!(TEXT), &json!(null)),
            "{arguments}"
        );
    }
    desk.run("replay crash-1 --save kept").exits(0).prints(TEXT);
    assert!(fs::read_to_string(desk.path("tests/regressions/kept.txt")).unwrap().ends_with(TEXT));
    desk.run("replay tests/regressions").exits(0).prints("1 case: 0 failed");
}

#[test]
fn a_damaged_program_is_an_error_that_names_its_place() {
    let desk = Desk::new();
    let bytes = TEXT.parse::<Program>().unwrap().to_bytes();
    desk.write("all/cut", &bytes[..bytes.len() - 1])
        .write("all/typo", TEXT.replace("left", "lefts"));
    desk.run("replay all")
        .exits(2)
        .complains("cut: the calls are cut short")
        .complains("typo: line 3");
}

#[test]
fn commands_that_take_boards_refuse_a_program_or_pass_over_it() {
    let desk = Desk::new();
    desk.write("all/a.txt", TEXT).write("all/b.txt", SAMPLE);
    for command in ["solve", "grade"] {
        desk.run(&format!("{command} all/a.txt")).exits(2).complains("it holds calls");
    }
    let report = desk.run("grade all --json").exits(0).json();
    assert_eq!(
        (&report["boards"], report["passed_over"].as_array().unwrap().len()),
        (&json!(1), 1)
    );
}
