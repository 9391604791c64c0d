//! Boards as text, side by side.

use std::fmt::Write;

use crate::Case;
use crate::engine::plain_cells;

/// Panels wrap to a new row at this many characters.
const PAGE_WIDTH: usize = 98;
const GUTTER: &str = "   ";

/// A titled board, as lines of one width.
pub(crate) struct Panel {
    lines: Vec<String>,
}

impl Panel {
    /// Puts a `*` after each cell whose index is `marked`.
    pub(crate) fn new(
        title: &str,
        side: usize,
        cells: &[i32],
        marked: impl Fn(usize) -> bool,
    ) -> Self {
        let digits = cells.iter().map(|cell| cell.to_string().len()).max().unwrap_or(1);
        let mut lines = vec![title.to_owned()];
        for (row, cells) in cells.chunks(side).enumerate() {
            let mut line = String::new();
            for (column, &cell) in cells.iter().enumerate() {
                let text = if cell == 0 { ".".to_owned() } else { cell.to_string() };
                let mark = if marked(row * side + column) { '*' } else { ' ' };
                let _ = write!(line, "{text:>digits$}{mark}");
            }
            lines.push(line);
        }
        Self { lines }
    }

    fn width(&self) -> usize {
        self.lines.iter().map(String::len).max().unwrap_or(0)
    }
}

pub(crate) fn side_by_side(panels: &[Panel]) -> String {
    let mut used = panels.first().map_or(0, Panel::width);
    let rows = panels.chunk_by(|_, next| {
        used += GUTTER.len() + next.width();
        let fits = used <= PAGE_WIDTH;
        used = if fits { used } else { next.width() };
        fits
    });
    let draw_row = |panels: &[Panel]| {
        let height = panels.iter().map(|panel| panel.lines.len()).max().unwrap_or(0);
        let mut text = String::new();
        for index in 0..height {
            let mut line = String::new();
            for panel in panels {
                let part = panel.lines.get(index).map_or("", String::as_str);
                let _ = write!(line, "{part:width$}{GUTTER}", width = panel.width());
            }
            let _ = writeln!(text, "  {}", line.trim_end());
        }
        text
    };
    rows.map(draw_row).collect::<Vec<_>>().join("\n")
}

/// Draws a case's board, and then the board after each move of its best line.
pub fn draw_best_line(case: &Case) -> String {
    let mut board = case.board().clone();
    let side = board.side();
    let mut panels = vec![Panel::new("start", side, &plain_cells(&board), |_| false)];
    for (step, &direction) in case.best_line().moves().iter().enumerate() {
        board = board.slide(direction);
        let title = format!("{}. {direction}", step + 1);
        panels.push(Panel::new(&title, side, &plain_cells(&board), |_| false));
    }
    side_by_side(&panels)
}
