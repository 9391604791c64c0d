//! Somebody else's engine that is wrong, panics or hangs ends as a small saved case, whichever
//! driver met it.

use std::backtrace::{Backtrace, BacktraceStatus};
use std::cell::Cell;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{fs, io, thread};

use diff2048_harness::support::FuzzTarget;
use diff2048_harness::{Case, Engine, Failure, Limits, Oracle, PropertyRun, text};
use diff2048_reference::dir_table;
use diff2048_tests::{case, require};
use proptest::prelude::any;

/// Right, except on cases where `is_hit` holds. There it does `mistake` instead.
#[derive(Clone)]
struct Outsider {
    limits: Limits,
    is_hit: fn(&Case) -> bool,
    mistake: fn(&Case) -> i32,
}

impl Engine for Outsider {
    type Answer = i32;

    fn name(&self) -> String {
        "outsider".into()
    }

    fn answer(&self, case: &Case) -> io::Result<i32> {
        assert!(self.limits.takes(case), "asked outside its limits");
        let cells: Vec<i32> = case.board().cells().map(u32::cast_signed).collect();
        let game = dir_table::Game::new(case.board().side(), &cells).unwrap();
        Ok(if (self.is_hit)(case) { (self.mistake)(case) } else { game.largest_tile(case.moves()) })
    }

    fn limits(&self) -> Limits {
        self.limits
    }
}

const RIGHT: fn(Limits) -> Outsider =
    |limits| Outsider { limits, is_hit: |_| false, mistake: |_| 0 };

fn with(engine: Outsider) -> Oracle {
    Oracle::new().quick().with_answering_engine(engine)
}

fn from_three_tiles(mistake: fn(&Case) -> i32) -> Oracle {
    with(Outsider { limits: Limits::new(), is_hit: |case| case.tile_count() >= 3, mistake })
}

fn panicking() -> Oracle {
    from_three_tiles(|_| panic!("row:\n[2, 2, 2] => \x1b[31m answer: 7"))
}

/// It sleeps, so the threads that are left behind cost the other tests nothing.
fn hanging() -> Oracle {
    let sleep = |_: &Case| loop {
        thread::park();
    };
    from_three_tiles(sleep).time_limit(Duration::from_millis(400))
}

/// The saved case has three tiles, fails with the engine, and passes without it.
#[track_caller]
fn assert_leaves_a_regression(failure: &Failure, oracle: &Oracle, driver: &str, words: &str) {
    let (file, report) = (failure.file().unwrap(), failure.to_string());
    assert!(file.parent().unwrap().ends_with(format!("fuzz/artifacts/{driver}")), "{report}");
    assert!(report.contains(words) && report.contains(file.to_str().unwrap()), "{report}");
    assert!(!report.contains('\x1b'), "{report:?}");
    assert_eq!(Oracle::new().replay(file).unwrap().cases(), 1);
    let saved = text::read(&fs::read(file).unwrap()).next().unwrap().unwrap();
    fs::remove_file(file).unwrap();
    let saved = Case::new(saved.board, saved.moves.unwrap()).unwrap();
    assert!(saved.tile_count() == 3 && saved.board().side() <= 3, "{report}");
    assert!(!oracle.check(&saved).unwrap().agrees());
}

fn each_mistake() -> [(Oracle, &'static str); 3] {
    [
        (from_three_tiles(|_| 3), "outsider differs from the other engines on the answer"),
        (panicking(), "outside_engines.rs:"),
        (hanging(), "outsider hangs"),
    ]
}

#[test]
fn proptest_leaves_a_regression() {
    for (oracle, words) in each_mistake() {
        let failure = oracle.proptest(1, 100).unwrap_err();
        assert_leaves_a_regression(&failure, &oracle, "proptest", words);
    }
}

#[test]
fn quickcheck_leaves_a_regression() {
    for (oracle, words) in each_mistake() {
        let failure = oracle.quickcheck(1, 100).unwrap_err();
        assert_leaves_a_regression(&failure, &oracle, "quickcheck", words);
    }
}

#[test]
fn replaying_a_raw_crash_file_leaves_a_regression() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("crash-1"), case(4, &[8; 16], 5).to_bytes()).unwrap();
    for (oracle, words) in each_mistake() {
        let failure = oracle.replay(folder.path()).unwrap_err();
        assert_leaves_a_regression(&failure, &oracle, "replay", words);
    }
}

thread_local! {
    static SIDE_BEFORE: Cell<usize> = const { Cell::new(0) };
}

