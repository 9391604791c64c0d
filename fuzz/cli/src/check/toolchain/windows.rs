//! What a build needs on Windows to be like the judge's.

use std::path::Path;
use std::{fs, io};

use crate::process::run::STACK_BYTES;

/// Where a program's file says that its headers are, and where in those its stack size is.
const HEADERS_POINTER: usize = 0x3c;
const STACK_RESERVE: usize = 96;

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
