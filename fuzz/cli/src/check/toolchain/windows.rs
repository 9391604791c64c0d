//! What a build needs on Windows to be like the judge's.

use std::path::{Path, PathBuf};
use std::{fs, io};

use super::tool::COMPILER_LIMITS;
use crate::process::run::{STACK_BYTES, run};

/// Where a program's file says that its headers are, and where in those its stack size is.
const HEADERS_POINTER: usize = 0x3c;
const STACK_RESERVE: usize = 96;

/// A folder by its short (8.3) path, if its own is not ASCII and the disk keeps such paths.
pub(super) fn ascii_spelling(folder: &Path) -> PathBuf {
    let ask = "cmd /d /c for %I in (.) do @echo %~sI".split(' ').map(Into::into);
    let short = || {
        let printed =
            run(&Vec::from_iter(ask), &[], folder, None, COMPILER_LIMITS).ok()?.stdout.end;
        Some(PathBuf::from(str::from_utf8(&printed).ok()?.trim())).filter(|short| short.is_dir())
    };
    (cfg!(windows) && !folder.as_os_str().is_ascii()).then(short).flatten().unwrap_or(folder.into())
}

/// A program gets the stack that its file asks for, mostly 1 MiB. Each linker has another flag for that.
pub(super) fn enlarge_stack(program: &Path) -> io::Result<()> {
    let mut bytes = fs::read(program)?;
    let pointer = bytes.get(HEADERS_POINTER..).and_then(<[u8]>::first_chunk);
    let headers = pointer.and_then(|&pointer| bytes.get(u32::from_le_bytes(pointer) as usize..));
    if let Some(headers) = headers
        .filter(|headers| headers.starts_with(b"PE\0\0") && headers.len() > STACK_RESERVE + 4)
    {
        let at = bytes.len() - headers.len() + STACK_RESERVE;
        bytes[at..at + 4].copy_from_slice(&STACK_BYTES.to_le_bytes());
        fs::write(program, bytes)?;
    }
    Ok(())
}
