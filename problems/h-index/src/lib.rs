//! The largest h such that h papers have h citations each.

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
    pub citations: Vec<usize>,
}

pub type Answer = usize;

harness::kata!(
    HIndex,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { citations }: &Input) -> Checked {
    validate::length("citations", citations, 1..=1_000)?;
    validate::each_within("citations", citations, 0..=10_000)
}
