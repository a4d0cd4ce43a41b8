//! The shortest run-length encoding of a string, over every chunk size.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyz";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub s: String,
}

pub type Answer = usize;

pub struct StringCompression;

pub static KATA: AnyKata = AnyKata::of::<StringCompression>();

impl Kata for StringCompression {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { s }: &Input) -> Checked {
        validate::word("s", s, 1..=1_000, LETTERS)
    }
}
