//! `check` shows a program's own illegal move, and blames no legal one.

use std::fs;

use diff2048_harness::Case;
use serde_json::Value;

use crate::{Desk, assert_says, data, has, workspace};

/// Makes a Python program print 2, whatever its moves are.
const ANSWERS_TWO: &str =
    "import os, atexit; atexit.register(os.write, os.dup(1), b'2'); os.dup2(2, 1)\n";
const LIVELY: &str = "--board '4 / 0 2 2 4 / 8 0 2 0 / 0 4 2 16 / 8 4 0 32'";

/// Whether the report has an illegal move at one of the lines that the row of `expected.tsv` gives.
fn is_shown(set: &str, row: &str, flags: &str) -> bool {
    let [name, first, last, _] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
    let report = Desk::new().check_data(&format!("python-styles/{set}/wrong/{name}"), flags);
    let (illegal, lines) =
        (&report["illegal_move"], first.parse().unwrap()..=last.parse().unwrap());
    assert_eq!(report["verdict"], "wrong-answer");
    if !illegal.is_null() {
        assert_ne!(illegal["after"], illegal["expected"]);
        let before = illegal["before"].to_string().replace(['[', ']', ','], " ");
        let side = illegal["before"].as_array().unwrap().len();
        assert!(Case::new(format!("{side} {before}").parse().unwrap(), 1).is_ok());
    }
    illegal["line"].as_u64().is_some_and(|line| lines.contains(&line))
}

fn missed(set: &str, flags: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let rows = data(&format!("python-styles/{set}/wrong/expected.tsv"));
    let rows: Vec<&str> = rows.lines().skip(1).filter(|row| is_wanted(row)).collect();
    assert!(!rows.is_empty());
    rows.into_iter().filter(|row| !is_shown(set, row, flags)).map(Into::into).collect()
}

#[track_caller]
fn assert_not_blamed(program: &str, flags: &str) -> Value {
    let report = Desk::new().check("a.py", ANSWERS_TWO.to_owned() + program, flags);
    assert_eq!(
        (&report["verdict"], &report["illegal_move"]),
        (&"wrong-answer".into(), &Value::Null),
        "{program}"
    );
    report
}

#[test]
fn a_lost_tile_a_missed_merge_and_a_backwards_line_get_their_move_and_its_line() {
    let is_wanted = |row: &str| {
        ["bfs-held", "class-game", "transpose"].iter().any(|name| row.starts_with(name))
    };
    if has("python3") {
        // Python starts sooner without `site`, which these three do not need.
        assert_eq!(missed("tuned", "--flags -S", is_wanted), [""; 0]);
    }
}

#[test]
fn a_rare_move_that_does_the_work_of_two_is_not_put_down_to_the_search() {
    for board in ["3 / 0 2 8 / 0 0 0 / 16 4 2", "3 / 8 4 8 / 4 2 2 / 4 0 32"] {
        if has("python3") {
            let program = "python-styles/merges-twice-on-small-boards.py";
            let report = Desk::new().check_data(program, &format!("--flags -S --board '{board}'"));
            assert_eq!(report["verdict"], "wrong-answer");
            assert_ne!(report["mistake_in"], "search", "{report}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn wrong_moves_are_shown_in_every_style() {
    if has("python3") {
        assert_eq!(missed("tuned", "", |_| true), [""; 0]);
        let missed = missed("held-out", "", |_| true);
        assert!(missed.len() <= 1, "{missed:#?}");
    }
}

#[test]
#[ignore = "slow"]
fn right_moves_are_blamed_in_no_style() {
    for set in ["tuned", "held-out"].into_iter().filter(|_| has("python3")) {
        for file in
            fs::read_dir(workspace(&format!("tests/data/python-styles/{set}/right"))).unwrap()
        {
            let program = fs::read_to_string(file.unwrap().path()).unwrap();
            for board in [LIVELY, "--board '2 / 2 2 / 4 0'", "--board '3 / 4 0 0 / 0 0 0 / 0 0 0'"]
            {
                assert_not_blamed(&program, board);
            }
        }
    }
}

#[test]
fn right_moves_are_counted_and_the_sequences_that_were_never_played_are_listed() {
    if has("python3") {
        let turning = data("python-styles/tuned/right/rotate-and-push-left.py");
        let report = assert_not_blamed(&turning, LIVELY);
        assert_says(&report["observations"], "No illegal move was seen: 142 moves");
        assert!(!report["observations"].to_string().contains("never seen to play"));

        let three_turns = turning.replace("range(4)", "range(3)");
        assert_says(
            &assert_not_blamed(&three_turns, LIVELY)["observations"],
            "It was never seen to play: ",
        );
    }
}

#[test]
fn a_program_whose_boards_cannot_be_seen_is_told_how_to_print_them_and_that_works() {
    if has("node") {
        let desk = Desk::new();
        let ran = desk.write("a.js", "console.log(32)").run(&format!("check a.js {LIVELY}"));
        let advice = ran.exits(1).stdout.split("run this again:\n").nth(1).unwrap();
        let advice = advice.split("\n\n").next().unwrap();
        let prints = format!("const board = [[4, 2], [2, 0]];\n{advice}\nconsole.log(2);");
        let report = desk.check("b.js", prints, "--board '2 / 2 2 / 2 0'");
        assert_says(&report["illegal_move"]["message"], "but it has `4 2`");
    }
}
