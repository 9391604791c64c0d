//! Running a process that may do anything: hang, fork, flood its pipes or eat the memory.

pub(crate) mod capture;
pub(crate) mod group;
pub(crate) mod leftovers;
pub(crate) mod run;
mod usage;

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Processes must still be read and ended after a thread has panicked.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
