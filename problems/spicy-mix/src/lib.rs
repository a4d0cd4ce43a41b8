//! How often the two mildest dishes have to be mixed until every dish is hot enough.

mod inputs;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod stages;
mod traits;

use harness::{AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Solve, Trait, validate};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub scoville: Vec<i64>,
    #[serde(rename = "K")]
    pub k: i64,
}

pub type Answer = i32;

pub struct SpicyMix;

pub static KATA: AnyKata = AnyKata::of::<SpicyMix>();

impl Kata for SpicyMix {
    type Input = Input;
    type Answer = Answer;

    const SLUG: &str = env!("CARGO_PKG_NAME");
    const NAIVE: Solve<Self> = naive::solve;
    const REFERENCE: Solve<Self> = reference::solve;
    const RANDOM: Option<Generator<Self>> = Some(inputs::random);
    const SHAPES: &[Shape<Self>] = inputs::SHAPES;
    const PITFALLS: &[Pitfall<Self>] = pitfalls::ALL;
    const TRAITS: &[Trait<Input, Answer>] = traits::ALL;
    const PICTURE: Option<Draw<Self>> = Some(picture::draw);

    fn validate(Input { scoville, k }: &Input) -> Checked {
        validate::length("scoville", scoville, 2..=1_000_000)?;
        validate::each_within("scoville", scoville, 0..=1_000_000)?;
        validate::within("K", *k, 0..=1_000_000_000)
    }
}
