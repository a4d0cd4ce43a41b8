//! Whether a phone book is free of numbers that begin with another of its numbers.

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
    pub phone_book: Vec<String>,
}

pub type Answer = bool;

harness::kata!(PhonePrefix, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { phone_book }: &Input) -> Checked {
    validate::length("phone_book", phone_book, 1..=1_000_000)?;
    for number in phone_book {
        validate::word("phone_book", number, 1..=20, DIGITS)?;
    }
    validate::distinct("phone_book", phone_book)
}

const DIGITS: &str = "0123456789";
