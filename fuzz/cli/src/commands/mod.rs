//! One module for each command but `check`, with its flags.

pub(crate) mod exhaust;
pub(crate) mod faults;
pub(crate) mod generate;
pub(crate) mod grade;
pub(crate) mod replay;
pub(crate) mod solve;
pub(crate) mod stress;
