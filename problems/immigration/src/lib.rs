//! The earliest minute by which desks of different speeds can clear a queue.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

const MOST_TRAVELLERS: u64 = 1_000_000_000;
const LONGEST_TIME: u64 = 1_000_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: u64,
    pub times: Vec<u64>,
}

pub type Answer = u64;

harness::kata!(
    Immigration,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { n, times }: &Input) -> Checked {
    validate::within("n", *n, 1..=MOST_TRAVELLERS)?;
    validate::length("times", times, 1..=100_000)?;
    validate::each_within("times", times, 1..=LONGEST_TIME)
}
