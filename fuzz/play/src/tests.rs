//! Each law can be broken, and no habit of a right engine breaks one.

use Direction::{Down, Left, Right};
use diff2048_core::grid::Grid;
use diff2048_solver::Direction;

use super::*;
use diff2048_core::case::of_rows as case;

const PLAIN: Rules = Rules::PLAIN;
const SPAWNING: Rules = Rules { spawns: true, ..PLAIN };

fn left(rows: &str) -> Request {
    Request { grid: Grid::of(case(rows, 0).board()), direction: Left }
}

fn board(rows: &str) -> Played {
    Played::new(rows.split([' ', '/']).filter_map(|word| word.parse::<i64>().ok()))
}

fn judged(rules: Rules, rows: &str, played: &Played) -> Result<Vec<Law>, Box<Breach>> {
    rules.judge(&left(rows), left(rows).agreed_move().unwrap(), played)
}

/// The law and the summary, or `ok`.
fn charge(rules: Rules, rows: &str, played: &Played) -> String {
    judged(rules, rows, played)
        .map_or_else(|b| format!("{}: {}", b.law, b.summary(&left(rows))), |_| "ok".into())
}

#[test]
fn a_reply_is_charged_with_the_first_law_that_it_breaks() {
    let right = board("4 4 0 / 0 0 0 / 0 0 0");
    for (played, expected) in [
        (right.clone().score(4).moved(true).legal([Right, Left, Down, Left]).over(false), "ok"),
        (board("8 0 0 / 0 0 0 / 0 0 0").score(12), "move: moving left gives a wrong board"),
        (
            right.clone().score(8).moved(false),
            "score: it scores 8 for moving left, but the merges make 4",
        ),
        (right.clone().moved(false).over(true), "moved: moving left changes the board, but"),
        (right.clone().legal([Down, Right]), "legal: after moving left it lists down, right, but"),
        (right.clone().over(true), "over: after moving left it says that the game is over"),
        (board("4 4 0"), "reply: on moving left, its board has 3 cells, not 9"),
    ] {
        let charge = charge(PLAIN, "2 2 4 / 0 0 0 / 0 0 0", &played);
        assert!(charge.starts_with(expected), "{charge}");
    }
}

#[test]
fn a_right_slide_with_wrong_new_tiles_breaks_spawn_and_not_move() {
    for (before, after, expected) in [
        ("0 8 / 0 0", "8 0 / 0 4", "ok"),
        ("8 0 / 0 0", "8 0 / 0 0", "ok"),
        ("0 8 / 0 0", "8 0 / 0 0", "spawn: moving left changes the board, but no tile appears"),
        ("8 0 / 0 0", "8 2 / 0 0", "spawn: moving left changes nothing, but a tile appears"),
        ("0 8 / 0 0", "8 8 / 0 0", "spawn: moving left adds a 8, which is no 2 or 4"),
        ("0 8 / 0 0", "8 2 / 2 0", "spawn: moving left adds 2 tiles, not one"),
        ("0 8 / 0 0", "2 0 / 0 0", "spawn: moving left puts the new tile on a cell that is taken"),
        ("0 8 / 0 0", "0 8 / 2 0", "move: moving left gives a wrong board"),
    ] {
        assert_eq!(charge(SPAWNING, before, &board(after)), expected);
    }
}

#[test]
fn a_wrong_not_over_counts_only_after_a_move_that_changed_the_board() {
    let dead = board("8 2 / 16 32").over(false);
    assert_eq!(judged(SPAWNING, "8 2 / 16 32", &dead), Ok(vec![Law::Move]));
    assert!(
        charge(SPAWNING, "0 8 / 16 32", &dead)
            .starts_with("over: after moving left nothing can move")
    );
}

#[test]
fn won_is_true_on_making_the_goal_false_before_it_and_free_after_it() {
    let rules = Rules { goal: 16, ..PLAIN };
    for (before, after, allowed) in [
        ("4 4 / 0 0", "8 0 / 0 0", [true, false]),
        ("8 8 / 0 0", "16 0 / 0 0", [false, true]),
        ("8 8 / 0 32", "16 0 / 32 0", [false, true]),
        ("0 16 / 0 0", "16 0 / 0 0", [true, true]),
        ("16 16 / 0 0", "32 0 / 0 0", [true, true]),
    ] {
        let charges = [false, true].map(|won| charge(rules, before, &board(after).won(won)));
        assert_eq!(charges.clone().map(|charge| charge == "ok"), allowed, "{before}");
        assert!(charges.iter().all(|charge| charge == "ok" || charge.starts_with("won: ")));
    }
}

#[test]
fn a_game_may_stop_at_the_goal_and_no_sooner() {
    let rules = |goal| Rules { goal, may_end: true, may_freeze: true, ..SPAWNING };
    for (before, played, law) in [
        ("8 8 / 0 0", board("16 2 / 0 0").over(true), "over"),
        ("8 8 / 0 0", board("16 2 / 0 0").legal([]), "legal"),
        ("8 8 / 0 0", board("16 0 / 0 0"), "spawn"),
        ("0 16 / 0 0", board("0 16 / 0 0").moved(false).score(0).over(true), "move"),
    ] {
        assert_eq!(charge(rules(16), before, &played), "ok");
        assert!(charge(rules(32), before, &played).starts_with(law), "{played:?}");
    }
    for (before, goes_on) in
        [("8 8 / 0 0", board("16 0 / 0 0").over(false)), ("0 16 / 0 0", board("16 0 / 0 0"))]
    {
        assert!(charge(rules(16), before, &goes_on).starts_with("spawn"), "{before}");
    }
    assert!(charge(rules(16), "0 16 / 0 0", &board("0 16 / 0 0").moved(true)).starts_with("moved"));
}

#[test]
fn tiles_at_the_ceiling_slide_but_neither_merge_nor_score() {
    let rules = Rules { ceiling: Some(8), ..PLAIN };
    let before = "8 8 4 4 / 0 8 8 8 / 4 4 8 0 / 0 0 0 0";
    let after = board("8 8 8 0 / 8 8 8 0 / 8 8 0 0 / 0 0 0 0").score(16);
    assert_eq!(charge(rules, before, &after), "ok");
    let stuck = board("8 8 / 8 8").moved(false).legal([]).over(true);
    assert_eq!(charge(rules, "8 8 / 8 8", &stuck), "ok");
}

#[test]
fn the_legal_moves_and_the_score_are_those_of_the_three_engines() {
    for request in Requests::new(1, 1..=7, None).take(6000) {
        let (grid, right) = (&request.grid, request.agreed_move().unwrap());
        let changes = |&direction: &Direction| {
            Request { grid: grid.clone(), direction }.agreed_move().unwrap() != request.cells()
        };
        let legal: Vec<_> = Direction::ALL.into_iter().filter(changes).collect();
        assert_eq!(legal_moves(&request.cells(), grid.side, None), legal);

        let score: i64 = grid.merges(request.direction).iter().map(|merge| right[merge.cell]).sum();
        let played = Played::new(right.clone()).score(score);
        assert_eq!(PLAIN.judge(&request, right, &played), Ok(vec![Law::Move, Law::Score]));
    }
}
