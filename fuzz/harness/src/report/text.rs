//! A report as plain text.

use std::fmt::{self, Write};

use unicode_width::UnicodeWidthStr;

use super::blocks::{Block, Report, Table};
use super::panel::{Panel, playback};
use crate::case::Case;
use crate::words::PAGE_WIDTH;

const GUTTER: &str = "   ";

/// Paragraphs, with an empty line between them.
impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let space = if self.verdict.is_empty() { "" } else { " " };
        writeln!(f, "{}{space}{}", self.verdict, self.title)?;
        for (index, block) in self.blocks.iter().enumerate() {
            // Steps that come first spell out the title.
            let gap = if index == 0 && matches!(block, Block::Steps { .. }) { "" } else { "\n" };
            block.text().map_or(Ok(()), |text| writeln!(f, "{gap}{}", text.trim_end()))?;
        }
        Ok(())
    }
}

impl Block {
    fn text(&self) -> Option<String> {
        Some(match self {
            Self::Said(text) | Self::Advice(text) => text.clone(),
            Self::Quoted { label, text } => format!("{label}\n  {}", text.replace('\n', "\n  ")),
            Self::ToCopy { label, text } => format!("{label}\n{text}"),
            Self::Boards(panels) => side_by_side(panels),
            Self::Steps { label, panels } => format!("{label}\n{}", unmarked(panels)),
            Self::Table(table) => aligned(table),
            Self::Detail(_) => return None,
        })
    }
}

fn aligned(Table { rows, .. }: &Table) -> String {
    let width = |column: usize| rows.iter().map(|row| row[column].width()).fold(2, usize::max);
    let widths: Vec<usize> = (0..rows.first().map_or(0, Vec::len)).map(width).collect();
    let line = |row: &Vec<String>| {
        let cells = row.iter().zip(&widths).map(|(cell, &width)| padding(cell, width) + cell);
        cells.collect::<Vec<_>>().join(" ") + "\n"
    };
    rows.iter().map(line).collect()
}

impl Panel {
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
fn padding(text: &str, columns: usize) -> String {
    " ".repeat(columns - text.width())
}

fn width(lines: &[String]) -> usize {
    lines.iter().map(|line| line.width()).max().unwrap_or(0)
}

fn side_by_side(panels: &[Panel]) -> String {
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

fn unmarked(panels: &[Panel]) -> String {
    let plain = |panel: &Panel| Panel::new(&panel.title, panel.side, &panel.cells, |_| false);
    side_by_side(&panels.iter().map(plain).collect::<Vec<_>>())
}

/// Draws a case's board, and then the board after each move of its best line.
pub fn draw_best_line(case: &Case) -> String {
    unmarked(&playback(case))
}
