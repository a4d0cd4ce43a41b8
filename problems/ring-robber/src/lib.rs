//! The most money in a ring of houses, taking from no two neighbours.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

const MOST_MONEY: i32 = 1_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub money: Vec<i32>,
}

pub type Answer = i32;

harness::kata!(RingRobber, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { money }: &Input) -> Checked {
    validate::length("money", money, 3..=1_000_000)?;
    validate::each_within("money", money, 0..=MOST_MONEY)
}
