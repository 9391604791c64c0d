//! From a source file or a command to a program that is ready to run, in a temporary folder.

use std::ffi::OsString;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};
use std::time::Duration;
use std::{env, fs};

use anyhow::{Context, Result, anyhow};
use diff2048_harness::Case;

use super::language::Language;
use super::process::{self, End, Limits};
use super::program::Program;
use super::{Args, java, source};
use crate::input;

const COMPILER_LIMITS: Limits = Limits { time: Duration::from_secs(120), memory_mib: 4096 };
const COMMAND_SECONDS: u64 = 10;
/// Ten moves are a thousand times the work of five, less what the program prunes.
const HARD_FACTOR: u64 = 10;

/// Only parses, so that a syntax error is a compile error and not a crash.
const PYTHON_CHECK: &str = "import sys; sys.tracebacklimit = 0; compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')";

pub(super) enum Built {
    Ready(Program),
    /// The compiler's message.
    Refused(String),
}

pub(super) fn build(args: &Args, warnings: &mut Vec<String>) -> Result<Built> {
    process::set_inherited_limits();
    let folder = tempfile::Builder::new()
        .prefix("diff2048-")
        .tempdir()
        .context("cannot make a temporary folder")?;
    let (command, language, file_names) = match &args.source {
        None => (anchored(args), None, Vec::new()),
        Some(path) => {
            let language = Language::of(path)?;
            let bytes = input::read(path).with_context(|| path.display().to_string())?;
            let text = source::decode(&bytes, language);
            let code = source::code(&text, language, true);
            if source::pattern(r#"(?i)system\s*\(\s*"pause"#).is_match(&code) {
                warnings.push(r#"system("pause") does nothing on the judge; remove it"#.into());
            }
            let build = Build { args, path, language, folder: folder.path() };
            match build.compile(&text, warnings)? {
                Ok(command) => (command, Some(language), source::file_names(&code)),
                Err(message) => return Ok(Built::Refused(message)),
            }
        }
    };
    let seconds = language.map_or(COMMAND_SECONDS, |language| language.toolchain().seconds);
    let seconds = if args.moves > Case::DEFAULT_MOVES { seconds * HARD_FACTOR } else { seconds };
    let time = args.time_limit.unwrap_or(Duration::from_secs(seconds));
    Ok(Built::Ready(Program {
        command,
        limits: Limits { time, memory_mib: args.memory_limit },
        input_file: args.input_file.clone(),
        language,
        file_names,
        folder,
    }))
}

/// The command runs in a temporary folder, so the words that name files here become absolute.
fn anchored(args: &Args) -> Vec<OsString> {
    let anchor = |(index, word): (usize, &OsString)| {
        let path = Path::new(word);
        if index == 0 {
            locate(path).into()
        } else if path.exists() && Some(path) != args.input_file.as_deref() {
            path::absolute(path).map_or(word.clone(), Into::into)
        } else {
            word.clone()
        }
    };
    args.command.iter().enumerate().map(anchor).collect()
}

/// A bare name is left for the search of `PATH`.
fn locate(program: &Path) -> PathBuf {
    let is_bare = program.components().count() == 1;
    path::absolute(program).ok().filter(|_| !is_bare).unwrap_or(program.to_owned())
}

struct Build<'a> {
    args: &'a Args,
    path: &'a Path,
    language: Language,
    folder: &'a Path,
}

/// The command that runs the program, or the compiler's message.
type Compiled = Result<Vec<OsString>, String>;

