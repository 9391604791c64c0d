//! Boards as people and programs write them, and what is said about the numbers that are not used.

use crate::{Desk, SAMPLE, data, has, workspace};

#[test]
fn every_pasted_board_is_read_rightly_or_refused_with_its_cause() {
    let refused = [
        ("blank-cells.tsv", "a cell is blank"),
        ("blank-cells.md", "a cell is blank"),
        ("lone-cell-as-size.md", "a cell is blank"),
        ("underscore-padding.txt", "a cell is blank"),
        ("direction-word.txt", "one-move problem"),
        ("direction-digit.txt", "one-move problem"),
        ("one-character-cells.txt", "the cells run together"),
        ("exponents.txt", "Are the cells exponents?"),
    ];
    for row in data("pasted-boards/expected.tsv").lines().skip(1) {
        let [name, arguments, right] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let ran = Desk::new().write(name, data(&format!("pasted-boards/{name}"))).run(arguments);
        if let Some((_, cause)) = refused.iter().find(|(other, _)| *other == name) {
            assert!(right.contains("exit 2"));
            ran.exits(2).complains(cause);
        } else if name == "tuple-answer.txt" {
            // The number may as well be a move count.
            ran.exits(0).prints("1 case:").complains("line 1 has a number that was not used");
        } else if right.starts_with("exit 1") {
            ran.exits(1).prints("the stated answer is 32, but the right one is 16");
        } else if name == "moves-move-colon.txt" {
            // It may as well number a move.
            ran.exits(0).complains("line 1 was taken as a title: `move: 1`");
        } else {
            let answers =
                right.split(',').next().unwrap().replace(" alone", "").replace(" and ", "\n");
            assert_eq!(ran.exits(0).stdout, answers + "\n", "{name}");
        }
    }
}

#[test]
fn clean_files_the_judges_paste_and_regressions_give_no_warning() {
    for path in ["regressions", "data/typed-boards/clean.txt", "data/misread-boards/boj-paste.txt"]
    {
        let ran = Desk::new().run(&format!("replay '{}'", workspace("tests").join(path).display()));
        assert_eq!(ran.exits(0).stderr, "");
    }
}

#[test]
fn every_command_warns_of_unused_numbers_in_a_few_lines() {
    let desk = Desk::new();
    desk.write("a.txt", format!("at most 3 turns\n{SAMPLE}").repeat(9));
    for command in ["solve", "solve --json", "replay", "grade", "check --runs 0 --cases"] {
        let program = if command.starts_with("check") { "-- echo 16" } else { "" };
        let ran = desk.run(&format!("{command} a.txt {program}"));
        ran.exits(0).complains("a.txt: line 1 was taken as a title: `at most 3 turns`");
        assert_eq!(ran.complains("more lines").stderr.lines().count(), 4, "{ran:?}");
    }
}

#[test]
fn our_own_reports_give_their_board_back() {
    let desk = Desk::new();
    desk.write("a.py", data("wrong-solutions/merges-twice.py"))
        .write("a.txt", "3 / 2 2 4 / 0 0 0 / 8 0 16");
    let check = "check a.py --board '3 / 0 0 2 / 0 8 4 / 0 0 2'";
    let checks = ["", "--json", "--lang ko"]
        .map(|flag| (format!("{check} {flag}"), "[[0,0,2],[0,8,4],[0,0,2]]"));
    let others = [
        "solve --explain",
        "replay",
        "replay --json",
        "replay --fault merges-twice",
        "replay --moves 7",
    ];
    let others = others.map(|command| (format!("{command} a.txt"), "[[2,2,4],[0,0,0],[8,0,16]]"));
    for (command, board) in checks.into_iter().filter(|_| has("python3")).chain(others) {
        let report = desk.run(&command).stdout;
        let read = desk.write("report.txt", &report).run("solve report.txt --json");
        assert_eq!(read.exits(0).json()["board"].to_string(), board, "{report}");
    }
}

#[test]
#[cfg(unix)]
fn an_argument_or_a_file_name_cannot_steer_the_terminal() {
    let desk = Desk::new();
    for arguments in
        ["solve --moves 1\u{1b}[2J", "solve --\u{1b}[2J", "faults a\u{202e}b", "x\u{7}y"]
    {
        let mut command = desk.command(crate::BINARY);
        let ran = crate::Ran::of(
            command.env("NO_COLOR", "1").args(arguments.split(' ')).output().unwrap(),
        );
        assert!(ran.exits(2).complains("\\u{").stderr.is_ascii(), "{ran:?}");
    }
    std::fs::write(desk.path("a\u{202e}b.txt"), format!("\u{1b}[2J at most 3 turns\n{SAMPLE}"))
        .unwrap();
    let ran = desk.run("replay a\u{202e}b.txt");
    assert!(
        !(ran.exits(0).prints("a\\u{202e}b").stdout.clone() + &ran.stderr)
            .contains(['\u{202e}', '\u{1b}'])
    );
}
