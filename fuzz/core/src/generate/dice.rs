//! The random numbers.

use rand::prelude::*;

/// Unlike `SmallRng`, it gives the same numbers on every platform.
pub type Dice = rand::rngs::Xoshiro256PlusPlus;

pub(super) fn weighted<T: Clone>(choices: &[(u32, T)], dice: &mut Dice) -> T {
    let mut ticket = dice.random_range(0..choices.iter().map(|(weight, _)| weight).sum::<u32>());
    let is_drawn = |(weight, _): &&(u32, T)| {
        let is_drawn = ticket < *weight;
        ticket = ticket.saturating_sub(*weight);
        is_drawn
    };
    choices.iter().find(is_drawn).expect("the ticket is under the total").1.clone()
}
