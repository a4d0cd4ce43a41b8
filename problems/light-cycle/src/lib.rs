//! The lengths of the loops that light follows on a wrapping grid of turns.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub grid: Vec<String>,
}

pub type Answer = Vec<usize>;

harness::kata!(
    LightCycle,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { grid }: &Input) -> Checked {
    grid.iter().try_for_each(|row| validate::word("grid", row, 1..=500, "SLR"))?;
    validate::grid("grid", grid, 1..=500, 1..=500)
}
