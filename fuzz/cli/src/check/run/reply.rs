//! What a finished run amounts to.

use diff2048_explain::Reply;
use diff2048_harness::Case;
use diff2048_wording::say;

use super::crash;
use super::program::{Finished, Program};
use crate::check::io_style::IoStyle;
use crate::check::toolchain::source::pattern;
use crate::process::capture::{last_lines, printable};
use crate::process::run::{End, WAITING_FACTOR};

pub(in crate::check) fn of(
    program: &Program,
    finished: &Finished,
    case: &Case,
    io_style: &IoStyle,
) -> Reply {
    let (Finished { run, written }, limits) = (finished, program.limits);
    let stdout = run.stdout.end.trim_ascii();
    let last_line = stdout.rsplit(|&byte| byte == b'\n').next().unwrap_or_default();
    let answer = number(if io_style.last_line { last_line } else { stdout }, io_style);
    let written = written.clone().filter(|_| stdout.is_empty());
    let bad_output = |why: String| {
        let printed = last_lines(printable(stdout).lines());
        Reply::BadOutput { why, printed, written: written.clone() }
    };
    let seconds = limits.time.as_secs_f64();
    match (&run.end, answer) {
        (End::Timeout, _) => Reply::Timeout { seconds, was_waiting: false },
        (End::WaitedTooLong, _) => Reply::Timeout {
            seconds: (limits.time * WAITING_FACTOR).as_secs_f64(),
            was_waiting: true,
        },
        (End::OutOfMemory, _) => Reply::OutOfMemory { mebibytes: limits.memory_mib },
        (End::OutputFlood, _) => {
            bad_output(say!("output-flood", mebibytes = limits.output_bytes >> 20))
        }
        (End::Exited(status), _) if !status.success() => {
            let own =
                crash::own_lines(&printable(&run.stderr.both_ends()), program.source.as_ref());
            let stderr = last_lines(own.lines())
                .replace(&program.folder().join("").display().to_string(), "");
            let advice = match answer == Some(case.answer().into()) {
                true if status.code().is_some() && stderr.is_empty() => {
                    say!("main-must-return-zero")
                }
                true => say!("after-the-answer"),
                false => String::new(),
            };
            Reply::Crash { how: format!("{status}{advice}"), stderr }
        }
        (_, Some(number)) if io_style.last_line || run.stdout.is_whole() => Reply::Number(number),
        _ if stdout.is_empty() => bad_output(match (&written, &io_style.output_file) {
            (Some(file), _) => {
                say!("writes-a-file", file = format!("{file:?}"))
            }
            (None, Some(file)) => say!("wrote-nothing", file = format!("{file:?}")),
            (None, None) => say!("printed-nothing"),
        }),
        _ if stdout.contains(&0x1b) => bad_output(say!("printed-escapes")),
        _ if io_style.last_line => bad_output(say!("last-line-no-number")),
        _ => bad_output(
            match number(last_line, io_style).map(|last| last == i64::from(case.answer())) {
                Some(true) => say!("last-line-is-right"),
                Some(false) => say!("last-line-is-wrong"),
                None => say!("one-number"),
            },
        ),
    }
}

/// A whole number, spelled as the judge's answer would be: `016` and `+16` are not.
fn number(output: &[u8], io_style: &IoStyle) -> Option<i64> {
    let mut text = str::from_utf8(output).ok()?.trim_ascii();
    if io_style.test_count {
        let label = pattern(r"(?i)^(?:#1\b|(?:test ?)?case ?#?1\b)[ :]*").find(text);
        text = &text[label.map_or(0, |label| label.end())..];
    }
    text.parse().ok().filter(|number: &i64| number.to_string() == text)
}
