//! `diff2048 engine` on right engines with odd habits, and on wrong ones.

use std::io::{self, BufRead};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs};

use diff2048_core::faults::FaultyPlayer;
use diff2048_core::grid::{Grid, tile_of};
use diff2048_harness::{Board, Direction, Fault};
use serde_json::{Value, json};

use crate::{BINARY, Desk, Ran, data, has};

/// Shrinking starts an engine hundreds of times. A version manager's stand-in, and the `site` module,
/// each take as long to start as Python itself.
static PYTHON: LazyLock<String> = LazyLock::new(|| {
    let ask = ["-c", "import sys; print(sys.executable, end='')"];
    let path = Ran::of(Command::new("python3").args(ask).output().unwrap()).stdout;
    format!("{} -E -S", shlex::try_quote(&path).unwrap())
});

impl Desk {
    pub(crate) fn engine(&self, flags: &str, quirks: &str) -> Ran {
        self.write("engine.py", data("engines/engine.py"));
        self.run(&format!("engine {flags} -- {} engine.py {quirks}", *PYTHON))
    }
}

/// The findings of a short run.
#[track_caller]
fn findings(flags: &str, quirks: &str) -> Vec<Value> {
    let ran = Desk::new().engine(&format!("--json --seed 1 --cases 2500 {flags}"), quirks);
    let findings = ran.json()["findings"].as_array().unwrap().clone();
    ran.exits(i32::from(!findings.is_empty()));
    assert_eq!(ran.json()["verdict"], if findings.is_empty() { "pass" } else { "fail" });
    findings
}

#[track_caller]
fn only_finding(flags: &str, quirks: &str, law: &str) -> Value {
    let [finding] = <[Value; 1]>::try_from(findings(flags, quirks)).unwrap();
    assert_eq!((&finding["law"], &finding["confirmed"]), (&json!(law), &json!(true)), "{finding}");
    finding
}

fn tiles(board: &Value) -> Vec<u64> {
    let cells = board.as_array().unwrap().iter().flat_map(|row| row.as_array().unwrap());
    cells.map(|cell| cell.as_u64().unwrap()).filter(|&tile| tile > 0).collect()
}

#[test]
fn a_right_engine_passes_at_every_size_and_is_told_what_was_left_out() {
    if has("python3") {
        for (flags, quirks) in [("", ""), ("", "spawns"), ("--spawns", "spawns")] {
            let ran = Desk::new().engine(&format!("--size 1-20 --cases 3700 {flags}"), quirks);
            ran.exits(0).prints("Covered: sizes 1 to 20; tiles up to 1048576;");
            assert_eq!(ran.stderr, "");
        }
        Desk::new()
            .engine("--size 3 --cases 500 --seed 7", "board-only")
            .exits(0)
            .prints("Covered: size 3; tiles up to 1024; every line pattern; the laws of move.")
            .prints("other sizes (--size); score, moved, legal, over, won, which its replies lack")
            .prints("Seed 7.");
    }
}

#[test]
fn a_failure_gives_the_command_that_finds_it_again() {
    if has("python3") {
        let desk = Desk::new();
        let first = desk.engine("--size 2-3 --max-tile 64 --cases 300", "upside-down");
        let command = first.exits(1).stdout.lines().last().unwrap().strip_prefix("diff2048 ");
        assert_eq!(desk.run(command.unwrap()).exits(1).stdout, first.stdout);
        let spawning = desk.engine("--spawns --cases 300", "spawns upside-down");
        spawning.exits(1).prints("one marked 2 or 4 may be just that");
    }
}

#[test]
fn the_habits_of_right_engines_raise_no_alarm() {
    if has("python3") {
        let habits = "empty-is-not-over stops-at-2048 wins chatty lazy-over floats";
        assert_eq!(findings("--size 1-5", habits), [] as [Value; 0]);
        assert_eq!(findings("", &format!("{habits} spawns")), [] as [Value; 0]);
        assert_eq!(findings("--fours 0.5", "spawns half-fours"), [] as [Value; 0]);
        for quirks in ["freezes", "freezes spawns wins stops-at-2048"] {
            let desk = Desk::new();
            desk.engine("--cases 2500", quirks).exits(0).prints("It stops the game at 2048.");
            desk.engine("--board '0 4096 / 0 0'", quirks).exits(0).prints("It stops the game");
        }
    }
}

