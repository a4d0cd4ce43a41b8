//! Where to shoot in order to beat an opponent by the most points.

mod inputs;
mod model;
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
    pub n: i32,
    pub info: Vec<i32>,
}

pub type Answer = Vec<i32>;

harness::kata!(
    ArcheryContest,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { n, info }: &Input) -> Checked {
    validate::within("n", *n, 1..=10)?;
    validate::length("info", info, 11..=11)?;
    validate::each_within("info", info, 0..=*n)?;
    let complaint = text!("wrong-total", "must add up to `n`");
    validate::that("info", info.iter().sum::<i32>() == *n, &complaint)
}
