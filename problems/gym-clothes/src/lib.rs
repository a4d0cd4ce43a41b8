//! The most students who can have a gym kit, when spare ones go to neighbours.

mod inputs;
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
    pub n: usize,
    pub lost: Vec<usize>,
    pub reserve: Vec<usize>,
}

pub type Answer = usize;

harness::kata!(
    GymClothes,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { n, lost, reserve }: &Input) -> Checked {
    validate::within("n", *n, 2..=30)?;
    for (field, students) in [("lost", lost), ("reserve", reserve)] {
        validate::length(field, students, 1..=*n)?;
        validate::each_within(field, students, 1..=*n)?;
        validate::distinct(field, students)?;
    }
    Ok(())
}
