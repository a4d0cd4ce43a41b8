//! The most kinds that half of a group of monsters can have.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub nums: Vec<i32>,
}

pub type Answer = usize;

pub struct MonsterKinds;

pub static KATA: AnyKata = AnyKata::of::<MonsterKinds>();

impl Kata for MonsterKinds {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(Input { nums }: &Input) -> Checked {
        validate::length("nums", nums, 2..=10_000)?;
        validate::that("nums", nums.len() % 2 == 0, &text!("odd-length", "has an odd length"))?;
        validate::each_within("nums", nums, 1..=200_000)
    }
}
