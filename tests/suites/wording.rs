//! The catalogues of sentences agree with each other, and with the code that uses them.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use diff2048_harness::Fault;
use diff2048_wording::Language;
use regex_lite::Regex;
use walkdir::WalkDir;

type Arguments = BTreeSet<String>;

fn first_groups(pattern: &str, text: &str) -> Arguments {
    Regex::new(pattern).unwrap().captures_iter(text).map(|found| found[1].to_owned()).collect()
}

fn messages(language: Language) -> BTreeMap<String, Arguments> {
    let message = Regex::new(r"(?m)^([\w-]+) =(.*(?:\n .*)*)").unwrap();
    let catalogue = language.catalogue();
    let entries = message.captures_iter(&catalogue);
    entries.map(|entry| (entry[1].into(), first_groups(r"\$(\w+)", &entry[2]))).collect()
}

fn sources() -> String {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../fuzz");
    let files = ["cli", "explain", "files", "harness", "play", "text", "wording"]
        .map(|name| WalkDir::new(root.join(name).join("src")));
    let files = files.into_iter().flatten().map(|entry| entry.unwrap().into_path());
    files
        .filter(|file| file.extension().is_some_and(|end| end == "rs"))
        .map(|file| fs::read_to_string(file).unwrap())
        .collect()
}

/// The names that a call passes, from the text after its id.
fn passed(call: &str) -> Arguments {
    let mut depth = 0;
    let outermost = call.chars().map_while(|c| {
        depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
        (depth >= 0).then_some(if depth == 0 { c } else { ' ' })
    });
    first_groups(r",\s*(\w+)", &outermost.collect::<String>())
}

#[test]
fn both_catalogues_have_the_same_messages_and_arguments() {
    let [english, korean] = Language::ALL.map(messages);
    assert!(english.len() > 300);
    assert_eq!(english.iter().find(|(id, arguments)| korean.get(*id) != Some(arguments)), None);
    assert_eq!(english.len(), korean.len());
    for (id, names) in &english {
        let arguments: Vec<(&str, String)> =
            names.iter().map(|name| (name.as_str(), "7".into())).collect();
        let [english, korean] = Language::ALL.map(|language| language.message(id, &arguments));
        assert!(
            !english.contains(['{', '}']) && !korean.contains(['{', '}']),
            "{english} {korean}"
        );
        let words = first_groups("([a-z]{3,} [a-z]{3,} [a-z]{3,})", &korean);
        assert!(words.is_empty(), "{id} is not translated: {korean}");
    }
}

#[test]
fn each_call_passes_the_arguments_of_its_message_and_each_message_is_used() {
    let (messages, sources) = (messages(Language::English), sources());
    for call in Regex::new(r#"(?:say|cause)!\(\s*"([\w-]+)""#).unwrap().captures_iter(&sources) {
        let rest = &sources[call.get(0).unwrap().end()..];
        assert_eq!(messages.get(&call[1]), Some(&passed(rest)), "{}", &call[1]);
    }
    let of_faults = Fault::catalogue()
        .flat_map(|fault| ["fault", "hint"].map(|kind| format!("{kind}-{}", fault.id())));
    let mut used = first_groups(r#""([\w-]+)""#, &sources);
    let verdicts: Vec<String> = used.iter().map(|word| format!("verdict-{word}")).collect();
    used.extend(of_faults.chain(verdicts));
    assert_eq!(messages.keys().find(|id| !used.contains(*id)), None);
}
