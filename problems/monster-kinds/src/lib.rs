//! The most kinds that half of a group of monsters can have.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub nums: Vec<i32>,
}

pub type Answer = usize;

harness::kata!(
    MonsterKinds,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { nums }: &Input) -> Checked {
    validate::length("nums", nums, 2..=10_000)?;
    validate::that("nums", nums.len() % 2 == 0, &text!("odd-length", "has an odd length"))?;
    validate::each_within("nums", nums, 1..=200_000)
}
