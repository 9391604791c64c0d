use super::for_windows;

#[test]
fn a_windows_command_suits_both_shells_or_is_refused_by_cmd() {
    assert_eq!(
        for_windows(&["diff2048", r"C:\풀이\a.py", "--board", "1 / 2", "a&b;c", "-DX=1.5", ""]),
        r#"diff2048 C:\풀이\a.py --board "1 / 2" "a&b;c" "-DX=1.5" """#
    );
    assert_eq!(
        for_windows(&["diff2048", "$(it's) %PATH%", "a\u{202e}b"]),
        "& diff2048 ('$(it''s) %PATH%') ('a'+[char]8238+'b')"
    );
}
