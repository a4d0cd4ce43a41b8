//! The limits of a function's input: those that its statement gives, and those that its examples suggest.
//!
//! A line is cut into `tokens` by the `vocabulary`, grouped by `syntax`, and read a `clause` at a
//! time into `facts`. A clause with a word left over is a `claim`, which `guess` reads
//! loosely, by its cues and the examples. If it is still open then and may bind, its line is unread.

mod claim;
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
    guess::complete(&stated::read(lines, &evidence), &evidence)
}
