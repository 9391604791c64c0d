//! Nothing is left out of the fuzz targets: no law, and no public function of the solver.

use std::collections::BTreeSet;
use std::fs;

use regex_lite::Regex;

use crate::path;

/// The files directly in a folder, without their comments and their tests.
fn code(file_or_folder: &str) -> String {
    let files = walkdir::WalkDir::new(path(file_or_folder)).max_depth(1).into_iter().flatten();
    let texts = files.filter_map(|file| fs::read_to_string(file.path()).ok());
    let code = |text: String| {
        let lines = text.lines().take_while(|&line| line != "mod tests {");
        lines.filter(|line| !line.trim().starts_with("//")).collect::<Vec<_>>().join("\n") + "\n"
    };
    texts.map(code).collect()
}

fn names(pattern: &str, code: &str) -> BTreeSet<String> {
    Regex::new(pattern).unwrap().captures_iter(code).map(|found| found[1].to_owned()).collect()
}

#[test]
fn the_oracle_calls_every_law_and_the_target_all_but_the_cross_checks() {
    let mut laws = names(r"(?m)^pub fn (\w+)", &code("fuzz/core/src/laws"));
    let called_in = |file| names(r"laws::(\w+)\(", &code(file));
    assert_eq!(called_in("fuzz/harness/src/oracle/check.rs"), laws);
    let cross_checks = names(r"(?m)^pub fn (\w+)", &code("fuzz/core/src/laws/cross_checks.rs"));
    // `same_board` is a part of `same_board_after_each_move`.
    laws.retain(|law| !cross_checks.contains(law) && law != "same_board");
    assert_eq!(called_in("fuzz/fuzz_targets/differential.rs"), laws);
}

/// How each public function, and each method of a trait that a public type implements, is called.
fn public_functions(code: &str) -> BTreeSet<String> {
    let types = names(r"(?m)^pub (?:struct|enum) (\w+)", code);
    let header = Regex::new(r"^impl(?:<.*?>)? (?:(\S+) for )?&?(\w+)").unwrap();
    let function = Regex::new(r"^\s*(pub )?(?:const )?fn (\w+)").unwrap();
    let (mut functions, mut inside) = (BTreeSet::new(), None);
    for line in code.lines() {
        inside = if line == "}" { None } else { header.captures(line).or(inside) };
        let Some(found) = function.captures(line) else { continue };
        let implemented =
            inside.as_ref().and_then(|header| header.get(1)).map(|name| name.as_str());
        functions.extend(match (inside.as_ref().map(|header| &header[2]), implemented) {
            (Some(owner), _) if !types.contains(owner) => None,
            (Some(owner), Some(name)) if name.ends_with("Display") => {
                Some(format!("{owner}::to_string"))
            }
            (Some(owner), Some(name)) if name.ends_with("Debug") => {
                Some(format!("{{{}:?}}", owner.to_lowercase()))
            }
            _ if found.get(1).is_none() && implemented.is_none() => None,
            (owner, _) => Some(format!("{}::{}", owner.unwrap_or("diff2048_solver"), &found[2])),
        });
    }
    functions
}

#[test]
fn every_public_function_of_the_solver_is_a_call() {
    let (functions, calls) = (
        public_functions(&code("solver/src")),
        code("fuzz/core/src/calls/run.rs") + &code("fuzz/core/src/calls/check.rs"),
    );
    assert!(functions.len() >= 19, "{functions:?}");
    let is_called = |name: &&String| {
        Regex::new(&format!(r"{}\W", regex_lite::escape(name))).unwrap().is_match(&calls)
    };
    assert_eq!(functions.iter().find(|name| !is_called(name)), None, "add it to calls/run.rs");
}

#[test]
fn public_functions_of_every_form_are_seen() {
    let code = "pub struct A;\npub fn free() {}\nimpl A {\n    pub const fn new() {}\n    fn own() {}\n\
                pub(crate) fn inner() {}\n}\nimpl Default for A {\n    fn default() {}\n}\n\
                impl Default for Private {\n    fn default() {}\n}\n";
    assert_eq!(
        Vec::from_iter(public_functions(code)),
        ["A::default", "A::new", "diff2048_solver::free"]
    );
}