#[test]
fn tiles_at_which_the_engine_stands_still_are_not_covered() {
    if has("python3") {
        let desk = Desk::new();
        let ran = desk.engine("--cases 500", "freezes");
        ran.exits(0).prints("Covered: size 4; tiles up to 1024;").prints("; larger tiles");
        assert_eq!(desk.engine("--json --cases 500", "freezes").json()["max_tile"], 1024);
        let frozen = desk.engine("--board '0 4096 / 0 0'", "freezes");
        frozen
            .exits(0)
            .prints("Covered: size 2; the laws of")
            .prints("with a tile of 2048 or more");
        // It says that the game is over, but goes on moving.
        desk.engine("--cases 500", "stops-at-2048").exits(0).prints("tiles up to 131072;");
    }
}

#[test]
fn line_patterns_are_not_covered_without_three_different_tiles() {
    if has("python3") {
        let ran = Desk::new().engine("--size 3 --cases 500 --max-tile 4", "board-only");
        ran.exits(0).prints("Covered: size 3; tiles up to 4; the laws of move.");
    }
}

#[test]
fn a_habit_that_needs_a_flag_gets_its_advice() {
    if has("python3") {
        for (flags, quirks, law, advice) in [
            ("--no-spawns", "spawns", "spawn", "One new 2 or 4 is all"),
            ("--spawns", "", "spawn", "meant to add none, pass --no-spawns"),
            ("", "sum-score", "score", "leave `score` out"),
            ("--goal 4096", "stops-at-2048", "over", "with tiles up to 512, the engine kept"),
            ("--goal 1024", "stops-at-2048", "over", "meant to end at 2048, pass --goal 2048"),
        ] {
            let finding = only_finding(flags, quirks, law);
            assert!(finding["advice"].to_string().contains(advice), "{finding}");
        }
        // Two tiles that stay as they are do not pass for a game that has stopped.
        for quirks in ["ceiling board-only", "ceiling stops-at-2048 spawns"] {
            let ceiling = &findings("", quirks)[0];
            assert_eq!(tiles(&ceiling["board"]), [32768, 32768]);
            assert!(ceiling["advice"].to_string().contains("that limit, pass --max-tile 16384"));
            Desk::new().engine("--board '32768 32768 / 0 0'", quirks).exits(1);
        }
    }
}

#[test]
fn each_law_is_found_and_shrunk() {
    if has("python3") {
        for (flags, quirks, law, most_tiles) in [
            ("", "loses-a-16", "move", 1),
            ("--spawns", "loses-a-16 spawns", "move", 1),
            ("--spawns", "spawns always-spawns", "spawn", 1),
            ("", "spawns seldom", "spawn", 1),
            ("", "spawns mostly", "spawn", 1),
            ("", "wins-early", "won", 2),
            ("", "never-wins", "won", 2),
            ("", "half-score", "score", 2),
            ("", "only-merges-move", "moved", 1),
            ("", "forgets-up", "legal", 1),
            ("", "full-is-over", "over", 16),
            ("--spawns", "spawns never-over", "over", 16),
            ("", "crashes-on-a-lone-tile", "crash", 1),
            ("--time-limit 0.5", "hangs-on-8s", "hang", 2),
            ("", "ragged", "reply", 2),
        ] {
            let finding = only_finding(flags, quirks, law);
            assert!(tiles(&finding["board"]).len() <= most_tiles, "{finding}");
            assert_eq!((&finding["earlier"], &finding["diagnosis"]), (&json!([]), &json!([])));
        }
        let score = only_finding("--size 2", "half-score", "score");
        assert_eq!((&score["expected"], &score["got"]), (&json!(4), &json!(2)));
    }
}

#[test]
fn a_crash_on_the_first_request_hides_no_other_fault() {
    if has("python3") {
        let found = findings("", "crashes-on-a-lone-tile half-score forgets-up");
        let laws: Vec<_> = found.iter().map(|finding| &finding["law"]).collect();
        assert_eq!(laws, ["score", "legal", "crash"]);
    }
}

