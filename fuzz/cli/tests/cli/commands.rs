//! Every command but `check`.

use std::fs;

use diff2048_files::text::{self, Entry};
use diff2048_solver::solve;
use serde_json::json;

use crate::{Desk, SAMPLE, data, workspace};

#[test]
fn solve_prints_one_answer_a_line_and_nothing_else() {
    let desk = Desk::new();
    desk.write("two", format!("{SAMPLE}2\n2 2\n4 8\n"));
    assert_eq!(desk.run("solve two").exits(0).stdout, "16\n16\n");
    assert_eq!(desk.run("solve two --moves 1").exits(0).stdout, "16\n8\n");
    desk.run("solve two --explain").exits(0).prints("16\nReached in 1 move:\n  start ");
    let ran = desk.write("one", "2 2 0 0 2").run("solve one --json");
    assert_eq!(
        (&ran.json()["answer"], ran.json()["best_moves"].as_array().unwrap().len()),
        (&json!(4), 2)
    );
}

#[test]
fn solve_keeps_the_order_of_many_boards_with_their_own_sizes_and_move_counts() {
    let (mut text, mut expected) = (String::new(), String::new());
    for index in 0..400 {
        let (tile, moves) = (2 << (index % 7), if index < 300 { 2 } else { index % 3 });
        let rows = if index % 2 == 0 { "2\nT 0\n0 T" } else { "3\nT 0 0\n0 0 0\n0 T 0" };
        text += &format!("moves: {moves}\n{}\n", rows.replace('T', &tile.to_string()));
        expected += &format!("{}\n", if moves == 2 { 2 * tile } else { tile });
    }
    let desk = Desk::new();
    desk.write("many", text);
    for jobs in [1, 3] {
        assert_eq!(desk.run(&format!("solve many --jobs {jobs}")).exits(0).stdout, expected);
    }
    assert_eq!(desk.run("solve many --json").stdout, desk.run("solve many --json --jobs 1").stdout);
}

/// Threads start only once the work has proved long, which these deep searches do many times over.
#[test]
fn solve_keeps_the_order_of_boards_that_its_threads_share() {
    let desk = Desk::new();
    let boards = desk.run("gen --seed 1 --count 1000 --size 20 --moves 10").exits(0).stdout.clone();
    let answer = |entry: Result<Entry, _>| solve(&entry.unwrap().board, 10).unwrap().tile();
    let expected: Vec<_> = text::read(boards.as_bytes()).map(answer).collect();
    assert!(expected.windows(2).any(|pair| pair[0] != pair[1]));

    let ran = desk.write("deep", boards).run("solve deep --moves 10 --jobs 3");
    let answers = ran.exits(0).stdout.lines().map(|line| line.parse::<u32>().unwrap());
    assert_eq!(answers.collect::<Vec<_>>(), expected);
}

#[test]
fn every_typed_board_gives_what_its_table_says() {
    let (desk, table) = (Desk::new(), data("typed-boards/expected.tsv"));
    let rows: Vec<_> = table.lines().skip(1).map(|row| row.split_once('\t').unwrap()).collect();
    assert_eq!(rows.len(), 15);
    for (name, expected) in rows {
        desk.write(name, fs::read(workspace("tests/data/typed-boards").join(name)).unwrap());
        let (solved, replayed) =
            (desk.run(&format!("solve {name}")), desk.run(&format!("replay {name}")));
        if let Some(cause) = expected.strip_prefix("error: ") {
            assert_eq!(solved.exits(2).complains(name).complains(cause).stdout, "");
            replayed.exits(2).complains(cause);
            desk.run(&format!("check --cases {name} -- true")).exits(2).complains(cause);
        } else {
            assert_eq!(solved.exits(0).stdout, expected.replace(' ', "\n") + "\n");
            replayed.exits(0);
        }
    }
}

