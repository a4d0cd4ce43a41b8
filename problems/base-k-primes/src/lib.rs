//! The primes between the zeros of a number written in another base.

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
    pub n: u32,
    pub k: u32,
}

pub type Answer = usize;

harness::kata!(BaseKPrimes, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { n, k }: &Input) -> Checked {
    validate::within("n", *n, 1..=LARGEST_N)?;
    validate::within("k", *k, 3..=10)
}

const LARGEST_N: u32 = 1_000_000;
