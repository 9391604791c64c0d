//! Running a board under the address and undefined-behaviour sanitizers.

use std::io;

use diff2048_harness::Case;
use diff2048_wording::say;

use super::program::Program;
use crate::check::toolchain::build::Source;
use crate::check::toolchain::source::pattern;
use crate::process::capture::printable;

const FLAGS: [&str; 6] = [
    "-O0",
    "-g",
    "-w",
    "-fsanitize=address,undefined",
    "-fno-sanitize-recover=all",
    "-D_GLIBCXX_ASSERTIONS",
];
const STEM: &str = "Sanitized";

/// A sanitized build is about this many times slower.
const SLOWNESS: u32 = 10;

/// Whether there is a sanitized build. Not every compiler can make one, and the report then goes
/// without.
pub(in crate::check) fn build(program: &Program) -> bool {
    let source = program.source.as_ref().filter(|source| source.language.is_c_or_cpp());
    source.is_some_and(|source| matches!(source.compile(&FLAGS, STEM), Ok(Ok(_))))
}

/// Replaces that build. A crash may need what the optimizer makes of an unset variable.
pub(in crate::check) fn build_optimized(source: &Source) -> bool {
    matches!(source.compile(&["-g", "-w", "-fsanitize=address"], STEM), Ok(Ok(_)))
}

/// What the sanitizers object to, and their report from there on. A run that `hangs` gets no extra time.
pub(in crate::check) fn objection(
    program: &Program,
    case: &Case,
    hangs: bool,
) -> io::Result<Option<(String, String)>> {
    let Some(source) = &program.source else { return Ok(None) };
    let (command, slowness) = (vec![source.binary(STEM).into()], if hangs { 1 } else { SLOWNESS });
    let run = program.execute(command, &[], case, &program.io_style, slowness)?.run;
    let stderr = source.under_its_own_name(&printable(&run.stderr.both_ends()));
    let error =
        pattern(r"runtime error: (.*)|Assertion '(.*)' failed|ERROR: AddressSanitizer: ([\w-]+)");
    Ok(error.captures(&stderr).map(|found| {
        let what = match (found.get(1), found.get(2)) {
            (Some(undefined), _) => undefined.as_str().to_owned(),
            (_, Some(assertion)) => say!("container-rule", rule = assertion.as_str()),
            _ => found[3]
                .replace("SEGV", &say!("invalid-address"))
                .replace("ABRT", &say!("an-abort")),
        };
        let start = stderr[..found.get(0).map_or(0, |all| all.start())].rfind('\n').unwrap_or(0);
        (what, stderr[start..].to_owned())
    }))
}
