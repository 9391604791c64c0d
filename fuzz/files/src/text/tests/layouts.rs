//! The ways to write a board, and where one ends and the next begins.

use super::reading;

#[test]
fn plain_rows_keep_their_values_and_their_lines() {
    assert_eq!(reading("2\n  2   0 \n\n0004 1048576"), "2 0 / 4 1048576");
    assert!(reading("2\r\n2 0\r\n\r\n4 6\r\n").starts_with("line 4: 6 is not a tile"));
    assert_eq!(
        reading("2\n2 0\n4 8 2"),
        "line 3: N is 2, so the row should have 2 numbers, but has 3. The line is `4 8 2`"
    );
    // These are 2 more than 2^32 and 2^64.
    for large in ["4294967298", "18446744073709551618"] {
        assert_eq!(
            reading(format!("2\n2 0\n4 {large}")),
            format!("line 3: {large} is too large. The line is `4 {large}`")
        );
    }
}

#[test]
fn every_layout_gives_the_same_board() {
    for text in [
        "2\n2 0\n4 8\n",
        "\u{feff}2\r\n2 0\r\n4 8",
        "2\r2 0\r4 8\r\x1a",
        " 2 \n\n2\t0\u{a0}\n\n\u{3000}4\u{a0}8\u{200b}\n",
        "2 2 0 4 8",
        "2\n2 0 4 8",
        "2 0\n4 8",
        "2,\n2,0\n4,8\n",
        "2;\n2;0\n4;8\n",
        "2;2;0;4;8",
        "\"2\",\"0\"\n\"4\",\"8\"",
        "2 0; 4 8",
        "2 / 2 0 / 4 8",
        "[[2,0],[4,8]]",
        "2\n[\n  [2, 0],\n  [4, 8]\n]",
        "int a[2][2] = {{2, 0}, {4, 8}};",
        "board = [\n[2, 0],\n[4, 8]]",
        "| 2 | 0 |\n|---|---|\n| 4 | 8 |",
        "// 2\n// 2 0\n// 4 8",
        "#2\n#2 0\n#4 8",
        "/*\n * 2\n * 2 0\n * 4 8\n */",
        "```\n2\n2 0 // top\n4 8 # bottom\n```",
        "N = 2\n2 0\n4 8",
        "입력: 2\n2 0\n4 8",
        "12100 반례 1\n2\n2 0\n4 8",
        "2048 (Easy)\nCase: 2\n2\n2 0\n4 8",
        "2048 반례 2\n2 0\n4 8",
        "1) 2\n2 0\n4 8",
        "12100 - 2048\nQ1.\n①\n1-1\n작성일: 2020/03/04\n답 16인 반례\n2\n2 0\n4 8",
        "# 12100\n//2\n//2 0\n//4 8",
        "2번 반례\n2 0\n4 8",
        "#1\n2\n2 0\n4 8",
        "2.\n2\n2 0\n4 8",
        "[2]\n2\n2 0\n4 8",
        "--- 4 ---\n2x2\n2 0\n4 8",
        "1\n2\n2 0\n4 8",
        "2 .\n4 8",
        "2,0,\n4,8,",
        "２\n２，０\n４，８",
        "2.00 0.00\n4.000 8.000000",
        "2 __\n4  8",
        "2\n2\t\t0\n4\t8",
        "예제 입력 1 복사\n2\n2 0\n4 8",
        "# the row 2 2 2 must give 4 2\n2\n2 0\n4 8",
        "# Found on the row: 2 2 4 4 8\n// was [[2,2],[4,4]], answer: 8\n2\n2 0\n4 8",
        "# Found: left: [2, 2] => answer: 4, moves: 3\n2\n2 0\n4 8",
        "2\n2 0\n4 8\nActual output: 4\n실제 출력: 4\nmy answer 4\nActual output\n4",
        "N = 2, board = [[2,0],[4,8]]",
        "int n = 2; int a[2][2] = {{2, 0}, {4, 8}};",
        "size: 2\n2 0\n4 8",
        "board = np.array([[2, 0],\n   [4, 8]], dtype=int64)",
        "tensor([[2., 0.],\n        [4., 8.]])",
        "[[2.e+00 0.e+00]\n [4.e+00 8.e+00]]",
        "let a: [[u32; 2]; 2] = [[2, 0], [4, 8]];",
        "vec![vec![2, 0], vec![4, 8]]",
        "a := [][]int{{2, 0}, {4, 8}}",
        "new int[][]{new int[]{2, 0}, new int[]{4, 8}}",
        "((2, 0), (4, 8))",
        "[array([2, 0]), array([4, 8], dtype=int32)]",
        "[[np.int64(2), np.int64(0)], [np.int64(4), np.int64(8)]]",
        "[\n  Int32Array(2) [ 2, 0 ],\n  Int32Array(2) [ 4, 8 ]\n]",
        "[][]int{[]int{2, 0}, []int{4, 8}}",
        "[[2u32, 0], [4, 8]]",
        "In [3]: a\nOut[3]:\narray([[2, 0],\n       [4, 8]])",
        "shape: (2, 2)\n│ c0 ┆ c1 │\n│ 2 ┆ 0 │\n│ 4 ┆ 8 │",
        "| | 1열 | 2열 |\n|-|-|-|\n| 1행 | 2 | 0 |\n| 2행 | 4 | 8 |",
        "==> 1.in <==\n2\n2 0\n4 8",
        "2023. 8. 16. 22:04\n2\n2 0\n4 8",
        "2,\n2,0,4,8",
        "[['2', ''], ['4', '8']]",
        "new() { new List<int> { 2, 0 }, new List<int> { 4, 8 } }",
        "  1 2\n1 2 0\n2 4 8",
        "2\n2 0 // becomes [[4,0],[8,0]]\n4 8",
        "[[2,0],[4,8]] # was [[8,8],[0,0]]",
        "FAIL test1: wrong\nInput:\n  2\n  2 0\n  4 8",
        "2 0\n4 8\n1 moves => 4",
        "# [[2, 0],\n#  [4, 8]]",
        "Try this one, [[2, 0], [4, 8]], and see.",
        "|    |   0 |   1 |\n|---:|----:|----:|\n|  0 |   2 |   0 |\n|  1 |   4 |   8 |",
        "+---+---+\n| 2 | 0 |\n+---+---+\n| 4 | 8 |\n+---+---+",
        "1 2 0\n2 4 8",
        "2E+00,0E+00\n4E+00,8E+00",
        "     0    1\n0  2.0  0.0\n1  4.0  8.0",
        "2,,\n2,0,\n4,8,",
        "- - -\n2 -\n4 8",
        "# Output: 1 number\n2\n2 0\n4 8",
        "{\"id\": 7, \"board\": [[2, 0], [4, 8]]}",
    ] {
        assert_eq!(reading(text), "2 0 / 4 8", "{text:?}");
    }
}

