//! A board that pins each class of five-move sequences. Turning and mirroring give the rest.

use std::sync::LazyLock;

use diff2048_core::grid::{FiveMoves, JUDGE_RANK};
use diff2048_solver::Direction::{self, Down, Right, Up};
use rayon::prelude::*;

use super::climb::{self, Climb, random_sheet, shrunk};
use super::sheet::{Mined, Sheet, initials, rivalry};
use super::{backward, one_axis};

/// The heights and widths to climb on, which is enough for most classes.
const SHAPES: [(usize, usize); 6] = [(3, 3), (4, 4), (4, 4), (5, 5), (4, 6), (6, 6)];
/// A stretch on one axis needs long lines.
const WIDE_SHAPES: [(usize, usize); 5] = [(4, 5), (3, 7), (2, 9), (1, 12), (3, 10)];
const STEPS: usize = 20_000;
/// How often a class that is still short of boards is built backward.
const BUILDS: usize = 400;
/// A class gets this many boards where they come easily, so that seeds differ.
const BOARDS_A_CLASS: usize = 3;

/// The member of a five-move sequence's class that has the most moves along rows.
pub(crate) fn class_of(sequence: &[Direction]) -> FiveMoves {
    let sequence = FiveMoves::of(sequence.try_into().expect("it has five moves"));
    let members = (0..8).map(|orientation| sequence.oriented(orientation));
    let vertical =
        |member: FiveMoves| member.moves().iter().filter(|way| matches!(way, Up | Down)).count();
    members.min_by_key(|&member| (vertical(member), member.to_string())).expect("there are eight")
}

fn classes() -> Vec<FiveMoves> {
    FiveMoves::all().filter(|sequence| class_of(&sequence.moves()) == *sequence).collect()
}

/// Two files need them, and they are mined once.
pub(crate) fn mine() -> Vec<Mined> {
    static PINS: LazyLock<Vec<Mined>> = LazyLock::new(|| {
        let classes = classes().into_par_iter().enumerate().with_max_len(1);
        classes.flat_map_iter(|(number, class)| mine_class(number, &class.moves())).collect()
    });
    PINS.clone()
}

/// A sheet that pins the sequence's last stretch along rows, and the move at which that starts.
/// `None` proves that no board pins the sequence.
fn ending(sequence: &[Direction]) -> Option<(Sheet, usize)> {
    let start = sequence.iter().rposition(|way| matches!(way, Up | Down)).map_or(0, |at| at + 1);
    let Some((_, stretch)) = sequence[start..].split_last() else {
        return Some((Sheet { width: 1, ranks: vec![JUDGE_RANK] }, start));
    };
    let goes_right: Vec<bool> = stretch.iter().map(|&way| way == Right).collect();
    // What holds for the stretch holds for its own end, where the search is far shorter.
    let mut rows =
        (0..=stretch.len()).rev().map(|from| one_axis::shortest_row(&goes_right[from..]));
    let row = rows.try_fold(Vec::new(), |_, row| row)?;
    // The moves before it need smaller tiles.
    let ranks: Vec<u8> = row.iter().map(|rank| rank + start as u8).collect();
    Some((Sheet { width: ranks.len(), ranks }, start))
}

fn mine_class(number: usize, sequence: &[Direction]) -> Vec<Mined> {
    let Some((ending, pinned)) = ending(sequence) else {
        println!("{} cannot be pinned", initials(sequence));
        return Vec::new();
    };
    let cost = |sheet: &Sheet| rivalry(sheet, sequence);
    let climb = Climb { cost, steps: STEPS, temperature: 0.15 };
    let climbed = SHAPES.iter().enumerate().filter_map(|(attempt, &(height, width))| {
        let dice = &mut climb::dice(&[number, attempt]);
        let (sheet, reached) = climb.run(random_sheet(height, width, dice), |_| {}, dice);
        (reached == 0.0).then(|| shrunk(sheet, |sheet| cost(sheet) == 0.0))
    });
    let mut pins: Vec<Sheet> = climbed.take(BOARDS_A_CLASS).collect();
    if pins.is_empty() {
        let build = |attempt| {
            backward::build(
                ending.clone(),
                sequence,
                pinned,
                &mut climb::dice(&[number, attempt, 0]),
            )
        };
        pins.extend((0..BUILDS).filter_map(build).take(BOARDS_A_CLASS));
    }
    if pins.is_empty() {
        println!("no pin was found for {}", initials(sequence));
    }
    pins.into_iter().map(|sheet| Mined::new(sheet, 5)).collect()
}

/// For each class that cannot be pinned, the board on which it has the fewest rivals. One is the
/// fewest possible.
pub(crate) fn mine_nearest() -> Vec<Mined> {
    let nearest = |(number, class): (usize, FiveMoves)| {
        let sequence = class.moves();
        let cost = |sheet: &Sheet| rivalry(sheet, &sequence) - 1.0;
        let climb = Climb { cost, steps: STEPS, temperature: 0.15 };
        let mut best: Option<(Sheet, f64)> = None;
        for (attempt, &(height, width)) in WIDE_SHAPES.iter().cycle().take(BUILDS).enumerate() {
            if best.as_ref().is_none_or(|best| best.1 > 0.0) {
                let dice = &mut climb::dice(&[number, attempt, 1]);
                let found = climb.run(random_sheet(height, width, dice), |_| {}, dice);
                best = best.filter(|best| best.1 <= found.1).or(Some(found));
            }
        }
        let (sheet, reached) = best?;
        let sheet = shrunk(sheet, |smaller| cost(smaller) <= reached);
        Some(Mined { sequence: Some(sequence.into()), ..Mined::new(sheet, 5) })
    };
    let classes = classes().into_par_iter().enumerate().with_max_len(1);
    classes.filter(|(_, class)| !class.can_be_pinned()).filter_map(nearest).collect()
}
