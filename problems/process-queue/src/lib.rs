//! When a process runs, in a queue that sends the less urgent ones to the back.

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
    pub priorities: Vec<i32>,
    pub location: usize,
}

pub type Answer = usize;

harness::kata!(
    ProcessQueue,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { priorities, location }: &Input) -> Checked {
    validate::length("priorities", priorities, 1..=100)?;
    validate::each_within("priorities", priorities, 1..=9)?;
    validate::within("location", *location, 0..=priorities.len() - 1)
}
