//! The language that people are spoken to in, and the messages of each language.

mod catalogue;

use std::cell::Cell;
use std::env;
use std::sync::OnceLock;

use anyhow::{Result, bail};

pub use catalogue::{MessageCatalogue, MessageCatalogues, NamedValues};

use crate::message;

static OF_PROCESS: OnceLock<Locales> = OnceLock::new();
thread_local!(static OF_THREAD: Cell<Option<Locales>> = const { Cell::new(None) });

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Locale {
    #[default]
    English,
    Korean,
}

impl Locale {
    pub const SETTING: &str = "KATA_LANG";

    /// English until [`choose`] is called, so that no unit test depends on the system.
    pub fn current() -> Self {
        Locales::current().output
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    /// Takes `ko`, `ko-KR` and `ko_KR.UTF-8` alike.
    fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.trim().split(['-', '_', '.']).next()?;
        [Self::English, Self::Korean].into_iter().find(|it| it.code().eq_ignore_ascii_case(code))
    }
}

/// The languages of one request.
#[derive(Clone, Copy, Default)]
pub struct Locales {
    /// That of the files that a person opens.
    pub reader: Locale,
    /// That of all else.
    pub output: Locale,
}

impl Locales {
    /// Those that this thread was given, else those that the process chose.
    pub fn current() -> Self {
        OF_THREAD.get().or(OF_PROCESS.get().copied()).unwrap_or_default()
    }

    /// Runs `work` in these languages. Other threads, even those that it starts, keep theirs.
    pub fn apply<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Option<Locales>);
        impl Drop for Restore {
            fn drop(&mut self) {
                OF_THREAD.set(self.0);
            }
        }
        let _restore = Restore(OF_THREAD.replace(Some(self)));
        work()
    }
}

/// Takes the reader's language from `KATA_LANG`, else from the system. JSON is the same for all
/// readers, so a process that writes it speaks English.
pub fn choose(writes_json: bool) -> Result<()> {
    let value = env::var_os(Locale::SETTING).unwrap_or_default().to_string_lossy().into_owned();
    let set = Locale::of_tag(&value);
    let reader = set.or_else(|| Locale::of_tag(&sys_locale::get_locale()?)).unwrap_or_default();
    let output = if writes_json { Locale::English } else { reader };
    let _ = OF_PROCESS.set(Locales { reader, output });
    if set.is_none() && !value.is_empty() {
        bail!(message!("unknown-locale", value));
    }
    Ok(())
}

/// Runs `write` in the reader's language even under `--json`, for a file that a person opens.
pub fn for_reader<T>(write: impl FnOnce() -> T) -> T {
    let reader = Locales::current().reader;
    Locales { reader, output: reader }.apply(write)
}

/// A message of the calling crate's catalogue, in the current language:
/// `message!("hint-number", number, of = hints.len())`.
#[doc(hidden)]
#[macro_export]
#[allow(clippy::crate_in_macro_def)]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        crate::MESSAGES.format($id, $crate::arguments!($($name $(= $value)?),*))
    };
}

/// A kata's sentence in the reader's language: the English, which is a format string, or the
/// message with this id in the kata's `ko.ftl`.
///
/// ```ignore
/// text!("route", "Route {number} takes {steps} steps.", number, steps = route.len())
/// ```
#[macro_export]
macro_rules! text {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {{
        use $crate::locale::{MessageCatalogue, Locale};
        static KOREAN: ::std::sync::LazyLock<MessageCatalogue> = ::std::sync::LazyLock::new(|| {
            let source = include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/ko.ftl"));
            MessageCatalogue::of(Locale::Korean, &[source])
        });
        match Locale::current() {
            Locale::English => None,
            Locale::Korean => KOREAN.format($id, $crate::arguments!($($name $(= $value)?),*)),
        }
        .unwrap_or_else(|| format!($english $(, $name = $crate::arguments!(@ $name $($value)?))*))
    }};
}

#[doc(hidden)]
#[macro_export]
macro_rules! arguments {
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
    ($($name:ident $(= $value:expr)?),*) => {
        &[$((stringify!($name), &$crate::arguments!(@ $name $($value)?))),*]
    };
}

/// The catalogues made of these files, which are in `messages/en` and `messages/ko` of the crate.
#[doc(hidden)]
#[macro_export]
macro_rules! catalogues {
    ($($file:literal),*) => {
        $crate::locale::MessageCatalogues::new(
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/en/", $file))),*],
            &[$(include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/messages/ko/", $file))),*],
        )
    };
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_counts_by_its_language_alone() {
        for tag in ["ko", "KO", "ko-KR", "ko_KR.UTF-8", "ko "] {
            assert_eq!(Locale::of_tag(tag), Some(Locale::Korean), "{tag}");
        }
        assert_eq!(Locale::of_tag("en-KR"), Some(Locale::English));
        assert_eq!(["kok-IN", "kr", ""].map(Locale::of_tag), [None; 3]);
    }
}
