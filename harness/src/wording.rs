//! Sentences that can be translated, with no translation in the harness.
//!
//! [`text!`](crate::text) gives English, unless the process has a [`Translator`]. The gym's reads
//! its catalogues. A kata's worker has none, so it [marks](mark) each sentence with its id and
//! arguments, and the judge [fills those in](fill_in). The marks travel inside the `String`, since a
//! kata may join its sentences to anything.

use std::fmt::{Arguments, Display};
use std::sync::OnceLock;

// Unicode keeps these for use within a program.
const OPEN: char = '\u{fdd0}';
const NEXT: char = '\u{fdd1}';
const CLOSE: char = '\u{fdd2}';

static TRANSLATOR: OnceLock<Translator> = OnceLock::new();

/// `None` leaves the English.
pub type Translator = fn(&Sentence) -> Option<String>;

pub struct Sentence<'s> {
    /// The package that says it: the harness, or a kata.
    pub package: &'s str,
    pub id: &'s str,
    pub arguments: &'s [(&'s str, &'s dyn Display)],
    pub english: Arguments<'s>,
}

/// A kata's sentence in the reader's language: the English, which is a format string, or the
/// message with this id in the kata's `ko.ftl`.
///
/// ```ignore
/// text!("route", "Route {number} takes {steps} steps.", number, steps = route.len())
/// ```
#[macro_export]
macro_rules! text {
    ($id:literal, $english:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        match ($(&$crate::text!(@ $name $($value)?),)*) {
            ($($name,)*) => $crate::wording::Sentence {
                package: env!("CARGO_PKG_NAME"),
                id: $id,
                arguments: &[$((stringify!($name), $name)),*],
                english: format_args!($english $(, $name = $name)*),
            }
            .say(),
        }
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

impl Sentence<'_> {
    pub fn say(&self) -> String {
        self.translated(&|sentence| TRANSLATOR.get()?(sentence))
    }

    fn translated(&self, translate: &dyn Fn(&Sentence) -> Option<String>) -> String {
        translate(self).unwrap_or_else(|| self.english.to_string())
    }
}

/// The first one stays.
pub fn set_translator(translator: Translator) {
    let _ = TRANSLATOR.set(translator);
}

pub(crate) fn mark(Sentence { package, id, arguments, english }: &Sentence) -> Option<String> {
    let arguments = arguments.iter().map(|(name, value)| format!("{NEXT}{name}{NEXT}{value}"));
    let arguments: String = arguments.collect();
    Some(format!("{OPEN}{package}{NEXT}{id}{NEXT}{english}{arguments}{CLOSE}"))
}

/// `marked` with each of its sentences translated, those within others first.
pub fn fill_in(marked: &str, translate: &dyn Fn(&Sentence) -> Option<String>) -> String {
    let mut filled = String::new();
    for letter in marked.chars() {
        let Some(start) = (letter == CLOSE).then(|| filled.rfind(OPEN)).flatten() else {
            filled.push(letter);
            continue;
        };
        let sentence = filled.split_off(start);
        let parts: Vec<&str> = sentence[OPEN.len_utf8()..].split(NEXT).collect();
        if let [package, id, english, pairs @ ..] = &parts[..] {
            let pairs = pairs.as_chunks().0.iter();
            let arguments: &Vec<_> = &pairs.map(|[name, it]| (*name, it as &dyn Display)).collect();
            filled += &Sentence { package, id, arguments, english: format_args!("{english}") }
                .translated(translate);
        }
    }
    filled
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(id: &str, value: &str) -> String {
        let (arguments, english) = (&[("value", &value as _)], format_args!("English {value}"));
        mark(&Sentence { package: "kata", id, arguments, english }).unwrap()
    }

    #[test]
    fn sentences_may_be_joined_and_nested_and_one_without_a_translation_stays_english() {
        let text = format!("{}, {}.", marked("known", &marked("known", "1")), marked("new", "2"));
        let translate =
            |it: &Sentence| (it.id == "known").then(|| format!("번역({})", it.arguments[0].1));
        assert_eq!(fill_in(&text, &translate), "번역(번역(1)), English 2.");
    }
}
