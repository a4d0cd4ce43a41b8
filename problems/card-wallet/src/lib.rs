//! The smallest wallet that holds every card, where each card may be turned.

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
    pub sizes: Vec<[i32; 2]>,
}

pub type Answer = i32;

harness::kata!(CardWallet, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { sizes }: &Input) -> Checked {
    validate::length("sizes", sizes, 1..=10_000)?;
    validate::each_within("sizes", sizes.iter().flatten(), 1..=1_000)
}
