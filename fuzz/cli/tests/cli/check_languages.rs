//! `check` takes programs as people save them.

use std::fs;

use serde_json::json;

use crate::{Desk, c_with, data, has};

/// Saves a right solution as a Korean Windows editor would, under an awkward name.
fn passes_as_people_save_it(tool: &str, fixture: &str, extension: &str, flags: &str) {
    if !has(tool) {
        return;
    }
    let source = data(&format!("right-solutions/{fixture}")).replace('\n', "\r\n");
    let cp949 = encoding_rs::EUC_KR.encode(&source).0.into_owned();
    for (bytes, runs) in [(cp949, 7), (format!("\u{feff}{source}").into_bytes(), 1)] {
        let desk = Desk::new();
        let report = desk.check(
            &format!("[백준] 12100 (Easy); $x.{extension}"),
            bytes,
            &format!("--runs {runs} {flags}"),
        );
        assert_eq!(
            (&report["verdict"], &report["runs"]),
            (&json!("pass"), &json!(runs)),
            "{report}"
        );
        assert_eq!(
            fs::read_dir(desk.path("")).unwrap().count(),
            1,
            "something was written beside the source"
        );
    }
}

#[test]
fn c() {
    passes_as_people_save_it("gcc", "main.c", "c", "");
}

#[test]
fn cpp() {
    passes_as_people_save_it("g++", "main.c", "cpp", "");
}

#[test]
fn java() {
    passes_as_people_save_it("javac", "Main.java", "java", "");
}

#[test]
fn python() {
    passes_as_people_save_it("python3", "main.py", "py", "");
}

#[test]
fn pypy() {
    passes_as_people_save_it("pypy3", "main.py", "py", "--pypy");
}

#[test]
fn node_reading_dev_stdin() {
    passes_as_people_save_it("node", "main.js", "js", "");
}

#[test]
fn rust() {
    passes_as_people_save_it("rustc", "main.rs", "rs", "");
}

/// One build shows both: the program is right on the boards before the one that it crashes on.
fn passes_until_it_crashes_on_its_own_line(tool: &str, fixture: &str, crash: &str) {
    if !has(tool) {
        return;
    }
    let source = data(&format!("right-solutions/{fixture}"));
    let line = source.lines().position(|line| line.contains("end of input")).unwrap() + 1;
    let mark = if fixture.ends_with(".rb") { "# end of input" } else { "// end of input" };
    let source = source.replace(mark, crash).replace('\n', "\r\n");
    let name = format!("[백준] 12100; $x.{}", fixture.rsplit('.').next().unwrap());
    let report =
        Desk::new().check(&name, encoding_rs::EUC_KR.encode(&source).0, "--shrink-seconds 0.001");
    assert!(report["verdict"] == "crash" && report["runs"].as_u64() > Some(14), "{report}");
    assert_eq!(report["location"], json!({"file": name, "line": line}), "{report}");
}

#[test]
#[ignore = "slow"]
fn kotlin() {
    passes_until_it_crashes_on_its_own_line("kotlinc", "Main.kt", "if (n > 3) listOf(1)[n]");
}

#[test]
#[ignore = "slow"]
fn go() {
    passes_until_it_crashes_on_its_own_line("go", "main.go", "if n > 3 { board[n][0] = 1 }");
}

