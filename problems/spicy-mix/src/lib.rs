//! How often the two mildest dishes have to be mixed until every dish is hot enough.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod stages;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub scoville: Vec<i64>,
    #[serde(rename = "K")]
    pub k: i64,
}

pub type Answer = i32;

harness::kata!(
    SpicyMix,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { scoville, k }: &Input) -> Checked {
    validate::length("scoville", scoville, 2..=1_000_000)?;
    validate::each_within("scoville", scoville, 0..=1_000_000)?;
    validate::within("K", *k, 0..=1_000_000_000)
}
