//! Adapters to start from.

#[derive(Clone, Copy, clap::ValueEnum)]
pub(super) enum Template {
    Python,
    Javascript,
    C,
    Cpp,
    Java,
    Rust,
}

impl Template {
    pub(super) fn text(self) -> &'static str {
        match self {
            Self::Python => include_str!("../../templates/adapter.py"),
            Self::Javascript => include_str!("../../templates/adapter.js"),
            Self::C => include_str!("../../templates/adapter.c"),
            Self::Cpp => include_str!("../../templates/adapter.cpp"),
            Self::Java => include_str!("../../templates/Adapter.java"),
            Self::Rust => include_str!("../../templates/adapter.rs"),
        }
    }
}
