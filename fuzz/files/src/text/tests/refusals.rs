//! What is refused, and with which line and cause.

use super::reading;

#[test]
fn an_answer_in_bytes_that_do_not_decode_is_refused_and_not_dropped() {
    let wide: Vec<u8> = "1\n2\n답: 2".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(reading(wide).contains("UTF-16 with no byte order mark"));
    let mixed = [&encoding_rs::EUC_KR.encode("반례입니다\n1\n2\n").0, "답: 2".as_bytes()].concat();
    assert!(
        reading(&mixed).contains("line 4: the line is in another encoding"),
        "{}",
        reading(&mixed)
    );
}

#[test]
fn what_is_broken_is_refused_with_its_line_and_cause() {
    for (text, error) in [
        ("", "line 1: no board"),
        ("just words\n", "line 1: no board"),
        ("0\n", "line 1: N is 0"),
        ("\n21\n", "line 2: N is 21"),
        ("-2\n2 2\n2 2", "line 1: -2 is negative"),
        ("2\n2 2\n4", "line 3: N is 2, so the row should have 2 numbers, but has 1"),
        ("2\n2 2 2\n4 4", "line 2: N is 2, so the row should have 2 numbers, but has 3"),
        ("2\n1 2\n4", "line 2: 1 is not a tile"),
        ("2\n2 2\n3 0", "line 3: 3 is not a tile"),
        ("2\n2 -2\n4 4", "line 2: -2 is negative"),
        ("2\n2 2.5\n4 4", "line 2: \"2.5\" is not a number"),
        ("1\n99999999999", "line 2: 99999999999 is too large"),
        ("1\n2097152", "line 2: 2097152 is not a tile"),
        ("2\n2 2\n", "line 2: a row is missing"),
        ("2\n2 2\nnext\n4 4", "line 3: a row is missing"),
        ("2\n2 2\n4 4\n8 8", "line 4: the rows go on past 2×2"),
        ("2 2\n\n4 4\n\n8 8\n\n2 2", "line 5: the rows go on past 2×2"),
        (",2,0,\n,4,8,\n,,,", "line 1: a cell is blank"),
        ("2,0;2,0\n4,0;0,0", "line 1: the numbers seem to have decimal commas"),
        ("1\n2\nmoves: 1\n1\n4", "line 3: it is unclear which board the move count is for"),
        ("{'before': [[2]], 'after': [[4]]}", "line 1: the record has two grids"),
        ("{\"board\": [[2]], \"moves\": 1, \"moves\": 2}", "the field \"moves\" stands twice"),
        ("{\"board\": [[2]], \"expect\": \"4\"}", "the field \"expect\" has no meaning"),
        ("3 2 0 2 4 8 0 4 0", "line 1: a row is missing or the line is cut off"),
        ("2 O\n2 2\n4 4", "line 1: \"O\" is not a number"),
        ("1O24 2\n2 2\n4 4", "line 1: \"1O24\" is not a number"),
        ("2 0 2 oops\n2 2\n4 4", "line 1: \"oops\" is not a number"),
        ("NaN 0 2\n2 2\n4 4", "line 1: \"NaN\" is not a number"),
        ("/* 3\n2 2\n4 0\n*/", "line 2: N is 3, so the row should have 3"),
        ("1\n2\n16", "line 3: a row is missing"),
        ("=> 4\n1\n2", "line 1: an answer with no board"),
        ("1\n2\nans: 1O", "line 3: \"1O\" is not a number"),
        ("1\n2\nans 2\nexpected 4", "line 4: the board has two answers"),
        ("moves: 11\n1\n2", "line 1: the move count is 11"),
        ("2,,4\n,4,2\n,,", "line 1: a cell is blank"),
        ("2,4,\n,4,2\n,,", "line 2: a cell is blank"),
        ("2\t\t4\n\t4\t2", "line 1: a cell is blank"),
        ("| 2 | | 4 |\n| | 4 | 2 |", "line 1: a cell is blank"),
        ("3\n1\n2\n1\n4", "line 1: the test count is 3, but 2 boards follow"),
        ("1\n4\n#1 4", "line 3: this could be an answer or a 1×1 board"),
        ("1\n2\nmoves: 1", "line 3: it is unclear which board the move count is for"),
        ("N = 3, board = [[2,2],[4,4]]", "line 1: N is 3, so the row should have 3"),
        ("{\"n\": 3, \"board\": [[2,2],[4,4]]}", "line 1: N is 3, but the board is 2 wide"),
        ("{\"depth\": 3, \"board\": [[2]]}", "line 1: the field \"depth\""),
        ("1\n2\nanswer: 2 or 4", "line 3: \"answer: 2 or 4\" is not one answer"),
        ("1\n2\n2 - 4\n- 4 2", "line 4: a row is missing"),
        ("2 2\n4 4\nleft", "line 3: A board with a direction"),
        ("[[2]] left", "line 1: A board with a direction"),
        ("{\"board\": [[2]], \"move\": \"up\"}", "line 1: A board with a direction"),
        ("2\n2 0\n[[4, 4], [4, 0]]\n4 8", "line 3: a row is missing"),
        ("(see (0, 0) and (0, 2))\n1\n2", "line 1: \"see\" is not a number"),
        ("[[2.5, 0], [4, 8]]", "line 1: \"2.5\" is not a number"),
        ("let a = \"1\\n2\";", "line 1: \"let\" is not a number"),
        ("move([[2]], \"left\") == [[2]]", "line 1: A board with a direction"),
        ("[[2]] [[2, 2], [0, 0, 4]]", "line 1: the row should have 2 numbers, but has 3"),
        ("[[2, None], [4, None]]", "line 1: \"None\" is not a number"),
        ("1\n2\noutput 4 expected 2", "line 3: \"output 4 expected 2\" is not one answer"),
        (",2,\n2,4,\n4,2,", "line 2: a cell is blank"),
        ("| X | 2 | 4 |\n| X | 4 | 2 |\n| X | X | X |", "line 1: \"X\" is not a number"),
        ("{\"moves\": 1, \"results\": [{\"board\": [[2]]}]}", "the object needs a \"board\""),
        (&(r#"{"failures":0,"results":["#.repeat(9000) + &"]}".repeat(9000)), "the object needs"),
        ("{\"board\": [[2], [4]]}", "line 1: the object needs a \"board\""),
        ("{\"board\": [[2]]}\n→", "line 2: this is no JSON object"),
        ("2\n2 2\n\x1b[2J", "before \"\\u{1b}[2J\""),
        ("1\n2\n\0\0", "line 3: a NUL byte"),
    ] {
        assert!(reading(text).contains(error), "{text:?} gave {}", reading(text));
    }
}

#[test]
fn over_a_mebibyte_of_words_is_refused_unless_it_has_boards_in_it() {
    let prose = format!("{}\n", "-".repeat(1 << 10)).repeat(600);
    assert_eq!(reading(format!("{prose}1 2\n{prose}1 4")), "2; 4");
    for text in [
        prose.repeat(2),
        format!("{{\"a\": [{}0]}}", "0,".repeat(1 << 19)),
        "[[2]],".repeat(1 << 18),
    ] {
        assert!(reading(text).contains("over 1 MiB"));
    }
}