/// Wrong on a small board that comes right after a large one.
fn stateful() -> Oracle {
    let is_hit = |case: &Case| SIDE_BEFORE.replace(case.board().side()) >= case.board().side() + 12;
    with(Outsider { limits: Limits::new(), is_hit, mistake: |_| 3 })
}

#[test]
fn a_finding_that_needs_an_earlier_case_is_saved_with_it_and_fails_again() {
    let folder = tempfile::tempdir().unwrap();
    for (name, side) in [("a", 3), ("b", 18), ("c", 4)] {
        fs::write(folder.path().join(name), case(side, &vec![4; side * side], 1).to_bytes())
            .unwrap();
    }
    for failure in [stateful().proptest(1, 200), stateful().replay(folder.path())] {
        let failure = failure.unwrap_err();
        assert!(
            failure.to_string().contains("passes alone. It fails after 1 earlier case"),
            "{failure}"
        );
        let file = folder.path().join(".kept.txt");
        fs::copy(failure.file().unwrap(), &file).unwrap();
        let sides = text::read(&fs::read(&file).unwrap())
            .map(|entry| entry.unwrap().board.side())
            .collect::<Vec<_>>();
        assert_eq!(sides, [13, 1]);
        let again = stateful().replay(&file).unwrap_err();
        [failure, again].iter().for_each(|failure| drop(fs::remove_file(failure.file().unwrap())));
        assert_eq!(Oracle::new().replay(&file).unwrap().cases(), 2);
    }
}

#[test]
fn a_finding_that_never_comes_back_is_still_one_and_says_so() {
    static HAS_FAILED: AtomicBool = AtomicBool::new(false);
    let is_hit = |_: &Case| !HAS_FAILED.swap(true, Ordering::Relaxed);
    let (oracle, lone) =
        (with(Outsider { limits: Limits::new(), is_hit, mistake: |_| 3 }), case(1, &[2], 0));
    let verdict = oracle.isolate(oracle.check(&lone).unwrap(), &[lone.clone(), lone]).unwrap();
    assert!(!verdict.agrees() && verdict.passes_alone());
    assert!(verdict.to_string().contains("no run of the 2 cases before it"), "{verdict}");
}

#[test]
fn a_fuzz_target_whose_engine_skips_every_case_ends_with_an_error() {
    let target =
        FuzzTarget::new(with(RIGHT(Limits::new().sides(1..=1).max_tile(0).moves(11..=11))))
            .unwrap();
    let mut data = [0; 512];
    let mut step = |seed| {
        let size = target.mutate(&mut data, 3, 512, seed)?;
        target.run(&Case::from_bytes(&data[..size]))
    };
    let error = (0..2000).find_map(|seed| step(seed).err()).unwrap();
    assert_eq!(error.to_string(), "the limits of outsider leave out all 1000 cases");
}

#[test]
fn a_panic_has_a_backtrace_if_one_is_asked_for() {
    let report = panicking().check(&case(2, &[2; 4], 1)).unwrap().to_string();
    let is_asked_for = Backtrace::capture().status() == BacktraceStatus::Captured;
    assert_eq!(
        report.contains("Backtrace:\n") && report.contains("Outsider"),
        is_asked_for,
        "{report}"
    );
    if !is_asked_for {
        let mut again = Command::new(std::env::current_exe().unwrap());
        let ran =
            again.arg("a_panic_has_a_backtrace").env("RUST_LIB_BACKTRACE", "1").output().unwrap();
        assert!(String::from_utf8_lossy(&ran.stdout).contains("ok. 1 passed"), "{ran:?}");
    }
}

#[test]
fn a_property_that_fails_on_its_own_terms_leaves_its_cases_too() {
    let failure = PropertyRun::new(&Oracle::new().quick()).unwrap().proptest(
        1,
        100,
        &any::<Case>(),
        |run, case| require(run.answer(case)? < 64, "too large"),
    );
    let file = failure.unwrap_err().file().unwrap().to_owned();
    let text = fs::read_to_string(&file).unwrap();
    fs::remove_file(file).unwrap();
    assert!(text.starts_with("# Found: too large\n") && text.ends_with("answer: 64\n"), "{text}");
}

#[test]
fn a_wrong_stated_answer_or_a_missing_file_fails_a_replay() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.txt");
    assert!(Oracle::new().replay(&file).unwrap_err().to_string().contains("a.txt"));
    fs::write(&file, "2\n2 2\n0 0\nanswer: 8\n").unwrap();
    let report = Oracle::new().replay(&file).unwrap_err().to_string();
    assert!(report.ends_with("the stated answer is 8, but the right one is 4"), "{report}");
}

