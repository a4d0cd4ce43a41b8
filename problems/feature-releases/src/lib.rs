//! How many features each release holds, when none may be released ahead of its turn.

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
    pub progresses: Vec<i32>,
    pub speeds: Vec<i32>,
}

pub type Answer = Vec<usize>;

harness::kata!(
    FeatureReleases,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { progresses, speeds }: &Input) -> Checked {
    validate::length("progresses", progresses, 1..=100)?;
    validate::each_within("progresses", progresses, 1..=99)?;
    validate::length("speeds", speeds, progresses.len()..=progresses.len())?;
    validate::each_within("speeds", speeds, 1..=100)
}
