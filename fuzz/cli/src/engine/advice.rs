//! What to tell an engine's author beside a finding. A flag that would hide it is named only for a
//! limit or a rule that the author may mean to have, and the advice says so.

use diff2048_explain::play::{Confirmation, Finding, Hint, Record};
use diff2048_play::{Law, Request, Value};

use super::outcome::Outcome;
use super::protocol::EXPONENTS;

/// Fewer wrong replies than this show no pattern.
const MANY: usize = 100;

pub(super) fn advice(Outcome { record, .. }: &Outcome, finding: &Finding) -> Vec<String> {
    let patterns = finding.patterns.iter().map(|what| format!("Also, {what}."));
    let has_odd_fours = finding.breach.law == Law::Spawn && record.has_odd_fours();
    let house_rule = has_odd_fours.then(|| {
        "Only if that share of 4s is meant as a house rule, state it with --fours.".into()
    });
    let cause = (!matches!(finding.breach.got, Value::Pattern(_))).then(|| cause(record, finding));
    let causes = cause.flatten().into_iter().chain(large_tiles(record, finding));
    causes.chain(patterns).chain(house_rule).collect()
}

/// Mistakes that are often the adapter's, and not the engine's.
fn cause(record: &Record, finding: &Finding) -> Option<String> {
    let (law, mix_ups) = (finding.breach.law, record.mix_ups().join(", "));
    let is_nearly_all = finding.count >= MANY && 20 * finding.count >= 19 * record.requests;
    let cause = match record.hint(law) {
        Some(Hint::AddsATile) => {
            "One new 2 or 4 is all that is ever wrong. A game adds one after every move that changes \
             the board, and a bare move never does."
        }
        Some(Hint::AddsNoTile) => {
            "No reply has a new tile. Only if it is meant to add none, pass --no-spawns."
        }
        Some(Hint::RepliesInExponents | Hint::MergesExponents) => EXPONENTS,
        Some(Hint::ScoresTheSum) => {
            "Its score is always the sum of the board. Only if that is by design, leave `score` out of the reply."
        }
        Some(Hint::ScoresTheTotal) => {
            "Its score is always the running total. `score` is that of this move alone."
        }
        None if law == Law::Move && !mix_ups.is_empty() => {
            return Some(format!(
                "Every time, it plays {mix_ups}. Check how the move's name is passed on."
            ));
        }
        None if law == Law::Move && is_nearly_all => {
            "Nearly every board is wrong. Check that the engine is given the request's board, and \
             that the reply holds its board after the move."
        }
        None => return None,
    };
    Some(cause.into())
}

fn large_tiles(record: &Record, finding: &Finding) -> Option<String> {
    let requests = finding.earlier.iter().chain([&finding.request]);
    let tile = requests.filter_map(Request::large_tile).max();
    let tile = tile.filter(|_| finding.confirmation == Confirmation::Shrunk)?;
    let (below, goal) = (tile / 2, record.rules.goal);
    let made = finding.breach.board.iter().flatten().max().copied().unwrap_or_default();
    let ends_the_game = match &finding.breach.got {
        Value::Moves(moves) => moves.is_empty(),
        got => finding.breach.law == Law::Over && *got == Value::Truth(true),
    };
    let meant = match finding.breach.law {
        Law::Won => format!(" The goal is {goal}."),
        _ if tile < goal => format!(" A game must go on at least until a tile is {goal}."),
        _ if ends_the_game && made > goal.into() => {
            format!(" Only if the game is meant to end at {made}, pass --goal {made}.")
        }
        _ => format!(" Only if the engine is meant to have that limit, pass --max-tile {below}."),
    };
    Some(format!(
        "It takes a tile of {tile}: with tiles up to {below}, the engine kept this law.{meant}"
    ))
}
