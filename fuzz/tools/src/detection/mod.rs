//! Prints, as Markdown, how many cases it takes to catch a mistake: the median and the worst seed.
//! Uniform boards are the baseline throughout.

pub(crate) mod answers;
mod counts;
