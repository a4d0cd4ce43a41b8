//! A recursive recipe that turns balanced parentheses into well-formed ones.

mod inputs;
mod model;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub p: String,
}

pub type Answer = String;

harness::kata!(BracketRepair, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { p }: &Input) -> Checked {
    validate::word("p", p, 2..=1_000, "()")?;
    let is_balanced = 2 * p.matches('(').count() == p.len();
    validate::that("p", is_balanced, &text!("unbalanced", "must hold as many ( as )"))
}
