//! Directions that an engine takes for another, or for none. The adapter is then often to blame.

use diff2048_play::{Request, new_tiles};
use diff2048_solver::Direction;

struct MixUp {
    asked: Direction,
    /// `None` if nothing moves.
    played: Option<Direction>,
    has_been_wrong: bool,
}

/// Those that give every board so far.
pub(super) struct MixUps(Vec<MixUp>);

impl MixUps {
    pub(super) fn new() -> Self {
        let of = |asked| {
            let others = Direction::ALL.map(|played| Some(played).filter(|&way| way != asked));
            others.map(|played| MixUp { asked, played, has_been_wrong: false })
        };
        Self(Direction::ALL.into_iter().flat_map(of).collect())
    }

    pub(super) fn add(&mut self, request: &Request, right: &[i64], got: &[i64]) {
        self.0.retain_mut(|mix_up| {
            if mix_up.asked != request.direction {
                return true;
            }
            let grid = mix_up.played.map_or(request.grid.clone(), |way| request.grid.slide(way));
            let cells = grid.cells();
            mix_up.has_been_wrong |= cells != right;
            new_tiles(&cells, got).is_some_and(|new| new.len() <= 1)
        });
    }

    /// Such as "up as down". A direction that could be taken for several is left out.
    pub(super) fn certain(&self) -> Vec<String> {
        let only = self.0.chunk_by(|one, other| one.asked == other.asked);
        let worded = |mix_ups: &[MixUp]| match mix_ups {
            [MixUp { asked, played, has_been_wrong: true }] => Some(format!(
                "{asked} as {}",
                played.map_or("no move".into(), |way| way.to_string())
            )),
            _ => None,
        };
        only.filter_map(worded).collect()
    }
}
