//! How a program takes its board and gives its answer.

use std::path::{Component, Path, PathBuf};

use diff2048_wording::say;

// Ways in which a program may differ from what the judge expects.
#[derive(Clone, clap::Args)]
pub(super) struct IoStyle {
    #[arg(help = say!("help-input-file"))]
    #[arg(long, value_name = "NAME", value_parser = local_name)]
    pub(super) input_file: Option<PathBuf>,
    #[arg(help = say!("help-output-file"))]
    #[arg(long, value_name = "NAME", value_parser = local_name)]
    pub(super) output_file: Option<PathBuf>,
    #[arg(help = say!("help-last-line"))]
    #[arg(long)]
    pub(super) last_line: bool,
    #[arg(help = say!("help-test-count"))]
    #[arg(long)]
    pub(super) test_count: bool,
}

impl IoStyle {
    /// Whether it is the program's input file or its output file.
    pub(super) fn names(&self, path: &Path) -> bool {
        [&self.input_file, &self.output_file].iter().any(|file| file.as_deref() == Some(path))
    }
}

/// A file name that stays inside the folder that the program runs in.
pub(super) fn local_name(name: &str) -> Result<PathBuf, String> {
    let path = PathBuf::from(name);
    let stays =
        path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
    if stays && path.file_name().is_some() { Ok(path) } else { Err(say!("name-must-be-local")) }
}
