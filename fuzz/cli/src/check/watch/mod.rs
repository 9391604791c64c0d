//! Collecting the boards that a program holds, or else prints.
//!
//! Python is traced as it is. C, C++ and Java are built once more, from a copy that calls a recorder before
//! each statement. All the `recorders` write the same [trace](Recording::of_trace), for one analysis.

mod outline;
pub(super) mod report;
mod rewrite;
mod tokens;
mod variables;

use std::ffi::OsString;
use std::path::Path;
use std::{fs, io};

use diff2048_explain::Reply;
use diff2048_explain::recording::{Extent, Recording};
use diff2048_harness::Case;

use super::run::program::{Finished, Program};
use super::run::reply;
use super::toolchain::build::Source;
use super::toolchain::language::{JAVA, PYTHON};
use crate::process::capture::printable;
use crate::process::run::End;

const C_HEADER: (&str, &str) =
    ("diff2048_recorder.h", include_str!("recorders/diff2048_recorder.h"));
const C_RECORDER: (&str, &str) =
    ("diff2048_recorder.c", include_str!("recorders/diff2048_recorder.c"));
const JAVA_RECORDER: &str = include_str!("recorders/Diff2048.java");
const TRACER: &str = include_str!("recorders/tracer.py");
/// No solution is near this long. The rewritten copy grows with its statements times its variables.
const LONGEST_SOURCE: usize = 100_000;
/// Watching makes a program this many times slower at most.
const SLOWNESS: u32 = 3;
/// How many times a recorder looks at the variables. A move takes it some tens of looks.
const LOOKS_AT_THE_START: usize = 12_000;
const LOOKS: usize = 400_000;
/// A line that runs once a move runs about 6,000 times at most. One that runs more often is inside a move.
const VISITS: usize = 7_000;
/// A compiled program can afford to read so many cells of a variable at each statement.
const CELLS_AT_A_SPOT: usize = 400_000;

pub(super) fn has_a_recorder(source: &Source) -> bool {
    source.language.is_c_or_cpp() || [JAVA, PYTHON].contains(source.language)
}

/// To start a compiled program again costs more than to record all of its run.
pub(super) fn has_a_cheap_start(source: &Source) -> bool {
    *source.language == PYTHON
}

/// The command that runs the source under its recorder. `None` if it has none, or does not build with it.
pub(super) fn build(source: &Source) -> Option<Vec<OsString>> {
    if *source.language == PYTHON {
        let tracer = source.folder().join("diff2048_tracer.py");
        fs::write(&tracer, TRACER).ok()?;
        let files = [tracer.into(), source.copy.clone().into()];
        return Some([source.command(&["{tool}", "{flags}"], &[], ""), files.into()].concat());
    }
    let text = fs::read_to_string(&source.copy).ok();
    let text = text.filter(|text| has_a_recorder(source) && text.len() <= LONGEST_SOURCE)?;
    let text = rewrite::watched(&text, source.language)?;
    let (copy, flags) = if *source.language == JAVA {
        (source.rewritten(&(text + JAVA_RECORDER), &[]), &[][..])
    } else {
        let text = format!("#include \"{}\"\n#line 1\n{text}", C_HEADER.0);
        (source.rewritten(&text, &[C_HEADER, C_RECORDER]), &["-O0", "-w", C_RECORDER.0][..])
    };
    let copy = copy.ok()?;
    copy.compile(flags, "Main").ok()?.ok()?;
    Some(copy.command(copy.language.run, &[], "Main"))
}

pub(super) fn record(
    program: &Program,
    case: &Case,
    extent: Extent,
    usual: Option<i64>,
) -> io::Result<Option<Recording>> {
    let side = case.board().side();
    let Some((source, command)) = program.source.as_ref().zip(program.watched_command()) else {
        // Only a trace can be cut short.
        let finished = (extent == Extent::Whole).then(|| program.run_on(case)).transpose()?;
        return Ok(finished.and_then(|finished| printed(&finished, side)));
    };
    let (looks, visits) = match extent {
        _ if !has_a_cheap_start(source) => (LOOKS, VISITS.max(CELLS_AT_A_SPOT / (side * side))),
        Extent::Start => (LOOKS_AT_THE_START, VISITS),
        Extent::Whole => (LOOKS, VISITS),
    };
    // A program whose trace is cut goes on to its answer, but a deep search would take minutes.
    let goes_on = usual.is_some() && case.moves() <= Case::DEFAULT_MOVES;
    let file = tempfile::NamedTempFile::new_in(source.folder())?.into_temp_path();
    // A C program on Windows cannot open a path that holds a Korean user name.
    let from_the_run = Path::new("../..").join(file.file_name().unwrap_or_default());
    let settings =
        [("SIDE", side), ("LOOKS", looks), ("VISITS", visits), ("GOES_ON", goes_on.into())]
            .map(|(name, value)| (name, value.to_string().into()));
    let settings = settings.into_iter().chain([("TRACE", from_the_run.into())]);
    let settings: Vec<_> =
        settings.map(|(name, value)| (format!("DIFF2048_{name}").into(), value)).collect();
    let finished =
        program.execute(command.clone(), &settings, case, &program.io_style, SLOWNESS)?;
    let has_ended = matches!(finished.run.end, End::Exited(status) if status.success());
    // One that ran out of time has written its trace only if that was cut before.
    let has_a_trace = has_ended || matches!(finished.run.end, End::Timeout);
    let text = fs::read_to_string(&file).ok().filter(|_| has_a_trace);
    let traced = text.and_then(|text| Recording::of_trace(&text, side, visits));
    let has_answered = has_ended && (goes_on || traced.as_ref().is_some_and(Recording::is_whole));
    let reply = reply::of(program, &finished, case, &program.io_style);
    if has_answered && usual.is_some_and(|usual| reply != Reply::Number(usual)) {
        return Ok(None);
    }
    // A program whose boards the recorder cannot read may still print them.
    Ok(match traced {
        Some(traced) if traced.board_count() > side + 1 => Some(traced),
        traced => printed(&finished, side).or(traced),
    })
}

fn printed(Finished { run, .. }: &Finished, side: usize) -> Option<Recording> {
    [&run.stderr, &run.stdout].into_iter().find_map(|stream| {
        let text = printable(&stream.start);
        // A stream that was cut may end in the middle of a board.
        let whole_lines = text.rfind('\n').filter(|_| !stream.is_whole()).unwrap_or(text.len());
        Recording::of_output(&text[..whole_lines], side)
    })
}
