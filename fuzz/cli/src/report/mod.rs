//! The forms that results take.

pub(crate) mod check;
pub(crate) mod grade;
pub(crate) mod html;
pub(crate) mod json;
