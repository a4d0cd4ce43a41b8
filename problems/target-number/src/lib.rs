//! The ways to sign a list of numbers so that they add up to a target.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub numbers: Vec<i32>,
    pub target: i32,
}

pub type Answer = i32;

pub struct TargetNumber;

pub static KATA: AnyKata = AnyKata::of::<TargetNumber>();

impl Kata for TargetNumber {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { numbers, target }: &Input) -> Checked {
        validate::length("numbers", numbers, 2..=20)?;
        validate::each_within("numbers", numbers, 1..=50)?;
        validate::within("target", *target, 1..=1_000)
    }
}
