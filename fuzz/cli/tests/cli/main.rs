//! The `diff2048` command, end to end, with real compilers.

mod calls;
mod check_compiled;
mod check_languages;
mod check_like_the_judge;
mod check_mishandled;
#[cfg(target_os = "linux")]
mod check_processes;
mod check_verdicts;
mod check_watching;
mod commands;
mod engine;
mod engine_input;
mod engine_mishandled;
mod folders;
mod grade;
mod korean;
mod misread;
mod pages;
mod portable;
mod reader;
#[cfg(unix)]
mod readme;

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

const BINARY: &str = env!("CARGO_BIN_EXE_diff2048");
const SAMPLE: &str = "3\n2 2 2\n4 4 4\n8 8 8\n";

fn workspace(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(relative)
}

fn data(relative: &str) -> String {
    fs::read_to_string(workspace("tests/data").join(relative)).unwrap()
}

/// Whether a tool is installed. If not, the test is skipped with a message, but in CI it fails.
fn has(tool: &str) -> bool {
    let found = which::which(tool).is_ok();
    assert!(
        found || std::env::var_os("CI").is_none(),
        "{tool} is missing, and CI must run every test"
    );
    if !found {
        // Unlike `eprintln!`, this is not captured.
        let _ = writeln!(std::io::stderr(), "SKIPPED: a test needs {tool}, which is not installed");
    }
    found
}

/// An empty folder to run in, with a cache and a temporary folder of its own.
struct Desk {
    folder: TempDir,
    home: TempDir,
}

#[derive(Debug)]
struct Ran {
    code: i32,
    stdout: String,
    stderr: String,
}

impl Desk {
    fn new() -> Self {
        // Most commands trust the solver, so one that loops would hang the suite. Children inherit this.
        #[cfg(unix)]
        rlimit::Resource::CPU.set(60, 60).unwrap();
        Self { folder: TempDir::new().unwrap(), home: TempDir::new().unwrap() }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env("LC_ALL", "C")
            .env_remove("LANGUAGE")
            .env_remove("CLICOLOR_FORCE");
        command
            .env("XDG_CACHE_HOME", self.home.path().join("cache"))
            .env("TMPDIR", self.home.path());
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// Runs `diff2048` with arguments that are split as a shell would.
    fn run(&self, arguments: &str) -> Ran {
        Ran::of(self.command(BINARY).args(shlex::split(arguments).unwrap()).output().unwrap())
    }

    /// Runs a line of shell, with `diff2048` on the path.
    fn shell(&self, line: &str) -> Ran {
        let path = format!(
            "{}:{}",
            Path::new(BINARY).parent().unwrap().display(),
            std::env::var("PATH").unwrap()
        );
        Ran::of(self.command("sh").args(["-c", line]).env("PATH", path).output().unwrap())
    }

    /// Saves a source, and returns the JSON of checking it.
    fn check(&self, name: &str, source: impl AsRef<[u8]>, flags: &str) -> Value {
        let ran = self.write(name, source).run(&format!("check '{name}' --json --seed 1 {flags}"));
        let report = ran.json();
        let code = match report["verdict"].as_str().unwrap() {
            "pass" => 0,
            "compile-error" => 2,
            _ => 1,
        };
        ran.exits(code);
        report
    }

    /// Checks a file of `tests/data/`, under its own name.
    fn check_data(&self, relative: &str, flags: &str) -> Value {
        self.check(relative.rsplit('/').next().unwrap(), data(relative), flags)
    }
}

impl Ran {
    fn of(output: std::process::Output) -> Self {
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self {
            code: output
                .status
                .code()
                .expect("a signal ended it, perhaps at its limit of CPU time"),
            stdout: text(output.stdout),
            stderr: text(output.stderr),
        }
    }

    #[track_caller]
    fn exits(&self, code: i32) -> &Self {
        assert_eq!(self.code, code, "{self:#?}");
        self
    }

    #[track_caller]
    fn prints(&self, text: &str) -> &Self {
        assert!(self.stdout.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    fn complains(&self, text: &str) -> &Self {
        assert!(self.stderr.contains(text), "no {text:?} in {self:#?}");
        self
    }

    #[track_caller]
    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap_or_else(|_| panic!("no JSON in {self:#?}"))
    }
}

#[track_caller]
fn assert_says(field: &Value, words: &str) {
    assert!(field.to_string().contains(words), "no {words:?} in {field}");
}

/// The right C solution, with code added before it reads and after it prints.
fn c_with(start: &str, end: &str) -> String {
    let headers = "#include <stdlib.h>\n#include <string.h>\n#include <unistd.h>\n";
    headers.to_owned()
        + &data("right-solutions/main.c").replace("/* start */", start).replace("/* end */", end)
}
