//! For each second, how long it takes until the price is lower.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub prices: Vec<i32>,
}

pub type Answer = Vec<usize>;

pub struct StockPrices;

pub static KATA: AnyKata = AnyKata::of::<StockPrices>();

impl Kata for StockPrices {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { prices }: &Input) -> Checked {
        validate::length("prices", prices, 2..=100_000)?;
        validate::each_within("prices", prices, 1..=10_000)
    }
}