#[test]
fn stale_state_is_shown_with_the_requests_that_it_needs_and_fails_from_a_saved_file() {
    if has("python3") {
        for (flag, quirk) in [("", ""), ("--spawns", "spawns")] {
            let (desk, quirks) = (Desk::new(), format!("stale-flags {quirk}"));
            let ran = desk.engine(&format!("--json --cases 600 --save s.jsonl {flag}"), &quirks);
            let finding = &ran.exits(1).json()["findings"][0];
            let [earlier] = &finding["earlier"].as_array().unwrap()[..] else { panic!("{ran:?}") };
            assert_eq!([tiles(&earlier["board"]), tiles(&finding["board"])], [[2, 2]; 2]);
            assert_eq!(finding["diagnosis"], json!(["merge-flags-never-reset"]));

            let replay = format!("--replay s.jsonl {flag}");
            desk.engine(&replay, &quirks).exits(1).prints("on line 2 of s.jsonl");
            desk.engine(&replay, quirk).exits(0).prints("kept the laws in");
            desk.engine("--save s.jsonl", "").exits(2).complains("exists already");
        }
    }
}

#[test]
fn a_failure_after_many_requests_is_confirmed_with_them() {
    if has("python3") {
        let finding = only_finding("--size 2", "tires", "crash");
        assert_eq!(finding["earlier"].as_array().unwrap().len(), 1500);
        let finding = only_finding("--size 2", "one-shot", "crash");
        assert!(finding["message"].to_string().contains("it must go on until its input ends"));
    }
}

#[test]
fn a_failure_by_chance_is_shrunk_and_saved_with_enough_repeats() {
    if has("python3") {
        let (desk, quirks) = (Desk::new(), "spawns rarely-overwrites");
        let ran = desk.engine("--json --size 2 --spawns --cases 2000 --save s.jsonl", quirks);
        let finding = &ran.exits(1).json()["findings"][0];
        assert_eq!((&finding["law"], tiles(&finding["board"]).len()), (&json!("spawn"), 1));
        assert!(finding["repeats"].as_u64().unwrap() > 100, "{finding}");
        // The file misses it about once in 20,000 runs.
        assert!((0..3).any(|_| desk.engine("--spawns --replay s.jsonl", quirks).code == 1));
    }
}

#[test]
fn unfair_new_tiles_fail_the_run_and_its_saved_file() {
    if has("python3") {
        let (desk, quirks) = (Desk::new(), "spawns misses-last-gap");
        let ran = desk.engine("--cases 1000 --save s.jsonl", quirks);
        ran.exits(1)
            .prints("the last empty cell is avoided, with 0 of")
            .prints("--spawns --replay s.jsonl");
        desk.engine("--replay s.jsonl", quirks).exits(1).prints("the last empty cell is avoided");
        desk.engine("--replay s.jsonl", "spawns").exits(0);
        desk.engine("--cases 1000", "spawns half-fours").exits(1).prints("state it with --fours");
        desk.engine("--cases 100", "spawns").exits(0).prints("the odds of new tiles, which take");
    }
}

#[test]
fn a_fault_is_named_although_large_tiles_show_a_second_one() {
    if has("python3") {
        let ran = Desk::new().engine("--cases 2500", "merges-twice ceiling");
        ran.exits(1).prints("Behaves like merges-twice").prints("gave from tiles up to 512");
    }
}

/// Plays a fault over the protocol, in a copy of this test program.
fn serve(fault: Fault) {
    let mut player = FaultyPlayer::of(fault).unwrap();
    println!();
    for line in io::stdin().lock().lines() {
        let request: Value = serde_json::from_str(&line.unwrap()).unwrap();
        let rows: Vec<Vec<u32>> = serde_json::from_value(request["board"].clone()).unwrap();
        let grid = Grid::of(&Board::new(rows.len(), &rows.concat()).unwrap());
        let direction = Direction::ALL.into_iter().find(|way| request["move"] == way.to_string());
        let cells: Vec<_> =
            player.slide(&grid, direction.unwrap()).ranks.into_iter().map(tile_of).collect();
        println!("{}", json!({ "board": cells.chunks(rows.len()).collect::<Vec<_>>() }));
    }
}

