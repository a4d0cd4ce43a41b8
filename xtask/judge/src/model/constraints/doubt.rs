//! Why an input that keeps every limit may still be one that the site never gives.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{Constraint, Constraints, Place};
use crate::model::signature::{Parameter, Type};

/// An input is large if it has more values than this, or a number beyond it.
pub const SMALL_INPUT: usize = 50;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Doubt {
    BreaksGuess(String),
    Unread(Vec<String>),
    /// No limit speaks of these parameters.
    Unlimited(Vec<String>),
}

impl Constraints {
    /// That which there is of any input.
    pub fn doubt(&self, parameters: &[Parameter]) -> Option<Doubt> {
        let unread = (!self.unread.is_empty()).then(|| Doubt::Unread(self.unread.clone()));
        unread.or_else(|| self.doubt_of_unlimited(parameters))
    }

    pub fn broken_guess(&self, input: &Value) -> Option<Doubt> {
        let guess = self.guessed.iter().find(|line| !line.holds(input));
        guess.map(|line| Doubt::BreaksGuess(line.to_string()))
    }

    /// With `is_about_size`, an input of many values is in doubt only for its size.
    pub fn doubt_of(
        &self,
        input: &Value,
        parameters: &[Parameter],
        is_about_size: bool,
    ) -> Option<Doubt> {
        let is_long = count(input) > SMALL_INPUT;
        if (is_long || has_large_number(input)) && !self.unread_if_large.is_empty() {
            Some(Doubt::Unread(self.unread_if_large.clone()))
        } else if is_long && is_about_size {
            self.doubt_of_unlimited(parameters)
        } else {
            self.doubt(parameters)
        }
    }

    fn doubt_of_unlimited(&self, parameters: &[Parameter]) -> Option<Doubt> {
        let names = Vec::from_iter(self.unlimited(parameters).into_iter().map(String::from));
        (!names.is_empty()).then_some(Doubt::Unlimited(names))
    }

    /// The parameters that no limit speaks of, although their type leaves room for one.
    pub fn unlimited<'p>(&self, parameters: &'p [Parameter]) -> Vec<&'p str> {
        let places: Vec<&Place> = self.limits.iter().flat_map(Constraint::places).collect();
        let is_free = |parameter: &&Parameter| {
            *parameter.kind.innermost() != Type::Bool
                && places.iter().all(|it| it.parameter != parameter.name)
        };
        parameters.iter().filter(is_free).map(|parameter| &*parameter.name).collect()
    }
}

fn count(value: &Value) -> usize {
    match value {
        Value::Object(fields) => fields.values().map(count).sum(),
        Value::Array(items) => items.iter().map(count).sum(),
        Value::String(text) => text.len(),
        _ => 1,
    }
}

fn has_large_number(value: &Value) -> bool {
    match value {
        Value::Object(fields) => fields.values().any(has_large_number),
        Value::Array(items) => items.iter().any(has_large_number),
        _ => value.as_f64().is_some_and(|it| it.abs() > SMALL_INPUT as f64),
    }
}
