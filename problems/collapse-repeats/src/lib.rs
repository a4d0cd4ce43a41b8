//! A list of digits with each run of equal neighbours cut down to one.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub arr: Vec<i32>,
}

pub type Answer = Vec<i32>;

pub struct CollapseRepeats;

pub static KATA: AnyKata = AnyKata::of::<CollapseRepeats>();

impl Kata for CollapseRepeats {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { arr }: &Input) -> Checked {
        validate::length("arr", arr, 1..=1_000_000)?;
        validate::each_within("arr", arr, 0..=9)
    }
}
