//! The solver's source has no bitwise operator or bit method, in macro bodies either.
//!
//! Syntax does not show types, so this is stricter than the rule: `!`, `&` and `|` on `bool` fail too.

mod sources;

use proc_macro2::{Spacing, TokenStream, TokenTree};
use syn::visit::{self, Visit};
use syn::{BinOp, UnOp};

/// A name is forbidden if one of its `_`-separated words is here.
const WORDS: &[&str] = &[
    "and",
    "andnot",
    "or",
    "xor",
    "not",
    "shl",
    "shr",
    "shlv",
    "shrv",
    "bit",
    "bits",
    "bitand",
    "bitor",
    "bitxor",
    "bitmask",
    "bitcast",
    "movemask",
    "ones",
    "zeros",
    "ilog2",
    "rotate",
    "bytes",
    "power",
    "transmute",
];
/// Methods of `Option` and `Result` that happen to use those words.
const HARMLESS: &[&str] = &["ok_or", "unwrap_or", "map_or", "and_then", "or_else"];

#[derive(Default)]
struct Offences(Vec<String>);

impl Offences {
    fn name(&mut self, name: &str) {
        let lower = name.to_lowercase();
        if !HARMLESS.contains(&name) && lower.split('_').any(|word| WORDS.contains(&word)) {
            self.0.push(name.to_owned());
        }
    }

    /// A macro's body need not parse, so its tokens are judged by their neighbours.
    fn tokens(&mut self, tokens: TokenStream) {
        let mut after_value = false;
        let mut operator = String::new();
        let mut tokens = tokens.into_iter().peekable();
        while let Some(token) = tokens.next() {
            match token {
                TokenTree::Punct(punct) => {
                    operator.push(punct.as_char());
                    if punct.spacing() == Spacing::Joint
                        && matches!(tokens.peek(), Some(TokenTree::Punct(_)))
                    {
                        continue;
                    }
                    let rest = operator.replace("&&", "").replace("||", "").replace("!=", "");
                    let is_call = after_value && rest == "!";
                    let is_binary = (after_value && rest.starts_with(['&', '|']))
                        || ["^", "<<", ">>"].iter().any(|op| rest.contains(op));
                    if is_binary || (rest.contains('!') && !is_call) {
                        self.0.push(operator.clone());
                    }
                    after_value = operator == "?";
                    operator.clear();
                }
                TokenTree::Group(group) => {
                    self.tokens(group.stream());
                    after_value = true;
                }
                TokenTree::Ident(name) => {
                    self.name(&name.to_string());
                    after_value = !["if", "while", "return", "in", "match"]
                        .iter()
                        .any(|keyword| name == keyword);
                }
                TokenTree::Literal(_) => after_value = true,
            }
        }
    }
}

impl Visit<'_> for Offences {
    fn visit_bin_op(&mut self, operator: &BinOp) {
        let spelling = match operator {
            BinOp::BitAnd(_) | BinOp::BitAndAssign(_) => "&",
            BinOp::BitOr(_) | BinOp::BitOrAssign(_) => "|",
            BinOp::BitXor(_) | BinOp::BitXorAssign(_) => "^",
            BinOp::Shl(_) | BinOp::ShlAssign(_) => "<<",
            BinOp::Shr(_) | BinOp::ShrAssign(_) => ">>",
            _ => return,
        };
        self.0.push(spelling.into());
    }

    fn visit_un_op(&mut self, operator: &UnOp) {
        if let UnOp::Not(_) = operator {
            self.0.push("!".into());
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.name(&call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_expr_path(&mut self, path: &syn::ExprPath) {
        // Capitalized names are variants and constants, such as `Error::NotANumber`.
        let names = path.path.segments.iter().map(|segment| segment.ident.to_string());
        names
            .filter(|name| !name.starts_with(char::is_uppercase))
            .for_each(|name| self.name(&name));
        visit::visit_expr_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.tokens(call.tokens.clone());
    }
}

fn offences(source: &str) -> Vec<String> {
    let mut offences = Offences::default();
    offences.visit_file(&syn::parse_file(source).unwrap());
    offences.0
}

#[test]
fn the_solver_is_bitwise_free() {
    for (path, source) in sources::of_the_solver() {
        assert_eq!(offences(&source), [""; 0], "in {}", path.display());
    }
}

#[test]
fn each_bitwise_form_is_caught_in_code_and_in_macros() {
    let forms = [
        "a & b",
        "a | b",
        "a ^ b",
        "!a",
        "a << 1",
        "a >> 1",
        "a &= b",
        "a |= b",
        "a ^= b",
        "a <<= 1",
        "a >>= 1",
        "f(a)&1",
        "a + !b",
        "a=!b",
        "a.count_ones()",
        "a.trailing_zeros()",
        "a.ilog2()",
        "a.is_power_of_two()",
        "a.wrapping_shl(1)",
        "a.rotate_left(1)",
        "a.bitand(b)",
        "mask.to_bitmask()",
        "simd.xor_u8x32(a, b)",
        "u64::from_le_bytes(a)",
        "std::ops::Not::not(a)",
    ];
    for form in forms {
        for source in [
            format!("fn f() {{ {form}; }}"),
            format!("fn f() {{ dispatch!(level, simd => g({form})); }}"),
            format!("macro_rules! m {{ () => {{ {form} }}; }}"),
        ] {
            assert!(!offences(&source).is_empty(), "missed: {source}");
        }
    }
}

#[test]
fn references_logic_and_macro_calls_are_allowed() {
    let source =
        "fn f() { g(&a, |x| x != 1 && y || z); m!(&a, b != c && d, vec![1], a.ok_or(b)); }";
    assert_eq!(offences(source), [""; 0]);
}
