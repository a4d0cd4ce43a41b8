//! The greatest number that is left after erasing some of its digits.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub number: String,
    pub k: usize,
}

pub type Answer = String;

harness::kata!(EraseDigits, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { number, k }: &Input) -> Checked {
    validate::word("number", number, 2..=1_000_000, "0123456789")?;
    validate::that("number", !number.starts_with('0'), &text!("leading-zero", "begins with 0"))?;
    validate::within("k", *k, 1..=number.len() - 1)
}
