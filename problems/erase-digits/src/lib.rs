//! The greatest number that is left after erasing some of its digits.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub number: String,
    pub k: usize,
}

pub type Answer = String;

pub struct EraseDigits;

pub static KATA: AnyKata = AnyKata::of::<EraseDigits>();

impl Kata for EraseDigits {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { number, k }: &Input) -> Checked {
        validate::word("number", number, 2..=1_000_000, "0123456789")?;
        validate::that(
            "number",
            !number.starts_with('0'),
            &text!("leading-zero", "begins with 0"),
        )?;
        validate::within("k", *k, 1..=number.len() - 1)
    }
}
