//! `diff2048 engine` with no flags, on the games of `tests/data/mishandled-engines/`.

use serde_json::{Value, json};

use crate::{Desk, Ran, assert_says, has, workspace};

fn engine(arguments: &str) -> Ran {
    let desk = Desk::new();
    for file in workspace("tests/data/mishandled-engines").read_dir().unwrap().map(Result::unwrap) {
        desk.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    desk.run(&format!("engine {arguments}"))
}

/// The findings of a short run, which must break just these laws.
#[track_caller]
fn findings(habit: &str, laws: &[&str]) -> Value {
    let ran = engine(&format!("--json --seed 1 --cases 5000 -- python3 game.py {habit}"));
    let findings = ran.exits(1).json()["findings"].clone();
    let broken: Vec<&Value> = findings.as_array().unwrap().iter().map(|it| &it["law"]).collect();
    assert_eq!(broken, laws, "{habit}: {findings}");
    findings
}

#[test]
fn a_right_game_passes_and_is_told_its_kind() {
    if has("python3") {
        let ran = engine("--cases 3000 -- python3 game.py");
        ran.exits(0).prints("The engine spawns").prints("tiles up to 131072");
        assert!(!ran.stdout.contains("It stops"), "{ran:?}");
        engine("--cases 3000 -- python3 game.py ends-2048")
            .exits(0)
            .prints("It stops the game at 2048");
        engine("--cases 3000 --goal 512 -- python3 game.py ends-512")
            .exits(0)
            .prints("game at 512");
        engine("--cases 300 -- python3 wrap.py clear").exits(0);
    }
}

#[test]
fn a_wrong_move_is_named_beside_new_tiles() {
    if has("python3") {
        assert_eq!(findings("chain", &["move"])[0]["diagnosis"], json!(["merges-twice"]));
        let both = findings("chain-half-fours", &["move", "spawn"]);
        assert_says(&both[1]["message"], "were 4s, which is");
    }
}

#[test]
fn what_goes_wrong_at_the_win_or_past_it_is_found() {
    if has("python3") {
        assert_says(&findings("crash-2048", &["crash"])[0]["advice"], "with tiles up to 512,");
        assert_says(&findings("crash-4096", &["crash"])[0]["advice"], "with tiles up to 1024,");
        assert_says(&findings("wraps", &["move"])[0]["board"], "131072");
        let early = findings("ends-512", &["over"])[0]["advice"].to_string();
        assert!(early.contains("until a tile is 2048") && !early.contains("--"), "{early}");
    }
}

#[test]
fn each_unfair_draw_fails_with_its_cause() {
    if has("python3") {
        for (habit, cause) in [
            ("no-fours", "were 4s, which is 0% and not 10%"),
            ("edge-bias", "edge cells are favoured"),
            ("next-gap", "not drawn evenly"),
            ("first-gap", "the first empty cell is favoured"),
            ("clock-seed", "a generator is seeded again"),
        ] {
            assert_says(&findings(habit, &["spawn"])[0]["message"], cause);
        }
        engine("--log one-start-tile.jsonl").exits(1).prints("starts with one tile, not two");
    }
}

#[test]
fn a_hint_is_given_only_if_it_fits_every_reply() {
    if has("python3") {
        assert_eq!(findings("top-score", &["score"])[0]["advice"], json!([]));
        assert_says(&findings("total-score", &["score"])[0]["advice"], "running total");
        engine("--log total.jsonl").exits(1).prints("running total");
        let ran = engine("--cases 600 -- python3 wrap.py exponents");
        assert!(!ran.exits(1).prints("Are the cells exponents").stdout.contains("is given the"));
    }
}

#[test]
fn a_reply_that_does_not_come_gets_its_true_cause() {
    if has("python3") {
        engine("--time-limit 1 -- python3 stall.py").exits(1).prints("no reply came within 1 s");
        let ran = engine("--replay orphan.jsonl --time-limit 2 -- python3 orphan.py");
        ran.exits(1).prints("crash: on moving left, it crashed (exit status: 3)");
        engine("--cases 3 -- python3 long-reply.py").exits(2).complains("a line of over 1 MiB");
    }
}

#[test]
fn a_board_is_tried_in_all_four_directions() {
    if has("python3") {
        engine("--replay underscores.txt -- python3 game.py").exits(0).prints("in 4 requests");
        let ran =
            engine("--board '[[2,2,4,0],[0,0,0,0],[0,0,0,0],[0,0,0,0]]' -- python3 game.py chain");
        ran.exits(1).prints("move: moving left gives a wrong board").prints("in 1 of 4 requests");
    }
}
