//! The sides of a carpet, from the number of squares in its ring and inside it.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, text, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub brown: i32,
    pub yellow: i32,
}

pub type Answer = Vec<i32>;

pub struct CarpetSize;

pub static KATA: AnyKata = AnyKata::of::<CarpetSize>();

impl Kata for CarpetSize {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(&Input { brown, yellow }: &Input) -> Checked {
        validate::within("brown", brown, 8..=5_000)?;
        validate::within("yellow", yellow, 1..=2_000_000)?;
        let fits = |side: i32| yellow % side == 0 && 2 * (side + yellow / side) + 4 == brown;
        let complaint = text!("no-carpet", "fits no carpet with this many brown squares");
        validate::that("yellow", (1..=yellow.isqrt()).any(fits), &complaint)
    }
}
