//! The largest number that a list of numbers makes when they are written side by side.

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
    pub numbers: Vec<u32>,
}

pub type Answer = String;

harness::kata!(LargestNumber, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { numbers }: &Input) -> Checked {
    validate::length("numbers", numbers, 1..=100_000)?;
    validate::each_within("numbers", numbers, 0..=1_000)
}
