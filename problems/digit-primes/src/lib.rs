//! The different primes that a few digit tiles can spell.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod spelling;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub numbers: String,
}

pub type Answer = usize;

harness::kata!(DigitPrimes, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { numbers }: &Input) -> Checked {
    validate::word("numbers", numbers, 1..=7, "0123456789")
}
