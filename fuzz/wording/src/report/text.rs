//! A report as plain text.

use std::fmt;

use unicode_width::UnicodeWidthStr;

use super::blocks::{Block, Report, Table};
use super::playback;
use diff2048_core::Case;
use diff2048_core::panel::{Panel, padding, side_by_side};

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
            Self::Heading(_) | Self::Detail(_) => return None,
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

fn unmarked(panels: &[Panel]) -> String {
    let plain = |panel: &Panel| Panel::new(&panel.title, panel.side, &panel.cells, |_| false);
    side_by_side(&panels.iter().map(plain).collect::<Vec<_>>())
}

/// Draws a case's board, and then the board after each move of its best line.
pub fn draw_best_line(case: &Case) -> String {
    unmarked(&playback(case))
}
