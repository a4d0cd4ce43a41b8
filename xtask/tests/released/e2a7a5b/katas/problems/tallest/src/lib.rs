//! The types and the limits of this kata.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;

use harness::{Checked, Kata, Pitfall, Shape, Solve, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub heights: Vec<i64>,
}

pub type Answer = i64;

pub struct Tallest;

impl Kata for Tallest {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<harness::Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;

    // These limits are a guess from the examples. Replace them with the statement's.
    fn validate(Input { heights }: &Input) -> Checked {
        validate::length("heights", heights, 1..=1000)?;
        for item in heights {
            validate::within("heights", *item, 1..=1000)?;
        }
        Ok(())
    }
}
