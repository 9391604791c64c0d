//! Programs that are easy to misjudge. There is a test for each row of their `expected.tsv`.

use serde_json::{Value, json};

use crate::{BINARY, Desk, Ran, assert_says, data, has};

/// `None` if the tool is missing.
fn check(name: &str, flags: &str) -> Option<Value> {
    let tool = if name.ends_with(".py") { "python3" } else { "g++" };
    has(tool).then(|| Desk::new().check_data(&format!("mishandled-programs/{name}"), flags))
}

#[test]
fn the_users_colour_settings_do_not_reach_the_program() {
    if has("node") {
        let desk = Desk::new();
        desk.write("a.js", data("mishandled-programs/force-color.js"));
        let mut command = desk.command(BINARY);
        command.args(["check", "a.js", "--runs", "2"]).env("FORCE_COLOR", "1");
        Ran::of(command.output().unwrap()).exits(0);
    }
}

#[test]
fn a_module_beside_the_source_is_supplied_with_a_warning() {
    if has("python3") {
        let desk = Desk::new();
        desk.write("a_rules.py", data("mishandled-programs/sibling/a_rules.py"));
        let report = desk.check_data("mishandled-programs/sibling/a.py", "--runs 2");
        assert_eq!(report["verdict"], "pass");
        assert_says(&report["warnings"], "a_rules.py, but the judge takes one file");
    }
}

#[test]
fn a_test_count_is_suggested_and_can_be_supplied() {
    let Some(report) = check("reads-test-count.py", "") else { return };
    assert_says(&report["warnings"], "--test-count");
    assert_eq!(check("reads-test-count.py", "--test-count --runs 7").unwrap()["verdict"], "pass");
}

#[test]
fn debug_output_before_a_right_answer_can_be_passed_over() {
    let Some(report) = check("debug-line-then-right.py", "") else { return };
    assert_eq!(report["verdict"], "bad-output");
    assert_says(&report["message"], "its last line is the right answer");
    assert_eq!(
        check("debug-line-then-right.py", "--last-line --runs 7").unwrap()["verdict"],
        "pass"
    );
}

#[test]
#[ignore = "slow"]
fn debug_output_hides_neither_the_last_line_nor_the_fault() {
    let Some(report) = check("debug-lines-then-wrong.py", "") else { return };
    assert!(
        report["got"].as_str().unwrap().ends_with(&format!("trace 11\n{}", report["expected"]))
    );
    let report = check("debug-lines-then-wrong.py", "--last-line").unwrap();
    assert_eq!(report["diagnosis"], json!(["four-moves"]));
    assert_says(&report["rerun"], "--last-line");
}

#[test]
fn a_missing_return_gets_its_line_and_the_compilers_warning() {
    let Some(report) = check("missing-return.cpp", "") else { return };
    assert_eq!(report["location"], json!({"file": "missing-return.cpp", "line": 42}));
    assert_says(&report["compiler_warnings"], "no return statement");
}

#[test]
fn a_local_file_is_named_though_a_second_mistake_crashes_too() {
    let Some(report) = check("file-and-second-crash.cpp", "") else { return };
    assert_says(&report["warnings"], "boards.txt");
    assert_eq!(report["location"]["line"], 44);
}

#[test]
fn a_crash_in_a_library_shows_the_users_own_frames() {
    let Some(report) = check("recursion-in-library.py", "--board '1 2'") else { return };
    assert_eq!(report["location"], json!({"file": "recursion-in-library.py", "line": 22}));
    assert!(!report["message"].to_string().contains("copy.py"), "{report}");
}