#[test]
fn a_replay_reads_a_regression_of_any_name_and_lists_what_it_passed_over() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name, text| fs::write(folder.path().join(name), text).unwrap();
    write("README.md", "One file for each bug.");
    write("kept.regression", "2\n2 2\n0 0\nanswer: 4\n");
    let tally = Oracle::new().replay(folder.path()).unwrap();
    assert!(tally.cases() == 1 && tally.to_string().contains("README.md: it is a README"));

    for (text, cause) in [("2\n2 2\n0 0\nanswer: 8\n", "stated answer"), ("2\n2 2\n0", "line 3")] {
        write("kept.regression", text);
        let report = Oracle::new().replay(folder.path()).unwrap_err().to_string();
        assert!(report.contains(cause), "{report}");
    }
}

#[test]
fn a_regression_names_the_outside_engine_that_failed_it() {
    let verdict = from_three_tiles(|_| 3).check(&case(2, &[2; 4], 1)).unwrap();
    let text = verdict.regression().unwrap();
    assert!(text.contains("\n# It failed with an outside engine: outsider\n"), "{text}");
}

#[test]
fn an_endless_loop_is_a_hang_and_the_next_case_runs() {
    static STOP: std::sync::OnceLock<()> = std::sync::OnceLock::new();
    let spin = |_: &Case| {
        while STOP.get().is_none() {}
        0
    };
    let oracle = from_three_tiles(spin).time_limit(Duration::from_millis(200));
    let verdict = oracle.check(&case(2, &[2; 4], 1)).unwrap();
    STOP.set(()).unwrap();
    assert_eq!(verdict.summary(), "outsider hangs: it was still solving after 0.2 s");
    assert!(oracle.check(&case(1, &[2], 1)).unwrap().agrees());
}

#[test]
fn shrinking_keeps_the_kind() {
    let mistake = |case: &Case| if case.tile_count() >= 5 { panic!("full") } else { 3 };
    let oracle = from_three_tiles(mistake);
    let smallest = oracle.shrink(&oracle.check(&case(4, &[8; 16], 5)).unwrap()).unwrap();
    assert!(smallest.kind().unwrap().starts_with("outsider panics at "), "{smallest}");
    assert_eq!(smallest.case().tile_count(), 5);
}

#[test]
fn cases_are_aimed_at_an_engines_limits_and_those_outside_are_counted() {
    let oracle = with(RIGHT(Limits::new().sides(4..=4).max_tile(64).moves(2..=3)));
    for tally in [oracle.proptest(1, 50).unwrap(), oracle.quickcheck(1, 50).unwrap()] {
        assert_eq!((tally.cases(), tally.skipped().count()), (50, 0));
    }

    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("small"), case(2, &[2; 4], 2).to_bytes()).unwrap();
    let refusal = oracle.replay(folder.path()).unwrap_err().to_string();
    assert_eq!(refusal, "the limits of outsider leave out all 1 cases");
    fs::write(folder.path().join("taken"), case(4, &[2; 16], 2).to_bytes()).unwrap();
    let tally = oracle.replay(folder.path()).unwrap();
    assert_eq!(tally.skipped().collect::<Vec<_>>(), [("outsider", 1)]);
}

#[test]
fn an_engine_that_states_its_move_counts_is_checked_beyond_the_ports_reach() {
    let limits = Limits::new().moves(0..=10);
    let oracle = with(Outsider { limits, is_hit: |case| case.moves() == 10, mistake: |_| 2 });
    let verdict = oracle.check(&case(2, &[2; 4], 10)).unwrap();
    assert_eq!(verdict.summary(), "outsider differs from the other engines on the answer");
    assert!(verdict.to_string().contains("Answers at 10 moves: outsider 2, solver 8"), "{verdict}");
}

#[test]
fn tmin_shrinks_the_board_that_it_was_given() {
    let oracle = from_three_tiles(|_| 3);
    let mut crash = case(6, &[4; 36], 7).to_bytes();
    // As libFuzzer does: it goes on from each shorter file that still fails.
    for seed in 0..500 {
        let shorter = diff2048_core::generate::shorter_file(&crash, seed);
        if !oracle.check(&Case::from_bytes(&shorter)).unwrap().agrees() {
            assert!(shorter.len() < crash.len());
            crash = shorter;
        }
    }
    assert!(crash.len() <= 8 && Case::from_bytes(&crash).tile_count() == 3, "{crash:?}");
}
