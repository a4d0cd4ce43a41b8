//! The fewest two-seat boats that carry everybody.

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
    pub people: Vec<u32>,
    pub limit: u32,
}

pub type Answer = usize;

harness::kata!(LifeBoats, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { people, limit }: &Input) -> Checked {
    validate::length("people", people, 1..=50_000)?;
    validate::within("limit", *limit, 41..=240)?;
    validate::each_within("people", people, 40..=limit - 1)
}
