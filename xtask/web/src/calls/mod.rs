//! What the page can ask for. Each call names a kata, and none takes a path.

pub mod cases;
pub mod drafts;
pub mod exam;
pub mod help;
pub mod import;
pub mod kata;
pub mod katas;
pub mod own_problem;
pub mod runs;
pub mod session;
pub mod today;

use anyhow::Result;
use gym::Context;
use gym::draft::DraftPlace;
use kata_judge::toolchain::{self, Language};
use serde::de::Error;
use serde::{Deserialize, Deserializer};

#[derive(Deserialize)]
pub struct NoArguments {}

#[derive(Deserialize)]
pub struct OfKata {
    kata: String,
}

/// One of the learner's attempts.
#[derive(Deserialize)]
pub struct OfDraft {
    kata: String,
    language: NamedLanguage,
    exam: Option<u32>,
}

#[derive(Clone, Copy)]
pub struct NamedLanguage(Language);

impl OfDraft {
    fn place(&self, context: &Context) -> Result<DraftPlace> {
        DraftPlace::new(context, context.kata(&self.kata)?, self.language.0, self.exam)
    }
}

impl<'de> Deserialize<'de> for NamedLanguage {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let name = String::deserialize(from)?;
        toolchain::named(&name).map(Self).ok_or_else(|| D::Error::unknown_variant(&name, &[]))
    }
}
