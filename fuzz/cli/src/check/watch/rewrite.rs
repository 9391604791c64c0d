//! A copy of a source that shows its variables to a recorder before each statement. Every line keeps its number.

use std::collections::HashMap;

use super::outline::Outline;
use super::tokens;
use super::variables::Level::{Array, Pointer};
use super::variables::Variable;
use crate::check::toolchain::language::{CPP, JAVA, Language};

/// Structures within structures, or a chain of `typedef`s.
const DEEPEST: usize = 4;

struct Rewriter<'a> {
    outline: &'a Outline<'a>,
    language: &'a Language,
    /// A number for each expression that is shown.
    numbers: HashMap<String, usize>,
}

/// `None` if the source cannot be followed.
pub(super) fn watched(source: &str, language: &Language) -> Option<String> {
    let outline = Outline::of(&tokens::of(source)?, *language == JAVA);
    let mut rewriter = Rewriter { outline: &outline, language, numbers: HashMap::new() };
    let mut insertions = Vec::new();
    for (number, spot) in outline.spots.iter().enumerate() {
        let this = Variable {
            name: if *language == JAVA { "this" } else { "*this" },
            ..Variable::default()
        };
        let variables = spot.variables.iter().chain(spot.has_this.then_some(&this));
        let shown: String = variables.map(|it| rewriter.show(it.name, it, "0", 0)).collect();
        let (recorder, line) =
            (if *language == JAVA { "Diff2048." } else { "diff2048_" }, spot.line);
        insertions.push((
            spot.start,
            format!("if ({recorder}at({number}, {line})) {{ {shown}{recorder}done(); }} "),
        ));
    }
    // C++ has no reflection, so each structure gets a method that shows its fields.
    for structure in outline.structures.values().filter(|_| *language == CPP) {
        let fields = structure
            .fields
            .iter()
            .filter(|it| !it.is_static && (!it.is_of_scalars() || !it.levels.is_empty()));
        let shown: String =
            fields.map(|it| rewriter.show(it.name, it, "diff2048_owner", 0)).collect();
        let method = format!(
            " public: void diff2048_fields(diff2048_id diff2048_owner) const {{ {shown}}} "
        );
        insertions.extend((!shown.is_empty()).then_some((structure.close, method)));
    }
    insertions.sort();
    let (mut copy, mut copied) = (String::new(), 0);
    for (at, text) in insertions {
        copy.extend([&source[copied..at], &text]);
        copied = at;
    }
    Some(copy + &source[copied..])
}

impl Rewriter<'_> {
    /// The calls that show an expression of the variable's type.
    fn show(&mut self, it: &str, variable: &Variable, owner: &str, depth: usize) -> String {
        let count = self.numbers.len();
        let number = *self.numbers.entry(it.into()).or_insert(count);
        let id = format!("{owner} * 1000 + {number} + 1");
        if *self.language == JAVA {
            return format!("Diff2048.show({id}, {it}); ");
        } else if variable.is_of_scalars() {
            // These may have a length that is not constant, which no template takes.
            let length = |of: &str| format!("sizeof({it}{of}) / sizeof({it}{of}[0])");
            let (cell, lengths) = match variable.levels[..] {
                _ if !variable.is_of_whole_numbers() => return String::new(),
                [Array] => ("[0]", format!("1, 0, {}", length(""))),
                [Pointer] => ("[0]", "1, 0, -1".into()),
                [Array, Array] => ("[0][0]", format!("1, {}, {}", length(""), length("[0]"))),
                [Pointer, Array] => ("[0][0]", format!("1, -1, {}", length("[0]"))),
                [Array, Array, Array] => {
                    ("[0][0][0]", ["", "[0]", "[0][0]"].map(length).join(", "))
                }
                [_, Pointer] => ("[0][0]", "1, -1, 0".into()),
                _ => return String::new(),
            };
            return format!("diff2048_array({id}, {it}, sizeof({it}{cell}), {lengths}); ");
        } else if *self.language == CPP {
            return format!("diff2048_show({id}, {it}); ");
        } else if depth > DEEPEST {
            return String::new();
        }
        let Some(structure) = self.outline.structures.get(variable.kind) else {
            let Some(alias) = self.outline.typedefs.get(variable.kind) else {
                return String::new();
            };
            let mut levels = [&variable.levels[..], &alias.levels].concat();
            levels.iter_mut().take(variable.is_parameter.into()).for_each(|level| *level = Pointer);
            return self.show(it, &Variable { levels, ..alias.clone() }, owner, depth + 1);
        };
        let (prefix, each) = match variable.levels[..] {
            [] => (format!("{it}."), None),
            [Pointer] => (format!("{it}->"), None),
            [Array] if depth == 0 => {
                (format!("{it}[diff2048_index]."), Some(format!("DIFF2048_EACH({it})")))
            }
            _ => return String::new(),
        };
        // Only the address of an array can be taken without following a pointer, which may be unset.
        let fields = structure
            .fields
            .iter()
            .filter(|field| !prefix.ends_with("->") || field.levels.first() != Some(&Pointer));
        let shown: String = fields
            .map(|field| self.show(&format!("{prefix}{}", field.name), field, owner, depth + 1))
            .collect();
        each.map_or(shown.clone(), |each| format!("{each} {{ {shown}}} "))
    }
}
