//! Results on stdout, and warnings and errors on stderr. Colour is for terminals only.

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, Stdout, Write};

use anstream::AutoStream;
use anstyle::{AnsiColor, Style};
use diff2048_core::words::counted;
use diff2048_wording::report::{Report, Tone};
use diff2048_wording::say;

/// Buffered stdout. When its reader goes away, the rest is dropped and the exit code stands.
pub(crate) struct Output {
    stream: BufWriter<AutoStream<Stdout>>,
    is_closed: bool,
}

impl Output {
    pub(crate) fn new() -> Self {
        Self { stream: BufWriter::new(anstream::stdout()), is_closed: false }
    }

    /// Whether nobody reads any more, so that a long listing can stop.
    pub(crate) fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Prints a report, with its verdict in colour. `is_followed` leaves a gap after a long one.
    pub(crate) fn report(&mut self, report: &Report, is_followed: bool) -> io::Result<()> {
        let text = report.to_string();
        let (verdict, rest) = text.split_at(report.verdict.len());
        let verdict = match report.tone {
            _ if verdict.is_empty() => String::new(),
            Tone::Good => painted(AnsiColor::Green, verdict),
            Tone::Bad => painted(AnsiColor::Red, verdict),
            Tone::Plain => verdict.into(),
        };
        let gap = if is_followed && rest.trim_end().contains('\n') { "\n" } else { "" };
        write!(self, "{verdict}{rest}{gap}")
    }

    fn settle(&mut self, result: io::Result<()>) -> io::Result<()> {
        match result {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => self.is_closed = true,
            Err(error) => {
                return Err(io::Error::other(say!("cannot-write-output", error)));
            }
            Ok(()) => {}
        }
        Ok(())
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let result = if self.is_closed { Ok(()) } else { self.stream.write_all(bytes) };
        self.settle(result).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        let result = self.stream.flush();
        self.settle(result)
    }
}

fn painted(colour: AnsiColor, text: impl Display) -> String {
    let style = Style::new().bold().fg_color(Some(colour.into()));
    format!("{style}{text}{style:#}")
}

/// If stderr cannot be written, there is nowhere left to say so.
pub(crate) fn note(text: impl Display) {
    let _ = writeln!(anstream::stderr(), "{text}");
}

pub(crate) fn warning(text: impl Display) {
    note(format_args!("{} {text}", painted(AnsiColor::Yellow, say!("warning"))));
}

pub(crate) fn error(error: &anyhow::Error) {
    note(format_args!("{} {error:#}", painted(AnsiColor::Red, say!("error"))));
}

/// Drivers end with this when the ports could not afford some cases' move counts.
pub(crate) fn capped_note(cases: usize) -> String {
    let cases = counted(cases, "case");
    format!(
        "In {cases}, answers were compared at fewer moves, and laws checked the solver from there."
    )
}
