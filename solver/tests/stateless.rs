//! The solver keeps nothing from one call to the next, outside the values that it is given.
//!
//! So no result can depend on an earlier call or on another thread, and a crash file is all that it takes
//! to meet a bug again. Safe Rust can keep such state only in a `static`, which `thread_local!` spells too.

mod sources;

use proc_macro2::{TokenStream, TokenTree};

fn has_a_static(tokens: TokenStream) -> bool {
    let mut is_lifetime = false;
    tokens.into_iter().any(|token| {
        let follows_a_quote = is_lifetime;
        is_lifetime = matches!(&token, TokenTree::Punct(mark) if mark.as_char() == '\'');
        match token {
            TokenTree::Group(group) => has_a_static(group.stream()),
            TokenTree::Ident(word) => word == "static" && !follows_a_quote,
            _ => false,
        }
    })
}

#[test]
fn the_solver_has_no_static() {
    for (path, source) in sources::of_the_solver() {
        assert!(!has_a_static(source.parse().unwrap()), "{}: use a `const`", path.display());
    }
}

#[test]
fn each_form_of_state_is_caught_and_a_lifetime_is_not() {
    let has = |source: &str| has_a_static(source.parse().unwrap());
    assert!(has("static mut CALLS: u32 = 0;"));
    assert!(has("fn f() { static LAST: Mutex<u8> = Mutex::new(0); }"));
    assert!(has("thread_local! { static ROOM: Cell<u8> = Cell::new(0); }"));
    assert!(!has("const NAME: &'static str = \"static\";"));
}
