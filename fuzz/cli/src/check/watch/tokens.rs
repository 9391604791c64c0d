//! C, C++ and Java as tokens, with each bracket and its contents as one.
//!
//! Solutions write their loops as macros, which no grammar of the language takes. Brackets still match.

use crate::check::toolchain::source::pattern;

const TOKEN: &str = r#"(?x)
    (?P<skipped> //.* | /\*(?s:.*?)\*/ )
  | (?P<directive> \#(?:\\\r?\n|.)* )
  | """(?s:.*?)""" | R"\((?s:.*?)\)" | "(?:\\(?s:.)|[^"\\\n])*" | '(?:\\.|[^'\\\n])*'
  | \d[\w.']* | (?:[\w$]|[^\x00-\x7f\u{a0}\u{3000}])+ | -> | :: | \S"#;
/// Deeper brackets are in no solution, and would overflow our stack.
const DEEPEST: usize = 200;

pub(super) struct Token<'a> {
    /// Of a group, its opening bracket.
    pub(super) text: &'a str,
    pub(super) inside: Vec<Token<'a>>,
    /// Where it starts, and where the last bracket of a group stands.
    pub(super) start: usize,
    pub(super) close: usize,
    pub(super) line: usize,
    /// Whether an `#if` may leave it out.
    pub(super) is_conditional: bool,
}

impl Token<'_> {
    pub(super) fn is_word(&self) -> bool {
        self.text.starts_with(|c: char| c.is_alphabetic() || c == '_' || c == '$')
    }
}

pub(super) fn has(tokens: &[Token], texts: &[&str]) -> bool {
    tokens.iter().any(|token| texts.contains(&token.text))
}

/// `None` if the brackets do not match.
pub(super) fn of(source: &str) -> Option<Vec<Token<'_>>> {
    let mut open: Vec<Vec<Token>> = vec![Vec::new()];
    let (mut line, mut counted, mut conditions) = (1, 0, 0_usize);
    for found in pattern(TOKEN).captures_iter(source) {
        let (text, start) = (found.get(0)?.as_str(), found.get(0)?.start());
        (line, counted) = (line + source[counted..start].matches('\n').count(), start);
        if found.name("directive").is_some() {
            let name = text[1..].trim_start();
            conditions += usize::from(name.starts_with("if"));
            conditions = conditions.saturating_sub(name.starts_with("endif").into());
        } else if matches!(text, ")" | "]" | "}") {
            let inside = open.pop()?;
            let group = open.last_mut()?.last_mut()?;
            (group.inside, group.close) = (inside, start);
        } else if found.name("skipped").is_none() {
            let (inside, is_conditional) = (Vec::new(), conditions > 0);
            open.last_mut()?.push(Token {
                text,
                inside,
                start,
                close: start,
                line,
                is_conditional,
            });
            open.extend(matches!(text, "(" | "[" | "{").then(Vec::new));
        }
        if open.len() > DEEPEST {
            return None;
        }
    }
    open.pop().filter(|_| open.is_empty())
}
