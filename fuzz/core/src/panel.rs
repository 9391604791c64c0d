//! Boards drawn side by side.

use std::fmt::Write;

use diff2048_solver::Board;
use unicode_width::UnicodeWidthStr;

use crate::engine::plain_cells;
use crate::words::{PAGE_WIDTH, steers};

const GUTTER: &str = "   ";

/// A titled board, with some cells marked.
#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    /// What the board is.
    pub title: String,
    /// N.
    pub side: usize,
    /// Row by row. They are plain numbers, since a wrong engine may make any.
    pub cells: Vec<i64>,
    /// For each cell, whether it is in dispute or has just merged.
    pub marked: Vec<bool>,
}

impl Panel {
    pub fn new(
        title: &str,
        side: usize,
        cells: &[impl Copy + Into<i64>],
        marked: impl Fn(usize) -> bool,
    ) -> Self {
        let marked = (0..cells.len()).map(marked).collect();
        Self {
            title: title.replace(steers, " "),
            side,
            cells: cells.iter().map(|&cell| cell.into()).collect(),
            marked,
        }
    }

    pub fn of(title: &str, board: &Board) -> Self {
        Self::new(title, board.side(), &plain_cells(board), |_| false)
    }

    /// What several engines made of a board, with the cells that they differ on marked.
    pub fn disputed<T: Copy + PartialEq + Into<i64>>(
        side: usize,
        after: &[(String, Vec<T>)],
    ) -> Vec<Self> {
        let is_disputed =
            |cell| after.iter().any(|(_, cells)| cells.get(cell) != after[0].1.get(cell));
        after.iter().map(|(name, cells)| Self::new(name, side, cells, is_disputed)).collect()
    }

    /// The title and the rows, with a `*` after each marked cell.
    fn lines(&self) -> Vec<String> {
        let digits = self.cells.iter().map(|cell| cell.to_string().len()).max().unwrap_or(1);
        let gap = if self.marked.contains(&true) { " " } else { "" };
        let mut lines = vec![self.title.clone()];
        for (cells, marks) in self.cells.chunks(self.side).zip(self.marked.chunks(self.side)) {
            let drawn = |(&cell, &is_marked): (&i64, &bool)| {
                let text = if cell == 0 { ".".to_owned() } else { cell.to_string() };
                format!("{text:>digits$}{}", if is_marked { '*' } else { ' ' })
            };
            lines.push(cells.iter().zip(marks).map(drawn).collect::<Vec<_>>().join(gap));
        }
        lines
    }
}

/// A Korean letter takes two columns.
pub fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns - text.width())
}

fn width(lines: &[String]) -> usize {
    lines.iter().map(|line| line.width()).max().unwrap_or(0)
}

pub fn side_by_side(panels: &[Panel]) -> String {
    let panels: Vec<Vec<String>> = panels.iter().map(Panel::lines).collect();
    let mut used = panels.first().map_or(0, |first| width(first));
    let rows = panels.chunk_by(|_, next| {
        used += GUTTER.len() + width(next);
        let fits = used <= PAGE_WIDTH;
        used = if fits { used } else { width(next) };
        fits
    });
    let draw_row = |panels: &[Vec<String>]| {
        let height = panels.iter().map(Vec::len).max().unwrap_or(0);
        let mut text = String::new();
        for index in 0..height {
            let mut line = String::new();
            for panel in panels {
                let part = panel.get(index).map_or("", String::as_str);
                let _ = write!(line, "{part}{}{GUTTER}", padding(part, width(panel)));
            }
            let _ = writeln!(text, "  {}", line.trim_end());
        }
        text
    };
    rows.map(draw_row).collect::<Vec<_>>().join("\n")
}
