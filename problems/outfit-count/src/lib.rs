//! The number of outfits with at most one item of each category.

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
    pub clothes: Vec<Vec<String>>,
}

pub type Answer = i32;

harness::kata!(
    OutfitCount,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { clothes }: &Input) -> Checked {
    validate::grid("clothes", clothes, 1..=30, 2..=2)?;
    for word in clothes.iter().flatten() {
        validate::word("clothes", word, 1..=20, LETTERS)?;
    }
    validate::distinct("clothes", clothes.iter().map(|item| &item[0]))
}

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz_";
