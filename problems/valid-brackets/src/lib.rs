//! Whether the round brackets of a string can all be paired off.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub s: String,
}

pub type Answer = bool;

harness::kata!(ValidBrackets, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { s }: &Input) -> Checked {
    validate::word("s", s, 1..=100_000, "()")
}
