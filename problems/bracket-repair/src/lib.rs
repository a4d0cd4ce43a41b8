//! A recursive recipe that turns balanced parentheses into well-formed ones.

mod inputs;
mod model;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, text, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub p: String,
}

pub type Answer = String;

pub struct BracketRepair;

pub static KATA: AnyKata = AnyKata::of::<BracketRepair>();

impl Kata for BracketRepair {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { p }: &Input) -> Checked {
        validate::word("p", p, 2..=1_000, "()")?;
        let is_balanced = 2 * p.matches('(').count() == p.len();
        validate::that("p", is_balanced, &text!("unbalanced", "must hold as many ( as )"))
    }
}
