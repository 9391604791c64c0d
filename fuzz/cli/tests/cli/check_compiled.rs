//! `check` watches C, C++ and Java, and tells a wrong move from a wrong search.

use serde_json::Value;

use crate::{Desk, assert_says, c_with, data, has};

/// Five moves make a 64 here and four do not, so with `--moves 4` a right program is watched.
const ONE_MOVE_FEWER: &str = "--moves 4 --board '4 / 2 2 4 8 / 0 0 0 0 / 0 0 0 0 / 32 0 0 16'";

fn unexplained(name: &str) -> Value {
    Desk::new().check_data(&format!("unexplained-programs/{name}.cpp"), "")
}

#[track_caller]
fn assert_a_move_in_shift(report: &Value) {
    assert_eq!(report["mistake_in"], "move", "{report}");
    assert!((13..=26).contains(&report["illegal_move"]["line"].as_u64().unwrap()), "{report}");
}

#[test]
fn a_wrong_move_is_shown_with_its_line() {
    for name in ["zeros-are-tiles", "one-direction-scans-backwards", "prints-but-asked-again"] {
        if has("g++") {
            assert_a_move_in_shift(&unexplained(name));
        }
    }
}

#[test]
fn what_the_answer_says_by_itself_comes_with_the_move() {
    if has("g++") {
        let stale = unexplained("stale-buffer");
        assert_says(&stale["observations"][0], "is more than all the tiles together");
        assert_a_move_in_shift(&stale);

        let both = unexplained("two-bugs-one-cell");
        assert_says(&both["observations"][0], "The starting tiles are not counted");
        assert!(both["board"].as_array().unwrap().len() > 1, "{both}");
        assert_a_move_in_shift(&both);
    }
}

#[test]
fn a_wrong_search_is_told_what_it_did() {
    for (name, words) in [
        ("siblings-accumulate", "A branch starts from its sibling's board"),
        ("last-leaf-wins", "It made a tile of 4 within the allowed moves, but printed 2"),
    ] {
        if has("g++") {
            let report = unexplained(name);
            assert_eq!(
                (&report["mistake_in"], &report["illegal_move"]),
                (&"search".into(), &Value::Null)
            );
            assert_says(&report["observations"][0], "Its moves are right");
            assert_says(&report["observations"][0], words);
        }
    }
}

