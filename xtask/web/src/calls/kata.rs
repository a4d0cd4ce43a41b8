//! One kata: its statement, and which attempt at it to open.

use anyhow::Result;
use gym::draft::DraftPlace;
use gym::list::KataState;
use gym::own_problem;
use gym::show::{self, Example};
use gym::start::{self, StartRequest};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{NamedLanguage, OfKata};
use crate::shown::{self, markdown};
use crate::visit::Visit;

#[derive(Deserialize)]
pub struct Opening {
    kata: String,
    /// The one that has been chosen for this kata.
    language: Option<NamedLanguage>,
    /// The one for a kata that has no attempt yet.
    usual: Option<NamedLanguage>,
}

pub fn open(Visit { context, .. }: &Visit, asked: Opening) -> Result<Value> {
    let kata = context.kata(&asked.kata)?;
    let place = match asked.language {
        Some(NamedLanguage(language)) => DraftPlace::in_language(context, kata, language),
        None => DraftPlace::usual(context, kata, asked.usual.map(|it| it.0)),
    };
    let (kata, progress) = (&place.kata, context.progress()?);
    let statement = show::run(context, &kata.slug, Some(place.language))?;
    let example = |Example { input, answer, .. }: &Example| {
        shown::example(kata.manifest.parameters(), input, answer.as_ref())
    };
    let is_open = !statement.is_in_exam;
    Ok(json!({
        "kata": shown::kata(kata),
        "place": { "kata": kata.slug, "language": place.language.name(), "exam": place.exam },
        "state": is_open.then(|| shown::state(KataState::of(&kata.slug, &progress))),
        "needsStarter": is_open && progress.is_due(&kata.slug) && !progress.is_in_round(&kata.slug),
        "isInExam": statement.is_in_exam,
        "hasSolution": !context.workspace.is_data(&kata.slug),
        "hasHints": !kata.manifest.hints.is_empty(),
        "needsGenerator": own_problem::needs_generator(kata),
        "takesLimits": own_problem::takes_limits(context, kata),
        "takesSolutions": own_problem::takes_solutions(context, kata),
        "statement": markdown::without_title(&statement.statement),
        "examples": Vec::from_iter(statement.examples.iter().map(example)),
        "limits": statement.language_limits.sentences(),
        "url": statement.url.filter(|_| is_open),
    }))
}

pub fn illustrations(Visit { context, cancel, .. }: &Visit, asked: OfKata) -> Result<Value> {
    Ok(json!(show::illustrations(context, &context.kata(&asked.kata)?, true, cancel)?))
}

#[derive(Deserialize)]
pub struct Restart {
    kata: String,
    language: Option<NamedLanguage>,
}

/// Sets the attempts aside and writes a new starter, as a review needs.
pub fn restart(
    Visit { context, .. }: &Visit,
    Restart { kata, language }: Restart,
) -> Result<Value> {
    start::run(
        context,
        StartRequest { kata: &kata, language: language.map(|it| it.0), is_fresh: true },
    )?;
    Ok(Value::Null)
}
