//! Building in a temporary folder.

use std::ffi::OsString;
use std::path::{self, Path, PathBuf};
use std::{env, fs, io};

use anyhow::{Context, Result, ensure};
use diff2048_core::words::{escaped, shown};
use diff2048_files::{self as files, STDIN};
use diff2048_wording::say;

use super::language::{C, CPP, JAVA, JAVASCRIPT, Language};
use super::tool::{COMPILER_LIMITS, Tool};
use super::{compiler_messages, java, source, windows};
use crate::check::args::Args;
use crate::input;
use crate::process::capture::printable;
use crate::process::run::{End, run};

const SHOWN_WIDTH: usize = 160;

/// A user's source, and how its copy is compiled.
#[derive(Clone)]
pub(in crate::check) struct Source {
    pub(in crate::check) language: &'static Language,
    /// As the user named it, safe to show.
    pub(in crate::check) name: String,
    /// The folder that the user keeps it in.
    pub(in crate::check) origin: PathBuf,
    pub(in crate::check) copy: PathBuf,
    /// Files that it seems to open.
    pub(in crate::check) file_names: Vec<String>,
    /// What the compiler said while it accepted the source.
    pub(in crate::check) compiler_output: String,
    /// A warning for when it builds here all the same.
    not_on_the_judge: Option<String>,
    has_own_headers: bool,
    tool: Tool,
    flags: Vec<String>,
    main_class: String,
    heap_mib: u64,
}

/// A user's source as it was read.
pub(in crate::check) struct Text<'a> {
    path: &'a Path,
    language: &'static Language,
    text: String,
}

impl<'a> Text<'a> {
    /// This may wait for a paste.
    pub(in crate::check) fn read(args: &Args, path: &'a Path) -> Result<Self> {
        ensure!(path.as_os_str() != STDIN || !args.extension().is_empty(), say!("which-language"));
        let language = Language::of(&args.name(), &args.extension())?;
        input::prompt_for(path, || say!("paste-the-source"));
        let text = source::decode(&files::read(path)?, language);
        ensure!(path.as_os_str() != STDIN || !text.trim().is_empty(), say!("no-source"));
        Ok(Self { path, language, text })
    }
}

