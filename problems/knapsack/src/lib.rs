//! The most valuable load that a bag can carry.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

const MOST_WEIGHT: usize = 100_000;
const MOST_VALUE: u32 = 1_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub capacity: usize,
    pub items: Vec<Item>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Item {
    pub weight: usize,
    pub value: u32,
}

pub type Answer = u32;

harness::kata!(
    Knapsack,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    STDIO = stdio::FORMAT
);

fn validate(Input { capacity, items }: &Input) -> Checked {
    validate::within("N", items.len(), 1..=100)?;
    validate::within("K", *capacity, 1..=MOST_WEIGHT)?;
    validate::each_within("W", items.iter().map(|item| &item.weight), 1..=MOST_WEIGHT)?;
    validate::each_within("V", items.iter().map(|item| &item.value), 0..=MOST_VALUE)
}
