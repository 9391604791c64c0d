//! Programs whose trouble is not the puzzle. There is a test for each row of their `expected.tsv`.

use serde_json::{Value, json};

use crate::{BINARY, Desk, Ran, data, has};

/// `None` if the tool is missing.
fn check(name: &str, flags: &str) -> Option<Value> {
    let tool = if name.ends_with(".py") { "python3" } else { "g++" };
    has(tool).then(|| Desk::new().check_data(&format!("mishandled-programs/{name}"), flags))
}

#[track_caller]
fn assert_says(field: &Value, words: &str) {
    assert!(field.to_string().contains(words), "no {words:?} in {field}");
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
    assert_eq!(report["location"], json!({"file": "recursion-in-library.py", "line": 19}));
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
