//! `check` finds, shrinks and explains failures, and survives bad programs.

use std::fs;

use serde_json::{Value, json};

use crate::{Desk, c_with, data, has};

fn tiles(report: &Value) -> usize {
    let board: Vec<Vec<u32>> = serde_json::from_value(report["board"].clone()).unwrap();
    board.concat().iter().filter(|&&cell| cell > 0).count()
}

/// Checks the right C solution with code added after it prints. `None` if there is no compiler.
pub(crate) fn check_c(end: &str, flags: &str) -> Option<Value> {
    has("gcc").then(|| Desk::new().check("a.c", c_with("", end), flags))
}

#[test]
fn a_fault_in_one_direction_is_shrunk_and_diagnosed_with_its_direction() {
    if has("g++") {
        let report =
            Desk::new().check("a.cpp", data("wrong-solutions/triple-from-far-end.cpp"), "");
        assert_eq!(report["verdict"], "wrong-answer");
        assert_eq!(report["diagnosis"], json!(["triple-from-far-end"]));
        assert_eq!(report["variants"], json!(["triple-from-far-end:down"]));
        assert!(tiles(&report) <= 8, "{report}");
    }
}

#[test]
#[ignore = "slow"]
fn each_wrong_solution_gets_its_diagnosis() {
    for (tool, id, extension) in [
        ("g++", "one-global-backup", "cpp"),
        ("g++", "visited-ignores-depth", "cpp"),
        ("javac", "direction-missing", "java"),
        ("javac", "four-moves", "java"),
        ("python3", "merges-twice", "py"),
        ("python3", "stuck-prints-zero", "py"),
    ] {
        if has(tool) {
            let report = Desk::new().check_data(&format!("wrong-solutions/{id}.{extension}"), "");
            assert_eq!(report["diagnosis"], json!([id]), "{report}");
            assert!(report["message"].as_str().unwrap().starts_with("it printed "), "{report}");
        }
    }
}

#[test]
#[ignore = "slow"]
fn a_program_that_skips_sequences_is_told_which_on_any_number_of_cores() {
    if has("g++") {
        let check =
            |jobs| Desk::new().check_data("wrong-solutions/first-move-only-up-or-left.cpp", jobs);
        let report = check("--jobs 1");
        assert!(report["observations"][1].as_str().unwrap().contains("never starts with right"));
        let missed: Vec<String> =
            serde_json::from_value(report["missed_sequences"].clone()).unwrap();
        assert!(missed.len() == 224 && missed.iter().all(|name| name.starts_with(['D', 'R'])));
        assert_eq!(report, check("--jobs 4"));
    }
}

#[test]
fn a_wrong_answer_that_comes_from_undefined_behaviour_gets_its_line() {
    if has("gcc") {
        let source = "#include <stdio.h>\nint a[2], b[9];\nint main() {\n int n; scanf(\"%d\", &n);\n printf(\"%d\", a[n + 1] + 3);\n}";
        let report = Desk::new().check("my a.c", source, "--board '1 2'");
        assert_eq!(report["verdict"], "wrong-answer");
        assert_eq!(report["location"], json!({"file": "my a.c", "line": 5}), "{report}");
    }
}

#[test]
fn board_runs_that_board_only() {
    if has("tee") {
        let desk = Desk::new();
        let log = desk.path("log");
        desk.run(&format!("check --board '1 4' -- sh -c 'cat >> {}; echo 2'", log.display()))
            .exits(1);
        assert_eq!(fs::read_to_string(log).unwrap().replace("1\n4\n", "").replace("1\n", ""), "");
    }
}

#[test]
fn a_mistake_that_is_not_in_the_catalogue_gets_no_diagnosis() {
    if has("g++") {
        let desk = Desk::new();
        let too_small = desk.check(
            "a.cpp",
            data("wrong-solutions/array-too-small.cpp"),
            "--shrink-seconds 0.5",
        );
        assert_eq!(
            (too_small["board"].as_array().unwrap().len(), &too_small["diagnosis"]),
            (20, &json!([]))
        );

        // It is four-moves on small boards only, so a diagnosis from those alone would be wrong.
        let mimic = c_with("", "").replace("best(board, 5)", "best(board, n < 6 ? 4 : 5)");
        let report = desk.check("b.c", mimic, "--shrink-seconds 0.5");
        assert_eq!(
            (&report["verdict"], &report["diagnosis"]),
            (&json!("wrong-answer"), &json!([]))
        );
    }
}

#[test]
fn a_five_move_program_fails_the_hard_problem_and_is_told_why() {
    if has("gcc") {
        let desk = Desk::new();
        desk.write("a.c", c_with("", ""))
            .run("check a.c --moves 10 --seed 1 --shrink-seconds 1")
            .exits(1)
            .prints("right ones for 5 moves");
    }
}

