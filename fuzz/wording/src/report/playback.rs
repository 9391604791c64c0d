//! A case's best line, as boards.

use diff2048_core::Case;
use diff2048_core::grid::{Grid, tile_of};
use diff2048_core::panel::Panel;

use crate::{direction_name, say};

/// A case's board, and the board after each move of its best line with the merges marked.
pub fn playback(case: &Case) -> Vec<Panel> {
    let mut grid = Grid::of(case.board());
    let panel = |title: &str, grid: &Grid, merged: &[usize]| {
        let cells: Vec<u32> = grid.ranks.iter().copied().map(tile_of).collect();
        Panel::new(title, grid.side, &cells, |cell| merged.contains(&cell))
    };
    let mut panels = vec![panel(&say!("start"), &grid, &[])];
    for (step, &direction) in (1..).zip(case.best_line().moves()) {
        let merged: Vec<usize> = grid.merges(direction).iter().map(|merge| merge.cell).collect();
        grid = grid.slide(direction);
        panels.push(panel(&format!("{step}. {}", direction_name(direction)), &grid, &merged));
    }
    panels
}
