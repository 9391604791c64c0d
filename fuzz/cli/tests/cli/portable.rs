//! `check` with no shell and nothing of Linux's, so that these run on Windows and macOS too.

use std::fs::File;

use serde_json::json;

use crate::{BINARY, Desk, Ran, assert_says, data, has};

const BOARD: &str = "--board '3 / 2 2 4 / 0 0 0 / 0 0 0'";

fn with_the_header_of_gcc() -> String {
    "#include <bits/stdc++.h>\nstd::deque<int> queue;\n".to_owned()
        + &data("right-solutions/main.c")
}

#[test]
fn right_programs_pass_from_a_folder_with_a_korean_name() {
    for (tool, name, source) in [
        ("g++", "cpp", with_the_header_of_gcc()),
        ("python3", "py", data("right-solutions/main.py")),
        ("node", "js", data("right-solutions/main.js")),
        ("node", "js", data("mishandled-programs/right-windows-line-ends.js")),
        ("javac", "java", data("right-solutions/Main.java")),
    ] {
        // That program asks for Linux, and only on Windows is it told that it has that.
        let asks_in_vain = cfg!(target_os = "macos") && source.contains("process.platform");
        if has(tool) && !asks_in_vain {
            let report = Desk::new().check(&format!("백준 풀이/풀이.{name}"), source, "--runs 2");
            assert_eq!(report["verdict"], "pass", "{report}");
        }
    }
}

#[test]
fn a_deep_recursion_passes_and_an_endless_loop_does_not() {
    let deep = "int f(int n) { volatile char a[99]; a[0] = 0; return n ? f(n - 1) + a[0] : 8; }\n\
        int main() { __builtin_printf(\"%d\", f(200000)); }";
    if has("g++") {
        assert_eq!(Desk::new().check("a.cpp", deep, BOARD)["verdict"], "pass");
        let endless = "int main() { for (volatile int i = 0;;) i = 1; }";
        assert_eq!(
            Desk::new().check("a.cpp", endless, &format!("{BOARD} --time-limit 0.3"))["verdict"],
            "timeout"
        );
    }
}

#[test]
fn a_source_can_be_pasted() {
    let desk = Desk::new();
    desk.write("pasted", data("wrong-solutions/merges-twice.py")).write("empty", "\n");
    let run = |stdin: &str, arguments: &str| {
        let mut command = desk.command(BINARY);
        command.stdin(File::open(desk.path(stdin)).unwrap());
        Ran::of(command.args(shlex::split(arguments).unwrap()).output().unwrap())
    };
    run("pasted", "check -").exits(2).complains("--as cpp");
    run("pasted", "check - --as pyy").exits(2).complains("none of .c .cpp");
    run("pasted", "check - --as py --cases -").exits(2).complains("not both");
    run("empty", "check - --as py").exits(2).complains("no source");
    if has("python3") {
        let ran = run("pasted", "check - --as .py --seed 1");
        ran.exits(1)
            .prints("stdin.py failed")
            .prints("merges-twice")
            .prints("check - --as .py --board");
    }
}

#[test]
fn what_builds_here_but_not_on_the_judge_gets_a_warning() {
    if has("gcc") {
        let desk = Desk::new();
        let source = "#include <stdio.h>\nint main() { int n; scanf_s(\"%d\", &n); puts(\"8\"); }";
        // Windows has it, and elsewhere a macro stands in for it.
        let flags = if cfg!(windows) { "" } else { "--flags -Dscanf_s=scanf" };
        assert_says(
            &desk.check("a.c", source, &format!("{BOARD} {flags}"))["warnings"],
            "use scanf",
        );
        let portable = source.replace("int main", "#define scanf_s scanf\nint main");
        assert_eq!(desk.check("a.c", portable, BOARD)["warnings"], json!([]));
    }
}

#[test]
fn what_an_older_gcc_takes_builds_with_any() {
    if has("gcc") {
        let source = "int printf(const char *, ...);\nmain() { printf(\"%d\", later(4)); return 0; }\nint later(int n) { return 2 * n; }";
        let report = Desk::new().check("a.c", source, BOARD);
        assert_eq!(
            (&report["verdict"], &report["warnings"]),
            (&json!("pass"), &json!([])),
            "{report}"
        );
    }
}

#[test]
#[ignore = "slow"]
fn dotnet_builds_c_sharp() {
    if has("dotnet") {
        let source = data("right-solutions/Main.cs")
            .replace("// end of input", r#"if (n > 2) int.Parse("x");"#);
        let report = Desk::new().check("a.cs", source, "--compiler dotnet --shrink-seconds 0.001");
        assert!(report["verdict"] == "crash" && report["runs"].as_u64() > Some(3), "{report}");
        assert_eq!(report["location"]["file"], "a.cs");
    }
}

#[test]
#[cfg(target_os = "linux")]
#[ignore = "slow"]
fn clang_with_libcpp_as_the_only_compiler_gets_the_header_of_gcc() {
    if has("clang++") {
        let desk = Desk::new();
        let clang = which::which("clang++").unwrap();
        desk.write(
            "bin/clang++",
            format!("#!/bin/sh\nPATH=/usr/bin exec {} -stdlib=libc++ \"$@\"", clang.display()),
        );
        desk.write("a.cpp", with_the_header_of_gcc());
        desk.shell(&format!("chmod +x bin/*; PATH=$PWD/bin {BINARY} check a.cpp --runs 3"))
            .exits(0);
    }
}
