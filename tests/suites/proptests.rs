//! proptest checks answers: the engines agree, and the answer obeys the puzzle's symmetries.

use diff2048_harness::{Case, Oracle, text};
use diff2048_tests::strategies::{any_case, config};
use diff2048_tests::{case, cases, seed};
use proptest::prelude::*;

fn rearranged(original: &Case, source: impl Fn(usize, usize) -> (usize, usize)) -> Case {
    let (side, cells): (_, Vec<_>) = (original.board().side(), original.board().cells().collect());
    let moved = (0..side * side)
        .map(|cell| source(cell / side, cell % side))
        .map(|(r, c)| cells[r * side + c]);
    case(side, &moved.collect::<Vec<_>>(), original.moves())
}

proptest! {
    #![proptest_config(config(seed(), cases()))]

    #[test]
    fn the_three_engines_agree(case in any_case()) {
        let verdict = Oracle::new().check(&case).unwrap();
        prop_assert!(verdict.agrees(), "{verdict}");
    }

    #[test]
    fn the_answer_is_the_same_in_all_eight_orientations(mut case in any_case()) {
        let (answer, last) = (case.answer(), case.board().side() - 1);
        for _ in 0..4 {
            case = rearranged(&case, |row, column| (column, row));
            prop_assert_eq!(case.answer(), answer);
            case = rearranged(&case, |row, column| (row, last - column));
            prop_assert_eq!(case.answer(), answer);
        }
    }

    #[test]
    fn doubling_every_tile_doubles_the_answer(original in any_case()) {
        let doubled: Vec<_> = original.board().cells().map(|cell| 2 * cell).collect();
        let doubled = case(original.board().side(), &doubled, original.moves());
        prop_assert_eq!(doubled.answer(), 2 * original.answer());
    }

    #[test]
    fn one_more_move_never_lowers_the_answer_and_at_most_doubles_it(case in any_case()) {
        let answer = |moves| Case::new(case.board().clone(), moves).unwrap().answer();
        let answers: Vec<_> = (0..=10).map(answer).collect();
        prop_assert_eq!(answers[0], case.board().max_tile());
        prop_assert!(answers.windows(2).all(|pair| pair[1] == pair[0] || pair[1] == 2 * pair[0]), "{answers:?}");
    }

    #[test]
    fn both_formats_round_trip(case in any_case()) {
        prop_assert_eq!(&Case::from_bytes(&case.to_bytes()), &case);
        let entries: Vec<_> = text::read(format!("{case:?}").as_bytes()).map(Result::unwrap).collect();
        prop_assert_eq!(entries.len(), 1);
        prop_assert_eq!((&entries[0].board, entries[0].moves), (case.board(), Some(case.moves())));
    }
}
