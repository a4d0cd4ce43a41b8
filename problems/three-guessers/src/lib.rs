//! Which of three candidates, each repeating a cycle of choices, score highest on a test.

mod inputs;
mod model;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub answers: Vec<i32>,
}

pub type Answer = Vec<i32>;

harness::kata!(
    ThreeGuessers,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { answers }: &Input) -> Checked {
    validate::length("answers", answers, 1..=10_000)?;
    validate::each_within("answers", answers, 1..=5)
}
