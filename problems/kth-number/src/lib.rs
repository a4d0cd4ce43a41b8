//! The k-th smallest value in each of several parts of an array.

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
    pub array: Vec<i32>,
    pub commands: Vec<Vec<usize>>,
}

pub type Answer = Vec<i32>;

harness::kata!(
    KthNumber,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    SIMPLER = inputs::simpler
);

fn validate(Input { array, commands }: &Input) -> Checked {
    validate::length("array", array, 1..=100)?;
    validate::each_within("array", array, 1..=100)?;
    validate::grid("commands", commands, 1..=50, 3..=3)?;
    commands.iter().try_for_each(|command| {
        let (i, j, k) = (command[0], command[1], command[2]);
        validate::each_within("commands", [&i], 1..=array.len())?;
        validate::each_within("commands", [&j], i..=array.len())?;
        validate::each_within("commands", [&k], 1..=j - i + 1)
    })
}
