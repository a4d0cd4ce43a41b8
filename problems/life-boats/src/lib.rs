//! The fewest two-seat boats that carry everybody.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub people: Vec<u32>,
    pub limit: u32,
}

pub type Answer = usize;

pub struct LifeBoats;

pub static KATA: AnyKata = AnyKata::of::<LifeBoats>();

impl Kata for LifeBoats {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { people, limit }: &Input) -> Checked {
        validate::length("people", people, 1..=50_000)?;
        validate::within("limit", *limit, 41..=240)?;
        validate::each_within("people", people, 40..=limit - 1)
    }
}