impl Build<'_> {
    fn compile(&self, text: &str, warnings: &mut Vec<String>) -> Result<Compiled> {
        let toolchain = self.language.toolchain();
        let mut file_name = PathBuf::from(toolchain.file_name);
        let mut main_class = String::new();
        if self.language == Language::Java {
            let names = java::Names::of(&source::code(text, self.language, false));
            let class = names.public_class.as_ref().filter(|class| !class.contains(['/', '\\']));
            file_name = class.map_or(file_name, |class| format!("{class}.java").into());
            main_class = names.to_run();
            warnings.extend(names.warnings());
        } else if let Some(extension) =
            self.path.extension().filter(|_| self.language == Language::JavaScript)
        {
            file_name.set_extension(extension.to_ascii_lowercase());
        }
        let file = self.folder.join(file_name);
        fs::write(&file, text).context("cannot copy the source to a temporary folder")?;

        let given = self.args.flags.as_deref();
        let mut first_message = None;
        for flags in given.as_ref().map_or(toolchain.flag_sets, std::slice::from_ref) {
            let flags = shlex::split(flags).context("--flags has a quote that is not closed")?;
            let (compile, run) = self.commands(&flags, &file, &main_class)?;
            match self.run_compiler(&compile)? {
                None => return Ok(Ok(run)),
                Some(message) => first_message = first_message.or(Some(message)),
            }
        }
        let message = first_message.unwrap_or_default();
        Ok(Err(message.replace(&*file.to_string_lossy(), &self.path.to_string_lossy())))
    }

    fn tool(&self) -> PathBuf {
        match &self.args.compiler {
            Some(compiler) => locate(compiler),
            None if self.args.pypy && self.language == Language::Python => "pypy3".into(),
            None => self.language.toolchain().tool.into(),
        }
    }

    /// The commands that compile the file, and that run the result.
    fn commands(
        &self,
        flags: &[String],
        file: &Path,
        main_class: &str,
    ) -> Result<(Vec<OsString>, Vec<OsString>)> {
        let tool = self.tool();
        let with_tool = |rest: &[&Path]| -> Vec<OsString> {
            let flags = flags.iter().map(OsString::from);
            [tool.clone().into()]
                .into_iter()
                .chain(flags)
                .chain(rest.iter().map(OsString::from))
                .collect()
        };
        let word = Path::new::<str>;
        let binary = self.folder.join("Main").with_extension(env::consts::EXE_EXTENSION);
        Ok(match self.language {
            Language::C | Language::Cpp => {
                let original = path::absolute(self.path)?;
                let headers = original.parent().unwrap_or(&original);
                let compile =
                    with_tool(&[word("-iquote"), headers, word("-o"), &binary, file, word("-lm")]);
                (compile, vec![binary.into()])
            }
            Language::Rust => (with_tool(&[word("-o"), &binary, file]), vec![binary.into()]),
            Language::Python => {
                (with_tool(&[word("-c"), word(PYTHON_CHECK), file]), with_tool(&[file]))
            }
            Language::JavaScript => (with_tool(&[word("--check"), file]), with_tool(&[file])),
            Language::Java => {
                let launcher = tool.with_file_name("java");
                let heap = format!("-Xmx{}m", self.args.memory_limit * 3 / 4);
                let options = [
                    "-Xss64m",
                    &heap,
                    "-XX:+UseSerialGC",
                    "-XX:-UsePerfData",
                    "-DONLINE_JUDGE=1",
                    "-DBOJ=1",
                    "-cp",
                ];
                let run = [launcher.as_path()]
                    .into_iter()
                    .chain(options.map(word))
                    .chain([self.folder, word(main_class)]);
                (with_tool(&[word("-d"), self.folder, file]), run.map(OsString::from).collect())
            }
        })
    }

    /// Returns the compiler's message if it refuses the source.
    fn run_compiler(&self, command: &[OsString]) -> Result<Option<String>> {
        let tool = self.tool();
        let run = process::run(command, self.folder, None, COMPILER_LIMITS).map_err(|error| {
            let what =
                if self.args.pypy { "PyPy 3" } else { self.language.toolchain().what_to_install };
            match error.kind() {
                ErrorKind::NotFound => anyhow!(
                    "{} was not found: install {what}, or name another with --compiler",
                    tool.display()
                ),
                _ => anyhow!(error),
            }
        })?;
        Ok(match run.end {
            End::Exited(status) if status.success() => None,
            End::Exited(_) | End::OutputFlood => {
                Some(process::printable(&[run.stdout, run.stderr_start].concat()))
            }
            End::Timeout | End::OutOfMemory => {
                Some(format!("{} ran out of time or memory", tool.display()))
            }
        })
    }
}
