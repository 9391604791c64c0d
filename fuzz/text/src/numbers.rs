//! The numbers of a line: reading them, and counting that none was dropped.

use std::sync::LazyLock;

use crate::Cause;
use diff2048_solver::{MAX_MOVES, MAX_SIDE, MAX_TILE};

use crate::item::{Item, Row};
use crate::patterns::{CERTAIN, FRACTION};
use diff2048_core::words::{excerpt, quoted};

pub(crate) fn is_a_separator(c: char) -> bool {
    !c.is_ascii_digit() && (",;/|[]{}()\"'`".chars().any(|other| other == c) || c.is_whitespace())
}

pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_a_separator).filter(|word| !word.is_empty())
}

pub(crate) fn is_tile(number: u32) -> bool {
    number == 0 || (number.is_power_of_two() && (2..=MAX_TILE).contains(&number))
}

pub(crate) fn check_tiles(cells: &[u32]) -> Result<(), Cause> {
    let Some(number) = cells.iter().find(|&&cell| !is_tile(cell)) else { return Ok(()) };
    let cause = cause!("bad-tile", number, most = MAX_TILE);
    let may_be_exponents = cells.iter().all(|&n| n < 18) && cells.iter().any(|n| n % 2 == 1);
    Err(if may_be_exponents { Cause { id: "are-they-exponents", ..cause } } else { cause })
}

pub(crate) fn moves(moves: u32) -> Item {
    let refusal = || Item::Damaged(cause!("bad-moves", moves, most = MAX_MOVES));
    if moves as usize <= MAX_MOVES { Item::Moves(moves as usize) } else { refusal() }
}

/// Whether the numbers are N and N² cells, once or more.
pub(crate) fn is_whole_boards(row: &Row) -> bool {
    let mut end = 0;
    while let Some(side @ 1..=MAX_SIDE) = row.cells.get(end).map(|&side| side as usize) {
        end += 1 + side * side;
    }
    end == row.cells.len() && row.known_width.is_none()
}

pub(crate) fn cell(word: &str) -> Result<u32, Cause> {
    let is_digits = |text: &str| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit());
    // `1.024` may be a thousand and more. No tile ends in zeros, so `2.000` is 2.
    let has_zeros = word.ends_with('0') && word.trim_end_matches('0').ends_with('.');
    let is_clear = is_digits(word) || word == "." || has_zeros || word.contains('+');
    whole(word).filter(|_| is_clear).ok_or_else(|| match word.strip_prefix(['-', '−']) {
        Some(digits) if is_digits(digits) => cause!("negative", text = excerpt(word)),
        None if is_digits(word) => cause!("too-large", text = excerpt(word)),
        _ => cause!("not-a-number", text = quoted(word)),
    })
}

/// `2`, `2.`, `2.0f`, `2u32` or `1.024e+03`. A lone `.` is 0.
pub(crate) fn whole(word: &str) -> Option<u32> {
    let bare = || ["u32", "i32", "f", "L"].iter().find_map(|end| word.strip_suffix(end));
    let float = || if word == "." { Some(0.0) } else { bare().unwrap_or(word).parse().ok() };
    word.parse().ok().or_else(|| float().filter(|&n| f64::from(n as u32) == n).map(|n| n as u32))
}

/// What each byte multiplies a number by, and what it adds. One that is not plain adds too much.
static STEPS: LazyLock<[(u32, u32); 256]> = LazyLock::new(|| {
    let digit = |byte: usize| char::from(byte as u8).to_digit(10).unwrap_or(1 << 27);
    std::array::from_fn(|byte| if byte == usize::from(b' ') { (0, 0) } else { (10, digit(byte)) })
});

/// Appends a line's numbers to `cells`, and says whether it is plain: spaces, and numbers under 2^27.
/// A processor cannot predict how long a tile is, so nothing here branches on where one ends.
pub(crate) fn read_plain(line: &str, cells: &mut Vec<u32>) -> bool {
    let (mut count, mut value, mut all_values, mut last_factor) = (cells.len(), 0_u32, 0, 0);
    cells.resize(count + line.len() / 2 + 1, 0);
    let (slots, steps) = (cells.as_mut_slice(), &*STEPS);
    for (factor, digit) in line.bytes().map(|byte| steps[usize::from(byte)]) {
        count += usize::from(factor < last_factor);
        // A number passes 2^27 before it can wrap.
        (value, last_factor) = (value.wrapping_mul(factor).wrapping_add(digit), factor);
        (slots[count], all_values) = (value, all_values | value);
    }
    cells.truncate(count + usize::from(last_factor > 0));
    all_values < 1 << 27
}

/// A warning, if `text` has more numbers than its `items` hold. So no rule can drop one in silence.
pub(crate) fn unused(text: &str, items: &[Item]) -> Option<Item> {
    let held = items.iter().map(|item| match item {
        Item::Row(row) => row.cells.len(),
        other => usize::from(!other.is_prose() && !matches!(other, Item::Heading(_, None))),
    });
    let held = held.sum::<usize>().saturating_sub(words(text).filter(|&word| word == ".").count());
    let count = |it: &str| it.split(|c: char| !c.is_numeric()).filter(|n| !n.is_empty()).count();
    let whole = (count(text) > held).then(|| FRACTION.replace_all(text.trim(), ""))?;
    (count(&CERTAIN.replace_all(&whole, " $keep")) > held).then(|| Item::Unused(text.to_owned()))
}
