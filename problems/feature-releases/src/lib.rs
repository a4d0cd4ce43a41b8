//! How many features each release holds, when none may be released ahead of its turn.

mod inputs;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;

use harness::{
    AnyKata, Checked, Draw, Generator, Kata, Pitfall, Shape, Simpler, Solve, Trait, validate,
};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub progresses: Vec<i32>,
    pub speeds: Vec<i32>,
}

pub type Answer = Vec<usize>;

pub struct FeatureReleases;

pub static KATA: AnyKata = AnyKata::of::<FeatureReleases>();

impl Kata for FeatureReleases {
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
    const SIMPLER: Option<Simpler<Self>> = Some(inputs::simpler);

    fn validate(Input { progresses, speeds }: &Input) -> Checked {
        validate::length("progresses", progresses, 1..=100)?;
        validate::each_within("progresses", progresses, 1..=99)?;
        validate::length("speeds", speeds, progresses.len()..=progresses.len())?;
        validate::each_within("speeds", speeds, 1..=100)
    }
}
