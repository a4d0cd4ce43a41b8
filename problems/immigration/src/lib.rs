//! The earliest minute by which desks of different speeds can clear a queue.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

const MOST_TRAVELLERS: u64 = 1_000_000_000;
const LONGEST_TIME: u64 = 1_000_000_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: u64,
    pub times: Vec<u64>,
}

pub type Answer = u64;

pub struct Immigration;

pub static KATA: AnyKata = AnyKata::of::<Immigration>();

impl Kata for Immigration {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { n, times }: &Input) -> Checked {
        validate::within("n", *n, 1..=MOST_TRAVELLERS)?;
        validate::length("times", times, 1..=100_000)?;
        validate::each_within("times", times, 1..=LONGEST_TIME)?;
        validate::distinct("times", times)
    }
}
