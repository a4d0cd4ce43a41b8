//! The types and the limits of this kata.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;

mod traits;

use harness::{AnyKata, Checked, Kata, Pitfall, Shape, Solve};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub heights: Vec<i64>,
}

pub type Answer = i64;

pub struct SecondTallest;

pub static KATA: AnyKata = AnyKata::of::<SecondTallest>();

impl Kata for SecondTallest {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;

    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[harness::Trait<Input, Answer>] = traits::ALL;

    // The limits are `[input]` in kata.toml. Check here what it cannot say.
    fn validate(_input: &Input) -> Checked {
        Ok(())
    }
}
