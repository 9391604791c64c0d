mod layouts;
mod refusals;
mod statements;
mod warnings;

use super::{Entry, Error, read};

/// Each board as rows, with `=answer` and `@moves` if stated; or the error.
fn reading(text: impl AsRef<[u8]>) -> String {
    let describe = |entry: Result<Entry, Error>| match entry {
        Err(error) => error.to_string(),
        Ok(Entry { board, moves, answer, .. }) => {
            let stated = answer.map(|answer| format!(" ={answer}")).unwrap_or_default();
            format!(
                "{board:?}{stated}{}",
                moves.map(|moves| format!(" @{moves}")).unwrap_or_default()
            )
        }
    };
    read(text.as_ref()).map(describe).collect::<Vec<_>>().join("; ")
}
