//! `diff2048 engine` on logs, and on commands and files that are not what they should be.

use serde_json::json;

use crate::{Desk, has};

const GAME: &str = r#"a new game
{"board": [[2, 2], [0, 8]]}
{"move": "left", "board": [[4, 0], [8, 2]], "score": 4}
{"move": "LEFT", "board": [[4, 0], [8, 2]], "moved": false}
"#;
const WRONG_SCORES: &str = r#"{"board": [[2, 2], [8, 8]]}
{"move": "left", "board": [[4, 2], [16, 0]], "score": 0}
{"board": [[2, 2], [0, 0]]}
{"move": "right", "board": [[0, 4], [2, 0]], "score": 2}
"#;

#[test]
fn a_log_passes_however_it_was_saved() {
    let utf16 = "\u{feff}".encode_utf16().chain(GAME.encode_utf16()).flat_map(u16::to_le_bytes);
    let marked =
        format!("\u{feff}{}", GAME.trim_start_matches("a new game\n").replace('\n', "\r\n"));
    for log in
        [GAME.into(), GAME.trim_end().into(), marked.into_bytes(), utf16.collect::<Vec<u8>>()]
    {
        let desk = Desk::new();
        let ran = desk.write("log", log).run("engine --spawns --log log");
        ran.exits(0).prints("in 2 moves").prints("1 game; the laws of move, spawn, score, moved.");
    }
}

#[test]
fn a_log_gives_the_line_of_its_smallest_failure() {
    let desk = Desk::new();
    desk.write("log", format!("{GAME}{WRONG_SCORES}"));
    let report = desk.run("engine --spawns --json --log log").exits(1).json();
    let finding = &report["findings"][0];
    assert_eq!(
        [&finding["law"], &finding["line"], &finding["count"]],
        [&json!("score"), &json!(8), &json!(2)]
    );
    assert_eq!((&finding["board"], &finding["move"]), (&json!([[2, 2], [0, 0]]), &json!("right")));
    desk.run("engine --log log").exits(1).prints("broke 1 law").prints("The engine spawns");
}

#[test]
fn a_broken_log_is_refused_at_its_line_and_earlier_findings_are_kept() {
    let desk = Desk::new();
    let long = "x".repeat(2 << 20);
    for (last, cause) in [
        (r#"{"move": "up", "board": [[4, 2], [8"#, "line 5: its JSON is cut off"),
        (r#"{"board": [[2, 0, 0], [0, 0, 0]]}"#, "line 5: its board is not square"),
        (r#"{"board": [[2, 0], [0]]}"#, "line 5: its board is ragged"),
        (r#"{"board": [[1, 0], [0, 0]]}"#, "to 1048576. Are the cells exponents"),
        (r#"{"board": [[24, 0], [0, 0]]}"#, "line 5: its board holds what is neither 0 nor"),
        (r#"{"move": "up", "board": [[2]]}"#, "line 5: its board is 1×1, not 2×2"),
        (r#"{"move": 3, "board": [[2, 0], [0, 0]]}"#, r#"line 5: its "move" is 3, not one of"#),
        (
            r#"{"action": "up", "board": [[8, 0], [0, 0]]}"#,
            r#"line 5: it has no "move", but a direction in "action""#,
        ),
        (&long, "line 5: it is longer than 1 MiB"),
    ] {
        let ran = desk.write("log", format!("{GAME}{last}")).run("engine --spawns --log log");
        ran.exits(2).complains(cause).complains("The 2 moves before it keep the laws");
        let ran =
            desk.write("log", format!("{WRONG_SCORES}{last}")).run("engine --spawns --log log");
        ran.exits(2).complains(cause).prints("score: it scores 2 for moving right");
    }
    desk.write("log", "nothing")
        .run("engine --log log")
        .exits(2)
        .complains("it holds no line with");
    desk.write("log", GAME.lines().last().unwrap())
        .run("engine --log log")
        .exits(2)
        .complains("no board comes before");
    desk.run("engine --replay missing -- true").exits(2).complains("missing");
}

#[cfg(unix)]
#[test]
fn a_command_that_answers_nothing_gets_the_cause() {
    let desk = Desk::new();
    for (command, cause) in [
        ("no-such-engine", "cannot run no-such-engine"),
        ("sleep 100", "Flush stdout"),
        ("yes", "it floods its output"),
        ("cat /dev/zero", "it floods its output"),
        ("true", "it exited with no reply"),
        ("sh -c 'echo broken >&2; exit 3'", "It printed:\n  broken"),
        ("sh -c 'exec 0<&- 1>&-; sleep 100'", "it closed its input or its output"),
        (r#"sh -c "read line; echo \"{'board': []}\"""#, "it is no JSON from column 2"),
    ] {
        desk.run(&format!("engine --time-limit 1 -- {command}")).exits(2).complains(cause);
    }
    desk.run("engine --board '2 2 / 0 4' -- false").exits(2).complains("answered no request");
    if has("python3") {
        desk.engine("--time-limit 1", "buffers")
            .exits(2)
            .complains("replies only when its input ends");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_of_the_engine_is_left_running() {
    let desk = Desk::new();
    desk.run("engine --cases 5 -- sh -c 'sleep 100 & echo $! >> children; exec cat'").exits(1);
    for child in std::fs::read_to_string(desk.path("children")).unwrap().lines() {
        let state = std::fs::read_to_string(format!("/proc/{child}/stat")).unwrap_or_default();
        assert!(!state.contains("(sleep) S"), "{state}");
    }
}

#[cfg(unix)]
#[test]
fn boards_are_replayed_from_a_pipe() {
    if has("python3") {
        Desk::new()
            .write("engine.py", crate::data("engines/engine.py"))
            .shell("echo '2 2 2 0 4' | diff2048 engine --replay /dev/stdin -- python3 engine.py")
            .exits(0)
            .prints("in 4 requests");
    }
}

#[test]
fn text_from_the_engine_stays_text() {
    if has("python3") {
        let desk = Desk::new();
        let ran = desk.engine("--cases 50 --html page.html", "crashes-on-a-lone-tile");
        assert!(!ran.exits(1).prints("<b>lonely</b>").stdout.contains('\x1b'));
        assert!(
            std::fs::read_to_string(desk.path("page.html")).unwrap().contains("&lt;b&gt;lonely")
        );
    }
}

#[test]
fn flags_out_of_range_are_refused() {
    for (flags, cause) in [
        ("--size 0 -- x", "from 1 to 20"),
        ("--size 5-3 -- x", "from 1 to 20"),
        ("--max-tile 1000 -- x", "a power of two"),
        ("--goal 4 -- x", "from 8 to"),
        ("--fours 25 -- x", "a share from 0 to 1"),
        ("--fours NaN -- x", "a share from 0 to 1"),
        ("--spawns --no-spawns -- x", "cannot be used with"),
        ("--board '0 0 / 0 0' -- x", "no board with a tile"),
        ("--log a --size 4", "cannot be used with"),
        ("--log a -- x", "cannot be used with"),
        ("", "required"),
    ] {
        Desk::new().run(&format!("engine {flags}")).exits(2).complains(cause);
    }
}
