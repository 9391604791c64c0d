//! `grade` says what a set of tests rules out.

use std::fs;

use serde_json::{Value, json};

use crate::{Desk, SAMPLE};

fn length(list: &Value) -> usize {
    list.as_array().unwrap().len()
}

#[test]
fn the_sample_catches_little_and_its_completion_catches_the_rest() {
    let desk = Desk::new();
    desk.write("sample.txt", SAMPLE).write("more/extra-001.out", "mine");
    let before = desk.run("grade sample.txt --json --complete more").exits(0).json();
    assert!(length(&before["caught"]) < 20, "{before}");
    assert_eq!(length(&before["caught"]) + length(&before["missed"]), 295);
    assert!(length(&before["written"]) <= 25, "{before}");
    assert_eq!(fs::read_to_string(desk.path("more/extra-001.out")).unwrap(), "mine");

    fs::remove_file(desk.path("more/extra-001.out")).unwrap();
    let after = desk.run("grade sample.txt more --json").exits(0).json();
    assert_eq!((&after["missed"], &after["not_judge_legal"]), (&json!([]), &json!([])));
    assert!(desk.run("grade sample.txt").exits(0).stdout.lines().count() <= 24);
}

#[test]
fn it_counts_pins_and_names_the_boards_that_are_wrong_illegal_or_idle() {
    let desk = Desk::new();
    let pin = "3\n8 2 0\n0 4 0\n2 0 0\n";
    desk.write("a.txt", format!("{pin}answer: 8\n{pin}\nmoves: 10\n1\n2048\n"));
    let report = desk.run("grade a.txt --json").exits(1).json();
    let wrong = "a.txt: line 1: the stated answer is 8, but the right one is 16";
    assert_eq!(report["wrong_answers"], json!([wrong]));
    assert_eq!(report["add_nothing"], json!(["a.txt: line 6"]));
    assert_eq!(report["not_judge_legal"], json!(["a.txt: line 12"]));
    let shapes =
        json!([{"size": 1, "moves": 10, "boards": 1}, {"size": 3, "moves": 5, "boards": 2}]);
    assert_eq!((&report["shapes"], &report["capped"]), (&shapes, &json!(1)));

    desk.write("gen.txt", desk.run("gen --seed 1 --count 1000").stdout);
    let report = desk.run("grade gen.txt --json").exits(0).json();
    assert_eq!((&report["sequences_pinned"], &report["missed"]), (&json!(448), &json!([])));
}

#[test]
fn a_bad_file_leaves_the_set_ungraded() {
    let desk = Desk::new();
    desk.write("set/a.txt", SAMPLE).write("set/b.txt", "2\n2 2");
    assert_eq!(desk.run("grade set").exits(2).complains("b.txt: line 2").stdout, "");
}
