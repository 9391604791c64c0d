//! proptest checks answers: the engines agree, and the answer obeys the puzzle's symmetries.

use diff2048_harness::{Case, Failure, Limits, Oracle, PropertyRun, text};
use diff2048_solver::MAX_TILE;
use diff2048_tests::{case, cases, require, seed};
use proptest::prelude::*;

use crate::strategies::any_case;

fn check(
    strategy: impl Strategy<Value = Case>,
    property: impl Fn(&PropertyRun, &Case) -> Result<(), String>,
) -> Result<(), Failure> {
    PropertyRun::new(&Oracle::new().quick())?
        .proptest(seed(), cases(), &strategy, property)
        .map(drop)
}

fn rearranged(original: &Case, source: impl Fn(usize, usize) -> (usize, usize)) -> Case {
    let (side, cells): (_, Vec<_>) = (original.board().side(), original.board().cells().collect());
    let moved = (0..side * side)
        .map(|cell| source(cell / side, cell % side))
        .map(|(r, c)| cells[r * side + c]);
    case(side, &moved.collect::<Vec<_>>(), original.moves())
}

/// The plainest property gets the most cases.
#[test]
fn the_three_engines_agree() -> Result<(), Failure> {
    let agrees = |run: &PropertyRun, case: &Case| run.answer(case).map(drop);
    PropertyRun::new(&Oracle::new().quick())?.proptest(
        seed(),
        cases().saturating_mul(16),
        &any_case(),
        agrees,
    )?;
    Ok(())
}

#[test]
fn any_program_of_calls_gives_what_the_model_does() -> Result<(), Failure> {
    let programs = any::<u64>().prop_map(diff2048_core::generate::program);
    let run = PropertyRun::new(&Oracle::new().quick())?;
    run.proptest(seed(), cases().saturating_mul(4), &programs, PropertyRun::calls).map(drop)
}

#[test]
fn the_answer_is_the_same_in_all_eight_orientations() -> Result<(), Failure> {
    check(any::<Case>(), |run, original| {
        let (answer, last) = (run.answer(original)?, original.board().side() - 1);
        let mut case = original.clone();
        for turn in 1..8 {
            let step =
                |row, column| if turn % 2 == 1 { (column, row) } else { (row, last - column) };
            case = rearranged(&case, step);
            require(run.answer(&case)? == answer, "turning the board changed the answer")?;
        }
        Ok(())
    })
}

#[test]
fn doubling_every_tile_doubles_the_answer() -> Result<(), Failure> {
    check(any_with::<Case>(Limits::new().max_tile(MAX_TILE / 2)), |run, original| {
        let doubled: Vec<_> = original.board().cells().map(|cell| 2 * cell).collect();
        let doubled = case(original.board().side(), &doubled, original.moves());
        let doubles = run.answer(&doubled)? == 2 * run.answer(original)?;
        require(doubles, "doubling the tiles did not double the answer")
    })
}

#[test]
fn one_more_move_never_lowers_the_answer_and_at_most_doubles_it() -> Result<(), Failure> {
    check(any::<Case>(), |run, case| {
        let answer = |moves| run.answer(&Case::new(case.board().clone(), moves).unwrap());
        let answers = (0..=10).map(answer).collect::<Result<Vec<_>, _>>()?;
        let grows = answers.windows(2).all(|pair| pair[1] == pair[0] || pair[1] == 2 * pair[0]);
        require(answers[0] == case.board().max_tile() && grows, format!("answers {answers:?}"))
    })
}

#[test]
fn both_formats_round_trip() -> Result<(), Failure> {
    check(any_case(), |run, case| {
        // Asking the oracle is what puts the case in the failure's file.
        run.answer(case)?;
        require(Case::from_bytes(&case.to_bytes()) == *case, "the bytes give another case")?;
        let text = format!("{case:?}");
        let read: Vec<_> =
            text::read(text.as_bytes()).map(|e| e.map(|e| (e.board, e.moves))).collect();
        require(
            read == [Ok((case.board().clone(), Some(case.moves())))],
            "the text gives another case",
        )
    })
}
