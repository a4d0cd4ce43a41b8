//! How wide the shortest gap between stepping stones can be made by removing some.

mod gaps;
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
    pub distance: i32,
    pub rocks: Vec<i32>,
    pub n: usize,
}

pub type Answer = i32;

harness::kata!(
    RockRemoval,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { distance, rocks, n }: &Input) -> Checked {
    validate::within("distance", *distance, 2..=1_000_000_000)?;
    validate::length("rocks", rocks, 1..=50_000)?;
    validate::each_within("rocks", rocks, 1..=distance - 1)?;
    validate::distinct("rocks", rocks)?;
    validate::within("n", *n, 1..=rocks.len())
}
