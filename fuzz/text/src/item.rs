//! What a piece of a text can be.

use crate::Cause;

pub(crate) enum Item {
    Row(Row),
    Answer(Label, u32),
    /// The answer is on the next line. The number counts samples only if one does follow.
    Heading(Label, Option<u32>),
    Moves(usize),
    /// Skipped between boards, and an error inside one.
    Title(String),
    /// An error anywhere, with its cause.
    Damaged(Cause),
    /// Text with a number that no other item holds. It becomes a warning.
    Unused(String),
}

/// What a text calls a number after a board, the surest answer first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Label {
    Right,
    /// Next to a `correct answer`, a bare `output` is a program's.
    Output,
    /// What somebody's program printed, or a heading's own number.
    NoAnswer,
}

/// A line of numbers, or all the rows of a bracketed square.
#[derive(Default)]
pub(crate) struct Row {
    pub(crate) cells: Vec<u32>,
    /// The length of a row, if brackets or a separator say where one ends.
    pub(crate) known_width: Option<usize>,
    /// The character that makes the line a comment.
    pub(crate) comment: Option<char>,
    /// In a table, what parts the columns, and an `x` for each filled one and a space for each blank.
    pub(crate) columns: Option<(char, String)>,
    /// Whether it is known to be a whole board.
    pub(crate) is_board: bool,
}

impl Row {
    pub(crate) fn square(side: usize, cells: impl IntoIterator<Item = u32>) -> Self {
        Self {
            cells: Vec::from_iter(cells),
            known_width: Some(side),
            is_board: true,
            ..Self::default()
        }
    }

    pub(crate) fn width(&self) -> usize {
        self.known_width.unwrap_or(self.cells.len())
    }
}

impl Item {
    pub(crate) fn is_row(&self) -> bool {
        matches!(self, Self::Row(_))
    }

    pub(crate) fn is_prose(&self) -> bool {
        matches!(self, Self::Title(_) | Self::Damaged(_) | Self::Unused(_))
    }
}
