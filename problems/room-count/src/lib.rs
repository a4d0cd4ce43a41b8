//! The number of regions that a drawing of straight and diagonal lines closes off.

mod inputs;
mod model;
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
    pub arrows: Vec<usize>,
}

pub type Answer = usize;

harness::kata!(
    RoomCount,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { arrows }: &Input) -> Checked {
    validate::length("arrows", arrows, 1..=100_000)?;
    validate::each_within("arrows", arrows, 0..=7)
}
