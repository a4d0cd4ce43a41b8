//! How alike two strings are, by the pairs of letters that they share.

mod inputs;
mod model;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub str1: String,
    pub str2: String,
}

pub type Answer = usize;

pub struct NewsClustering;

pub static KATA: AnyKata = AnyKata::of::<NewsClustering>();

impl Kata for NewsClustering {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { str1, str2 }: &Input) -> Checked {
        let printable: String = (' '..='~').collect();
        validate::word("str1", str1, 2..=1_000, &printable)?;
        validate::word("str2", str2, 2..=1_000, &printable)
    }
}
