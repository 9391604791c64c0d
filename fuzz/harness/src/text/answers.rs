//! What is stated after a board.

use diff2048_wording::say;

use super::item::{Item, Label};
use super::items::Items;
use super::patterns::DIRECTION;

/// Takes a board's answer, and a move count between the two. It leaves the next board's titles.
pub(super) fn read(items: &mut Items, moves: &mut Option<usize>) -> Result<Option<u32>, String> {
    let is_direction = |item: &Item| matches!(item, Item::Title(text) if DIRECTION.is_match(text));
    // Several directions are somebody's winning sequence.
    if items.count_ahead(2, is_direction) == 1 {
        items.next();
        return Err(say!("one-move-problem"));
    }
    let is_between = |item: &Item| matches!(item, Item::Title(_) | Item::Moves(_));
    let mut stated = std::collections::BTreeSet::<(Label, usize, u32)>::new();
    loop {
        let ahead = items.count_ahead(usize::MAX, is_between);
        let titles = items.count_ahead(ahead, Item::is_prose);
        let (label, number, is_heading) = match items.peek(ahead) {
            Some(&Item::Answer(label, tile)) => (label, Some(tile), false),
            Some(&Item::Heading(label, number)) if ahead == titles => (label, number, true),
            _ => break,
        };
        for item in (0..=ahead).filter_map(|_| items.next()) {
            *moves = if let Item::Moves(count) = item { Some(count) } else { *moves };
        }
        let is_open = label == Label::Theirs || stated.first().is_none_or(|best| best.0 > label);
        let below = (is_heading && is_open).then(|| lone_number(items)).flatten();
        let label = if is_heading && below.is_none() { Label::Theirs } else { label };
        stated.extend(below.or(number).map(|tile| (label, items.line, tile)));
    }
    let best = stated.first().filter(|&&(label, ..)| label != Label::Theirs).copied();
    for (label, line, second) in stated {
        match best {
            Some((.., first)) if first == second && label != Label::Theirs => {}
            Some((surest, _, first)) if surest == label => {
                items.line = line;
                return Err(say!("two-answers", first, second));
            }
            _ => items.pass_over(line, second),
        }
    }
    Ok(best.map(|(.., tile)| tile))
}

/// Under a heading, a lone number is the answer, unless rows of that length follow.
fn lone_number(items: &mut Items) -> Option<u32> {
    let rows = items.rows(2);
    let [tile] = rows.first()?.cells[..] else { return None };
    let is_n = tile > 1 && rows.get(1).is_some_and(|row| row.width() == tile as usize);
    (!is_n).then(|| items.next()).map(|_| tile)
}