#[test]
fn a_traceback_has_the_users_file_name() {
    let Some(report) = check("traceback-name.py", "--input-file in.txt --board '1 2'") else {
        return;
    };
    assert_says(&report["message"], r#"File \"traceback-name.py\", line 27"#);
}

#[test]
#[ignore = "slow"]
fn ten_slow_moves_are_named_alone() {
    let Some(report) = check("ten-moves-unpruned.cpp", "--time-limit 30") else { return };
    assert_eq!(report["variants"], json!(["ten-moves"]));
}

#[test]
#[ignore = "slow"]
fn a_wrong_answer_near_the_time_limit_is_not_flaky() {
    let flags = "--board '3 / 16 0 2 / 0 0 4 / 8 0 2' --jobs 5";
    let Some(report) = check("wrong-and-near-the-limit.cpp", flags) else { return };
    assert!(report["verdict"] == "wrong-answer" || report["verdict"] == "timeout", "{report}");
}

#[test]
fn cpp_saved_as_c_is_built_as_cpp_with_a_warning() {
    let Some(report) = check("cpp-saved-as.c", "--runs 2") else { return };
    assert_eq!(report["verdict"], "pass");
    assert_says(&report["warnings"], "rename it to .cpp");
}

#[test]
fn a_function_of_visual_studio_is_named_as_such() {
    let Some(report) = check("msvc-scanf-s.cpp", "") else { return };
    assert_eq!(report["verdict"], "compile-error");
    assert_says(&report["message"], "scanf_s is Visual Studio's own");
}

#[test]
fn a_blog_post_is_no_source_file() {
    let desk = Desk::new();
    desk.write("post.md", data("mishandled-programs/post.md"));
    desk.run("check post.md").exits(2).complains("save the code alone as a source file");
}

#[test]
fn an_input_that_waits_for_a_key_is_named() {
    let Some(report) = check("input-at-end.py", "--board '1 / 2'") else { return };
    assert_eq!(report["verdict"], "crash");
    assert_says(&report["observations"], "calls input() when no line is left");
    assert!(!report.to_string().contains("must return 0"), "{report}");
}

#[test]
fn an_answer_in_a_file_is_named_and_the_advice_works() {
    let flags = "--runs 3 --input-file input.txt";
    let Some(report) = check("output-file.cpp", flags) else { return };
    assert_eq!(
        (&report["verdict"], &report["output_file"]),
        (&json!("bad-output"), &json!("output.txt"))
    );
    assert_says(&report["warnings"], "pass --output-file output.txt");
    assert!(!report.to_string().contains("--input-file output.txt"), "{report}");
    let followed = check("output-file.cpp", &format!("{flags} --output-file output.txt"));
    assert_eq!(followed.unwrap()["verdict"], "pass");
}

#[test]
fn a_command_that_needs_the_current_folder_is_told_so_and_the_advice_works() {
    if has("javac") {
        let desk = Desk::new();
        desk.write("Main.java", data("mishandled-programs/command-folder/Main.java"));
        let ran = desk.shell("javac Main.java && diff2048 check --seed 1 --runs 3 -- java Main");
        ran.exits(1).prints("runs in a temporary folder").prints("`java -cp . Main`");
        desk.run("check --seed 1 --runs 3 -- java -cp . Main").exits(0);
    }
}

#[test]
fn a_command_in_quotes_gets_a_hint() {
    let desk = Desk::new();
    desk.write("quoted-command.py", data("mishandled-programs/quoted-command.py"));
    desk.run("check -- 'python3 quoted-command.py'").exits(2).complains("drop the quotes");
}

#[test]
fn a_source_for_an_old_standard_gets_the_new_ones_error() {
    let Some(report) = check("bool-index-old-standard.cpp", "--board '1 2'") else { return };
    assert_says(
        &report["warnings"],
        "builds only as C++14. As C++17 it gets: bool-index-old-standard.cpp:15:",
    );
}

fn assert_one_merge_a_line(name: &str) {
    let Some(report) = check(name, "") else { return };
    assert_eq!(
        (&report["diagnosis"], &report["observations"]),
        (&json!(["one-merge-a-line"]), &json!([]))
    );
    assert_says(
        &report["illegal_move"]["message"],
        "turned `2 2 4 4` into `4 4 4 .`, not `4 8 . .`",
    );
}

#[test]
fn one_merge_a_line_gets_its_name_its_move_and_no_guess() {
    assert_one_merge_a_line("one-merge-a-line.py");
}

#[test]
#[ignore = "slow"]
fn a_slow_program_gets_no_trait_either() {
    assert_one_merge_a_line("one-merge-a-line-slow.py");
}

#[test]
fn faults_from_published_code_are_named() {
    for fault in ["one-merge-a-line", "fixed-pairs"] {
        let Some(report) = check(&format!("{fault}.c"), "") else { return };
        assert_eq!(report["diagnosis"], json!([fault]));
    }
}

#[test]
fn the_obvious_comes_first() {
    for (name, words) in [
        ("unequal-tiles-add-up.c", "6 is not a power of two, so unequal tiles were added"),
        ("always-zero.c", "It prints 0 on every board"),
        ("no-return-at-depth.py", "search calls itself without end at line 15"),
    ] {
        let Some(report) = check(name, "") else { continue };
        assert_says(&report["observations"][0], words);
    }
}

#[test]
fn printed_boards_are_held_to_the_rules() {
    if !has("gcc") {
        return;
    }
    // As a command it has no source to be watched.
    let desk = Desk::new();
    desk.write("a.c", data("mishandled-programs/prints-its-boards.c"));
    let report =
        desk.shell("gcc -O2 a.c -o a && diff2048 check --json --seed 1 --last-line -- ./a").json();
    assert_says(&report["illegal_move"]["message"], "`4 4 2 2` into `8 4 . .`");
    assert_eq!(report["illegal_move"]["line"], Value::Null);
}

#[test]
fn a_local_file_is_offered_though_a_second_mistake_crashes_in_python_too() {
    let Some(report) = check("file-then-second-crash.py", "") else { return };
    assert_says(&report["warnings"], "--input-file board.txt");
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn a_busy_machine_changes_neither_a_verdict_nor_an_explanation() {
    use std::sync::atomic::{AtomicBool, Ordering};
    use std::thread;

    let checks = || {
        let unnamed =
            Desk::new().check_data("python-styles/tuned/wrong/rotate-in-place-rows.py", "");
        (
            check("halfsec.cpp", "--runs 2").map(|report| report["verdict"].clone()),
            check("missing-return.cpp", ""),
            unnamed,
        )
    };
    if !has("python3") {
        return;
    }
    let (idle, is_done) = (checks(), AtomicBool::new(false));
    let busy = thread::scope(|scope| {
        for _ in 0..10 {
            scope.spawn(|| {
                while !is_done.load(Ordering::Relaxed) {
                    std::hint::spin_loop();
                }
            });
        }
        let busy = scope.spawn(checks).join();
        is_done.store(true, Ordering::Relaxed);
        busy.unwrap()
    });
    assert!(idle.0.iter().all(|verdict| verdict == "pass"));
    assert_eq!(idle, busy);
}
