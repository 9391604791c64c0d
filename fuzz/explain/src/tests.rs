//! Investigations of subjects whose mistake is known.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use diff2048_core::faults;
use diff2048_core::grid::{FiveMoves, Grid, line_cells, tile_of};
use diff2048_core::{Case, Fault, Generator};
use diff2048_solver::Direction::{self, Down, Right};
use rayon::prelude::*;

use crate::explanation::Explanation;
use crate::investigation::{Budget, Investigation};
use crate::probes;
use crate::subject::{Reply, Ruling, Subject, Trial};

pub(crate) fn case(rows: &str, moves: usize) -> Case {
    let board = format!("{} {}", rows.split('/').count(), rows.replace('/', " "));
    Case::new(board.parse().unwrap(), moves).unwrap()
}

/// A subject that is a function, and counts its runs.
struct Counted<F>(F, AtomicUsize);

impl<F: Fn(&Case) -> u32 + Sync> Subject for Counted<F> {
    fn reply(&self, case: &Case) -> io::Result<Reply> {
        self.1.fetch_add(1, Ordering::Relaxed);
        Ok(Reply::Number(self.0(case).into()))
    }

    fn is_cancelled(&self) -> bool {
        self.1.load(Ordering::Relaxed) > 1_000_000
    }
}

fn subject<F: Fn(&Case) -> u32 + Sync>(answer: F) -> Counted<F> {
    Counted(answer, AtomicUsize::new(0))
}

fn explained(subject: &dyn Subject, moves: usize, budget: Budget) -> Explanation {
    let mut investigation = Investigation::new(subject, moves, 1, budget).unwrap();
    let cases = investigation.generator.run().take(1000).map(|generated| generated.case);
    let (_, first) = investigation.first_failure(cases).unwrap().expect("the subject fails");
    investigation.explain(first, Duration::MAX).unwrap()
}

fn observed(answer: impl Fn(&Case) -> u32 + Sync) -> String {
    let explanation = explained(&subject(answer), 5, Budget::AMPLE);
    assert_eq!(explanation.diagnosis.unwrap().faults, []);
    explanation.observations.join("\n")
}

/// The answer of a program that plays only the sequences that `plays` allows at each length.
fn playing(case: &Case, plays: fn(&[Direction]) -> bool) -> u32 {
    fn best(grid: &Grid, played: &mut Vec<Direction>, plays: fn(&[Direction]) -> bool) -> u8 {
        let mut top = grid.max_rank();
        for direction in Direction::ALL {
            played.push(direction);
            if played.len() <= 5 && plays(played) {
                top = top.max(best(&grid.slide(direction), played, plays));
            }
            played.pop();
        }
        top
    }
    tile_of(best(&Grid::of(case.board()), &mut Vec::new(), plays))
}

#[test]
fn the_last_variant_of_every_fault_is_diagnosed() {
    assert_diagnosed(Fault::catalogue().filter_map(|fault| fault.variants().pop()).collect());
}

#[test]
#[ignore = "slow"]
fn every_variant_is_diagnosed() {
    assert_diagnosed(faults::all_variants());
}

/// Each is diagnosed as itself, and as no other that a board tells apart from it.
fn assert_diagnosed(faults: Vec<Fault>) {
    let others: Vec<_> =
        Generator::new(9).moves(5).unwrap().run().take(60).map(|g| g.case).collect();
    faults.into_par_iter().with_max_len(1).for_each(|fault| {
        let named = explained(&fault, 5, Budget::THRIFTY).diagnosis.unwrap().faults;
        assert!(named.contains(&fault), "{fault} was diagnosed as {named:?}");
        for twin in named.iter().filter(|&&twin| twin != fault) {
            let differs = |case: &&Case| twin.predict(case) != fault.predict(case);
            assert_eq!(others.iter().find(differs), None, "{fault} was also taken for {twin}");
        }
    });
}

#[test]
fn another_move_count_is_found_in_a_few_runs_and_boards_are_judged_at_the_checks_own() {
    let ten = subject(|case| case.with_moves(10).answer());
    assert_eq!(
        explained(&ten, 5, Budget::AMPLE).diagnosis.unwrap().faults,
        ["ten-moves".parse().unwrap()]
    );
    assert!(ten.1.into_inner() < 50);

    let explanation = explained(&subject(|case| case.with_moves(5).answer()), 10, Budget::AMPLE);
    assert_eq!(explanation.observations, ["All of its answers are the right ones for 5 moves."]);
    assert_eq!(explanation.diagnosis.unwrap().too_high, 0);
}

#[test]
fn the_result_does_not_depend_on_the_number_of_threads() {
    let report = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let wrong = subject(|case| case.answer() >> usize::from(case.tile_count() % 7 == 5));
        let Explanation { trial, observations, diagnosis, .. } =
            pool.install(|| explained(&wrong, 5, Budget::THRIFTY));
        (trial.case, observations, diagnosis.unwrap().boards)
    };
    assert_eq!(report(1), report(5));
}

#[test]
fn no_step_goes_over_its_budget_and_cancelling_stops_them() {
    let wrong = subject(|case| case.answer() >> usize::from(case.tile_count() > 40));
    let Explanation { diagnosis, shrinking_ran_out, .. } = explained(&wrong, 5, Budget::THRIFTY);
    assert!(shrinking_ran_out);
    assert!(diagnosis.unwrap().boards <= 100 + 16 + 90 + 45 + 96 + 36 + 1);

    let mut investigation = Investigation::new(&wrong, 5, 1, Budget::THRIFTY).unwrap();
    let (_, first) = investigation
        .first_failure([Grid::from_fn(7, |_, _| 1).case(5)].into_iter())
        .unwrap()
        .unwrap();
    wrong.1.store(2_000_000, Ordering::Relaxed);
    assert_eq!(
        investigation.explain(first, Duration::MAX).err().unwrap().to_string(),
        "interrupted"
    );
}

