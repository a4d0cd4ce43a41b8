//! The different primes that a few digit tiles can spell.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub numbers: String,
}

pub type Answer = usize;

pub struct DigitPrimes;

pub static KATA: AnyKata = AnyKata::of::<DigitPrimes>();

impl Kata for DigitPrimes {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { numbers }: &Input) -> Checked {
        validate::word("numbers", numbers, 1..=7, "0123456789")
    }
}
