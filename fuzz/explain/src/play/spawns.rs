//! Whether new tiles fall as in the game: a tenth of them 4s, and on any empty cell.

use std::collections::BTreeMap;

use diff2048_play::new_tiles;

const SHARE_OF_FOURS: f64 = 0.1;
/// A share is far off if it is this many standard deviations away, and this much too.
const DEVIATIONS: f64 = 5.0;
const LEAST_DIFFERENCE: f64 = 0.025;
/// A cell that was due this many tiles gets none by chance once in 500 million runs.
const DUE_TILES: f64 = 20.0;

#[derive(Default)]
pub(super) struct Spawns {
    tiles: usize,
    fours: usize,
    /// By side and cell: how many tiles a fair draw would have put there, and how many came.
    cells: BTreeMap<usize, Vec<(f64, usize)>>,
}

impl Spawns {
    /// Counts a reply that is the right board with one new tile.
    pub(super) fn add(&mut self, side: usize, right: &[i64], got: &[i64]) {
        let Some(&[cell]) = new_tiles(right, got).as_deref() else { return };
        self.tiles += 1;
        self.fours += usize::from(got[cell] == 4);
        // Even a bad draw finds the only empty cell.
        let gaps = right.iter().filter(|&&tile| tile == 0).count();
        if gaps > 1 {
            let cells = self.cells.entry(side).or_insert_with(|| vec![(0.0, 0); right.len()]);
            let empty = cells.iter_mut().zip(right).filter(|(_, tile)| **tile == 0);
            empty.for_each(|((due, _), _)| *due += 1.0 / gaps as f64);
            cells[cell].1 += 1;
        }
    }

    pub(super) fn warnings(&self) -> Vec<String> {
        self.odd_share().into_iter().chain(self.starved_cell()).collect()
    }

    fn odd_share(&self) -> Option<String> {
        let Self { tiles, fours, .. } = *self;
        let share = fours as f64 / tiles as f64;
        let deviation = (SHARE_OF_FOURS * (1.0 - SHARE_OF_FOURS) / tiles as f64).sqrt();
        // With few tiles, the normal curve would make chance look like a fault.
        let is_far = (share - SHARE_OF_FOURS).abs() > LEAST_DIFFERENCE.max(DEVIATIONS * deviation);
        (tiles >= 100 && is_far).then(|| {
            format!(
                "{fours} of {tiles} new tiles were 4s, a share of {:.0}%; in the game it is 10%",
                100.0 * share
            )
        })
    }

    fn starved_cell(&self) -> Option<String> {
        self.cells.iter().find_map(|(side, cells)| {
            let is_starved = |&cell: &usize| cells[cell].0 >= DUE_TILES && cells[cell].1 == 0;
            let starved: Vec<usize> = (0..cells.len()).filter(is_starved).collect();
            let cell = *starved.first()?;
            let others = match starved.len() - 1 {
                0 => String::new(),
                more => format!(", and so with {more} more"),
            };
            Some(format!(
                "on {side}×{side}, the cell in row {}, column {} never got the new tile while another was \
                 empty, though it was due about {:.0}{others}",
                cell / side + 1,
                cell % side + 1,
                cells[cell].0
            ))
        })
    }
}
