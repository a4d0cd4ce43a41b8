//! The limits and the second solutions of a learner's own problem.

use anyhow::Result;
use gym::own_problem::limits::{self, LimitLists};
use gym::own_problem::solutions::{self, SecondSolution};
use serde::Deserialize;
use serde_json::{Value, json};

use super::{NamedLanguage, OfKata};
use crate::visit::Visit;

pub fn limits(Visit { context, .. }: &Visit, asked: OfKata) -> Result<Value> {
    Ok(json!(limits::read(context, &context.kata(&asked.kata)?)?))
}

#[derive(Deserialize)]
pub struct EditedLimits {
    kata: String,
    base: LimitLists,
    lists: LimitLists,
}

pub fn save_limits(Visit { context, .. }: &Visit, asked: EditedLimits) -> Result<Value> {
    Ok(json!(limits::save(context, &context.kata(&asked.kata)?, &asked.base, &asked.lists)?))
}

pub fn solutions(Visit { context, .. }: &Visit, asked: OfKata) -> Result<Value> {
    let row = |SecondSolution { id, name, language, is_pasted, .. }| {
        let language = language.map(|it| it.name());
        json!({ "id": id, "name": name, "language": language, "isPasted": is_pasted })
    };
    Ok(solutions::list(context, &context.kata(&asked.kata)?)?.into_iter().map(row).collect())
}

#[derive(Deserialize)]
pub struct PastedSolution {
    kata: String,
    language: NamedLanguage,
    code: String,
}

pub fn add_solution(Visit { context, cancel, .. }: &Visit, asked: PastedSolution) -> Result<Value> {
    let kata = context.kata(&asked.kata)?;
    solutions::add(context, &kata, asked.language.0, &asked.code, cancel).map(|()| Value::Null)
}

#[derive(Deserialize)]
pub struct OfSolution {
    kata: String,
    id: String,
}

pub fn remove_solution(Visit { context, .. }: &Visit, asked: OfSolution) -> Result<Value> {
    solutions::remove(context, &context.kata(&asked.kata)?, &asked.id).map(|()| Value::Null)
}
