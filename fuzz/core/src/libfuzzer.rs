//! What the project's own fuzz targets share with those that the harness makes.

use std::ffi::OsString;
use std::path::Path;
use std::sync::OnceLock;
use std::time::Duration;

/// The custom mutator, apart from how an input is changed.
pub struct Mutator {
    /// Whether `cargo fuzz tmin` runs the target.
    pub is_minimizing: bool,
    /// Its crash file. Only the first mutation gets that unchanged.
    crash: OnceLock<Vec<u8>>,
}

impl Mutator {
    /// For a target that was started with these arguments.
    pub fn new(arguments: impl IntoIterator<Item = OsString>) -> Self {
        let is_minimizing =
            arguments.into_iter().any(|flag| flag == "-minimize_crash_internal_step=1");
        Self { is_minimizing, crash: OnceLock::new() }
    }

    /// Replaces the `size` bytes of an input with at most `most` bytes of another, and says how many.
    /// That is a `shorter` one than the crash file, or else a `mutated` one.
    pub fn replace(
        &self,
        (data, size, most): (&mut [u8], usize, usize),
        shorter: impl FnOnce(&[u8]) -> Vec<u8>,
        mutated: impl FnOnce(&[u8]) -> Vec<u8>,
    ) -> usize {
        let next = if self.is_minimizing {
            shorter(self.crash.get_or_init(|| data[..size].to_vec()))
        } else {
            mutated(&data[..size])
        };
        // A case that is cut short still decodes.
        let size = next.len().min(most);
        data[..size].copy_from_slice(&next[..size]);
        size
    }
}

/// `DIFF2048_TIME_LIMIT`, which is how a target or a test gets one, since it has no flags of ours.
pub fn time_limit(
    read_variable: fn(&'static str) -> Option<OsString>,
) -> Result<Option<Duration>, String> {
    let parse = |text: OsString| {
        let seconds = text.to_str().and_then(|text| text.parse().ok()).filter(|&s: &f64| s > 0.0);
        let limit = seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        limit.ok_or_else(|| format!("DIFF2048_TIME_LIMIT must be seconds, not {text:?}"))
    };
    read_variable("DIFF2048_TIME_LIMIT").filter(|text| !text.is_empty()).map(parse).transpose()
}

/// Whether a file's name ends in a SHA-1, as those of libFuzzer's corpus and crash files do.
pub fn is_named_for_its_hash(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().as_encoded_bytes();
    name.last_chunk::<40>().is_some_and(|end| end.iter().all(u8::is_ascii_hexdigit))
}
