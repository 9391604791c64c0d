//! Where the statements of a source start, and which variables each can see.

use std::collections::HashMap;

use super::tokens::{Token, has};
use super::variables::{Variable, declared, parameters};

const TYPES: [&str; 6] = ["struct", "class", "union", "interface", "record", "namespace"];

/// The start of a statement.
pub(super) struct Spot<'a> {
    pub(super) start: usize,
    /// 0 in a small helper, such as one that finds a cell. What changes then is its caller's work.
    pub(super) line: usize,
    /// The outermost first.
    pub(super) variables: Vec<Variable<'a>>,
    pub(super) has_this: bool,
}

pub(super) struct Structure<'a> {
    pub(super) fields: Vec<Variable<'a>>,
    /// Where its last brace stands.
    pub(super) close: usize,
}

#[derive(Default)]
pub(super) struct Outline<'a> {
    pub(super) spots: Vec<Spot<'a>>,
    /// By name. One that has only a `typedef` goes by that.
    pub(super) structures: HashMap<&'a str, Structure<'a>>,
    pub(super) typedefs: HashMap<&'a str, Variable<'a>>,
    is_java: bool,
    static_methods: Vec<&'a str>,
    /// What the present statement can see.
    scope: Vec<Variable<'a>>,
    has_this: bool,
}

