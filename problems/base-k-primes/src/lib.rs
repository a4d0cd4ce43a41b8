//! The primes between the zeros of a number written in another base.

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
    pub n: u32,
    pub k: u32,
}

pub type Answer = usize;

pub struct BaseKPrimes;

pub static KATA: AnyKata = AnyKata::of::<BaseKPrimes>();

impl Kata for BaseKPrimes {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { n, k }: &Input) -> Checked {
        validate::within("n", *n, 1..=LARGEST_N)?;
        validate::within("k", *k, 3..=10)
    }
}

const LARGEST_N: u32 = 1_000_000;