#[test]
fn every_move_fault_is_found_shrunk_and_named() {
    if let Ok(fault) = env::var("FAULT_TO_SERVE") {
        return serve(fault.parse().unwrap());
    }
    for fault in Fault::catalogue().filter(|fault| FaultyPlayer::of(*fault).is_some()) {
        for fault in [fault, *fault.variants().last().unwrap()] {
            let size = if fault.id() == "lost-lane" { "17" } else { "4" };
            let mut command = Desk::new().command(BINARY);
            command.current_dir(env::temp_dir()).env("FAULT_TO_SERVE", fault.to_string());
            command
                .args(["engine", "--json", "--seed", "1", "--cases", "1500", "--size", size, "--"]);
            command.arg(env::current_exe().unwrap()).args(["every_move_fault_is", "--nocapture"]);
            let report = Ran::of(command.output().unwrap()).exits(1).json();
            let finding = &report["findings"][0];
            assert!(tiles(&finding["board"]).len() <= 4, "{fault}: {finding}");
            assert_eq!(finding["variants"], json!([fault.to_string()]), "{finding}");
        }
    }
}

#[test]
fn each_template_works_once_its_one_place_is_filled() {
    for (language, file, tool, body, command) in [
        ("python", "a.py", "python3", r#"return {"board": board, "moved": False}"#, "python3 a.py"),
        ("javascript", "a.js", "node", "return { board, moved: false };", "node a.js"),
        ("c", "a.c", "gcc", r#"strcpy(fields, ",\"moved\":false");"#, "gcc a.c -o a && ./a"),
        ("cpp", "a.cpp", "g++", r#"return R"(,"moved":false)";"#, "g++ a.cpp -o a && ./a"),
        (
            "java",
            "Adapter.java",
            "javac",
            r#"return ",\"moved\":false";"#,
            "javac Adapter.java && java Adapter",
        ),
        ("rust", "a.rs", "rustc", r#"",\"moved\":false".into()"#, "rustc a.rs && ./a"),
    ] {
        if has(tool) {
            let desk = Desk::new();
            let template =
                desk.run(&format!("engine --template {language}")).exits(0).stdout.clone();
            let place =
                template.lines().find(|line| line.contains("call your engine here")).unwrap();
            desk.write(file, template.replace(place.trim(), body));
            // Nothing slides in the direction of each request, and in any other something does.
            let requests = [
                ([[2, 128], [0, 0]], "up"),
                ([[0, 4], [0, 16]], "right"),
                ([[0, 0], [0, 2]], "left"),
            ];
            let lines =
                requests.map(|(board, way)| json!({ "board": board, "move": way }).to_string());
            let (build, run) = command.rsplit_once("&& ").unwrap_or(("", command));
            let joint = if build.is_empty() { "" } else { "&&" };
            let ran = desk
                .write("r.jsonl", lines.join("\n"))
                .shell(&format!("{build} {joint} diff2048 engine --replay r.jsonl -- {run}"));
            ran.exits(1)
                .prints("in 1 of 3 requests. The smallest is on line 3")
                .prints("the laws of move, moved.");
        }
    }
    assert!(
        fs::read_to_string(crate::workspace("fuzz/cli/templates/adapter.py"))
            .unwrap()
            .lines()
            .count()
            < 20
    );
}

#[test]
fn the_usual_mistakes_of_an_adapter_are_named() {
    if has("python3") {
        let run = |quirks| Desk::new().engine("--seed 1 --cases 500", quirks);
        run("upside-down").exits(1).prints("Every time, it plays up as down, down as up.");
        run("own-board").exits(1).prints("Check that the engine is given the request's board");
        run("misnames-over").exits(0).complains(r#"no law reads "game_over""#);
    }
}

#[cfg(unix)]
#[test]
fn an_interrupted_run_is_no_pass() {
    if has("python3") {
        let desk = Desk::new();
        // It passes 18 requests on to a right engine, and then asks us to end.
        let script = "for _ in $(seq 18); do read -r line; echo \"$line\" | python3 engine.py; done\n\
                      kill $PPID; sleep 20";
        desk.write("engine.py", data("engines/engine.py")).write("stops.sh", script);
        let report = desk.run("engine --json --time-limit 30 -- sh stops.sh").exits(2).json();
        assert_eq!(report["verdict"], "interrupted", "{report}");
    }
}
