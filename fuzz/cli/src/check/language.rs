//! The languages that `check` builds, and their defaults.

use std::path::Path;

use anyhow::{Result, bail};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Language {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
    Rust,
}

pub(super) struct Toolchain {
    pub(super) tool: &'static str,
    pub(super) what_to_install: &'static str,
    /// Tried in turn, as a person would pick another dialect on the judge.
    pub(super) flag_sets: &'static [&'static str],
    /// The name that the source is copied to.
    pub(super) file_name: &'static str,
    pub(super) seconds: u64,
}

impl Language {
    pub(super) fn of(source: &Path) -> Result<Self> {
        let extension = source.extension().unwrap_or_default().to_string_lossy();
        Ok(match extension.to_lowercase().as_str() {
            "c" if extension == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "java" => Self::Java,
            "py" => Self::Python,
            "js" | "cjs" | "mjs" => Self::JavaScript,
            "rs" => Self::Rust,
            _ => bail!(
                "{}: the extension is not .c, .cpp, .java, .py, .js or .rs; \
                 for any other program use `diff2048 check -- COMMAND`",
                source.display()
            ),
        })
    }

    /// The macros are the judge's, so that code behind `#ifndef ONLINE_JUDGE` is left out here too.
    pub(super) fn toolchain(self) -> Toolchain {
        let (tool, what_to_install, flag_sets, file_name, seconds): (_, _, &[&str], _, _) =
            match self {
                Self::C => ("gcc", "gcc", &["-O2 -std=gnu11 -DONLINE_JUDGE -DBOJ"], "Main.c", 2),
                Self::Cpp => (
                    "g++",
                    "g++",
                    &[
                        "-O2 -std=gnu++17 -DONLINE_JUDGE -DBOJ",
                        "-O2 -std=gnu++20 -DONLINE_JUDGE -DBOJ",
                        "-O2 -std=gnu++14 -DONLINE_JUDGE -DBOJ",
                    ],
                    "Main.cpp",
                    2,
                ),
                Self::Java => ("javac", "a JDK", &["-encoding UTF-8"], "Main.java", 5),
                Self::Python => ("python3", "Python 3", &["-W ignore"], "Main.py", 10),
                Self::JavaScript => ("node", "Node.js", &[""], "Main.js", 5),
                Self::Rust => (
                    "rustc",
                    "Rust",
                    &["-O --edition 2021", "-O --edition 2024", "-O --edition 2018"],
                    "Main.rs",
                    2,
                ),
            };
        Toolchain { tool, what_to_install, flag_sets, file_name, seconds }
    }
}