impl Source {
    pub(in crate::check) fn copied(
        args: &Args,
        Text { path, mut language, text }: Text,
        folder: &Path,
        warnings: &mut Vec<String>,
    ) -> Result<Self> {
        let (name, extension) = (args.name(), args.extension());
        let code = source::code(&text, language, true);
        let origin = path::absolute(path)?.parent().unwrap_or(path).to_owned();
        if *language == C && source::is_cpp(&code) {
            warnings.push(say!("is-cpp", name));
            language = &CPP;
        }
        warnings.extend(source::warnings(&code, language, &origin));

        let mut copy = folder.join("Main").with_extension(language.extensions[0]);
        let mut main_class = String::new();
        if *language == JAVA {
            let names = java::Names::of(&source::code(&text, language, false));
            let class = names.public_class.as_ref().filter(|class| !class.contains(['/', '\\']));
            copy = class.map_or(copy, |class| folder.join(format!("{class}.java")));
            main_class = names.to_run();
            warnings.extend(names.warnings());
        } else if *language == JAVASCRIPT {
            copy.set_extension(extension.to_ascii_lowercase());
        }
        let tool = Tool::find(language, args, folder)?;
        write(&copy, &text, tool.language.support).context(say!("cannot-copy"))?;
        let judged = source::code(&text, language, false);
        let not_on_the_judge = compiler_messages::windows_only(&source::for_the_judge(&judged));
        Ok(Self {
            language: tool.language,
            not_on_the_judge: not_on_the_judge.filter(|_| language.is_c_or_cpp()),
            has_own_headers: source::pattern(r#"#\s*include\s*""#).is_match(&code),
            name,
            origin,
            copy,
            file_names: source::file_names(&code),
            compiler_output: String::new(),
            tool,
            flags: Vec::new(),
            main_class,
            heap_mib: args.memory_mib(Some(language)) * 3 / 4,
        })
    }

    /// Another text in a folder of its own, with more files beside it, to be built in the same way.
    pub(in crate::check) fn rewritten(
        &self,
        text: &str,
        beside: &[(&str, &str)],
    ) -> io::Result<Self> {
        let copy = self.folder().join("rewritten").join(self.copy.file_name().unwrap_or_default());
        write(&copy, text, &[self.language.support, beside].concat())?;
        Ok(Self { copy, ..self.clone() })
    }

    /// Returns the compiler's first message if it refuses every dialect.
    pub(in crate::check) fn compile_in_any_dialect(
        &mut self,
        args: &Args,
        warnings: &mut Vec<String>,
    ) -> Result<Option<String>> {
        let given = args.flags.as_deref();
        let mut first_message: Option<String> = None;
        for flags in given.as_ref().map_or(self.language.flag_sets, std::slice::from_ref) {
            self.flags = shlex::split(flags).context(say!("unclosed-quote"))?;
            match self.compile(&[], "Main")? {
                Ok(output) => {
                    let dialects = [self.language.flag_sets[0], flags];
                    if let Some(message) = first_message {
                        warnings.extend(compiler_messages::other_dialect(dialects, &message));
                    }
                    warnings.extend(self.not_on_the_judge.clone());
                    warnings.extend(compiler_messages::outside_packages(&output));
                    self.compiler_output = output;
                    return Ok(None);
                }
                Err(message) => first_message = first_message.or(Some(message)),
            }
        }
        let message = first_message.unwrap_or_default();
        let hint = compiler_messages::windows_only(&compiler_messages::complaints(&message))
            .filter(|_| self.language.is_c_or_cpp());
        Ok(Some(hint.map_or(message.clone(), |hint| format!("{hint}\n{message}"))))
    }

    /// Builds the binary `stem`. Either way it returns what the compiler said.
    pub(in crate::check) fn compile(
        &self,
        more_flags: &[&str],
        stem: &str,
    ) -> Result<Result<String, String>> {
        let mut command = self.command(self.language.compile, more_flags, stem);
        let mut folder = self.folder().to_owned();
        if self.language.is_c_or_cpp() {
            // The folder's path holds the user's name, and MinGW fails on a Korean one.
            for word in &mut command {
                if let Ok(inside) = Path::new(word).strip_prefix(self.folder()) {
                    *word = if inside.as_os_str().is_empty() { ".".into() } else { inside.into() };
                }
            }
            folder = windows::ascii_spelling(self.folder());
        }
        let tool = shown(self.tool.path.file_name().unwrap_or_default().as_ref());
        let run = run(&command, &self.tool.environment, &folder, None, COMPILER_LIMITS)?;
        if cfg!(windows) && self.binary(stem).is_file() {
            windows::enlarge_stack(&self.binary(stem))?;
        }
        let said =
            self.under_its_own_name(&printable(&[run.stdout.start, run.stderr.start].concat()));
        Ok(match run.end {
            End::Exited(status) if status.success() => Ok(said),
            End::Exited(_) | End::OutputFlood => Err(said),
            End::Timeout | End::WaitedTooLong | End::OutOfMemory => {
                Err(say!("compiler-over-limit", tool))
            }
        })
    }

    /// A line with the two on each side of it, numbered and safe to show.
    pub(in crate::check) fn lines_around(&self, line: Option<usize>) -> String {
        let Some(line) = line else { return String::new() };
        let text = fs::read_to_string(&self.copy).unwrap_or_default();
        let near = (1_usize..).zip(text.lines()).filter(|(number, _)| number.abs_diff(line) <= 2);
        let numbered = |(number, code): (usize, &str)| {
            let code: String = code.replace('\t', "    ").chars().take(SHOWN_WIDTH).collect();
            format!("{} {number:>3} | {}", if number == line { '>' } else { ' ' }, escaped(&code))
        };
        near.map(numbered).collect::<Vec<_>>().join("\n")
    }

    pub(in crate::check) fn binary(&self, stem: &str) -> PathBuf {
        self.folder().join(stem).with_extension(env::consts::EXE_EXTENSION)
    }

    pub(in crate::check) fn folder(&self) -> &Path {
        self.copy.parent().expect("the copy is in the build's folder")
    }

    pub(in crate::check) fn command(
        &self,
        template: &[&str],
        more_flags: &[&str],
        stem: &str,
    ) -> Vec<OsString> {
        let value = |name: &str| -> OsString {
            match name {
                "tool" => self.tool.path.clone().into(),
                "source" => self.copy.clone().into(),
                "binary" => self.binary(stem).into(),
                "folder" => self.folder().into(),
                // An old MinGW fails on a Korean folder, even one that it does not need.
                "origin" if !self.has_own_headers => self.folder().into(),
                "origin" => self.origin.clone().into(),
                "java" => self.tool.java().into(),
                "class" => self.main_class.clone().into(),
                "heap" => self.heap_mib.to_string().into(),
                _ => unreachable!("the table of languages has no {{{name}}}"),
            }
        };
        let mut command = Vec::new();
        for &word in template {
            if word == "{flags}" {
                command.extend(self.flags.iter().map(OsString::from));
                command.extend(more_flags.iter().map(OsString::from));
            } else {
                // The parts alternate between plain text and names.
                let part =
                    |(at, part): (usize, &str)| if at % 2 == 0 { part.into() } else { value(part) };
                command.push(word.split(['{', '}']).enumerate().map(part).collect());
            }
        }
        command
    }

    /// Replaces the copy's name in a message, wherever the copy ran from, with the user's.
    pub(in crate::check) fn under_its_own_name(&self, text: &str) -> String {
        let escaped = |path: &Path| regex_lite::escape(&path.to_string_lossy());
        let (folder, file) =
            (escaped(self.folder()), escaped(self.copy.file_name().unwrap_or_default().as_ref()));
        // A package's classes are named by the file alone.
        let copy = source::pattern(&format!(
            r"(?:(?:file://)?{folder}(?:[/\\][^/\\\s]+[/\\]run)?[/\\]|\./|\b){file}\b"
        ));
        copy.replace_all(text, regex_lite::NoExpand(&self.name)).into_owned()
    }
}

fn write(copy: &Path, text: &str, beside: &[(&str, &str)]) -> io::Result<()> {
    let beside = beside.iter().map(|&(name, text)| (copy.with_file_name(name), text));
    beside.chain([(copy.into(), text)]).try_for_each(|(file, text)| {
        fs::create_dir_all(file.parent().unwrap_or(copy))?;
        fs::write(file, text)
    })
}