#[test]
fn a_fault_is_diagnosed_above_five_moves_too() {
    if has("g++") {
        let source = data("wrong-solutions/one-global-backup.cpp").replace("d == 5", "d == 7");
        let report = Desk::new().check("a.cpp", source, "--moves 7");
        assert_eq!(report["diagnosis"], json!(["one-global-backup"]), "{report}");
    }
}

#[test]
fn the_programs_input_is_exactly_what_gen_prints() {
    if has("tee") {
        let desk = Desk::new();
        let (log, binary) = (desk.path("log"), crate::BINARY);
        desk.run(&format!(
            "check --seed 4 --runs 12 --jobs 1 -- sh -c 'tee -a {} | {binary} solve'",
            log.display()
        ))
        .exits(0);
        assert_eq!(fs::read_to_string(log).unwrap(), desk.run("gen --seed 4 --count 12").stdout);
    }
}

#[test]
fn own_cases_and_the_last_failure_are_run_first() {
    if has("gcc") {
        let desk = Desk::new();
        desk.write("mine.txt", "1 2\n2 / 8 8 / 0 0");
        let source = c_with("", "if (n == 2) return 1;");
        let first = desk.check("a.c", source, "--cases mine.txt");
        assert_eq!((&first["runs"], &first["kinds"]), (&json!(2), &json!({"given": 2})));
        assert_eq!(desk.run("check a.c --json").exits(1).json()["kinds"], json!({"remembered": 1}));
        assert_eq!(
            desk.run("check a.c --json --seed 1").json()["kinds"]["remembered"],
            Value::Null
        );

        let again = first["rerun"].as_str().unwrap().replacen("diff2048 ", "", 1);
        assert_eq!(desk.run(&format!("{again} --json")).exits(1).json()["board"], first["board"]);
    }
}

#[test]
fn a_crash_shows_its_signal_and_stderr_and_shrinks_to_a_crash() {
    let end = r#"if (n > 2) { fputs("\033[31mlast words\n", stderr); abort(); }"#;
    let Some(report) = check_c(end, "") else { return };
    assert_eq!((&report["verdict"], tiles(&report)), (&json!("crash"), 1));
    let message = report["message"].as_str().unwrap();
    assert!(message.contains("SIGABRT") && message.ends_with("\nlast words"), "{message:?}");
}

#[test]
fn shrinking_keeps_the_verdict() {
    if has("gcc") {
        let desk = Desk::new();
        desk.write("big.txt", "4 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2 2");
        let report = desk.check(
            "a.c",
            c_with("", r#"if (n > 2) abort(); puts("debug");"#),
            "--cases big.txt",
        );
        assert_eq!(
            (&report["verdict"], report["board"].as_array().unwrap().len()),
            (&json!("crash"), 3)
        );
    }
}

#[test]
fn debug_output_is_bad_output_and_shown_without_escapes() {
    let Some(report) = check_c(r#"printf("\033]0;title\007\033[2Jdepth 5\n");"#, "") else {
        return;
    };
    assert_eq!((&report["verdict"], &report["got"]), (&json!("bad-output"), &json!("2\ndepth 5")));
}

#[test]
fn white_space_and_a_flood_on_stderr_are_harmless() {
    let end = r#"puts(" \r\n"); for (int i = 0; i < 2000; i++) fprintf(stderr, "%2000d", i);"#;
    let Some(report) = check_c(end, "--runs 3") else { return };
    assert_eq!(report["verdict"], "pass");
}

#[test]
fn endless_output_is_cut_off() {
    let Some(report) = check_c(r#"for (;;) puts("more");"#, "--time-limit 60") else { return };
    assert_eq!(report["verdict"], "bad-output");
    assert!(report["got"].as_str().unwrap().len() < 200);
}

#[test]
fn answers_that_vary_are_flaky() {
    if !has("gcc") {
        return;
    }
    let source =
        "#include <stdio.h>\n#include <unistd.h>\nint main() { printf(\"%d\", getpid()); }";
    assert_eq!(Desk::new().check("a.c", source, "")["verdict"], "flaky");
}

#[test]
fn a_time_out_that_does_not_happen_again_alone_is_not_reported() {
    let desk = Desk::new();
    let once = format!(r#"if (fopen("{}", "wx")) sleep(60);"#, desk.path("slept").display());
    if has("gcc") {
        assert_eq!(
            desk.check("a.c", c_with(&once, ""), "--runs 4 --time-limit 1")["verdict"],
            "pass"
        );
        assert!(desk.path("slept").exists());
    }
}

#[test]
fn shrinking_says_when_its_time_ran_out() {
    let Some(report) = check_c("if (n > 2) abort();", "--shrink-seconds 0.000001") else { return };
    assert_eq!(report["shrink_ran_out"], true);
    assert!(tiles(&report) > 1);
}
