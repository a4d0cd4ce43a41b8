//! The position of a word in the dictionary of all short words of vowels.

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
    pub word: String,
}

pub type Answer = usize;

harness::kata!(VowelDictionary, validate, RANDOM = inputs::random, WHY = why::explain);

fn validate(Input { word }: &Input) -> Checked {
    validate::word("word", word, 1..=5, "AEIOU")
}
