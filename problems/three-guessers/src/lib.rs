//! Which of three candidates, each repeating a cycle of choices, score highest on a test.

mod inputs;
mod model;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub answers: Vec<i32>,
}

pub type Answer = Vec<i32>;

pub struct ThreeGuessers;

pub static KATA: AnyKata = AnyKata::of::<ThreeGuessers>();

impl Kata for ThreeGuessers {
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

    fn validate(Input { answers }: &Input) -> Checked {
        validate::length("answers", answers, 1..=10_000)?;
        validate::each_within("answers", answers, 1..=5)
    }
}