impl<'a> Outline<'a> {
    pub(super) fn of(tokens: &[Token<'a>], is_java: bool) -> Self {
        let mut outline = Self { is_java, ..Self::default() };
        outline.members(tokens, false);
        outline
    }

    /// A file, a namespace or a class. Returns its own variables.
    fn members(&mut self, tokens: &[Token<'a>], is_class: bool) -> Vec<Variable<'a>> {
        let (outer, statements) = (self.scope.len(), statements(tokens, false, self.is_java));
        // A Java method sees the fields below it too.
        let mut fields = Vec::new();
        if self.is_java {
            let all =
                statements.iter().filter(|it| !has(it, &TYPES)).flat_map(|it| declared(it, false));
            let statics = all.filter(|field| field.is_static);
            self.scope.extend(statics.map(|field| Variable { is_set: true, ..field }));
        }
        for statement in statements {
            let body = statement.last().filter(|last| last.text == "{");
            let list = statement.iter().position(|token| token.text == "(").filter(|&at| at > 0);
            let name = list.map(|at| statement[at - 1].text);
            self.static_methods.extend(name.filter(|_| has(statement, &["static"])));
            match (list, body) {
                (Some(list), Some(body))
                    if !is_value(statement) && !has(statement, &["record", "enum"]) =>
                {
                    let owner = list.checked_sub(3).filter(|&at| statement[at + 1].text == "::");
                    let is_method = owner
                        .is_some_and(|at| self.structures.contains_key(statement[at].text))
                        && name.is_some_and(|name| !self.static_methods.contains(&name));
                    self.has_this =
                        (is_class || is_method) && !has(statement, &["static", "friend"]);
                    if !has(statement, &["constexpr"]) {
                        let first = self.spots.len();
                        self.block(&body.inside, parameters(&statement[list].inside));
                        if !may_move_tiles(&body.inside, has(statement, &["void"])) {
                            self.spots[first..].iter_mut().for_each(|spot| spot.line = 0);
                        }
                    }
                }
                _ if self.is_java => drop(self.declare(statement, false)),
                _ => {
                    let variables = self.declare(statement, false);
                    if is_class { &mut fields } else { &mut self.scope }.extend(variables);
                }
            }
        }
        self.scope.truncate(outer);
        fields
    }

    /// Takes note of the types that a statement defines, and returns its variables.
    fn declare(&mut self, statement: &[Token<'a>], is_code: bool) -> Vec<Variable<'a>> {
        let body = statement.iter().position(|token| token.text == "{");
        let is_type =
            |&at: &usize| has(&statement[..at], &TYPES) && !has(&statement[..at], &["=", "enum"]);
        let is_typedef = statement[0].text == "typedef";
        let mut variables = declared(&statement[usize::from(is_typedef)..], is_code);
        if let Some(at) = body.filter(is_type) {
            let (head, body) = (&statement[..at], &statement[at]);
            let tag = head
                .windows(2)
                .rfind(|pair| TYPES.contains(&pair[0].text))
                .map(|pair| pair[1].text);
            // A class in a function cannot see that function's variables.
            let (had_this, outer) =
                (self.has_this, is_code.then(|| std::mem::take(&mut self.scope)));
            let fields = self.members(&body.inside, !has(head, &["namespace"]));
            self.has_this = had_this;
            outer.into_iter().for_each(|outer| self.scope = outer);
            variables.retain(|variable| Some(variable.name) != tag || is_typedef);
            variables.retain(|_| at + 1 < statement.len());
            let name = tag.or(variables.first().map(|variable| variable.name));
            if let Some(name) = name.filter(|_| !has(head, &["namespace", "union"])) {
                self.structures.insert(name, Structure { fields, close: body.close });
                variables.iter_mut().for_each(|variable| variable.kind = name);
            }
        }
        if is_typedef {
            self.typedefs.extend(variables.drain(..).map(|alias| (alias.name, alias)));
        }
        // `struct Board;` only announces a type.
        variables.retain(|variable| !TYPES.contains(&variable.kind) && variable.kind != "enum");
        variables
    }

    fn block(&mut self, tokens: &[Token<'a>], own: Vec<Variable<'a>>) {
        let outer = self.scope.len();
        self.scope.extend(own);
        let (inner, mut open_dos) = (self.scope.len(), 0);
        for statement in statements(tokens, true, self.is_java) {
            let first = &statement[0];
            let is_continuation = match first.text {
                "while" if open_dos > 0 => {
                    open_dos -= 1;
                    true
                }
                "case" | "default" => {
                    // A jump here passes over the declarations above.
                    self.scope.truncate(inner);
                    true
                }
                "this" | "super" => statement.get(1).is_some_and(|next| next.text == "("),
                word => matches!(word, "else" | "catch" | "finally"),
            };
            open_dos += usize::from(has(statement, &["do"]));
            if !is_continuation {
                let (start, line, variables) = (first.start, first.line, self.visible());
                self.spots.push(Spot { start, line, variables, has_this: self.has_this });
            }
            self.statement(statement);
        }
        self.scope.truncate(outer);
    }

    fn statement(&mut self, statement: &[Token<'a>]) {
        match statement {
            [head @ .., body] if body.text == "{" && is_block(head) => {
                let loops = head.windows(2).filter(|pair| pair[0].text == "for");
                let starts =
                    loops.flat_map(|pair| pair[1].inside.split(|it| it.text == ";").next());
                self.block(&body.inside, starts.flat_map(|start| declared(start, true)).collect());
                return;
            }
            [.., captures, list, body] | [.., captures, list, _, _, body]
                if (captures.text, list.text, body.text) == ("[", "(", "{") =>
            {
                let sees_all = matches!(&captures.inside[..], [only] if only.text == "&");
                let outer = (!sees_all)
                    .then(|| (std::mem::take(&mut self.scope), std::mem::take(&mut self.has_this)));
                self.block(&body.inside, parameters(&list.inside));
                outer.into_iter().for_each(|outer| (self.scope, self.has_this) = outer);
            }
            [name, sign, ..] if sign.text == "=" => {
                // The value is sure only to the end of this block, so the variable is declared anew.
                let known =
                    self.scope.iter().rfind(|known| known.name == name.text && !known.is_set);
                self.scope.extend(known.cloned().map(|known| Variable { is_set: true, ..known }));
            }
            _ => {}
        }
        let variables = self.declare(statement, true);
        self.scope.extend(variables);
    }

    /// Those that no inner one hides, and that could hold a board or a line.
    fn visible(&self) -> Vec<Variable<'a>> {
        let is_hidden =
            |at: usize| self.scope[at + 1..].iter().any(|it| it.name == self.scope[at].name);
        let unhidden = (0..self.scope.len()).filter(|&at| !is_hidden(at)).map(|at| &self.scope[at]);
        let is_worth_a_look = |variable: &&Variable| {
            (variable.is_set || !self.is_java)
                && (!variable.is_of_scalars()
                    || (variable.is_of_whole_numbers() && !variable.levels.is_empty()))
        };
        unhidden.filter(is_worth_a_look).cloned().collect()
    }
}

/// Whether code has a loop, or doubles something and returns nothing. A loop is a word, brackets and a statement, whether that
/// word is `for` or a macro.
fn may_move_tiles(code: &[Token], is_void: bool) -> bool {
    let is_loop = |three: &[Token]| {
        let is_head = three[0].is_word() && !matches!(three[0].text, "if" | "switch" | "return");
        is_head && three[1].text == "(" && (three[2].is_word() || three[2].text == "{")
    };
    let doubles = |two: &[Token]| {
        matches!(
            (two[0].text, two[1].text),
            ("*", "=" | "2") | ("2", "*") | ("+", "=") | ("<", "<")
        )
    };
    has(code, &["for", "while"])
        || code.windows(3).any(is_loop)
        || (is_void && code.windows(2).any(doubles))
        || code.iter().any(|token| token.text != "[" && may_move_tiles(&token.inside, is_void))
}

fn is_value(head: &[Token]) -> bool {
    has(head, &["=", "return", "new"]) && !has(head, &["operator"])
}

/// Whether a brace after these tokens, in a function, holds statements.
fn is_block(head: &[Token]) -> bool {
    let opens =
        |last: &Token| matches!(last.text, "(" | "else" | "do" | "try" | "finally" | ":" | "->");
    !is_value(head) && !has(head, &TYPES) && head.last().is_none_or(opens)
}

/// Each ends at a semicolon, which is left out, or with a block or a label.
fn statements<'t, 'a>(
    tokens: &'t [Token<'a>],
    is_code: bool,
    is_java: bool,
) -> Vec<&'t [Token<'a>]> {
    let (mut all, mut start) = (Vec::new(), 0);
    for (at, token) in tokens.iter().enumerate() {
        let head = &tokens[start..at];
        let is_label = |first: &Token| {
            matches!(first.text, "case" | "default" | "public" | "private" | "protected")
        };
        let ends = match token.text {
            ";" => true,
            ":" => head.first().is_some_and(is_label) && !has(head, &["?", "->"]),
            "{" if is_code => is_block(head),
            "{" if is_value(head) => false,
            // In a constructor, `: cells{}` is not yet the body.
            "{" if has(head, &[":"]) && head.last().is_some_and(Token::is_word) => false,
            "{" => is_java || has(head, &["(", "namespace"]),
            _ => false,
        };
        if ends {
            all.push(&tokens[start..at + usize::from(token.text != ";")]);
            start = at + 1;
        }
    }
    all.retain(|statement| !statement.is_empty());
    all
}
