//! The largest number that a list of numbers makes when they are written side by side.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub numbers: Vec<u32>,
}

pub type Answer = String;

pub struct LargestNumber;

pub static KATA: AnyKata = AnyKata::of::<LargestNumber>();

impl Kata for LargestNumber {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { numbers }: &Input) -> Checked {
        validate::length("numbers", numbers, 1..=100_000)?;
        validate::each_within("numbers", numbers, 0..=1_000)
    }
}
