//! Which board a stated answer or move count belongs to.

use super::reading;

#[test]
fn an_answer_belongs_to_the_board_before_it() {
    for statement in [
        "\n=>16",
        "\n-> 16",
        "\n→ 16",
        "\n답: 16",
        "\n\n정답은 16입니다.",
        "\nans 16",
        "\nOutput: 16",
        "\nans=16",
        "\nexpected output : 16",
        "\n// answer 16",
        "\n// answer 16 by two merges",
        "\nans 16 // 3 moves",
        " => 16",
        " // ans 16",
        "\noutput\n16",
        "\n예제 출력 1\n16",
        "\nOutput 1:\n16",
        "\n답: 16 (오답 8)",
        " 답: 16",
        " output: 16",
        "\n※ 실제 정답: `16`",
        "\n1번 답: 16",
        "\n기대값 16",
        "\n>> 16",
        "\n= 16",
        "\nans. 16",
        "\n정답 1: 16",
        "\nAnswer:\n**16**",
        "\n답\n16.",
        "\nanswer: 16 (final board [[16,0],[0,0]])",
        "\n예제 출력 1 복사\n16",
        "\nExpected 16, got 4",
        "\n내 출력: 4, 정답: 16",
        "\nExpected output\n16\nYour output\n4",
        "\n-> 2번 이동하면 된다\n답: 16",
    ] {
        assert_eq!(
            reading(format!("2\n4 4\n8 0{statement}\n1\n2")),
            "4 4 / 8 0 =16; 2",
            "{statement:?}"
        );
    }
}

#[test]
fn a_move_count_is_never_passed_over() {
    for text in [
        "moves 1\n1\n2",
        "# Moves = 1\n1\n2",
        "1 moves\n1\n2",
        "이동 횟수: 1\n1\n2",
        "board = [[2]], moves = 1",
        "// N = 1, moves = 1, board = [[2]]",
        "{'moves': 1, 'board': [[2]]}",
        "{\"board\":[[2]],\"best_moves\":[],\"moves\":1}",
        "[\n {\n  \"moves\": 1,\n  \"board\": [\n[2]\n]\n }\n]",
    ] {
        assert_eq!(reading(text), "2 @1", "{text:?}");
    }
    assert_eq!(
        reading("a = [{'moves': 1, 'board': [[2]]}, {'moves': 2, 'board': [[4]]}]"),
        "2 @1; 4 @2"
    );
    assert_eq!(reading("moves = 1, board = [[2]]\n[[4]]"), "2 @1; 4");
    assert_eq!(reading("{\n  board: [[2]],\n  moves: 1,\n  answer: 2\n}\n[[4]]"), "2 =2 @1; 4");
    let results = r#"{"results": [{"board": [[2]], "moves": 1}, {"board": [[4]], "moves": 3}], "failures": 0}"#;
    assert_eq!(reading(results), "2 @1; 4 @3");
    let two = "{\"answer\":2,\"board\":[[2]]}\n{\"answer\":4,\"board\":[[4]]}";
    assert_eq!(reading(two), "2 =2; 4 =4");
}

#[test]
fn a_field_belongs_to_the_square_of_its_own_object_or_statement() {
    for text in [
        "[{'board': [[2]], 'moves': 1}, {'answer': 4, 'board': [[4]]}]",
        "[{'board': [[2]],\n  'moves': 1},\n {'answer': 4,\n  'board': [[4]]}]",
        "{\r\n board: [[2]],\r\n moves: 1\r\n},\r\n{\r\n board: [[4]],\r\n answer: 4\r\n}",
        "moves=1, board=[[2]]; answer=4, board=[[4]]",
    ] {
        assert_eq!(reading(text), "2 @1; 4 =4", "{text:?}");
    }
}
