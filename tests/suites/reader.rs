//! The text reader drops no number in silence, and makes no more than one board of a rectangle.

use diff2048_harness::text::{self, Entry};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

const CLEAN: [&str; 3] = [
    "2\n2 0\n4 8\n3\n2 2 2\n4 4 4\n8 8 8",
    "moves: 3\n2\n2 0\n4 8\n[[2, 2], [0, 0]]",
    "[[2, 2],\n [0, 0]]\nanswer: 4\n2 0\n0 2",
];
/// None of them numbers a case, as `test` or `#` before a number would.
const WORDS: [&str; 24] = [
    "max",
    "moves",
    "move",
    "depth",
    "the",
    "answer",
    "is",
    "should be",
    "expected",
    "got",
    "my",
    "k",
    "n",
    "이동",
    "최대",
    "정답은",
    "개",
    "번만",
    "note",
    "=>",
    "// see",
    "(at",
    "ms",
    "[[4, 4], [4, 0]]",
];
const JOINTS: [&str; 6] = [" ", " ", ": ", " = ", ", ", "_"];

fn line_with_a_number() -> impl Strategy<Value = (String, u32)> {
    let words = |counts| prop::collection::vec((select(&WORDS[..]), select(&JOINTS[..])), counts);
    (words(1..4), select(&[0, 1, 7, 9, 32, 512][..]), words(0..3)).prop_map(
        |(before, number, after)| {
            let before: String =
                before.into_iter().flat_map(|(word, joint)| [word, joint]).collect();
            let after: String = after.into_iter().flat_map(|(word, joint)| [joint, word]).collect();
            (format!("{before}{number}{after}"), number)
        },
    )
}

/// Rows of tiles, and their text: what stands around and between the cells and the rows, and after each number.
fn rectangle() -> impl Strategy<Value = (Vec<Vec<u32>>, String)> {
    let cell = select(&[0, 0, 2, 2, 4, 8, 16, 1024][..]);
    let rows = (2..9_usize).prop_flat_map(move |width| {
        let rows = |count| prop::collection::vec(prop::collection::vec(cell.clone(), width), count);
        prop_oneof![rows(width..=width), rows(2 * width..=2 * width), rows(2..=8)]
    });
    let layouts = [
        ["", "\n", ""],
        ["", "\r\n", "\r\n"],
        ["", "\n\n", ""],
        ["[[", "], [", "]]"],
        ["[", "]\n[", "]"],
        ["{{", "},\n {", "}}"],
        ["| ", " |\n| ", " |"],
    ];
    let separators = [" ", "  ", "\t", ",", ", ", ";", " | ", "\u{3000}", "，"];
    let fractions = ["", "", ".0", ".00", ".000000", ",0", ",00", "e+00"];
    // `2 a b c d` on each line is a documented way to write several boards.
    let is_boards = |rows: &Vec<Vec<u32>>| rows[0].len() == 5 && rows[0][0] == 2;
    (
        rows.prop_filter("N and cells", move |rows| !is_boards(rows)),
        select(layouts.to_vec()),
        select(separators.to_vec()),
        select(fractions.to_vec()),
    )
        .prop_filter("commas cannot do both jobs", |(.., separator, fraction)| {
            !(separator.contains([',', '，']) && fraction.contains(','))
        })
        .prop_map(|(rows, [open, between, close], separator, fraction)| {
            let line = |row: &Vec<u32>| {
                row.iter()
                    .map(|cell| format!("{cell}{fraction}"))
                    .collect::<Vec<_>>()
                    .join(separator)
            };
            let lines: Vec<String> = rows.iter().map(line).collect();
            (rows, format!("{open}{}{close}", lines.join(between)))
        })
}

fn uses_of(number: u32, entries: &[Entry]) -> usize {
    let numbers = |entry: &Entry| {
        let stated =
            [entry.moves.map(|moves| moves as u32), entry.answer, Some(entry.board.side() as u32)];
        entry.board.cells().chain(stated.into_iter().flatten()).collect::<Vec<_>>()
    };
    entries.iter().flat_map(numbers).filter(|&other| other == number).count()
}

proptest! {
    #![proptest_config(Config { cases: 6000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_rectangle_is_exactly_that_board_or_an_error(
        (rows, text) in rectangle(),
    ) {
        if let Ok(entries) = text::read(text.as_bytes()).collect::<Result<Vec<_>, _>>() {
            let boards: Vec<Vec<u32>> = entries.iter().map(|entry| entry.board.cells().collect()).collect();
            prop_assert_eq!(boards, [rows.concat()], "{}", text);
            prop_assert_eq!(rows.len(), rows[0].len(), "{}", text);
        }
    }

    #[test]
    fn a_line_with_a_number_is_used_or_warned_of_or_refused(
        clean in select(&CLEAN[..]),
        (line, number) in line_with_a_number(),
        place: prop::sample::Index,
    ) {
        let read = |text: &str| text::read(text.as_bytes()).collect::<Result<Vec<_>, _>>();
        let mut lines: Vec<&str> = clean.lines().collect();
        let at = place.index(lines.len() + 1);
        lines.insert(at, &line);
        let (before, text) = (read(clean).unwrap(), lines.join("\n"));
        if let Ok(after) = read(&text) {
            let is_warned_of = after.iter().flat_map(|entry| &entry.passed_over).any(|note| note.line == at + 1);
            let mut boards = after.iter().map(|entry| &entry.board);
            let keeps_its_boards = before.iter().all(|entry| boards.any(|board| *board == entry.board));
            let is_used = uses_of(number, &after) > uses_of(number, &before);
            prop_assert!(is_used || (is_warned_of && keeps_its_boards), "{}", text);
        }
    }
}