#[test]
fn every_board_that_was_once_misread_is_read_rightly_or_refused_with_its_cause() {
    let cases = [
        ("boj-paste.txt", 0, "16\n"),
        ("comment-refused.txt", 0, "8\n"),
        ("comment-becomes-board.txt", 0, "8\n"),
        ("blank-cells.csv", 2, "line 1: a cell is blank"),
        ("dotted-board-dropped.txt", 0, "8\n8\n"),
        ("test-count.txt", 0, "8\n"),
        ("test-count-two.txt", 0, "16\n64\n"),
        ("moves-no-colon.txt", 0, "4\n"),
        ("moves-json.txt", 0, "4\n"),
        ("moves-after.txt", 2, "line 4: it is unclear which board the move count is for"),
        ("n-mismatch.txt", 2, "N is 3, so the row should have 3 numbers, but has 2"),
        ("two-answers-one-line.txt", 0, ""),
        ("escaped-newlines.txt", 2, "this is source code"),
        ("text-block.txt", 2, "this is source code"),
        ("wrong-out-file/", 1, "the stated answer is 32, but the right one is 64"),
        ("ans-file/", 0, "1 case: 0 failed, 0 errors\n"),
    ];
    let table = data("misread-boards/expected.tsv");
    assert_eq!(table.lines().count(), 1 + cases.len());
    for (row, (name, code, words)) in table.lines().skip(1).zip(cases) {
        let command = row.strip_prefix(name).unwrap().split('\t').nth(1).unwrap();
        let file = workspace("tests/data/misread-boards").join(name);
        let ran = Desk::new().run(&format!("{command} '{}'", file.display()));
        match code {
            0 if words.is_empty() => _ = ran.exits(0).complains("a number that was not used: `4`"),
            0 => assert_eq!(ran.exits(0).stdout, words, "{name}"),
            1 => _ = ran.exits(1).prints(words),
            _ => _ = ran.exits(2).complains(words),
        }
    }
}

#[test]
fn solve_reads_its_own_json() {
    let desk = Desk::new();
    let printed =
        desk.write("a", format!("{SAMPLE}2\n2 2\n4 8\n")).run("solve a --moves 1 --json").stdout;
    assert_eq!(desk.write("b.txt", &printed).run("solve b.txt --json").stdout, printed);
    desk.run("replay b.txt").exits(0);
}

#[test]
fn bad_usage_exits_2_with_the_cause() {
    let desk = Desk::new();
    fs::create_dir(desk.path("empty")).unwrap();
    desk.write("big.txt", "1\n2048\n").write("my.lua", "");
    for (arguments, cause) in [
        ("solve missing.txt", "missing.txt"),
        ("solve", "no board"),
        ("solve --moves 11", "0..=10"),
        ("replay empty", "holds no files"),
        ("replay big.txt --fault typo", "no fault \"typo\""),
        ("replay big.txt --save ../up", "letters, digits"),
        ("gen --size 21", "1..=20"),
        ("stress --seconds nan", "seconds"),
        ("exhaust --length 0", "1..=20"),
        ("check my.lua", "-- COMMAND"),
        ("check missing.cpp", "missing.cpp"),
        ("check -- no-such-program-2048", "cannot run no-such-program-2048"),
        ("check --cases big.txt -- true", "big.txt: line 1: the judge never sends"),
        ("check --input-file ../x -- true", "must be relative"),
        ("check --runs 0 -- true", "no board to run"),
    ] {
        desk.run(arguments).exits(2).complains(cause);
    }
}

#[test]
fn a_crash_file_replays_shrinks_and_becomes_a_regression() {
    let desk = Desk::new();
    desk.write("crash", [4, 5, 1, 1, 2, 5, 3, 3, 0, 1, 2, 7, 7, 1, 4, 0, 4, 4]);
    desk.run("replay crash").exits(0).prints("solver 256, dir_table 256, compact_merge 256");
    desk.run("replay crash --fault merges-twice").exits(1).prints("merges-twice differs");

    let keep = "replay crash --fault merges-twice --shrink --save twice";
    desk.run(keep)
        .exits(1)
        .prints("Input:\nmoves: 0\n3\n")
        .prints("Saved tests/regressions/twice.txt");
    desk.run("replay tests/regressions").exits(0);
    desk.run("replay tests/regressions --fault merges-twice").exits(1);

    desk.write("tests/regressions/twice.txt", "mine")
        .run(keep)
        .exits(2)
        .complains("exists already");
    assert_eq!(fs::read_to_string(desk.path("tests/regressions/twice.txt")).unwrap(), "mine");
    assert_eq!(fs::read_dir(desk.path("tests/regressions")).unwrap().count(), 1);
}

#[test]
fn replay_goes_on_past_a_bad_file_and_checks_stated_answers() {
    let desk = Desk::new();
    desk.write("all/a.txt", "2\n2")
        .write("all/b.txt", format!("{SAMPLE}답: 32"))
        .write("all/c.in", SAMPLE);
    desk.run("replay all/b.txt").exits(1).prints("stated answer is 32, but the right one is 16");
    let report = desk.run("replay all --json").exits(2).complains("a.txt: line 2").json();
    assert_eq!((&report["cases"], &report["failures"]), (&json!(2), &json!(1)));
}

