//! Reports, and the sentences of `check`, `grade` and `faults` in Fluent catalogues. **Nothing here is
//! promised.**
//!
//! A process has one language. It is English unless the command chooses another at its start.
//!
//! ```
//! assert_eq!(diff2048_wording::say!("boards", count = 1), "1 board");
//! ```
#![expect(missing_docs, reason = "what its name explains needs no more in an inner crate")]

mod phrases;
pub mod report;

use std::sync::OnceLock;

use diff2048_core::faults;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

pub use self::phrases::{direction_name, spelled, wrapped};

/// The message of an id, with its arguments given as `name` or `name = value`.
#[macro_export]
macro_rules! say {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::message($id, &[$((stringify!($name), $crate::say!(@value $name $($value)?))),*])
    };
    (@value $name:ident) => { $name.to_string() };
    (@value $name:ident $value:expr) => { $value.to_string() };
}

macro_rules! catalogue {
    ($code:literal) => { catalogue!($code: "check" "explain" "faults" "files" "grade" "report") };
    ($code:literal: $($file:literal)*) => {
        concat!($(include_str!(concat!("../", $code, "/", $file, ".ftl"))),*)
    };
}

/// A language that has a catalogue.
#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    /// `en`
    English,
    /// `ko`
    Korean,
}

static CHOSEN: OnceLock<Language> = OnceLock::new();
/// For each language and each of its parts, loaded when first used.
static BUNDLES: [[OnceLock<FluentBundle<FluentResource>>; 2]; 2] =
    [const { [const { OnceLock::new() }; 2] }; 2];

impl Language {
    /// Every one.
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// The one in use.
    pub fn current() -> Self {
        CHOSEN.get().copied().unwrap_or(Self::English)
    }

    /// Only the first choice counts.
    pub fn choose(self) {
        CHOSEN.get_or_init(|| self);
    }

    /// As in a locale's name.
    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// The text of its catalogue.
    pub fn catalogue(self) -> String {
        self.parts().map(<[_]>::concat).concat()
    }

    /// The flags' help stands apart, because every command starts with it and many need no more.
    fn parts(self) -> [&'static [&'static str]; 2] {
        match self {
            Self::English => [&[catalogue!("en"), faults::ENGLISH], &[catalogue!("en": "help")]],
            Self::Korean => [&[catalogue!("ko")], &[catalogue!("ko": "help")]],
        }
    }

    /// The message of an id in this language.
    ///
    /// # Panics
    /// If there is no such message.
    pub fn message(self, id: &str, arguments: &[(&str, String)]) -> String {
        let part = usize::from(id.starts_with("help-"));
        let bundle = BUNDLES[self as usize][part].get_or_init(|| self.load(part));
        let pattern = bundle.get_message(id).and_then(|message| message.value());
        let pattern = pattern.unwrap_or_else(|| panic!("there is no message {id}"));
        let arguments: FluentArgs =
            arguments.iter().map(|(name, text)| (*name, value(text))).collect();
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned()
    }

    fn load(self, part: usize) -> FluentBundle<FluentResource> {
        let mut bundle = FluentBundle::new_concurrent(self.code().parse().into_iter().collect());
        // Fluent would put invisible direction marks around each argument.
        bundle.set_use_isolating(false);
        let resource =
            FluentResource::try_new(self.parts()[part].concat()).expect("the catalogue parses");
        bundle.add_resource(resource).expect("each id stands once");
        bundle
    }
}

/// Only a 1 has to be a number, to choose the singular. Any other text stays as it is spelled.
fn value(text: &str) -> FluentValue<'_> {
    if text == "1" { 1.into() } else { text.into() }
}

/// What [`say!`] calls, for an id that is not known until it runs.
pub fn message(id: &str, arguments: &[(&str, String)]) -> String {
    Language::current().message(id, arguments)
}