#[test]
fn skipped_sequences_are_put_in_words_and_listed() {
    let no_triples =
        |s: &[Direction]| !s.windows(3).any(|run| run[0] == run[1] && run[1] == run[2]);
    let explanation = explained(&subject(|case| playing(case, no_triples)), 5, Budget::AMPLE);
    assert!(
        explanation.observations[0]
            .starts_with("It acts as if it never plays one direction three times running:")
    );
    let missed: Vec<_> = explanation.missed_sequences.iter().map(FiveMoves::to_string).collect();
    assert!(missed.contains(&"LLLUU".into()) && !missed.contains(&"LULLL".into()), "{missed:?}");

    let two = observed(|case| playing(case, |s| s[0] != Right && s[0] != Down));
    assert!(two.contains("never starts with down, and never starts with right:"), "{two}");
}

#[test]
fn what_wrong_answers_only_tend_to_share_is_not_told() {
    let idle = |case: &Case| case.board().max_tile();
    assert_eq!(
        observed(|case| if case.board().side() >= 11 { idle(case) } else { case.answer() }),
        ""
    );
    assert_eq!(observed(|case| if case.answer() > 256 { idle(case) } else { case.answer() }), "");
}

#[test]
fn an_answer_that_is_too_high_is_traced_to_an_extra_move_or_an_illegal_merge() {
    let trial = Trial {
        case: case("2 2 4 / 0 0 0 / 0 0 0", 1),
        expected: 4,
        replies: vec![Reply::Number(8)],
    };
    assert_eq!(
        Investigation::describe(trial).observations,
        [
            "2 moves would give 8: left, left.",
            "Merging a tile twice in one move would give 8: left, if move 1 turns [2 2 4] into [8 0 0], read from the wall."
        ]
    );
}

#[test]
fn a_limit_never_makes_a_trial_flaky() {
    let ruling = |replies: &[Reply]| {
        Trial { case: case("2", 5), expected: 2, replies: replies.into() }.ruling()
    };
    let (slow, large) =
        (Reply::Timeout { seconds: 2.0, was_waiting: false }, Reply::OutOfMemory { mebibytes: 64 });
    assert_eq!(ruling(&[Reply::Number(4), slow.clone(), Reply::Number(4)]), Ruling::WrongAnswer);
    assert_eq!(ruling(&[large.clone(), Reply::Number(2), large]), Ruling::Crash);
    assert_eq!(ruling(&[Reply::Number(4), slow, Reply::Number(2)]), Ruling::Flaky);
}

#[test]
fn a_constant_answer_and_one_that_is_no_tile_are_said_first() {
    let zero = subject(|_| 0);
    let obvious = explained(&zero, 5, Budget::THRIFTY).obvious.concat();
    assert!(
        obvious.starts_with("It prints 0 on every board") && zero.1.into_inner() < 40,
        "{obvious}"
    );

    let sum = explained(&subject(|case| case.board().cells().sum()), 5, Budget::THRIFTY);
    assert_eq!(sum.obvious.concat(), "6 is not a power of two, so unequal tiles were added.");
    let odd = explained(&subject(|case| case.answer() + 1), 5, Budget::THRIFTY);
    assert!(odd.obvious.concat().ends_with("it prints something other than a tile."));
    let double = explained(&subject(|case| 2 * case.answer()), 5, Budget::THRIFTY);
    assert!(
        double.obvious.concat().starts_with("4 is more than all the tiles together, which make 2")
    );
}

#[test]
fn no_statement_is_made_that_a_run_contradicts() {
    let trial = |rows, got| {
        let case = case(rows, 1);
        Trial { expected: case.answer(), case, replies: vec![Reply::Number(got)] }
    };
    let (high, low) = (trial("2 2 4 / 0 0 0 / 0 0 0", 8), trial("2 2 / 0 0", 2));
    assert_eq!(probes::too_high(&high, &[high.clone(), low.clone(), low]), [""; 0]);
}

#[test]
fn a_fast_subject_with_a_subtle_fault_is_shrunk_to_a_board_that_can_be_followed() {
    fn best(grid: &Grid, moves: usize) -> u8 {
        let two_pairs_a_line = |direction| {
            let mut after = Grid::empty(grid.side);
            for line in 0..grid.side {
                let cells = line_cells(grid.side, direction, line);
                let mut tiles =
                    cells.clone().map(|cell| grid.ranks[cell]).filter(|&r| r > 0).peekable();
                let mut merges = 0;
                for cell in cells {
                    let Some(rank) = tiles.next() else { break };
                    let merged = u8::from(merges < 2 && tiles.next_if_eq(&rank).is_some());
                    (after.ranks[cell], merges) = (rank + merged, merges + merged);
                }
            }
            best(&after, moves - 1)
        };
        Direction::ALL
            .into_iter()
            .filter(|_| moves > 0)
            .map(two_pairs_a_line)
            .fold(grid.max_rank(), u8::max)
    }
    let wrong = subject(|case| tile_of(best(&Grid::of(case.board()), 5)));
    let case = explained(&wrong, 5, Budget::AMPLE).trial.case;
    assert!(case.tile_count() <= 12, "{case:?}");
}