#[test]
fn replay_counts_the_cases_that_the_ports_cannot_afford() {
    let ran = Desk::new().write("a.txt", SAMPLE).run("replay a.txt --moves 10");
    ran.exits(0).prints(SAMPLE).prints("In 1 case, answers were");
}

#[test]
fn replay_full_runs_the_ports_at_the_whole_count() {
    let desk = Desk::new();
    desk.write("a.txt", "moves: 8\n3\n4 16 2\n2 0 0\n0 0 8");
    desk.run("replay a.txt --full").exits(0).prints("at 8 moves: solver 32, dir_table 32");
    desk.run("replay a.txt --fault four-moves").exits(0);
    desk.run("replay a.txt --fault four-moves --full").exits(1).prints("four-moves --full\n");
}

/// Under this limit a port "hangs" at ten moves, whatever the machine.
#[test]
fn an_engine_over_the_time_limit_is_a_finding_with_json_and_a_regression() {
    let desk = Desk::new();
    desk.write("crash", [2, 10, 1, 1]);
    let ran = desk.run("replay crash --full --time-limit 0.000001 --json --save slow");
    let report = ran.exits(1).json();
    assert!(report["results"][0]["kind"].as_str().unwrap().ends_with(" hangs"), "{report}");
    assert!(
        fs::read_to_string(desk.path("tests/regressions/slow.txt"))
            .unwrap()
            .ends_with("answer: 4\n")
    );
    desk.run("replay tests/regressions").exits(0);
}

#[test]
fn many_findings_are_grouped_by_kind_with_the_smallest_of_each() {
    let desk = Desk::new();
    desk.write("all/1", [4, 1, 8, 8, 3, 3])
        .write("all/2", [2, 5, 7, 7])
        .write("all/3", [2, 2, 7, 0, 0, 7]);
    desk.write("all/4.txt", "1\n2\nanswer: 4").write("all/5", [1]);
    let ran = desk.run("replay all --shrink --fault boxed-compare");
    ran.exits(1)
        .prints("3 cases: boxed-compare differs")
        .prints("5 cases: 4 failed")
        .prints("stated");
    assert_eq!(ran.stdout.matches("Input:\nmoves: 0\n2\n").count(), 1, "{ran:?}");
    let groups = &desk.run("replay all --shrink --fault boxed-compare --json").json()["groups"];
    assert_eq!(
        (&groups[0]["count"], &groups[0]["moves"], &groups[1]),
        (&json!(3), &json!(0), &json!(null))
    );
}

#[test]
fn a_folder_keeps_its_order_on_any_number_of_cores() {
    let desk = Desk::new();
    for number in 0..300_u16 {
        desk.write(&format!("all/{number:03}"), [2 + number as u8 % 5, 2, 1, 1, number as u8]);
    }
    let report = desk.run("replay all --json --jobs 3").exits(0).json();
    assert_eq!(report, desk.run("replay all --json --jobs 1").json());
    let files = report["results"].as_array().unwrap().iter().map(|result| result["file"].as_str());
    assert!(files.len() == 300 && files.is_sorted());
}

#[test]
fn stress_finds_the_same_failure_with_any_number_of_jobs_and_saves_it() {
    let desk = Desk::new();
    let report = |jobs| {
        let ran = desk.run(&format!(
            "stress --seed 3 --cases 500 --fault never-repeats-direction --jobs {jobs}"
        ));
        ran.exits(1)
            .prints("Saved diff2048-failure-")
            .stdout
            .split("seed 3")
            .next()
            .unwrap()
            .to_owned()
    };
    assert_eq!(report(1), report(3));
    desk.run("replay . --fault never-repeats-direction").exits(1).prints("1 case: 1 failed");
    desk.run("stress --seed 3 --cases 20")
        .exits(0)
        .prints("seed 3: 20 cases")
        .prints("\ninstructions ");
    desk.run("stress --cases 5 --moves 10 --size 12").exits(0).prints("\nsizes 12:5\nmoves 10:5\n");
    desk.run("stress --cases 500 --moves 0 --size 1").exits(0).prints(": 21 cases");
}

#[test]
fn exhaust_passes_the_engines_and_catches_a_fault_in_one_direction() {
    let desk = Desk::new();
    desk.run("exhaust --length 5").exits(0).prints("length  5: 122 patterns agree");
    for direction in ["up", "down", "left", "right"] {
        desk.run(&format!("exhaust --length 5 --fault merges-twice-across-gap:{direction}"))
            .exits(1)
            .prints("length 4");
    }
}

