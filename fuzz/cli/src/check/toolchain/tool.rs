//! Finding a compiler or an interpreter as its user has it.

use std::ffi::OsString;
use std::fs;
use std::path::{self, Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail};
use diff2048_core::words::shown;
use diff2048_wording::say;

use super::language::{Language, PYTHON};
use crate::check::args::Args;
use crate::process::run::{RunLimits, run};

pub(super) const COMPILER_LIMITS: RunLimits =
    RunLimits { time: Duration::from_secs(120), memory_mib: 4096, output_bytes: 64 << 20 };

#[derive(Clone)]
pub(super) struct Tool {
    /// The row that says how to use it.
    pub(super) language: &'static Language,
    pub(super) path: PathBuf,
    pub(super) environment: Vec<(OsString, OsString)>,
}

/// A bare name is looked for on `PATH`, and then in the current folder.
pub(in crate::check) fn locate(program: &Path) -> Option<PathBuf> {
    let found = which::which(program).or_else(|_| which::which(Path::new(".").join(program)));
    path::absolute(found.ok().or(program.is_file().then(|| program.into()))?).ok()
}

impl Tool {
    /// `folder` is where it may be tried.
    pub(super) fn find(language: &'static Language, args: &Args, folder: &Path) -> Result<Self> {
        let is_pypy = args.pypy && *language == PYTHON;
        let names = |row: &'static Language| if is_pypy { &["pypy3", "pypy"] } else { row.tools };
        let found = if let Some(compiler) = &args.compiler {
            let stem = compiler.file_stem().unwrap_or_default();
            let is_for_it =
                |row: &&Language| row.tools.iter().any(|name| stem.eq_ignore_ascii_case(name));
            let language = language.ways_to_build().find(is_for_it).unwrap_or(language);
            let path =
                locate(compiler).map(|path| real_path(language, &path, folder).unwrap_or(path));
            path.map(|path| Self { language, path, environment: Vec::new() })
                .or_else(|| in_visual_studio(language, stem.to_str()?))
        } else {
            let installed = |language, name| {
                let mut on_path = which::which_all(name).into_iter().flatten();
                let path = on_path
                    .find_map(|path| real_path(language, &path::absolute(path).ok()?, folder));
                path.map(|path| Self { language, path, environment: Vec::new() })
                    .or_else(|| in_visual_studio(language, name))
            };
            language
                .ways_to_build()
                .find_map(|row| names(row).iter().find_map(|name| installed(row, name)))
        };
        let Some(tool) = found else {
            let name = args.compiler.as_deref().map_or(names(language)[0].into(), shown);
            let what = if is_pypy { "PyPy 3" } else { language.what_to_install };
            bail!(say!("tool-not-found", name, what))
        };
        Ok(tool)
    }

    /// The launcher that belongs to a `javac`. An older one on the path could not run its classes.
    pub(super) fn java(&self) -> PathBuf {
        let linked = fs::read_link(&self.path).and_then(|_| fs::canonicalize(&self.path));
        let beside = linked.as_ref().unwrap_or(&self.path).with_file_name("java");
        which::which(beside).unwrap_or_else(|_| "java".into())
    }
}

/// Python is asked where it is. The Microsoft Store's stand-in gives no answer, nor does Python 2, and a
/// version manager's takes longer to start than most boards do.
fn real_path(language: &Language, path: &Path, folder: &Path) -> Option<PathBuf> {
    if *language != PYTHON {
        return Some(path.into());
    }
    let ask = [path.into(), "-c".into(), "import sys; print(sys.executable, end='')".into()];
    let printed = run(&ask, &[], folder, None, COMPILER_LIMITS).ok()?.stdout.end;
    Some(PathBuf::from(String::from_utf8(printed).ok()?)).filter(|path| path.is_absolute())
}

/// Visual Studio puts its compiler on the path only in a prompt of its own.
#[cfg(windows)]
fn in_visual_studio(language: &'static Language, name: &str) -> Option<Tool> {
    let is_wanted = name == super::language::VISUAL_STUDIO;
    let found =
        is_wanted.then(|| find_msvc_tools::find_tool(std::env::consts::ARCH, "cl.exe"))??;
    Some(Tool {
        language,
        path: found.path().into(),
        environment: found.env().into_iter().cloned().collect(),
    })
}

#[cfg(not(windows))]
fn in_visual_studio(_: &'static Language, _: &str) -> Option<Tool> {
    None
}
