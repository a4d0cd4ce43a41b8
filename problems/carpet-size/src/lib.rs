//! The sides of a carpet, from the number of squares in its ring and inside it.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub brown: i32,
    pub yellow: i32,
}

pub type Answer = Vec<i32>;

harness::kata!(
    CarpetSize,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(&Input { brown, yellow }: &Input) -> Checked {
    validate::within("brown", brown, 8..=5_000)?;
    // The longest ring holds no more than a square of this side.
    validate::within("yellow", yellow, 1..=1_249 * 1_249)?;
    let fits = |side: i32| yellow % side == 0 && 2 * (side + yellow / side) + 4 == brown;
    let complaint = text!("no-carpet", "fits no carpet with this many brown squares");
    validate::that("yellow", (1..=yellow.isqrt()).any(fits), &complaint)
}
