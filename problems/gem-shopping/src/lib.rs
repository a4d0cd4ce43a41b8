//! The shortest stretch of a row of gems that holds every kind.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGEST_NAME: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub gems: Vec<String>,
}

/// The first and the last position, counted from 1.
pub type Answer = [usize; 2];

harness::kata!(
    GemShopping,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { gems }: &Input) -> Checked {
    validate::length("gems", gems, 1..=100_000)?;
    gems.iter().try_for_each(|gem| validate::word("gems", gem, 1..=LONGEST_NAME, LETTERS))
}