#[test]
fn gen_writes_the_same_boards_as_files_and_never_overwrites() {
    let desk = Desk::new();
    let printed = desk.run("gen --count 8 --seed 5").stdout;
    desk.run("gen --count 8 --seed 5 --out cases").exits(0);
    let read = |extension| {
        (1..=8)
            .map(|n| fs::read_to_string(desk.path(&format!("cases/00{n}.{extension}"))).unwrap())
            .collect::<String>()
    };
    assert_eq!(read("in"), printed);
    assert_eq!(read("out"), desk.write("all.txt", &printed).run("solve all.txt").stdout);
    desk.run("replay cases").exits(0).prints("8 cases");
    desk.run("gen --count 8 --seed 6 --out cases").exits(2).complains("exists already");
    assert_eq!(read("in"), printed);
    desk.run("gen --size 1 --seed 1").exits(0).complains("only 10 boards");
}

#[test]
fn faults_lists_ids_and_shows_an_example_of_any_variant() {
    let desk = Desk::new();
    assert_eq!(desk.run("faults --json").exits(0).json()[0]["id"], "merges-twice");
    desk.run("faults").exits(0).prints("boxed-compare");
    let example = desk.run("faults gap-left-after-merge:down --json").json()[0]["example"].clone();
    assert_ne!(example["got"], example["expected"]);
    desk.run("faults top-left-only").exits(0).prints("it prints 2, and the answer is 4");
}

#[test]
fn help_version_and_completions_print() {
    let desk = Desk::new();
    desk.run("--version").exits(0).prints(env!("CARGO_PKG_VERSION"));
    desk.run("completions zsh").exits(0).prints("--time-limit");
    for command in ["", "solve", "replay", "check", "stress", "exhaust", "gen", "grade", "faults"] {
        desk.run(&format!("{command} --help")).exits(0).prints("Example");
    }
}

#[cfg(target_os = "linux")]
mod in_a_shell {
    use super::*;

    #[test]
    fn a_closed_pipe_is_quiet_and_a_full_disk_is_an_error() {
        let desk = Desk::new();
        let ran = desk
            .shell("{ diff2048 gen --seed 1 --count 999999 --moves 1; echo $? >&2; } | head -n 1");
        assert_eq!((ran.stdout.as_str(), ran.stderr.as_str()), ("1\n", "0\n"));
        desk.shell("diff2048 faults > /dev/full").exits(2).complains("No space left");
    }

    #[test]
    fn endless_input_is_refused() {
        Desk::new().shell("yes 2 | diff2048 solve").exits(2).complains("over 64 MiB");
    }

    #[test]
    fn the_command_that_ends_a_report_reproduces_it() {
        let desk = Desk::new();
        desk.write("a.txt", SAMPLE);
        let report = desk.run("replay a.txt --fault triple-from-far-end:left").stdout;
        let command = report.lines().find(|line| line.starts_with("echo")).unwrap();
        assert_eq!(desk.shell(command).exits(1).stdout.replace("stdin", "a.txt"), report);
    }

    /// The pause lets each command install its signal handlers first.
    #[test]
    fn nohup_protects_a_long_run_and_without_it_a_hang_up_is_no_pass() {
        for command in ["stress --seconds 600 --jobs 1", "exhaust --length 20 --jobs 1"] {
            let run = |start: &str| {
                let line = format!(
                    "{start} diff2048 {command} >/dev/null & sleep 1; kill -HUP $!; sleep 0.5; \
                     kill -KILL $!; wait $!; echo $?"
                );
                Desk::new().shell(&line).stdout
            };
            assert_eq!([run("nohup"), run("env --default-signal=HUP")], ["137\n", "129\n"]);
        }
    }

    #[test]
    fn ctrl_c_during_gen_leaves_whole_pairs() {
        let desk = Desk::new();
        let line = "diff2048 gen --seed 1 --count 999999 --out t & \
                    until [ -e t/000009.in ]; do sleep 0.01; done; kill $!; wait $!";
        desk.shell(line).exits(2).complains("every test written so far is whole");
        let files = fs::read_dir(desk.path("t")).unwrap().map(|entry| entry.unwrap().path());
        for file in files {
            assert!(file.with_extension("in").exists() && file.with_extension("out").exists());
        }
    }

    #[test]
    fn ctrl_c_ends_stress_with_its_summary() {
        let line = "timeout --preserve-status -s INT 1 diff2048 stress --seconds 600 --jobs 1";
        Desk::new().shell(line).exits(0).prints("until interrupted").prints("cases/s");
    }
}
