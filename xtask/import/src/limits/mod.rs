//! The limits of a function's input: those that its statement gives, and those that its examples suggest.
//!
//! A line is cut into `tokens` by the `vocabulary`, grouped by `syntax`, and read a `clause` at a
//! time into `facts`. A line with any word left over is quoted as unread, and informs the `guess`.

mod clause;
mod facts;
mod forms;
mod guess;
mod naming;
mod section;
mod stated;
mod syntax;
mod terms;
#[cfg(test)]
mod tests;
mod tokens;
mod vocabulary;

use facts::Evidence;
use kata_judge::model::constraints::Constraints;
use kata_judge::model::signature::Signature;
use serde_json::Value;

/// Each example is an object of parameters, and keeps every limit and every guess.
pub fn read(lines: &[String], signature: &Signature, examples: &[Value]) -> Constraints {
    let evidence = Evidence::new(&signature.params, examples);
    let stated = stated::read(lines, &evidence);
    let guessed = facts::lines(&guess::all(&stated, &evidence));
    Constraints { limits: facts::lines(&stated.limits), guessed, unread: stated.unread }
}