#[test]
#[ignore = "slow"]
fn c_sharp() {
    passes_until_it_crashes_on_its_own_line("mcs", "Main.cs", r#"if (n > 3) int.Parse("x");"#);
}

#[test]
#[ignore = "slow"]
fn ruby() {
    passes_until_it_crashes_on_its_own_line("ruby", "main.rb", "board.fetch(n) if n > 3");
}

#[test]
#[ignore = "slow"]
fn java_node_and_rust_name_the_line_of_a_crash_and_the_first_two_have_deep_stacks() {
    let java = "class Main { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }\n\
        public static void main(String[] a) { f(3000000);\n Integer.parseInt(\"x\"); } }";
    let node = "const f = (n) => (n ? 1 + f(n - 1) : 0);\nf(300000);\nJSON.parse('{');";
    let rust = "fn main() {\n let none: Vec<u8> = Vec::new();\n print!(\"{}\", none[1]); }";
    for (tool, name, source) in
        [("javac", "b.java", java), ("node", "b.js", node), ("rustc", "b.rs", rust)]
    {
        if has(tool) {
            let report = Desk::new().check(name, source, "--board '1 2'");
            assert_eq!(report["location"], json!({"file": name, "line": 3}), "{report}");
        }
    }
}

#[test]
fn python_that_declares_cp949() {
    if has("python3") {
        let source = format!(
            "# -*- coding: cp949 -*-\n{}\nassert len('답') == 1\n",
            data("right-solutions/main.py")
        );
        assert_eq!(
            Desk::new().check("a.py", encoding_rs::EUC_KR.encode(&source).0, "--runs 1")["verdict"],
            "pass"
        );
    }
}

#[test]
fn java_with_a_package_and_another_class_name_runs_with_warnings() {
    if has("javac") {
        let source = format!(
            "package 백준.gold;\n{}",
            data("right-solutions/Main.java").replace("class Main", "class 이공사팔")
        );
        let report = Desk::new().check("other.java", source, "--runs 2");
        assert_eq!(report["verdict"], "pass", "{report}");
        let warnings = report["warnings"].to_string();
        assert!(warnings.contains("called Main") && warnings.contains("no package"), "{warnings}");
    }
}

#[test]
fn any_other_program_runs_as_a_command_with_its_relative_paths() {
    if has("python3") {
        let desk = Desk::new();
        desk.write("dir/my", data("right-solutions/main.py"));
        desk.run("check --runs 3 -- python3 dir/my")
            .exits(0)
            .prints("3 boards")
            .prints("not a proof");
    }
}

#[test]
fn a_local_input_file_is_named_as_the_cause_and_can_be_supplied() {
    let programs = [
        ("gcc", "a.c", c_with(r#"freopen("input.txt", "r", stdin);"#, "")),
        (
            "python3",
            "a.py",
            data("right-solutions/main.py")
                .replace("import sys", "import sys\nsys.stdin = open('input.txt')"),
        ),
    ];
    for (_, name, source) in programs.into_iter().filter(|(tool, ..)| has(tool)) {
        let desk = Desk::new();
        let report = desk.check(name, &source, "");
        assert!(report["warnings"].to_string().contains("--input-file input.txt"), "{report}");
        assert_eq!(report["diagnosis"], json!([]));
        assert_eq!(desk.check(name, &source, "--runs 3 --input-file input.txt")["verdict"], "pass");
    }
}

#[test]
fn a_file_beside_the_script_can_be_supplied_and_one_that_is_never_opened_is_not_blamed() {
    if has("node") {
        let (desk, right) = (Desk::new(), data("right-solutions/main.js"));
        let beside = right.replace(r#""/dev/stdin""#, r#"__dirname + "/input.txt""#);
        assert!(
            desk.check("a.js", &beside, "")["warnings"]
                .to_string()
                .contains("--input-file input.txt")
        );

        let unused = right.replace(r#""/dev/stdin""#, r#"true ? "/dev/stdin" : "../input.txt""#);
        let report = desk.check("b.js", unused.replace(".flat()", ".flatt()"), "");
        assert_eq!(report["warnings"], json!([]));
        assert!(report["message"].as_str().unwrap().contains("TypeError"), "{report}");
    }
}

#[test]
fn a_file_that_is_read_only_if_it_exists_is_not_blamed_for_a_wrong_answer() {
    if has("gcc") {
        let optional = r#"if (access("in.txt", 0) == 0) freopen("in.txt", "r", stdin);"#;
        let source = c_with(optional, "").replace("best(board, 5)", "best(board, 0)");
        let report = Desk::new().check("a.c", source, "--board '2 2 2 0 0'");
        assert_eq!((&report["verdict"], &report["warnings"]), (&json!("wrong-answer"), &json!([])));
    }
}

#[test]
fn code_for_local_runs_only_and_a_pause_do_no_harm() {
    if has("gcc") {
        let local = "\n#ifndef ONLINE_JUDGE\nfreopen(\"input.txt\", \"r\", stdin);\n#endif\n";
        let report =
            Desk::new().check("a.c", c_with(local, r#"system("pause"); getchar();"#), "--runs 5");
        assert_eq!(report["verdict"], "pass", "{report}");
        assert!(report["warnings"].to_string().contains("pause"));
    }
}

#[test]
fn a_compile_error_shows_the_compilers_message() {
    for (tool, name) in [("gcc", "my file.c"), ("python3", "my file.py"), ("node", "my file.js")] {
        if has(tool) {
            let desk = Desk::new();
            let report = desk.check(name, "int main( { oops", "");
            assert_eq!(report["verdict"], "compile-error");
            desk.run(&format!("check '{name}'")).exits(2).complains("oops").complains(name);
        }
    }
}

#[test]
fn the_compiler_and_its_flags_can_be_replaced() {
    let desk = Desk::new();
    desk.write("a.c", "").run("check a.c --compiler no-such-cc").exits(2).complains("install gcc");
    if has("gcc") {
        let source = c_with("\n#ifndef MINE\n#error\n#endif\n", "");
        assert_eq!(desk.check("a.c", source, "--runs 1 --flags '-O1 -DMINE'")["verdict"], "pass");
    }
}
