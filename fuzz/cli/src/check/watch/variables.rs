//! The variables that a statement or a list of parameters declares.

use super::tokens::{Token, has};

/// A statement that starts so declares nothing, although two words may follow one another in it.
const NO_TYPES: &str = "return else do goto break continue throw delete new case yield assert import package extern friend using template";
const SCALARS: &str = "int long short unsigned signed ll size_t int16_t int32_t int64_t bool boolean char byte float double void";

fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    Array,
    Pointer,
}

#[derive(Clone, Default)]
pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    /// The last word of its type, outside of `<>`.
    pub(super) kind: &'a str,
    /// What lies between the variable and that type, from the outside in.
    pub(super) levels: Vec<Level>,
    pub(super) is_static: bool,
    pub(super) is_parameter: bool,
    /// Java refuses to read one that has no value yet.
    pub(super) is_set: bool,
}

impl Variable<'_> {
    pub(super) fn is_of_scalars(&self) -> bool {
        is_among(self.kind, SCALARS)
    }

    pub(super) fn is_of_whole_numbers(&self) -> bool {
        self.is_of_scalars() && !is_among(self.kind, "bool boolean char byte float double void")
    }
}

/// Splits at the commas that are not between `<` and `>` of a type.
fn parts<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let (mut angles, mut is_value) = (0, false);
    tokens.split(move |token| {
        match token.text {
            "=" => is_value = true,
            "new" => is_value = false,
            "<" if !is_value => angles += 1,
            ">" if angles > 0 => angles -= 1,
            "," if angles == 0 => is_value = false,
            _ => {}
        }
        token.text == "," && angles == 0
    })
}

pub(super) fn parameters<'a>(list: &[Token<'a>]) -> Vec<Variable<'a>> {
    let passed = |mut variable: Variable<'a>| {
        variable.levels.iter_mut().take(1).for_each(|level| *level = Level::Pointer);
        Variable { is_set: true, is_parameter: true, ..variable }
    };
    parts(list).flat_map(|part| declared(part, true)).map(passed).collect()
}

/// In code, `T x(y)` is a variable. Elsewhere it may be a function.
pub(super) fn declared<'a>(statement: &[Token<'a>], is_code: bool) -> Vec<Variable<'a>> {
    let Some(first) = statement.first().filter(|it| it.is_word() && !is_among(it.text, NO_TYPES))
    else {
        return Vec::new();
    };
    let is_static = has(statement, &["static"]);
    let (mut kind, mut variables, mut shared) = (None, Vec::new(), Vec::new());
    for part in parts(statement).filter(|_| !first.is_conditional) {
        let (mut words, mut levels, mut angles) = (Vec::new(), shared.clone(), 0);
        let mut rest = part;
        while let [token, later @ ..] = rest {
            match (token.text, &token.inside[..]) {
                ("<", _) => angles += 1,
                (">", _) if angles > 0 => angles -= 1,
                _ if angles > 0 => {}
                ("*", _) => levels.push(Level::Pointer),
                ("&" | "const" | "static" | "final", _) => {}
                ("{", _) if has(part, &["struct", "class"]) && !has(part, &["="]) => {}
                ("::" | ".", _) => drop(words.pop()),
                // Java's `int[][] board`.
                ("[", []) if comes_before_the_name(later) => {
                    levels.push(Level::Array);
                    shared.push(Level::Array);
                }
                ("(", [sign, name]) if matches!(sign.text, "*" | "&") && has(later, &["["]) => {
                    words.push(name.text);
                    levels.extend((sign.text == "*").then_some(Level::Pointer));
                    rest = later;
                    break;
                }
                ("[", names) if words.last() == Some(&"auto") => {
                    let bound =
                        |name: &Token<'a>| Variable { name: name.text, ..Variable::default() };
                    return names.iter().filter(|name| name.is_word()).map(bound).collect();
                }
                _ if token.is_word() => words.push(token.text),
                _ => break,
            }
            rest = later;
        }
        let Some((name, kind)) =
            words.pop().zip(kind.or(words.pop()).inspect(|word| kind = Some(word)))
        else {
            break;
        };
        let arrays = rest.iter().take_while(|token| token.text == "[").count();
        let is_outermost = !part.iter().any(|token| {
            token.text == "(" && token.inside.last().is_some_and(|it| it.text == name)
        });
        let at = if is_outermost { 0 } else { levels.len() };
        levels.splice(at..at, vec![Level::Array; arrays]);
        let is_variable = match rest.get(arrays) {
            None => true,
            Some(next) if next.text == "(" => {
                let is_value = |first: &Token| is_code || !first.text.contains(char::is_lowercase);
                next.inside.first().is_some_and(is_value)
            }
            Some(next) => matches!(next.text, "=" | "{" | ":"),
        };
        if !is_variable || name == "operator" || kind == "operator" {
            break;
        }
        let is_set = rest.len() > arrays;
        variables.push(Variable { name, kind, levels, is_static, is_set, is_parameter: false });
    }
    variables
}

/// Not so in C's `int board[][20]`.
fn comes_before_the_name(later: &[Token]) -> bool {
    later.iter().find(|token| token.text != "[").is_some_and(Token::is_word)
}