#[test]
fn every_encoding_gives_the_same_board() {
    let text = "반례 1\r\n2\r\n2 0\r\n4 8\r\n답: 8\r\n";
    let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    for bytes in [
        encoding_rs::EUC_KR.encode(text).0.into_owned(),
        wide(&format!("\u{feff}{text}"), u16::to_le_bytes),
        wide(&format!("\u{feff}{text}"), u16::to_be_bytes),
        wide("2\r\n2 0\r\n4 8\r\nans 8", u16::to_le_bytes),
        b"2\n2\xa00\n4\xa08\n=> 8".to_vec(),
    ] {
        assert_eq!(reading(&bytes), "2 0 / 4 8 =8", "{bytes:?}");
    }
}

#[test]
fn boards_may_follow_each_other_with_nothing_between() {
    assert_eq!(reading("1\n2\n1\n4\n2 2\n0 0\n[[8]]"), "2; 4; 2 2 / 0 0; 8");
    assert_eq!(reading("1 2 2 4 4 0 0 1 8 => 8"), "2; 4 4 / 0 0; 8 =8");
    assert_eq!(reading("1 16 ans 16\n[[2]]\n[[4,4],[2,2]]"), "16 =16; 2; 4 4 / 2 2");
    assert_eq!(
        reading("Input 2\n1\n4\nOutput 2\n4\n1\n8\noutput\n2\n2 2\n0 0"),
        "4 =4; 8; 2 2 / 0 0"
    );
    assert_eq!(reading("2 2 2 0 0\n2 4 4 0 0"), "2 2 / 0 0; 4 4 / 0 0");
    let four = format!("[{}]", "[[2, 0], [4, 8]], ".repeat(4));
    assert_eq!(reading(four), ["2 0 / 4 8"; 4].join("; "));
    assert_eq!(reading("1\n2\n\nmoves: 10\n1\n4\n1\n8"), "2; 4 @10; 8 @10");
    assert_eq!(reading("moves: 1\n1\n2\nmoves: 10\n1\n4"), "2 @1; 4 @10");
    assert_eq!(reading("2 2\n0 0\n\n4 4\n0 0"), "2 2 / 0 0; 4 4 / 0 0");
}

#[test]
fn a_title_in_a_series_of_titles_is_no_direction() {
    for [first, second] in [["C", "D"], ["Left", "Right"]] {
        assert_eq!(reading(format!("{first}\n1\n2\n{second}\n1\n4")), "2; 4");
    }
}

#[test]
fn an_index_is_no_size_though_its_row_could_be_whole_boards() {
    let rows: String = (1..=6).map(|index| format!("{index} 2 2 0 0 0 0\n")).collect();
    assert_eq!(reading(rows), ["2 2 0 0 0 0"; 6].join(" / "));
}

#[test]
fn a_first_row_that_looks_like_a_whole_board_is_decided_by_the_rows_below() {
    let grid = format!("2 2 2 2 2\n{}", "4 0 0 0 0\n".repeat(4));
    assert!(reading(grid).starts_with("2 2 2 2 2 / 4 0 0 0 0 /"));
    assert!(
        reading("2 2 2 2 2\n".repeat(5)).contains("could be one 5×5 board or a board on each line")
    );
}
