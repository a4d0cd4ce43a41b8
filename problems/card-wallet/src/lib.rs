//! The smallest wallet that holds every card, where each card may be turned.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub sizes: Vec<[i32; 2]>,
}

pub type Answer = i32;

pub struct CardWallet;

pub static KATA: AnyKata = AnyKata::of::<CardWallet>();

impl Kata for CardWallet {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { sizes }: &Input) -> Checked {
        validate::length("sizes", sizes, 1..=10_000)?;
        validate::each_within("sizes", sizes.iter().flatten(), 1..=1_000)
    }
}
