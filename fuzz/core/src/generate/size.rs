//! One rule for every count and length. Mistakes gather where a number outgrows a type, a block or a
//! threshold, and nobody knows beforehand which one.

use rand::prelude::*;

use super::dice::Dice;

/// A number from 0 to `most`. Each order of magnitude is as likely as any other, and half of the draws
/// are 2^k−1, 2^k or 2^k+1.
pub(super) fn up_to(most: usize, dice: &mut Dice) -> usize {
    let bits = dice.random_range(0..=usize::BITS - most.leading_zeros());
    let Some(power) = bits.checked_sub(1).map(|exponent| 1 << exponent) else { return 0 };
    let drawn = if dice.random() {
        power - 1 + dice.random_range(0..3)
    } else {
        dice.random_range(power..=most.min(power - 1 + power))
    };
    drawn.min(most)
}

/// The same, from the top few orders of magnitude.
pub(super) fn near(most: usize, dice: &mut Dice) -> usize {
    std::iter::repeat_with(|| up_to(most, dice)).find(|&size| size >= most / 8).unwrap_or(most)
}

/// [`up_to`], counted from 0 or back from `most`: a place in a list, or how full something is.
pub(super) fn from_either_end(most: usize, dice: &mut Dice) -> usize {
    if dice.random() { up_to(most, dice) } else { most - up_to(most, dice) }
}

/// A number that careless code may take for `valid`, or any other. A cast cuts it to the type at hand.
pub(super) fn mistakable_for(valid: u128, dice: &mut Dice) -> u128 {
    let most = [u32::MAX as usize, usize::MAX][dice.random_range(0..2)];
    match dice.random_range(0..6) {
        0 => valid.wrapping_add(1 << up_to(127, dice)),
        1 => valid.wrapping_add(1 << dice.random_range(0..u32::BITS)),
        2 => valid.wrapping_add_signed([-1, 1][dice.random_range(0..2)]),
        3 => valid.wrapping_mul(up_to(most, dice) as u128),
        _ => from_either_end(most, dice) as u128,
    }
}
