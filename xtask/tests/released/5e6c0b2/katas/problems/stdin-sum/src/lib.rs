//! The types and the limits of this kata.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod stdio;
mod traits;

use harness::{AnyKata, Checked, Kata, Pitfall, Shape, Solve, Stdio, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub numbers: Vec<i64>,
}

pub type Answer = i64;

pub struct StdinSum;

pub static KATA: AnyKata = AnyKata::of::<StdinSum>();

impl Kata for StdinSum {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<harness::Generator<Self>> = Some(inputs::random);
    const STDIO: Option<Stdio<Self>> = Some(stdio::FORMAT);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[harness::Trait<Input, Answer>] = traits::ALL;

    // These limits are a guess from the examples. Replace them with the statement's.
    fn validate(Input { numbers }: &Input) -> Checked {
        validate::within("N", numbers.len(), 1..=1000)?;
        validate::each_within("numbers", numbers, 1..=1000)
    }
}
