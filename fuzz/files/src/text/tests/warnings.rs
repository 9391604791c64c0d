//! Which unused numbers get a warning.

use crate::text::read;

fn warnings(text: &str) -> Vec<String> {
    let notes = read(text.as_bytes()).flat_map(|entry| entry.unwrap().passed_over);
    notes.map(|note| note.warning).collect()
}

#[test]
fn each_number_that_is_not_used_gets_a_warning() {
    for (text, line) in [
        ("1\n2\nmy output 4", 3),
        ("1\n2\nSample output 4", 3),
        ("limit 0\n1\n2", 1),
        ("# up to 3 turns\n1\n2\nanswer: 2", 1),
        ("1\n2\nIt prints 4 for me", 3),
        ("1\n2\nanswer: 2 (in 3 moves)", 3),
        ("1\n2\nmy output\n4", 4),
        ("1\n2\noutput: 4\ncorrect answer: 2", 3),
        ("moves: 3\nmoves: 4\n1\n2", 1),
        ("1\n2 // 3 turns", 2),
        ("Case 1 (moves: 3)\n1\n2", 1),
        ("[[2]], moves=1, moves=2", 1),
        ("([[2, 0], [4, 8]], 4)", 1),
        ("tf.Tensor([[2 0]\n [4 8]], shape=(2, 2))", 1),
        ("1\n2\nanswer: 2 not 4", 3),
        ("1\n2\nIt prints 4 for me\n// 8", 3),
        ("moves: 5\n1\n2\nanswer: 2\n# up to 3 turns\n# 1\n# 4", 5),
        ("\nsolve(k=3, board=[[2]])", 2),
        ("{\"board\": [[2]], \"options\": {\"depth\": 3}}", 1),
    ] {
        let warnings = warnings(text);
        assert!(
            warnings.len() == 1 && warnings[0].starts_with(&format!("line {line} ")),
            "{text:?}: {warnings:?}"
        );
    }
}

#[test]
fn numbering_headings_types_and_a_regressions_comments_get_none() {
    for text in [
        "#1\n1\n2\n2)\n1\n4\n--- 3 ---\n1\n4\n[4]\n1\n4\n5.\n1\n4",
        "Case 1:\n1\n2\nTest #2\n1\n4\n반례 3\n1\n4\n4번 반례\n1\n4",
        "12100 2048 (Easy)\n예제 입력 1 복사\n1\n2\n예제 출력 1 복사\n2",
        "Sample Input 1\n1\n2\nSample Output 1\n2\nOutput 1: 2",
        "int a[2][2] = {{2, 0}, {4, 8}};\nlet b: [[u32; 2]; 2] = [[2, 0], [4, 8]];",
        "# It gave 4 at 3 moves.\nmoves: 5\n1\n2\nanswer: 2",
    ] {
        assert_eq!(warnings(text), [""; 0], "{text:?}");
    }
}
