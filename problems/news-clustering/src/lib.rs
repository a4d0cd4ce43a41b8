//! How alike two strings are, by the pairs of letters that they share.

mod inputs;
mod model;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub str1: String,
    pub str2: String,
}

pub type Answer = usize;

harness::kata!(NewsClustering, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { str1, str2 }: &Input) -> Checked {
    let printable: String = (' '..='~').collect();
    validate::word("str1", str1, 2..=1_000, &printable)?;
    validate::word("str2", str2, 2..=1_000, &printable)
}