/// The programs of a set that are not placed as their row of `expected.tsv` says. None is placed wrongly.
fn missed(set: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<String> {
    let rows = data(&format!("compiled-styles/{set}/expected.tsv"));
    let rows: Vec<&str> = rows.lines().skip(1).filter(|row| is_wanted(row)).collect();
    assert!(!rows.is_empty());
    let is_missed = |row: &&str| {
        let [name, kind, first, last, _] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let (flags, kind) = if kind == "right" { (ONE_MOVE_FEWER, "search") } else { ("", kind) };
        let report = Desk::new().check_data(&format!("compiled-styles/{set}/{name}"), flags);
        assert!(report["mistake_in"].is_null() || report["mistake_in"] == kind, "{name}: {report}");
        let (line, lines) = (
            report["illegal_move"]["line"].as_u64(),
            first.parse().unwrap()..=last.parse().unwrap(),
        );
        report["mistake_in"].is_null() || line.is_some_and(|line| !lines.contains(&line))
    };
    rows.into_iter().filter(is_missed).map(|row| row.split('\t').next().unwrap().into()).collect()
}

#[test]
#[ignore = "slow"]
fn a_bad_copy_a_wrong_turn_and_a_helper_are_told_apart_in_c_and_java() {
    let names = ["padded-backup", "class-rotate", "per-depth", "typedef-struct", "arraylist-boxed"];
    if has("g++") && has("javac") {
        assert_eq!(missed("tuned", |row| names.iter().any(|name| row.starts_with(name))), [""; 0]);
    }
}

#[test]
#[ignore = "slow"]
fn mistakes_are_placed_in_every_style() {
    if has("g++") && has("javac") {
        // The first lacks a step, and gets the line before it. The second loses nearly all of its board.
        let known = ["flat-stride-no-second-pack.c", "malloc-rows-memcpy-too-short.c"];
        assert_eq!(missed("tuned", |_| true), known);
        let missed = missed("held-out", |_| true);
        assert!(missed.len() <= 3, "{missed:?}");
    }
}

#[test]
fn what_the_rewritten_copy_could_trip_over_is_watched() {
    for (tool, name) in [("g++", "awkward.cpp"), ("javac", "Awkward.java")] {
        if has(tool) {
            let report = Desk::new().check_data(&format!("compiled-styles/{name}"), ONE_MOVE_FEWER);
            assert_says(&report["observations"], "It makes boards that take more than 4 moves");
        }
    }
}

#[test]
fn a_program_that_cannot_be_watched_is_told_so_and_gets_the_rest() {
    // One does not build with the recorder, and the other answers differently with it.
    for start in
        ["int diff2048_at = 0; diff2048_at++;", "if (getenv(\"DIFF2048_SIDE\")) puts(\"2\");"]
    {
        if has("gcc") {
            let report = Desk::new().check("a.c", c_with(start, ""), ONE_MOVE_FEWER);
            assert_eq!(
                (&report["verdict"], &report["mistake_in"]),
                (&"wrong-answer".into(), &Value::Null)
            );
            assert_says(&report["observations"], "could not be watched");
            assert_says(&report["observations"], "5 moves would give 64");
        }
    }
}

/// A right program that changes a variable so often after its search that any trace of it is cut.
fn c_with_a_cut_trace(start: &str) -> String {
    let changes = "flags[0] ^= 2; ".repeat(41);
    c_with(start, &format!("int flags[1] = {{0}}; for (int i = 0; i < 20000; i++) {{ {changes}}}"))
}

#[test]
fn a_program_whose_trace_is_cut_must_still_give_its_usual_answer() {
    if has("gcc") {
        let program = c_with_a_cut_trace("if (getenv(\"DIFF2048_SIDE\")) puts(\"2\");");
        let report = Desk::new().check("a.c", program, ONE_MOVE_FEWER);
        assert_says(&report["observations"], "could not be watched");
    }
    if has("python3") {
        // Its merges are wrong only on 3×3, which the start of its trace shows.
        let program = data("wrong-solutions/merges-twice.py")
            .replace("st[-1] *= 2", "st[-1:] = [v * (8 if n == 3 else 2), 0]")
            .replace(
                "out.append(st + [0] * (n - len(st)))",
                "out.append((list(filter(None, st)) + [0] * n)[:n])",
            );
        let board = "--board '3 / 0 2 8 / 0 0 0 / 16 4 2'";
        assert_eq!(Desk::new().check("a.py", &program, board)["mistake_in"], "move");
        let differs = program + "import os\nif 'DIFF2048_SIDE' in os.environ: print(2)\n";
        let report = Desk::new().check("a.py", differs, board);
        assert_says(&report["observations"], "could not be watched");
    }
}

#[test]
fn a_compiled_program_whose_trace_is_cut_is_recorded_once_on_each_board() {
    if has("gcc") {
        let desk = Desk::new();
        let log = format!("fopen({:?}, \"a\")", desk.path("runs"));
        let count = format!(
            "if (getenv(\"DIFF2048_SIDE\")) {{ FILE *f = {log}; fputc('x', f); fclose(f); }}"
        );
        let report = desk.check("a.c", c_with_a_cut_trace(&count), ONE_MOVE_FEWER);
        assert_eq!(report["mistake_in"], "search", "{report}");
        // The fixed board, and the given one.
        assert_eq!(std::fs::read_to_string(desk.path("runs")).unwrap(), "xx");
    }
}

#[test]
fn a_pass_by_luck_and_a_stack_overflow_get_their_line() {
    if has("g++") {
        let lucky = Desk::new().check_data("mishandled-programs/overrun-passes.cpp", "--runs 20");
        assert_eq!((&lucky["verdict"], &lucky["location"]["line"]), (&"pass".into(), &31.into()));
        assert_says(
            &lucky["warnings"],
            "overrun-passes.cpp:31: its answers may be right only by luck",
        );

        let deep = Desk::new().check_data("mishandled-programs/unset-flag-recursion.cpp", "");
        assert_says(&deep["observations"], "search calls itself without end at line 15");
    }
}

#[test]
fn a_wrong_move_is_shown_for_one_board_too() {
    if has("python3") {
        let board = "--board '3 / 0 2 8 / 0 0 0 / 16 4 2'";
        let desk = Desk::new();
        let report = desk.check_data("wrong-solutions/merges-twice.py", board);
        desk.run(&format!("check merges-twice.py {board}"))
            .prints("the one below:\n  0 2 2 4 / 8 0");
        assert_eq!(
            (&report["mistake_in"], &report["illegal_move"]["line"]),
            (&"move".into(), &14.into())
        );
    }
}

#[test]
fn a_wrong_move_that_makes_legal_boards_is_not_put_down_to_anything_else() {
    for (name, flags) in [
        ("right-slides-twice.c", "--board '3 / 16 0 4 / 8 0 0 / 2 2 2'"),
        ("large-tiles-stay-and-idle-moves-are-pruned.c", "--board '2 / 1024 1024 / 0 0'"),
        ("never-merges.c", "--board '4 / 2 0 0 2 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0'"),
        ("never-merges.c", ""),
    ] {
        if has("gcc") {
            let report = Desk::new().check_data(&format!("compiled-styles/{name}"), flags);
            assert_ne!(report["mistake_in"], "search", "{report}");
            assert_eq!([&report["diagnosis"], &report["warnings"]], [&Value::Array(Vec::new()); 2]);
        }
    }
}
