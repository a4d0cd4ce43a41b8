//! The most money in a ring of houses, taking from no two neighbours.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

const MOST_MONEY: i32 = 1_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub money: Vec<i32>,
}

pub type Answer = i32;

pub struct RingRobber;

pub static KATA: AnyKata = AnyKata::of::<RingRobber>();

impl Kata for RingRobber {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { money }: &Input) -> Checked {
        validate::length("money", money, 3..=1_000_000)?;
        validate::each_within("money", money, 0..=MOST_MONEY)
    }
}
