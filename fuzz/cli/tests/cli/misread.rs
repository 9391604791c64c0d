//! Files that could be misread in silence give their own board, or an error that names the cause.

use std::fs;

use crate::{Desk, Ran, data};

fn ran(command: &str, name: &str) -> Ran {
    Desk::new()
        .write(name, data(&format!("misread-boards/{name}")))
        .run(&format!("{command} {name}"))
}

#[test]
fn what_has_one_meaning_is_read() {
    for (name, answer) in [
        ("fullwidth.txt", "8\n"),
        ("two-decimals.txt", "8\n"),
        ("dash-row.txt", "32\n"),
        ("underscores.txt", "32\n"),
        ("string-answer.json", "8\n"),
    ] {
        assert_eq!(ran("solve", name).exits(0).stdout, answer, "{name}");
    }
    ran("replay", "fullwidth-answer.txt").exits(1).prints("the stated answer is 16");
}

#[test]
fn what_has_none_or_two_is_refused_with_its_cause_and_its_line() {
    for (name, cause) in [
        ("decimal-comma.csv", "decimal commas"),
        ("not-square.txt", "not square"),
        ("blank-cells.tsv", "a cell is blank"),
        ("moves-after-board.yaml", "which board the move count is for"),
        ("dropped-fields.jsonl", "two grids"),
        ("one-move-dict.txt", "one-move problem"),
        ("not-16-but-8.txt", "is not one answer"),
        ("none-cell.txt", "\"None\" is not a number"),
    ] {
        ran("solve", name).exits(2).complains(cause).complains("The line is `");
    }
    let desk = Desk::new();
    desk.write("a.json", data("misread-boards/dropped-fields.jsonl").lines().nth(1).unwrap());
    desk.run("replay a.json").exits(2).complains("two answers");
}

#[test]
fn a_board_has_the_same_answer_file_however_its_path_is_spelled() {
    let desk = Desk::new();
    for file in ["input/1.txt", "output/1.txt"] {
        desk.write(file, data(&format!("misread-boards/pair/{file}")));
    }
    fs::create_dir(desk.path("input/below")).unwrap();
    for (folder, path) in
        [(".", "."), (".", "input"), ("input", "."), ("input", "1.txt"), ("input/below", "..")]
    {
        for command in ["replay", "grade"] {
            let output = desk
                .command(crate::BINARY)
                .current_dir(desk.path(folder))
                .args([command, path])
                .output();
            Ran::of(output.unwrap()).exits(1).prints("the stated answer is 16");
        }
    }
}

#[test]
fn json_spells_out_what_would_steer_a_terminal() {
    let (desk, name) = (Desk::new(), "a\u{202e}\u{9b}.txt");
    let ran = desk.write(name, "1\n2").run(&format!("replay {name} --json"));
    assert!(ran.stdout.is_ascii() && ran.json()["results"][0]["file"] == name, "{ran:?}");
}

/// A kilobyte a board would be twice the limit.
#[cfg(target_os = "linux")]
#[test]
fn a_great_many_boards_are_graded_and_checked_in_little_memory() {
    let desk = Desk::new();
    desk.write("many.txt", "2\n2 2\n4 0\n".repeat(600_000));
    let within_limit = |command| desk.shell(&format!("ulimit -d 300000; diff2048 {command}"));
    let report = within_limit("grade many.txt --json --jobs 2").exits(0).json();
    assert_eq!(
        (report["boards"].as_u64(), report["unlisted"].as_u64()),
        (Some(600_000), Some(499_999))
    );
    within_limit("check --cases many.txt --jobs 1 --json -- no-such-program")
        .exits(2)
        .complains("no-such-program");
}
