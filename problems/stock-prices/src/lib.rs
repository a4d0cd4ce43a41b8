//! For each second, how long it takes until the price is lower.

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
    pub prices: Vec<i32>,
}

pub type Answer = Vec<usize>;

harness::kata!(StockPrices, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { prices }: &Input) -> Checked {
    validate::length("prices", prices, 2..=100_000)?;
    validate::each_within("prices", prices, 1..=10_000)
}
