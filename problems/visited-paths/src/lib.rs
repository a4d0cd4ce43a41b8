//! How many different segments a walk covers inside a square.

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

use crate::model::{Point, REACH};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub dirs: String,
}

pub type Answer = usize;

harness::kata!(
    VisitedPaths,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw
);

fn validate(Input { dirs }: &Input) -> Checked {
    validate::word("dirs", dirs, 1..=500, "UDRL")
}
