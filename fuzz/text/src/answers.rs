//! The answer that is stated after a board.

use crate::Cause;

use crate::item::{Item, Label};
use crate::items::Items;

/// Takes what is said about a board, and leaves the next one's titles. The surest label wins.
pub(crate) fn read(items: &mut Items) -> Result<Option<u32>, Cause> {
    let mut stated = std::collections::BTreeSet::<(Label, usize, u32)>::new();
    loop {
        let titles = items.count_ahead(usize::MAX, |item| matches!(item, Item::Title(_)));
        let (label, number, is_heading) = match items.peek(titles) {
            Some(&Item::Answer(label, tile)) => (label, Some(tile), false),
            Some(&Item::Heading(label, number)) => (label, number, true),
            _ => break,
        };
        (0..=titles).for_each(|_| drop(items.next()));
        // Once an answer is known, a number under one more heading is the next board's N.
        let is_open = label == Label::NoAnswer || stated.first().is_none_or(|best| best.0 > label);
        let below = (is_heading && is_open).then(|| take_lone_number(items)).flatten();
        let label = if is_heading && below.is_none() { Label::NoAnswer } else { label };
        stated.extend(below.or(number).map(|tile| (label, items.line, tile)));
    }
    let best = stated.first().filter(|&&(label, ..)| label != Label::NoAnswer).copied();
    for (label, line, second) in stated {
        match best {
            Some((.., first)) if first == second && label != Label::NoAnswer => {}
            Some((surest, _, first)) if surest == label => {
                items.line = line;
                return Err(cause!("two-answers", first, second));
            }
            _ => items.pass_over(line, second),
        }
    }
    Ok(best.map(|(.., tile)| tile))
}

/// Under a heading, a lone number is the answer, unless rows of that length follow.
fn take_lone_number(items: &mut Items) -> Option<u32> {
    let width = items.rows(2).get(1).map(|row| row.width() as u32).filter(|&width| width > 1);
    let tile = match items.peek(0)? {
        Item::Row(row) if row.cells.len() == 1 && width != Some(row.cells[0]) => row.cells[0],
        // Anywhere else, `**8**` or `8.` would be numbering.
        Item::Title(text) => text.trim_matches(['*', '.', '[', ']']).parse().ok()?,
        _ => return None,
    };
    items.next().map(|_| tile)
}
