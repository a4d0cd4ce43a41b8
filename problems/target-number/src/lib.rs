//! The ways to sign a list of numbers so that they add up to a target.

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
    pub numbers: Vec<i32>,
    pub target: i32,
}

pub type Answer = i32;

harness::kata!(TargetNumber, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { numbers, target }: &Input) -> Checked {
    validate::length("numbers", numbers, 2..=20)?;
    validate::each_within("numbers", numbers, 1..=50)?;
    validate::within("target", *target, 1..=1_000)
}
