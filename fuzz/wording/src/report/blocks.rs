//! What a report is made of. All of its text is safe to show.

use diff2048_core::Case;
use diff2048_core::panel::Panel;

use crate::say;

const NAMED_CELLS: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Bad,
}

#[derive(Clone, Default)]
pub struct Report {
    pub tone: Tone,
    /// A word such as `FAIL`, or nothing.
    pub verdict: String,
    /// The result in a line, and then any lines that belong right under it.
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone)]
pub enum Block {
    /// Sentences, with their own line breaks.
    Said(String),
    /// The same, for the cause of a failure and what to do about it.
    Advice(String),
    /// What a program printed, or lines of its source.
    Quoted {
        label: String,
        text: String,
    },
    /// An input or a command.
    ToCopy {
        label: String,
        text: String,
    },
    /// Side by side, with the cells in dispute marked.
    Boards(Vec<Panel>),
    /// One after the other, with the merges marked.
    Steps {
        label: String,
        panels: Vec<Panel>,
    },
    Table(Table),
    /// What the blocks after it are about. Only a page shows it.
    Heading(String),
    /// What only a page has room for.
    Detail(Vec<Block>),
}

/// The first row and the first column are headings.
#[derive(Clone, Default)]
pub struct Table {
    pub rows: Vec<Vec<String>>,
    /// For a table of counts, the one that gets the darkest shade.
    pub hottest: Option<usize>,
}

impl Report {
    pub fn new(tone: Tone, verdict: &str, title: impl Into<String>) -> Self {
        Self { tone, verdict: verdict.into(), title: title.into(), blocks: Vec::new() }
    }

    #[must_use]
    pub fn with(mut self, blocks: impl IntoIterator<Item = Block>) -> Self {
        self.blocks.extend(blocks);
        self
    }

    /// The same report, after a verdict and the place that it is about.
    #[must_use]
    pub fn about(self, verdict: &str, place: &str) -> Self {
        Self { verdict: verdict.into(), title: format!("{place}: {}", self.title), ..self }
    }
}

impl Block {
    pub fn to_copy(label: &str, text: impl ToString) -> Self {
        Self::ToCopy { label: label.into(), text: text.to_string() }
    }

    /// Nothing, if the text is empty.
    pub fn quoted(label: &str, text: &str) -> Option<Self> {
        (!text.is_empty()).then(|| Self::Quoted { label: label.into(), text: text.into() })
    }

    /// Boards of one size, and where their marked cells are.
    pub fn boards(panels: Vec<Panel>) -> Vec<Self> {
        let side = panels.first().map_or(0, |panel| panel.side);
        let is_marked =
            |&cell: &usize| panels.iter().any(|panel| panel.marked.get(cell) == Some(&true));
        let marked: Vec<usize> = (0..side * side).filter(is_marked).collect();
        let place = |cell: &usize| say!("cell", row = cell / side + 1, column = cell % side + 1);
        let mut places: Vec<String> = marked.iter().take(NAMED_CELLS).map(place).collect();
        places.extend(
            (marked.len() > NAMED_CELLS)
                .then(|| say!("and-more", count = marked.len() - NAMED_CELLS)),
        );
        let named = (!places.is_empty())
            .then(|| Self::Said(say!("marked-cells", cells = places.join("; "))));
        [Self::Boards(panels)].into_iter().chain(named).collect()
    }

    /// A case as text that reads back as the same case.
    pub fn input(case: &Case) -> Self {
        match case.moves() {
            Case::DEFAULT_MOVES => Self::to_copy(&say!("input"), case.board()),
            _ => Self::to_copy(&say!("input"), format!("{case:?}")),
        }
    }
}
