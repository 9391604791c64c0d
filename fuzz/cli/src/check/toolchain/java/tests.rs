use super::super::language::JAVA;
use super::super::source::code;
use super::*;

fn names(source: &str) -> (Option<String>, String) {
    let names = Names::of(&code(source, &JAVA, false));
    (names.public_class.clone(), names.to_run())
}

#[test]
fn finds_main_past_helpers_comments_and_strings() {
    let source = r#"
            package boj.gold; // public class Old {
            class Tile { String s = "class X {"; char c = '{'; Object o = Tile.class; }
            /* public static void main( */
            public final class 이공사팔 { static class Node<T> { } public static void main(String[] a) { } }"#;
    assert_eq!(names(source), (Some("이공사팔".into()), "boj.gold.이공사팔".into()));
}

#[test]
fn main_may_be_nested_or_outside_the_public_class() {
    let nested = "class A { public static class B { public static void main(String[] a) {} } }";
    assert_eq!(names(nested), (None, "A$B".into()));
    let beside = "public class A {} class B { public static void main(String[] a) {} }";
    assert_eq!(names(beside), (Some("A".into()), "B".into()));
}
