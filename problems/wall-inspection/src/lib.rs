//! The fewest friends who can walk past every weak spot of a circular wall.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
mod plan;
pub mod reference;
mod traits;
mod why;

use harness::{Checked, text, validate};
use serde::{Deserialize, Serialize};

/// The answer when even all the friends together are not enough.
const IMPOSSIBLE: Answer = -1;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: i32,
    pub weak: Vec<i32>,
    pub dist: Vec<i32>,
}

pub type Answer = i32;

harness::kata!(
    WallInspection,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { n, weak, dist }: &Input) -> Checked {
    validate::within("n", *n, 1..=200)?;
    validate::length("weak", weak, 1..=15)?;
    validate::each_within("weak", weak, 0..=n - 1)?;
    validate::distinct("weak", weak)?;
    validate::that(
        "weak",
        weak.is_sorted(),
        &text!("not-ascending", "must be in ascending order"),
    )?;
    validate::length("dist", dist, 1..=8)?;
    validate::each_within("dist", dist, 1..=100)
}
