//! A list of digits with each run of equal neighbours cut down to one.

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
    pub arr: Vec<i32>,
}

pub type Answer = Vec<i32>;

harness::kata!(CollapseRepeats, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { arr }: &Input) -> Checked {
    validate::length("arr", arr, 1..=1_000_000)?;
    validate::each_within("arr", arr, 0..=9)
}
