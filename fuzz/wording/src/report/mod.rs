//! A result as data. Whoever has a result builds one [`Report`], and each renderer shows all of it,
//! so no two of them can tell different stories.
//!
//! Plain text is rendered here, since a failing test prints it too. The command adds colour and the page.

mod blocks;
mod playback;
mod text;

pub use self::blocks::{Block, Report, Table, Tone};
pub use self::playback::playback;
pub use self::text::draw_best_line;
pub use diff2048_core::panel::Panel;
