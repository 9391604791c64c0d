//! A right program passes, and a pass hides nothing that the judge would refuse.

use serde_json::{Value, json};

use crate::{Desk, assert_says, data, has};

const EIGHT: &str = "--board '1 / 8'";

fn checked(name: &str, flags: &str) -> Value {
    let report = Desk::new().check(name, data(&format!("mishandled-programs/{name}")), flags);
    assert_eq!(report["verdict"], "pass", "{report}");
    report
}

#[test]
fn white_space_is_fine_after_the_answer_and_reported_before_it() {
    if has("python3") {
        assert_eq!(checked("trailing-space.py", "--board '1 / 2'")["warnings"], json!([]));
        assert_says(
            &checked("leading-space.py", EIGHT)["warnings"],
            "white space before its answer",
        );
        let hidden = "print(8)\nprint(' ' * 100000)\nprint(4)";
        assert_eq!(Desk::new().check("a.py", hidden, EIGHT)["verdict"], "bad-output");
    }
}

#[test]
fn javascript_reads_stdin_and_its_platform_as_on_the_judge() {
    if has("node") {
        checked("relative-stdin.js", "--runs 3");
        let source = "require('fs').promises.readFile('./dev/stdin', 'utf8').then((text) =>\n\
                      console.log(process.platform === 'linux' ? text.split('\\n')[1] : 0))";
        assert_eq!(Desk::new().check("a.js", source, EIGHT)["verdict"], "pass");
    }
}

#[test]
fn an_import_from_outside_pythons_library_is_reported_unless_it_is_optional() {
    if has("python3") {
        let desk = Desk::new();
        desk.write("site-packages/numpy/__init__.py", "");
        let warnings = |source: &str| {
            desk.write("a.py", format!("{source}\nimport collections, os.path\nprint(8)"));
            let mut command = desk.command(crate::BINARY);
            command.args(["check", "a.py", "--json", "--board", "1 / 8"]);
            let output = command.env("PYTHONPATH", desk.path("site-packages")).output().unwrap();
            crate::Ran::of(output).exits(0).json()["warnings"].clone()
        };
        assert_says(&warnings("import numpy as np"), "it imports numpy, but the judge has only");
        assert_eq!(warnings("try:\n  import numpy\nexcept ImportError:\n  pass"), json!([]));
    }
}

#[test]
fn java_that_is_newer_than_the_judges_is_reported() {
    if has("javac") {
        let source = "public class Main { record Tile(int value) {}\n\
                      public static void main(String[] a) { System.out.println(new Tile(8).value()); } }";
        assert_says(
            &Desk::new().check("Main.java", source, EIGHT)["warnings"],
            "does not build as Java 11",
        );
    }
}

#[test]
fn a_header_that_an_older_library_brought_in_is_supplied_with_a_warning() {
    if has("g++") {
        checked("array-via-algorithm.cpp", "--runs 3");
        let source =
            "#include <cstdio>\nint main() { std::array<int, 1> a{8}; printf(\"%d\", a[0]); }";
        assert_says(
            &Desk::new().check("a.cpp", source, EIGHT)["warnings"],
            "a header that it does not include",
        );
    }
}

#[test]
fn a_program_over_the_judges_time_does_not_get_its_word_for_accepted() {
    if has("g++") {
        let desk = Desk::new();
        desk.write("slow.cpp", data("mishandled-programs/slow.cpp"));
        let ran = desk.run(&format!("check slow.cpp {EIGHT} --time-limit 20 --lang ko"));
        assert!(ran.exits(0).stdout.starts_with("답은 맞지만 시간 초과입니다"), "{ran:?}");
    }
}

#[test]
fn the_printed_command_runs_though_its_names_look_like_flags() {
    if has("python3") {
        let desk = Desk::new();
        desk.write("-a.py", "print(3)");
        let report = desk.run("check ./-a.py --seed 1 --runs 2 --input-file=-in.txt --json").json();
        let again = report["rerun"].as_str().unwrap().strip_prefix("diff2048 ").unwrap();
        desk.run(again).exits(1).prints("wrong-answer");
    }
}

#[cfg(target_os = "linux")]
mod on_linux {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;
    use std::process::Stdio;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;

    #[test]
    fn the_memory_limit_follows_the_language_and_the_peak_is_taken_at_exit() {
        if has("gcc") && has("python3") {
            assert_says(&checked("540-mib.c", EIGHT)["warnings"], "the judge allows 512 MB");
            assert!(!checked("600-mib.py", EIGHT)["warnings"].to_string().contains("memory"));
            let brief = "#include <stdio.h>\n#include <string.h>\nvolatile char a[48 << 20];\n\
                         int main() { for (int i = 0; i < sizeof a; i += 4096) a[i] = 1; puts(\"8\"); }";
            let report = Desk::new().check("a.c", brief, &format!("{EIGHT} --memory-limit 32"));
            assert_says(&report["message"], "32 MiB");
        }
    }

    #[test]
    fn a_right_program_may_leave_a_child_or_use_multiprocessing() {
        if has("python3") {
            for name in ["leaves-child.py", "uses-multiprocessing.py"] {
                let desk = Desk::new();
                desk.write(name, data(&format!("mishandled-programs/{name}")));
                desk.shell(&format!("diff2048 check {name} --runs 3")).exits(0);
            }
        }
    }

    #[test]
    fn waiting_for_a_paste_ends_on_a_signal_and_leaves_nothing() {
        let desk = Desk::new();
        let mut command = desk.command(crate::BINARY);
        let mut waiting =
            command.args(["check", "-", "--as", "py"]).stdin(Stdio::piped()).spawn().unwrap();
        let mut stdin = waiting.stdin.take().unwrap();
        // More than a pipe holds, so this returns only once it is being read.
        std::io::Write::write_all(&mut stdin, &vec![b'\n'; 1 << 20]).unwrap();
        kill_process(Pid::from_child(&waiting), Signal::TERM).unwrap();
        drop(stdin);
        assert_eq!(waiting.wait().unwrap().signal(), Some(Signal::TERM.as_raw()));
        assert_eq!(fs::read_dir(desk.home.path()).unwrap().count(), 0);
    }

    /// The program itself looks at all that `check` has made, while it runs.
    #[test]
    fn no_other_user_can_read_the_source_or_its_boards() {
        if has("gcc") {
            let desk = Desk::new();
            let (home, seen) = (desk.home.path().display(), desk.path("seen"));
            let look =
                format!("find {home} -mindepth 1 -printf '%m %p\\\\n' >> {}", seen.display());
            desk.write(
                "a.c",
                format!("#include <stdlib.h>\nint main() {{ return system(\"{look}\"); }}"),
            );
            // An earlier version left its cache open.
            let old_cache = desk.home.path().join("cache/diff2048");
            fs::create_dir_all(&old_cache).unwrap();
            fs::set_permissions(&old_cache, fs::Permissions::from_mode(0o755)).unwrap();
            desk.shell(&format!("umask 022; diff2048 check a.c {EIGHT} --html page.html")).exits(1);

            let seen = fs::read_to_string(seen).unwrap();
            assert!(seen.contains("/Main.c\n") && seen.contains("/stdin\n"), "{seen}");
            let mut made = seen.lines().filter(|line| !line.contains("/cache"));
            assert!(made.all(|line| &line[1..3] == "00"), "{seen}");
            let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
            assert_eq!([old_cache, desk.path("page.html")].map(mode), [0o700, 0o644]);
        }
    }
}
