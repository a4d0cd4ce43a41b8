//! How long a line of trucks needs to cross a bridge with a weight limit.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub bridge_length: i32,
    pub weight: i32,
    pub truck_weights: Vec<i32>,
}

pub type Answer = i32;

harness::kata!(
    BridgeTrucks,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { bridge_length, weight, truck_weights }: &Input) -> Checked {
    validate::within("bridge_length", *bridge_length, 1..=10_000)?;
    validate::within("weight", *weight, 1..=10_000)?;
    validate::length("truck_weights", truck_weights, 1..=10_000)?;
    validate::each_within("truck_weights", truck_weights, 1..=*weight)
}
