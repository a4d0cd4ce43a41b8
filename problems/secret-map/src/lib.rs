//! Two maps whose rows are integers, laid over each other.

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
    pub n: usize,
    pub arr1: Vec<i32>,
    pub arr2: Vec<i32>,
}

pub type Answer = Vec<String>;

harness::kata!(
    SecretMap,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { n, arr1, arr2 }: &Input) -> Checked {
    validate::within("n", *n, 1..=16)?;
    validate::length("arr1", arr1, *n..=*n)?;
    validate::length("arr2", arr2, *n..=*n)?;
    validate::each_within("arr1", arr1, 0..=(1 << n) - 1)?;
    validate::each_within("arr2", arr2, 0..=(1 << n) - 1)
}
