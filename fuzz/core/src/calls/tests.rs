//! Both forms of a program, its limits, its model and its shrinker.

use diff2048_solver::Error;

use super::*;
use crate::generate::program;

fn of(lines: &str) -> Program {
    format!("calls\n{lines}").parse().unwrap()
}

const EVERY_CALL: &str = r#"calls
instructions avx2
board 2 / 2 0 / 4 1048576
new 300 / 129*0 7
parse "1\n" 2*"\u{a0};#\"\\"
repeat 3: slide right; solve 11
repeat 200 on 2 threads: shortest 4; keep 5
together 1025 boards, 1 move
print; compare
cells 3, 1; offset 1; scramble 7
"#;

#[test]
fn the_bytes_are_frozen() {
    let steps: [&[u8]; 10] = [
        b"\xffcalls\x01",
        &[1, 1, 1, 0, 4],
        &[1, 1, 1, 1, 2, 1, 0, 2, 20],
        &[1, 1, 1, 2, 172, 2, 2, 129, 1, 0, 1, 7],
        &[1, 1, 1, 3, 2, 1, 2, 49, 10, 2, 5, 160, 1, 59, 35, 34, 92],
        &[3, 1, 2, 4, 3, 5, 11],
        &[200, 1, 2, 2, 6, 4, 7, 5],
        &[1, 1, 1, 8, 129, 8, 1],
        &[1, 1, 2, 9, 10],
        &[1, 1, 3, 11, 3, 1, 12, 1, 13, 7],
    ];
    assert_eq!(read(&steps.concat()).unwrap().unwrap().to_string(), EVERY_CALL);
    assert_eq!(EVERY_CALL.parse::<Program>().unwrap().to_bytes(), steps.concat());
    assert_eq!(INSTRUCTION_SETS.join(" "), "default scalar sse2 sse4.2 avx2 avx512 neon");
    assert_eq!(DIRECTIONS.map(|(_, name)| name), ["up", "down", "left", "right"]);
}

#[test]
fn generated_programs_come_back_from_both_forms_and_fit_in_a_shells_quotes() {
    for program in (0..2000).map(program) {
        let text = program.to_string();
        assert_eq!(read(text.as_bytes()), Some(Ok(program.clone())));
        assert_eq!(read(&program.to_bytes()), Some(Ok(program)));
        assert!(
            text.chars().all(|c| c == '\n' || (c != '\'' && (' '..='~').contains(&c))),
            "{text}"
        );
    }
}

#[test]
fn a_text_may_be_typed_loosely() {
    let loose =
        "\u{feff}# Why.\r\n\r\n Calls # here\r\nboard 1/2;solve\t3; # a ; b\rrepeat 2 : print\r\n";
    assert_eq!(loose.parse(), Ok(of("board 1 / 2; solve 3\nrepeat 2: print")));
}

#[test]
fn no_file_of_boards_is_taken_for_a_program() {
    for file in [
        "",
        "2\n2 2\n0 0",
        "calls\n1\n2",
        "calls\nmoves: 3\n1\n2",
        "calls\nN = 1\n2",
        "# calls\n1\n2",
    ] {
        assert_eq!(read(file.as_bytes()), None, "{file}");
    }
    assert_eq!(read(&[2, 5, 1, 1]), None);
}

#[test]
fn a_mistake_in_a_text_gets_its_line_and_its_cause() {
    for (line, cause) in [
        ("solv 5", "\"solv\" is none of instructions, board,"),
        ("solve", "expected a call like `solve 5`"),
        ("solve -1", "\"-1\" is no whole number"),
        ("slide north", "none of up, down, left, right"),
        ("board 2 / 2 2 / 4", "expected 2 rows of 2 cells"),
        ("board 1 / 3", "3 is not a tile"),
        ("parse \"1", "expected text in quotes"),
        ("parse \"\\u{d800}\"", "expected text in quotes"),
        ("repeat 5 solve 1", "expected `repeat 9:`"),
        ("repeat 2 on 0 threads: print", "1 to 16 threads"),
        ("keep 1048577", "may be 1048576 at most"),
        ("scramble 0", "1 to 21 ranks"),
        ("parse 99999999999*\"12\"", "may be 4194304 at most"),
    ] {
        let error = format!("calls\nprint\n{line}").parse::<Program>().unwrap_err().to_string();
        assert!(error.starts_with("line 3, ") && error.contains(cause), "{error}");
    }
    let endless = "calls\nnew 20 / 400*2\nrepeat 200000: solve 10".parse::<Program>();
    assert!(endless.unwrap_err().to_string().contains("could take minutes"));
    let huge = format!("calls\n{}", "print\n".repeat(1 << 20)).parse::<Program>();
    assert!(huge.unwrap_err().to_string().contains("4 MiB"));
}

