//! Tying a failure to the source, by its trace, the sanitizers and the compiler's warnings.

use std::io;

use diff2048_explain::watch::Watched;
use diff2048_explain::{Explanation, Reply, Ruling};
use diff2048_harness::Case;

use super::outcome::InSource;
use super::run::program::Program;
use super::run::{crash, sanitizer};
use super::toolchain::compiler_messages;
use super::watch;

pub(super) fn locate(
    explanation: &Explanation,
    program: &Program,
    has_sanitizer: bool,
) -> io::Result<InSource> {
    let (Explanation { trial, diagnosis, watched, .. }, mut found) =
        (explanation, InSource::default());
    let Some(source) = &program.source else { return Ok(found) };
    let (mut line, mut trace) = (None, String::new());
    if let Reply::Crash { stderr, .. } = trial.reply() {
        (line, found.obvious) = (crash::line_in(stderr, source), crash::reads_too_much(stderr));
        trace = crash::whole_trace(program, source, &trial.case)?;
    }
    let hangs = trial.ruling() == Ruling::Timeout;
    let object = || sanitizer::objection(program, &trial.case, hangs);
    let mut objection = has_sanitizer.then(object).transpose()?.flatten();
    let is_killed = matches!(trial.reply(), Reply::Crash { how, .. } if how.starts_with("signal"));
    if has_sanitizer && objection.is_none() && is_killed && sanitizer::build_optimized(source) {
        objection = object()?;
    }
    if let Some((what, report)) = objection {
        (line, found.sanitizer, trace) =
            (crash::line_in(&report, source).or(line), Some(what), report);
    }
    if let Some((sentence, call)) = crash::endless_recursion(&trace, source) {
        (line, found.obvious) = (Some(call), Some(sentence));
    }
    if diagnosis.as_ref().is_none_or(|diagnosis| diagnosis.faults.is_empty()) {
        found.compiler_warnings = compiler_messages::telling_warnings(&source.compiler_output);
    }
    match watched {
        Some(Watched::Illegal(illegal)) => {
            found.lines_of_the_move = source.lines_around(illegal.line)
        }
        Some(Watched::Spoiled(board)) => found.lines_of_the_move = source.lines_around(board.line),
        Some(Watched::NoBoards) => {
            found.is_unwatched = watch::has_a_recorder(source);
            let is_stuck = !explanation.is_explained && found.sanitizer.is_none();
            found.print_board = is_stuck.then_some(source.language.print_board);
        }
        _ => {}
    }
    Ok(found.at(line, source))
}

/// The first of the boards on which a sanitizer objects to a program that has passed.
pub(super) fn luck(
    program: &Program,
    boards: &[Case],
) -> io::Result<Option<Box<(Case, InSource)>>> {
    let Some(source) = program.source.as_ref().filter(|_| sanitizer::build(program)) else {
        return Ok(None);
    };
    for case in boards {
        if let Some((what, report)) = sanitizer::objection(program, case, false)? {
            let found = InSource { sanitizer: Some(what), ..InSource::default() };
            let found = found.at(crash::line_in(&report, source), source);
            return Ok(Some(Box::new((case.clone(), found))));
        }
    }
    Ok(None)
}
