//! The largest sum on a path from the top of a triangle to its bottom row.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub triangle: Vec<Vec<i32>>,
}

pub type Answer = i32;

pub struct TrianglePath;

pub static KATA: AnyKata = AnyKata::of::<TrianglePath>();

impl Kata for TrianglePath {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const PICTURE: Option<Draw<Self>> = Some(picture::draw);
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(Input { triangle }: &Input) -> Checked {
        validate::length("triangle", triangle, 1..=500)?;
        let is_triangle = triangle.iter().zip(1..).all(|(row, length)| row.len() == length);
        let complaint = text!("not-a-triangle", "must have rows of length 1, 2, 3 and so on");
        validate::that("triangle", is_triangle, &complaint)?;
        validate::each_within("triangle", triangle.iter().flatten(), 0..=9_999)
    }
}