#[test]
fn damaged_files_are_refused_or_read_but_never_panic() {
    let bytes = EVERY_CALL.parse::<Program>().unwrap().to_bytes();
    assert_eq!(
        read(&bytes[..bytes.len() - 1]),
        Some(Err(InvalidProgram("the calls are cut short or damaged after byte 77".into())))
    );
    for file in [bytes, EVERY_CALL.into()] {
        for (place, byte) in
            (0..file.len()).flat_map(|at| [0, 9, 34, 92, 127, 255].map(|b| (at, b)))
        {
            let damaged = [&file[..place], &[byte], &file[place + 1..]].concat();
            if let Some(Ok(program)) = read(&damaged) {
                assert_eq!(read(&program.to_bytes()), Some(Ok(program)));
            }
        }
    }
}

#[test]
fn the_naive_parser_takes_and_refuses_what_the_docs_say() {
    assert_eq!(model::parsed("\u{3000}+1\u{b}004 "), Ok(Grid { side: 1, ranks: vec![2] }));
    for (text, error) in [
        (" \n", Error::NoBoard),
        ("1 2\u{feff}", Error::NotANumber("2\u{feff}".into())),
        ("1 +", Error::NotANumber("+".into())),
        ("0 4294967298", Error::NotANumber("4294967298".into())),
        ("21 3", Error::Side(21)),
        ("1 3 3", Error::CellCount { expected: 1, found: 2 }),
        ("1 1", Error::Tile(1)),
        ("1 2097152", Error::Tile(2_097_152)),
    ] {
        assert_eq!(model::parsed(text), Err(error));
    }
}

#[test]
fn scrambling_is_frozen_and_makes_many_distinct_boards() {
    let start = Grid { side: 2, ranks: vec![1, 0, 2, 20] };
    assert_eq!(model::scrambled(start, 7).ranks, [1, 2, 5, 5]);
    let next = |grid: &Grid| Some(model::scrambled(grid.clone(), 11));
    let boards = std::iter::successors(Some(Grid::empty(3)), next).take(100_000);
    assert_eq!(boards.collect::<std::collections::HashSet<_>>().len(), 100_000);
}

#[test]
fn every_call_passes_on_the_real_solver() {
    assert_eq!(run(&EVERY_CALL.parse().unwrap()), Ok(()));
    assert_eq!(run(&of("together 0 boards, 11 moves; together 3 boards, 2 moves")), Ok(()));
}

#[test]
fn shrinking_cuts_calls_counts_boards_and_texts() {
    let program = of("print\nboard 3 / 8 8 0 / 0 4 0 / 2 0 0; keep 9\nparse 50*\" \" \"1 x 2\"\n\
                      repeat 40: compare; together 70000 boards, 7 moves");
    let fails = |program: &Program| {
        let has = |test: fn(&Call) -> bool| program.calls().any(test);
        Ok::<_, ()>(
            has(|call| matches!(call, Call::Together { count: 1025.., moves: 2.. }))
                && has(|call| matches!(call, Call::Board(grid) if grid.tiles().len() >= 2))
                && has(|call| matches!(call, Call::Parse(_)) && call.to_string().contains('x'))
                && program.steps.iter().all(|step| step.times > 0),
        )
    };
    let smallest = shrink(&program, fails).unwrap();
    assert_eq!(cases(&smallest).next().unwrap().board().cells().sum::<u32>(), 4, "{smallest}");
    assert!(smallest.to_string().ends_with("\"x\"\ntogether 1025 boards, 2 moves\n"), "{smallest}");
    assert_eq!(smallest.calls().count(), 3);
}
