//! The forms that results take.

pub(crate) mod grade;
pub(crate) mod json;
