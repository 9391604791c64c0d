//! Texts for the solver's parser, and cells for `Board::new`. Each starts as a board that is right, and
//! then takes any damage in any place, so that what is refused gets as much care as what is taken.

use rand::prelude::*;

use super::dice::Dice;
use super::size;
use crate::calls::{Call, Runs};
use crate::grid::{Grid, tile_of};

/// `longest` bounds each run of cells.
pub(super) fn new(grid: &Grid, longest: usize, dice: &mut Dice) -> Call {
    let (side, cells) = damaged_numbers(grid, longest, dice);
    Call::New {
        side: side as usize,
        cells: cells.into_iter().map(|(count, cell)| (count, cell as u32)).collect(),
    }
}

/// `longest` bounds each run of characters or of words.
pub(super) fn parse(grid: &Grid, longest: usize, dice: &mut Dice) -> Call {
    let (side, cells) = damaged_numbers(grid, longest, dice);
    let [space, line_end] = match dice.random_range(0..4) {
        0 | 1 => [" ", ["\n", "\r\n", " "][dice.random_range(0..3)]].map(String::from),
        _ => [(); 2].map(|()| (0..=size::up_to(2, dice)).map(|_| white_space(dice)).collect()),
    };
    // Lines mostly end with their rows. But any may be ragged, with as many line ends in all or not.
    let mut ends_a_line: Vec<bool> = (0..cells.len()).map(|place| place % grid.side == 0).collect();
    while !cells.is_empty() && dice.random_ratio(1, 3) {
        let [one, other] = [(); 2].map(|()| size::from_either_end(cells.len() - 1, dice));
        match dice.random_range(0..3) {
            0 => ends_a_line[one] = !ends_a_line[one],
            1 => ends_a_line.swap(one, other),
            _ => ends_a_line[1..].shuffle(dice),
        }
    }
    let mut text: Runs<String> = vec![(1, side.to_string())];
    for ((count, cell), ends_a_line) in cells.into_iter().zip(ends_a_line) {
        let before = if ends_a_line { &line_end } else { &space };
        match count {
            1 => text.extend([(1, before.clone()), (1, cell.to_string())]),
            _ => text.push((count, format!("{before}{cell}"))),
        }
    }
    // A number may be spelled with a sign, and any run of zeros.
    while dice.random_ratio(1, 4) {
        let starts_with_a_digit =
            |&place: &usize| text[place].1.starts_with(|c: char| c.is_ascii_digit());
        let place = (0..text.len()).filter(starts_with_a_digit).choose(dice).unwrap_or(0);
        let (signs, zeros) = (dice.random_range(0..2), size::up_to(longest, dice));
        text.splice(place..place, [(signs, "+".into()), (zeros, "0".into())]);
    }
    // Any character may be mistyped.
    while dice.random_ratio(1, 4) {
        let piece = &mut text.choose_mut(dice).expect("a text starts with N").1;
        if let Some((at, old)) = piece.char_indices().choose(dice) {
            piece.replace_range(at..at + old.len_utf8(), &intruder(dice).to_string());
        }
    }
    text.extend(dice.random::<bool>().then_some((1, line_end)));
    if dice.random_ratio(1, 16) {
        text.drain(..size::from_either_end(text.len(), dice));
    }
    while dice.random_ratio(1, 2) {
        let count = if dice.random() { 1 } else { size::up_to(longest, dice) };
        text.insert(size::from_either_end(text.len(), dice), (count, intruder(dice).into()));
    }
    // Pieces that stand once are easier to read as one.
    let pieces = text.chunk_by(|one, next| one.0 == 1 && next.0 == 1);
    Call::Parse(pieces.map(|run| (run[0].0, run.iter().map(|piece| &*piece.1).collect())).collect())
}

fn damaged_numbers(grid: &Grid, longest: usize, dice: &mut Dice) -> (u128, Runs<u128>) {
    let mut side = grid.side as u128;
    let mut cells: Runs<u128> = grid.ranks.iter().map(|&rank| (1, tile_of(rank).into())).collect();
    while dice.random_ratio(2, 5) {
        let place = size::from_either_end(cells.len().saturating_sub(1), dice);
        match (dice.random_range(0..8), cells.get_mut(place)) {
            (0..=2, Some((_, cell))) => *cell = size::mistakable_for(*cell, dice),
            (3, Some((count, _))) => *count = size::up_to(longest, dice),
            (4, _) => cells.truncate(place),
            (5, Some(&mut (_, cell))) => {
                // A whole board of a side that may be out of range.
                let whole = size::up_to(longest.isqrt(), dice);
                (side, cells) = (whole as u128, vec![(whole * whole, cell)]);
            }
            (6, _) => {
                cells.push((size::up_to(longest, dice), [0, 2, side][dice.random_range(0..3)]))
            }
            _ => side = size::mistakable_for(side, dice),
        }
    }
    (side, cells)
}

/// Any character that Unicode calls white space. Half are ASCII.
fn white_space(dice: &mut Dice) -> char {
    let ascii = ['\t', '\n', '\u{b}', '\u{c}', '\r', ' '];
    let others = "\u{85}\u{a0}\u{1680}\u{2028}\u{2029}\u{202f}\u{205f}\u{3000}".chars();
    let other = others.chain('\u{2000}'..='\u{200a}').choose(dice);
    other.filter(|_| dice.random()).unwrap_or_else(|| ascii[dice.random_range(0..ascii.len())])
}

/// A character to put anywhere: one that changes nothing, one that looks as if it did not, or any.
fn intruder(dice: &mut Dice) -> char {
    let of =
        |characters: &str, dice: &mut Dice| characters.chars().choose(dice).map_or(0, u32::from);
    let code = match dice.random_range(0..10) {
        0 | 1 => white_space(dice).into(),
        2 => '0'.into(),
        3 => of("+-.,_123456789", dice),
        4 | 5 => dice.random_range(0..128),
        // What files start and end with, what is blank but no white space, and other scripts' digits.
        6 => of("\0\u{1a}\u{feff}\u{200b}\u{180e}\u{2060}\u{ff12}\u{662}\u{b2}", dice),
        7 => u32::from(white_space(dice)) + dice.random_range(0..=8) - 4,
        // It has the low byte of a digit or of a space.
        8 => of("02 \n", dice) + 256 * size::up_to(0x10ff, dice) as u32,
        _ => size::up_to(char::MAX as usize, dice) as u32,
    };
    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
}
