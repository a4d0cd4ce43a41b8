//! The shortest stretch of a row of gems that holds every kind.

mod inputs;
pub mod naive;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{AnyKata, Checked, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const LONGEST_NAME: usize = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub gems: Vec<String>,
}

/// The first and the last position, counted from 1.
pub type Answer = [usize; 2];

pub struct GemShopping;

pub static KATA: AnyKata = AnyKata::of::<GemShopping>();

impl Kata for GemShopping {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;

    fn validate(Input { gems }: &Input) -> Checked {
        validate::length("gems", gems, 1..=100_000)?;
        gems.iter().try_for_each(|gem| validate::word("gems", gem, 1..=LONGEST_NAME, LETTERS))
    }
}
