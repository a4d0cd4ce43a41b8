//! The largest sum on a path from the top of a triangle to its bottom row.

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
    pub triangle: Vec<Vec<i32>>,
}

pub type Answer = i32;

harness::kata!(
    TrianglePath,
    validate,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);

fn validate(Input { triangle }: &Input) -> Checked {
    validate::length("triangle", triangle, 1..=500)?;
    let is_triangle = triangle.iter().zip(1..).all(|(row, length)| row.len() == length);
    let complaint = text!("not-a-triangle", "must have rows of length 1, 2, 3 and so on");
    validate::that("triangle", is_triangle, &complaint)?;
    validate::each_within("triangle", triangle.iter().flatten(), 0..=9_999)
}
